import type { Clause } from "../../reader/clauses.js";
import type { Reading } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import { isSame } from "./turn-order.js";

/** A player, wherever the question names one. */
export interface Person {
  name: string;
  start: number;
  end: number;
  clause: Clause;
}

export const SOMEONE = "the other player";

/** Names are capitalised or simply unknown to the lexicon, so only words that stand as a player would are taken. */
function namesIn(reading: Reading): Person[] {
  const { tokens, strangers, clauses } = reading.tagged;
  const named = reading
    .find("name")
    .map(({ text, start, end, clause }) => ({ name: text.replace(/'s$/i, ""), start, end, clause }));
  const standsAsPlayer = (at: number): boolean =>
    /^\p{Lu}/u.test(tokens[at]?.raw ?? "") ||
    /^(is|has|had|sits|wants|\d+|\(|init|initiative)$/.test(tokens[at + 1]?.word ?? "");
  const known = [
    ...named.map(({ name }) => name),
    ...strangers.filter(standsAsPlayer).map((at) => tokens[at]?.raw ?? ""),
  ];
  const listedSeat = (at: number): boolean =>
    [-1, 1].some((side) => tokens[at + side]?.word === ",") && reading.has("clockwise");
  const plain = strangers.flatMap((at) => {
    const name = tokens[at]?.raw ?? "";
    const clause = clauses.find(({ start, end }) => start <= at && at < end);
    const seated = strangers.some((other) => tokens[other]?.word === tokens[at]?.word && listedSeat(other));
    return clause && (seated || known.some((other) => isSame(other, name)))
      ? [{ name, start: at, end: at + 1, clause }]
      : [];
  });
  reading.useWords(...plain.map(({ start }) => start));
  const all = [...named, ...plain].toSorted((a, b) => a.start - b.start);
  return all.map((person) => ({
    ...person,
    name: all.find(({ name }) => isSame(name, person.name))?.name ?? person.name,
  }));
}

export function peopleIn(reading: Reading): Person[] {
  const named = namesIn(reading);
  const distinct = new Set(named.map(({ name }) => name));
  // The "his" of "does Max get his ability first?" is Max.
  const followsName = ({ clause, start, text }: Mention): boolean =>
    /^(his|her|hers)$/i.test(text) && named.some((person) => person.clause === clause && person.end <= start);
  const pronouns = reading.find("side").flatMap((mention): Person[] => {
    if (/^(we|us|our|own|everyone|the others)$/i.test(mention.text)) return [];
    if (means(mention, "me") || means(mention, "my")) return [{ ...mention, name: "me" }];
    if (
      distinct.size > 1 &&
      mention.clause.role === "asked" &&
      !/^(they|them|their)$/i.test(mention.text) &&
      !followsName(mention)
    )
      reading.doubt(`It is not clear who "${mention.text}" is.`);
    return distinct.size > 1 ? [] : [{ ...mention, name: named[0]?.name ?? SOMEONE }];
  });
  return [...named, ...pronouns].toSorted((a, b) => a.start - b.start);
}

export function personBefore(people: readonly Person[], { start, clause }: Mention): Person | undefined {
  return people.findLast((person) => person.end <= start && person.clause.sentence === clause.sentence);
}
