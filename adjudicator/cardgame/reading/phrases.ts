import { ASKED, type Reading, type Side, type Terms, type Where } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";

/** Ways of asking that say nothing by themselves: "is it still ...", "do I get ...". */
const LIGHT_VERBS = ["still", "have", "get", "use", "work", "go", "take"];

export function wordAt(reading: Reading, at: number): string {
  return reading.tagged.tokens[at]?.word ?? "";
}

/** The question's words, or those of one clause, for the few things that are told by small words and not by terms. */
export function wordsOf(reading: Reading, clause?: Mention["clause"]): string {
  return reading.tagged.tokens
    .slice(clause?.start, clause?.end)
    .map(({ word }) => word)
    .join(" ");
}

export function says(reading: Reading, ...words: string[]): boolean {
  return reading.tagged.tokens.some(({ word }) => words.includes(word));
}

/** Whether the question opens with one of these: "is", "does". */
export function opensWith(reading: Reading, ...words: string[]): boolean {
  return words.includes(reading.tagged.questionWord ?? "");
}

export function is(mention: Mention | undefined, terms: Terms): boolean {
  return mention !== undefined && [terms].flat().some((term) => means(mention, term));
}

/** The value of the first key that the mention means. */
export function valueFor<const Value>(mention: Mention | undefined, values: Record<string, Value>): Value | undefined {
  return Object.entries(values).find(([term]) => is(mention, term))?.[1];
}

export function reverse(reading: Reading): void {
  reading.negated = !reading.negated;
}

/** Like `asks`, but a light verb counts only where no other is there: "do I still lose it" asks about losing. */
export function asksFirst(reading: Reading, terms: Terms, opposites: Terms = []): Mention | undefined {
  const strong = (some: Terms): string[] => [some].flat().filter((term) => !LIGHT_VERBS.includes(term));
  return reading.asks(strong(terms), strong(opposites)) ?? reading.asks(terms, opposites);
}

/** Drops the B of "A instead of B": the question is about A. */
export function setAsideContrasts(reading: Reading): void {
  for (const instead of reading.find("instead").filter(({ start, end }) => end - start > 1)) {
    let end = instead.end + 1;
    while (end < instead.clause.end && !/^(to|and|for|after)$/.test(wordAt(reading, end))) end++;
    reading.setAside(...reading.tagged.mentions.filter(({ start }) => instead.end <= start && start < end));
  }
}

const THREATS = [
  "attack",
  "bombard",
  "damage",
  "target",
  "destroy",
  "liberate",
  "combat",
  "Maneuver",
  "play",
  "extra",
  "Orbital Bombardment",
  "Fortified",
];

/** "Protected from X" turns a question round, but "protected by War Crime" only means having it. */
export function checkProtection(reading: Reading): void {
  const shields = reading.find("shield", ASKED).filter(({ negated }) => !negated);
  if (!shields.length) return;
  if (reading.has(["War Crime", "Escape Pod"], ASKED)) reading.setAside(...shields);
  else if (!reading.has(THREATS, ASKED)) reading.doubt("It is not clear what it would be protected from.");
}

export function isPronoun(reading: Reading, number: Mention): boolean {
  if (number.text.toLowerCase() !== "one") return false;
  const [next] = reading.find(["resource", "counterKind", "counter", "extra"], { after: number, within: 0 });
  const before = wordAt(reading, number.start - 1);
  return !next && (wordAt(reading, number.end) === "of" || !/^(has|have|with|at|costs?|pay|by|for|is)$/.test(before));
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
  if (!must.negated) reverse(reading);
  return false;
}

/** Accounts for the "have to" of "do I have to pay", and for a "not" on it. */
export function takeMust(reading: Reading): boolean {
  const [must] = reading.find("must", ASKED);
  reading.use(must);
  if (must?.negated) reverse(reading);
  return must !== undefined;
}

/** Whether the main clause asks what the opponent may do, so that "his" means the acting player's own. */
export function opponentActs(reading: Reading): boolean {
  const [first] = reading.find("side", ASKED);
  if (!first || !/opp|friend|buddy/i.test(first.text) || reading.has("me", ASKED)) return false;
  return (
    !reading.tagged.tokens[first.end - 1]?.possessive &&
    !reading.has(["type", "permanent", "keyword"], { ...ASKED, before: first })
  );
}

/** False where the question puts it in another phase or another player's turn. */
export function inOwnActionPhase(reading: Reading): boolean | undefined {
  if (reading.take(["otherPhase", "anyTime"]).length) return false;
  const actor = opponentActs(reading) ? "theirs" : "mine";
  if (reading.take("theirTurn").length) return actor === "theirs";
  const [phase] = reading.find("Action Phase");
  if (!phase) return undefined;
  reading.use(phase);
  const outside = reading.take("outside", { before: phase, within: 2 }).length > 0;
  return !phase.negated && !outside && (reading.sideOf(phase) ?? actor) === actor;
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
    reading.find("choose", ASKED).some(({ start }) => wordAt(reading, start - 1) !== "my")
  );
}

function isAsked({ tagged }: Reading, at: number): boolean {
  return tagged.clauses.some(({ role, start, end }) => role === "asked" && start <= at && at < end);
}

/** "How much ...?", or a choice of numbers: "does it deal 5 or 2?". */
export function asksHowMuch(reading: Reading): boolean {
  const numbers = reading.find("number", ASKED);
  const offered = numbers.filter(
    ({ start, end }) => wordAt(reading, end) === "or" || wordAt(reading, start - 1) === "or",
  );
  if (offered.length > 1) {
    reading.use(...offered);
    return true;
  }
  return opensWith(reading, "how", "what");
}

/** The player that the main clause starts with: the "I" of "do I pay". */
export function askedPlayer(reading: Reading): Side | undefined {
  const [player] = reading.find(["side", "name"], ASKED);
  return player && (is(player, ["me", "my"]) ? "mine" : "theirs");
}

export function opposite(side: Side | undefined): Side | undefined {
  return side && (side === "mine" ? "theirs" : "mine");
}
