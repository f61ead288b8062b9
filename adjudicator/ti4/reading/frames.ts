import type { Clause } from "../../reader/clauses.js";
import { is, type Mention } from "../../reader/tagging.js";
import { effectNamed, PRIMARY, SECONDARY, technologyNamed } from "../facts/catalogue.js";
import type { Item } from "./items.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

// Naming a technology or a planet is not having it. It counts only where the words on both sides say that it is held.

const HOLDING_VERBS =
  "research get gain exhaust exhausted spend readied giveUp purge gone starting start count copy place unlocked meet".split(
    " ",
  );
/** A color before one of these describes it, and is no technology. */
const COLOURED_THINGS = [
  "unitUpgrade",
  "upgrade",
  "strategyCard",
  "strategyTokens",
  "ship",
  "unitWord",
  PRIMARY.name,
  SECONDARY.name,
];
const STATES = "exhausted readied purge my their only colour number enough".split(" ");

/** "will have", "could have researched", "hoping to get". */
function isUnreal(scan: Scan, mention: Mention, at: number): boolean {
  const acquires = WORDS.having.has(scan.word(at)) || is(scan.at(at), "get", "gain", "research", "unlocked");
  let before = (scan.at(at)?.start ?? at) - 1;
  while (/^(have|just|also|then|soon)$/.test(scan.word(before))) before--;
  return acquires && mention.clause.role === "stated" && WORDS.unreal.has(scan.word(before));
}

function isHeldByWhatPrecedes(scan: Scan, mention: Mention, item: Item): boolean {
  const at = scan.governorAt(mention, ...ADJECTIVES, "only", "ordinal");
  const [word, governor] = [scan.word(at), scan.at(at)];
  // "Every color but blue" leaves it out, and "two blues counting Gral" has counted it already.
  if (
    (word === "but" && is(mention, "colour") && at + 1 === mention.start) ||
    (/^(counting|including)$/.test(word) && !item.state)
  )
    return false;
  if (at < mention.clause.start || WORDS.beforeHolding.has(word) || WORDS.having.has(word)) return true;
  if (is(governor, ...HOLDING_VERBS, "faction", "me", "technology", "colour", "skip", "planetWord", "tech", "talk")) {
    // "If I skip Gravity Drive" passes it over; "my skip Gral" names it.
    return !is(governor, "skip") || item.list === "planets";
  }
  if (is(governor, "them") && is(scan.at(mention.start - 1), "starting")) return true;
  if (WORDS.auxiliary.has(word)) {
    const describes = scan
      .lead(mention)
      .some((_, i) => is(scan.at(mention.clause.start + i), "tech", "skip", "colour", "planetWord", "start"));
    return (
      describes ||
      (is(mention, "colour") && is(scan.at(at - 1), "planet", "technology")) ||
      (mention.clause.role === "asked" && scan.lead(mention).indexOf(word) < 2) ||
      /^(have|got|own|it)$/.test(scan.word(at - 1))
    );
  }
  // A card that is paid for in order to use it is held.
  if (word === "for" && is(scan.at(at - 1), "resources", "pay") && !item.colour && item.list === "owns") {
    return technologyNamed(item.name).covers.some(({ resources }) => resources);
  }
  if (/^(on|to|onto)$/.test(word)) {
    return (
      scan.word(at - 1) === "thanks" || (item.list === "planets" && !/^(next|adjacent|close)$/.test(scan.word(at - 1)))
    );
  }
  return word === "each" || (word === "as" && item.colour !== undefined) || item.mentions[0] !== mention;
}

function isHeldByWhatFollows(scan: Scan, mention: Mention, item: Item): boolean {
  const end = item.mentions.find(({ start }) => start === mention.end)?.end ?? mention.end;
  const [next, complement] = [scan.word(end), scan.at(end + 1)];
  if (
    item.colour &&
    (/^(players?|has|have|owns|short|like|such)$/.test(next) || is(scan.at(end), ...COLOURED_THINGS))
  ) {
    return false;
  }
  if (!/^(is|are|was|were|got)$/.test(next) || mention.clause.role === "asked") return true;
  const states =
    (is(complement, "research") && scan.word(end + 1) === "researched") ||
    (item.list === "planets" && is(complement, "reachable")) ||
    is(complement, ...STATES, ...(is(mention, "colour") ? ["technology", "planet"] : []));
  return (
    (states || WORDS.afterCopula.has(scan.word(end + 1))) &&
    !is(complement, "fromDeck") &&
    !is(scan.mentionFrom(end + 2), "deck")
  );
}

/** A planet is exhausted when it is taken. */
function isNewlyTaken(scan: Scan, mention: Mention, item: Item): boolean {
  const clause = scan.wordsOf(mention.clause).join(" ");
  const taken = /\b(took|conquered|invaded|gained|just got)\b/.test(clause);
  return item.list === "planets" && !item.state && taken && /\b(just|this turn|this round)\b/.test(clause);
}

/** "Gral is exhausted, Thibah too." */
function sharesAState(scan: Scan, mention: Mention, item: Item, items: readonly Item[]): boolean {
  const rest = scan.words.slice(mention.end, mention.clause.end).join(" ");
  const follows = items.some(
    ({ state, mentions }) => state === "exhausted" && (mentions[0]?.start ?? 0) < mention.start,
  );
  return follows && !item.state && /^(is |was )?(too|also|as well)$/.test(rest) && !scan.isLedBy(mention, WORDS.having);
}

/** "After using The Prophet's Tears" may be this research or an earlier one. */
function isUsedBefore(scan: Scan, verb: number, item: Item): boolean {
  return !item.state && scan.word(verb - 1) === "after" && /^(using|exhausting|tapping)$/.test(scan.word(verb));
}

/** A word that puts off having a thing, or gives it to someone else. */
function disowns(scan: Scan, at: number, { clause, start }: Mention, item: Item): boolean {
  const [word, term] = [scan.word(at), scan.at(at)];
  if (
    is(term, "then", "wrong", "missing") ||
    word === "next" ||
    (word === "had" && !item.state && clause.opener !== "if")
  )
    return true;
  // "The speaker has it" names a holder who is not known.
  const isNobodyKnown =
    is(scan.at(at - 1), "talk") ||
    (scan.word(at - 1) === "player" && !is(scan.at(at - 2), "faction") && scan.reading.has("me"));
  if (WORDS.havingByAnother.has(word) && isNobodyKnown) return true;
  const toAnother = is(term, "their", "faction", "them", "neighbor") && /^(is|are|to)$/.test(scan.word(at - 1));
  if (at > start && toAnother && !is(scan.at(at + 1), "only", "colour", "start", "starting")) return true;
  // Wanting and being able are said of the research, so a statement without one says them of the thing.
  const wishes = /^(can|could|may|wants?)$/.test(word) || is(term, "must");
  return (
    wishes &&
    clause.role === "stated" &&
    !scan.reading.find(["research", "pay", "ignore"], { clause }).some((verb) => !scan.isPast(verb)) &&
    !scan.reading.find("technology", { clause }).some((own) => at < own.start && own.start < start)
  );
}

/** Whether a statement says no more of what it names than who holds it and in what state. */
function isPlainlyStated(scan: Scan, mention: Mention, item: Item): boolean {
  const { clause, start } = mention;
  for (let at = clause.role === "stated" ? clause.start : start; at < clause.end; at++) {
    const [word, term] = [scan.word(at), scan.at(at)];
    const isQuestion = is(term, "verb", "can", "enough", "technology") && !item.mentions.includes(term as Mention);
    if (clause.role === "asked" && isQuestion) break;
    const isPlain = term || WORDS.plain.has(word) || !/\p{L}/u.test(word) || scan.isSubjectName(at);
    if (!isPlain || disowns(scan, at, mention, item)) return false;
  }
  return true;
}

/** "I researched Sling Relay with Gral" has spent it. */
function wasInstrument(scan: Scan, mention: Mention, item: Item): boolean {
  const verbs = scan.reading.find(["research", "get"], { clause: mention.clause, before: mention });
  const spendable = item.list === "planets" && !item.state && mention.clause.role === "stated";
  return spendable && /^(with|using|off)$/.test(scan.governingWord(mention)) && verbs.some((verb) => scan.isPast(verb));
}

/** A relic, leader or breakthrough that helps its holder with prerequisites, so that it matters who that is. */
function isOwnSource({ name }: Item): boolean {
  const { covers, synergy, helps, researches } = effectNamed(name);
  return Boolean(covers.length || synergy) && !helps && !researches;
}

/** Another player's agent helps only if they use it, and on this player. */
function mayBeWithheld(scan: Scan, { clause }: Mention, { name, state }: Item, faction = ""): boolean {
  const { covers, helps } = effectNamed(name);
  if (!covers.length || helps !== "others" || state || clause.role === "asked") return false;
  const isNearby = (other?: Clause): boolean => other?.sentence === clause.sentence && other.role === "stated";
  const isRefusal = (own: Mention): boolean => is(own, "negation") || (own.negated && is(own, "verb", "can"));
  const isForAnother = (own: Mention): boolean =>
    is(own, "faction") && !is(own, faction) && /^(on|for)$/.test(scan.governingWord(own));
  return (
    scan.reading.tagged.strangers.some((at) => isNearby(scan.clauseAt(at))) ||
    scan.mentions.some((own) => isNearby(own.clause) && (isRefusal(own) || isForAnother(own)))
  );
}

/** In "blue Antimass" the color is the card's, and no second technology. */
function describesAName(scan: Scan, mention: Mention): boolean {
  const next = scan.at(mention.end);
  return (
    is(mention, "colour") &&
    is(next, "technology", "planet") &&
    next?.clause === mention.clause &&
    !scan.isPlural(mention) &&
    !is(scan.at(mention.start - 1), "number")
  );
}

/** The place where an item is named without being plainly held and readied, if there is one. */
export function unframedMention(scan: Scan, item: Item, items: readonly Item[], faction?: string): Mention | undefined {
  if (item.state === "absent") return undefined;
  return item.mentions.find((mention) => {
    if (is(mention, "tech", "skip", "planetWord", "prerequisite")) return false;
    const verb = scan.governor(mention);
    const at = scan.governorAt(mention, ...(is(verb, "unlocked") ? [] : ADJECTIVES));
    if (isUnreal(scan, mention, at) || isUsedBefore(scan, at, item) || sharesAState(scan, mention, item, items))
      return true;
    if (item.state === "exhausted" && item.list === "planets") return false;
    if (item.list === "effects")
      return isOwnSource(item) ? !isPlainlyStated(scan, mention, item) : mayBeWithheld(scan, mention, item, faction);
    const framed = isHeldByWhatPrecedes(scan, mention, item) && isHeldByWhatFollows(scan, mention, item);
    return (
      !framed ||
      !isPlainlyStated(scan, mention, item) ||
      describesAName(scan, mention) ||
      isNewlyTaken(scan, mention, item) ||
      wasInstrument(scan, mention, item)
    );
  });
}
