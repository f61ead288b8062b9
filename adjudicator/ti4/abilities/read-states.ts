import { ASKED, type Reading } from "../../reader/reading.js";
import { means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import type { Part } from "./ability-text.js";
import { account, amountIn, amountOf, holds, OF_PARTS, partNamed, type Stretch } from "./read-parts.js";
import { verbs } from "./tables.js";

export type State = "possible" | "done" | "impossible" | "skipped" | "short" | "unsure";
export type States = Map<Part, State>;

const DECLINING = ["skip", "decide not"];
const LACKING = ["empty", "short", "only", "gone"];
const DENYING = ["negation", "prevent", "partly"];
const INCIDENTAL = ["first", "second", "ahead", "behind", "how many", "supply", "resolve", "action card", "want"];

/** A number after these is not how many the player has now. */
const NOT_A_HOLDING = /\b(had|need|owe|than|under|over|about|gave|away|lost) \d/;

export function isStuck(state: State | undefined): boolean {
  return state === "impossible" || state === "skipped" || state === "short";
}

/** "Both are possible", "I can do both", with no "not" or doubt anywhere in the statements. */
export function saysBothArePossible(reading: Reading): boolean {
  const hedged = reading.tagged.mentions.some(
    ({ negated, unsure, clause }) => clause.role === "stated" && (negated || unsure),
  );
  return (
    !hedged &&
    !reading.has("unsure") &&
    hasWords(reading.tagged, /\b(both (parts |effects )?are possible|i (can|could) do both)\b/, "stated")
  );
}

/** What a stretch says of its part: "I have none", "I choose not to", "I spend 2". */
function stateOf(stretch: Stretch, part: Part): State | undefined {
  const { mentions, words } = stretch;
  const said = words.join(" ");
  const amounts = mentions.filter(({ amount }) => amount !== undefined);
  const hedged = mentions.some(({ unsure }) => unsure) || /\b(maybe|might)\b/.test(said) || NOT_A_HOLDING.test(said);
  const elsewhere =
    /\b(on|for) (a different|another|something else|other)\b/.test(said) ||
    (holds(stretch, "name", "them") && words.includes("to") && part.verb !== "give");
  const notOwn = /\benemy\b/.test(said) && /\byour\b/i.test(part.text);
  const otherDeed =
    /\b(played|used)\b/.test(said) &&
    holds(stretch, "action card") &&
    !holds(stretch, "deed", "negation") &&
    !mentions.some(({ negated }) => negated);
  if (hedged || elsewhere || notOwn || otherDeed || holds(stretch, "unsure", "how many") || amounts.length > 1)
    return "unsure";
  if (holds(stretch, ...DECLINING)) return "skipped";
  const amount = amountOf(stretch) ?? (words.includes("single") ? 1 : undefined);
  const acts = holds(stretch, "deed", "afford", "part", "cost") || words.includes(part.verb ?? "");
  const denied =
    mentions.some(({ negated }) => negated) || holds(stretch, "negation", "empty", "prevent") || amount === 0;
  const stockMatters = acts || !verbs.getting.includes(part.verb ?? "") || holds(stretch, "supply", "empty");
  if (/\b(is|are|was|already|all) exhausted\b/.test(said) && /^(exhaust|ready)$/.test(part.verb ?? "")) {
    return denied === (part.verb === "exhaust") ? "possible" : "impossible";
  }
  if (denied && acts && /\b(do|did|will) not (?!have)|^without\b/.test(said)) return "skipped";
  if (denied) return stockMatters ? "impossible" : undefined;
  if (holds(stretch, "partly", "short") || (stockMatters && (amount ?? Infinity) < (amountIn(part) ?? 0)))
    return "short";
  const vague = stretch.strange || (!acts && (amountIn(part) ?? 0) > 1 && !/\b(enough|plenty|lots)\b/.test(said));
  if (amount === undefined && vague && stockMatters) return "unsure";
  return acts && !/\b(can|could|able|have|has)\b/.test(said) ? "done" : "possible";
}

/** A stretch that names nothing, such as "but choose not to", goes on about the last part, or else the only cost. */
function subjectOf(stretch: Stretch, parts: readonly Part[], last: Part | undefined): Part | undefined {
  const named = partNamed(stretch, parts, { owning: true });
  const refers =
    holds(stretch, ...DECLINING, "unsure", "empty") || (holds(stretch, "negation", "number") && !stretch.strange);
  const goesOn = refers && !holds(stretch, "piece", "unit", "deed");
  if (named || !goesOn) return named;
  const gates = parts.filter((part) => parts.some(({ costs, earlier }) => [...costs, ...earlier].includes(part)));
  return last ?? (gates.length === 1 ? gates[0] : undefined);
}

/** What the question's statements say of each part. */
export function readStates(reading: Reading, stretches: readonly Stretch[], parts: readonly Part[]): States {
  const states: States = new Map();
  let last: Part | undefined;
  let unread = false;
  for (const stretch of stretches) {
    const part = subjectOf(stretch, parts, last);
    // What another player holds pays for nothing of the asker's.
    const byAnother =
      holds(stretch, "them") || (stretch.mentions[0] !== undefined && means(stretch.mentions[0], "name"));
    const foreign = byAnother && !stretch.words.includes("them") && reading.has("me", ASKED);
    if (foreign && part) {
      account(reading, stretch, OF_PARTS);
      unread = true;
      continue;
    }
    const state = part && stateOf(stretch, part);
    unread ||= !part && (stretch.strange || holds(stretch, ...LACKING)) && !stretch.words.includes('"');
    // Having none of what the ability gives stands in the way of nothing.
    if (part && !state) account(reading, stretch, OF_PARTS);
    if (!part || !state) continue;
    account(reading, stretch, [...OF_PARTS, ...DECLINING, ...LACKING, ...DENYING, ...INCIDENTAL]);
    last = part;
    const known = states.get(part);
    if (!known || known === "possible" || (known === "done" && state !== "possible")) states.set(part, state);
    else if (state === "done" && known !== "short") reading.doubt(`It is not clear what became of "${part.text}".`);
  }
  // Something was said that was not understood, so nothing can be assumed to be paid or possible.
  if (unread && !states.size) for (const part of parts) states.set(part, "unsure");
  return states;
}
