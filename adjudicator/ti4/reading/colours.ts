import { is, type Mention } from "../../reader/tagging.js";
import { unnamedPlanet, unnamedTechnology } from "../facts/catalogue.js";
import { COLOURS, type Colour } from "../facts/schema.js";
import type { Item } from "./items.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

// "Two blues", "a red skip", "BBY": what is held, named only by its color.

export const INITIALS = /^[BGRY]{2,6}$/;

function countOf(scan: Scan, mention: Mention, noun: Mention | undefined): number | undefined {
  const at = scan.governorAt(mention, ...ADJECTIVES.slice(1), "again");
  const number = scan.at(at);
  if (is(number, "number") && number?.clause === mention.clause) {
    scan.reading.use(number);
    return number.amount;
  }
  const lead = scan.words.slice(Math.max(0, at), mention.start);
  if (scan.word(at) === "each" && scan.at(at - 1)?.amount === 1) scan.reading.use(scan.at(at - 1));
  if (lead.some((word) => WORDS.pair.has(word))) return 2;
  return scan.isPlural(mention) ||
    (noun && scan.isPlural(noun) && !is(scan.at(at - 1), "colour") && !is(scan.at(mention.end + 1), "colour"))
    ? undefined
    : 1;
}

/** The noun that a colour describes. In "red and yellow skips" the colours share it. */
function nounOf(scan: Scan, colour: Mention): Mention | undefined {
  const next = scan.at(colour.end);
  if (is(next, "skip", "planetWord", "prerequisite", "Breakthrough", "tech")) return next;
  const following = scan.at(colour.end + Number(/^(and|or|[,/])$/.test(scan.word(colour.end))));
  const shared = following && is(following, "colour") && !scan.isPlural(colour) ? nounOf(scan, following) : undefined;
  return shared && (is(shared, "prerequisite", "Breakthrough") || scan.isPlural(shared)) ? shared : undefined;
}

/** "needs two blue", "for the second red", "counts as green": about the prerequisites, not about what is held. */
function isComment(scan: Scan, colour: Mention, noun: Mention | undefined): boolean {
  const at = scan.governorAt(colour, "number", "more", "me", "ordinal");
  const previous = /^(and|,)$/.test(scan.word(at)) ? scan.at(at - 1) : undefined;
  if (previous && is(previous, "colour") && !is(noun, "skip", "planetWord"))
    return isComment(scan, previous, nounOf(scan, previous));
  if (is(noun, "prerequisite"))
    return (
      !WORDS.having.has(scan.word(at)) ||
      /^(it|which|that)$/.test(scan.word(at - 1)) ||
      is(scan.at(at - 1), "technology")
    );
  if (is(noun, "skip", "planetWord")) return false;
  // "Antimass (blue)", "Carrier II takes two blues"
  if ((scan.word(at) === "(" || is(scan.at(at), "get", "cost")) && is(scan.at(at - 1), "technology")) return true;
  const listsAll = /^(is|are)$/.test(scan.word(at)) && (is(scan.at(at - 1), "tech") || at === colour.clause.start);
  // In "a red skip 2 blues", "skip" is the noun before, and no verb.
  const skips = is(scan.at(at), "skip") && !is(scan.at(at - 1), "colour");
  return (
    !listsAll && (skips || WORDS.beforeSymbol.has(scan.word(at)) || is(scan.at(at), "must", "ignore", "meet", "count"))
  );
}

export function colourItem(scan: Scan, mention: Mention, denied: boolean): Omit<Item, "own"> | undefined {
  const { reading } = scan;
  const noun = nounOf(scan, mention);
  reading.use(mention, is(noun, "Breakthrough") ? undefined : noun);
  if (is(noun, "Breakthrough")) return undefined;
  const count = countOf(scan, mention, noun);
  if (isComment(scan, mention, noun)) {
    const about = scan.governingWord(mention, "number", "more");
    if (mention.negated || (/^(missing|short)$/.test(about) && scan.lead(mention).includes("am"))) {
      reading.doubt("Say what is owned, rather than what is missing.");
    }
    return undefined;
  }
  const bare = !noun && !scan.isPlural(mention) && /^(playing|am|play|plays)$/.test(scan.word(mention.start - 1));
  // Warfare is a strategy card as well as a color.
  const mayBeCard = !noun && /^warfare$/i.test(mention.text) && /^(with|off|using)$/.test(scan.word(mention.start - 1));
  if (bare || mayBeCard) reading.doubt(`It is not clear what "${mention.text}" stands for.`);
  if (count === undefined && !denied) reading.doubt(`Say how many "${mention.text}".`);
  const colour = scan.name(mention, "colour") as Colour;
  const isPlanet = is(noun, "skip", "planetWord");
  const lead = scan.words.slice(Math.max(0, scan.governorAt(mention, ...ADJECTIVES, "ordinal")), mention.start);
  return {
    list: isPlanet ? "planets" : "owns",
    name: isPlanet ? unnamedPlanet(colour) : unnamedTechnology(colour),
    colour,
    count: count ?? 1,
    mentions: noun && noun.start === mention.end ? [mention, noun] : [mention],
    state: denied || count === 0 ? "absent" : undefined,
    extra: lead.some((word) => WORDS.adding.has(word)),
  };
}

/** "BBY": two blues and a yellow. */
export function itemsOfInitials(initials: string, mention: Mention): Omit<Item, "own">[] {
  return COLOURS.flatMap((colour) => {
    const count = [...initials.toLowerCase()].filter((letter) => colour.startsWith(letter)).length;
    return count ? { list: "owns", name: unnamedTechnology(colour), colour, count, mentions: [mention] } : [];
  });
}
