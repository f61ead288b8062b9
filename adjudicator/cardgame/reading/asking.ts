import { ASKED, type Reading, type Terms, type Where } from "../../reader/reading.js";
import type { Mention } from "../../reader/tagging.js";
import { opensWith } from "./phrases.js";

/** Ways of asking that say nothing by themselves: "is it still ...", "do I get ...". */
export const LIGHT_VERBS = ["still", "have", "get", "use", "work", "go", "take"];

/** Like `asks`, but a light verb counts only where no other is there: "do I still lose it" asks about losing. */
export function asksFirst(reading: Reading, terms: Terms, opposites: Terms = []): Mention | undefined {
  const strong = (some: Terms): string[] => [some].flat().filter((term) => !LIGHT_VERBS.includes(term));
  return reading.asks(strong(terms), strong(opposites)) ?? reading.asks(terms, opposites);
}

/** Whether a card has a keyword. "Does it need K to ..." asks the reverse of whether it can without. */
export function hasKeyword(reading: Reading, keyword: string): boolean | undefined {
  const [must] = reading.find("must", ASKED);
  if (
    !must ||
    reading.has("use", { after: must, within: 0 }) ||
    !reading.find(keyword, { after: must, within: 3 }).length
  ) {
    return reading.find(keyword).length ? reading.flag(keyword) : false;
  }
  reading.use(must, ...reading.find(keyword));
  if (!must.negated) reading.turnRound();
  return false;
}

/** Accounts for the "have to" of "do I have to pay", and for a "not" on it. */
export function takeMust(reading: Reading): boolean {
  const [must] = reading.find("must", ASKED);
  reading.use(must);
  if (must?.negated) reading.turnRound();
  return must !== undefined;
}

/** The number that the main clause proposes, as opposed to one that describes a card: not the 4 of "Rank 4". */
export function proposedNumber(reading: Reading, where: Where = {}): number | undefined {
  const describes = (number: Mention): boolean =>
    reading.find(["stat", "keyword", "factor", "base", "penalty", "starting"], { before: number, within: 0 }).length >
      0 || reading.find(["counterKind", "type", "cost"], { after: number, within: 0 }).length > 0;
  const [number, ...more] = reading.find("number", { ...ASKED, ...where }).filter((one) => !describes(one));
  if (!number || more.length || number.negated) return undefined;
  reading.use(number);
  reading.allow("only", ASKED);
  return number.amount;
}

/** Whether the question is about what is allowed, rather than about what happens. */
export function asksLeave(reading: Reading): boolean {
  const modal = reading.tagged.tokens.some(({ word }, at) => /^(can|could|may)$/.test(word) && isAsked(reading, at));
  return (
    modal ||
    opensWith(reading, "can", "could", "may") ||
    reading.find(["can", "prevent"], ASKED).length > 0 ||
    reading.find("choose", ASKED).some(({ start }) => reading.wordAt(start - 1) !== "my")
  );
}

function isAsked({ tagged }: Reading, at: number): boolean {
  return tagged.clauses.some(({ role, start, end }) => role === "asked" && start <= at && at < end);
}

/** "How much ...?", or a choice of numbers: "does it deal 5 or 2?". */
export function asksHowMuch(reading: Reading): boolean {
  const numbers = reading.find("number", ASKED);
  const offered = numbers.filter(
    ({ start, end }) => reading.wordAt(end) === "or" || reading.wordAt(start - 1) === "or",
  );
  if (offered.length > 1) {
    reading.use(...offered);
    return true;
  }
  return opensWith(reading, "how", "what");
}
