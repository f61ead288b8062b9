import { continuesQuestion } from "../../reader/cues.js";
import type { Reading } from "../../reader/reading.js";
import { type Mention, means, tag } from "../../reader/tagging.js";
import { tokenise } from "../../reader/tokens.js";
import type { Part } from "./ability-text.js";
import { abilityLexicon } from "./lexicon.js";
import { verbs } from "./tables.js";

/** A run of the question's words that speaks of one part. */
export interface Stretch {
  mentions: Mention[];
  words: string[];
  /** It holds a word that neither the lexicon nor the ability has. */
  strange: boolean;
  /** The stems of its words that only the ability has, such as the name of what it handles. */
  borrowed: string[];
}

/** The terms by which a question names a part. */
export const OF_PARTS = ["deed", "piece", "unit", "part", "the rest", "number", "quote", "verb", "cost", "afford"];

const THINGS = ["piece", "unit", "action card"];
const OPENS_STRETCH = /^(and|but|without|with|then|by|before|after)$/;

function namesOf(mentions: readonly Mention[], kinds: readonly string[]): string[] {
  return mentions.flatMap(({ meanings }) =>
    meanings.filter(({ kind, name }) => kinds.includes(kind) || kinds.includes(name)).map(({ name }) => name),
  );
}

function mentionsOf(part: Part): Mention[] {
  return tag(part.text, abilityLexicon(), { quoted: false }).mentions;
}

export function stemsOf(text: string): string[] {
  return tokenise(text, { quoted: false }).map(({ stem }) => stem);
}

export function amountIn(part: Part): number | undefined {
  return /\bup to\b/i.test(part.text) ? undefined : mentionsOf(part).find(({ amount }) => amount !== undefined)?.amount;
}

export function holds({ mentions }: Stretch, ...terms: string[]): boolean {
  return mentions.some((mention) => terms.some((term) => means(mention, term)));
}

export function amountOf({ mentions }: Stretch): number | undefined {
  return mentions.find(({ amount }) => amount !== undefined)?.amount;
}

export function account(reading: Reading, { mentions }: Stretch, terms: readonly string[]): void {
  reading.use(...mentions.filter((mention) => terms.some((term) => means(mention, term))));
}

/** Splits the clauses of one role wherever another part may come up: at "and", "without", or "to" and a verb. */
export function stretchesOf(reading: Reading, role: "asked" | "stated", text: Mention): Stretch[] {
  const { clauses, tokens, mentions, strangers } = reading.tagged;
  const stretches: Stretch[] = [];
  for (const clause of clauses.filter((each) => (continuesQuestion(reading, each) ? "asked" : each.role) === role)) {
    for (let at = clause.start; at < clause.end; at++) {
      const word = tokens[at]?.word ?? "";
      const inside = mentions.some(({ start, end }) => start < at && at < end);
      const last = stretches.at(-1);
      const purpose =
        role === "asked" &&
        word === "to" &&
        !inside &&
        last &&
        holds(last, "deed", "cost") &&
        mentions.some((next) => next.start === at + 1 && (means(next, "deed") || means(next, "verb")));
      const opens =
        OPENS_STRETCH.test(word) &&
        !inside &&
        !mentions.some((next) => next.start === at + 2 && next.end === at + 3 && means(next, "quote"));
      if (at === clause.start || opens || purpose)
        stretches.push({ mentions: [], words: [], strange: false, borrowed: [] });
      const current = stretches.at(-1) as Stretch;
      const stem = tokens[at]?.stem ?? "";
      if (strangers.includes(at) && stemsOf(text.text).includes(stem)) current.borrowed.push(stem);
      else current.strange ||= strangers.includes(at);
      current.words.push(word);
      current.mentions.push(...mentions.filter((mention) => mention.start === at && mention !== text));
    }
  }
  return stretches;
}

function byPosition(stretch: Stretch, parts: readonly Part[]): Part | undefined {
  const quoted = stretch.mentions.find((mention) => means(mention, "ability text") || means(mention, "other words"));
  const later = parts.find(({ earlier }) => earlier.length);
  if (holds(stretch, "then")) return holds(stretch, "ahead") ? later?.earlier[0] : later;
  if (holds(stretch, "cost marker") && holds(stretch, "ahead", "behind"))
    return parts.find(({ isCost, costs }) => (holds(stretch, "ahead") ? isCost : costs.length));
  if (holds(stretch, "may") && holds(stretch, "part", "behind") && !holds(stretch, "deed", "piece", "unit"))
    return parts.find(({ may }) => may === "own");
  const inside =
    quoted && parts.filter(({ text }) => text.toLowerCase().includes(quoted.text.toLowerCase().replace(/[.,;]$/, "")));
  if (inside?.length === 1) return inside[0];
  if (parts.length !== 2 || !holds(stretch, "part", "ability", "the rest")) return undefined;
  return holds(stretch, "first") ? parts[0] : holds(stretch, "second") ? parts[1] : undefined;
}

/** The part that a stretch speaks of: by its verb, by what it handles, or by its place. `owning` favours what is given up. */
export function partNamed(stretch: Stretch, parts: readonly Part[], { owning = false } = {}): Part | undefined {
  const placed = byPosition(stretch, parts);
  if (placed) return placed;
  const [deeds, things] = [namesOf(stretch.mentions, ["deed"]), namesOf(stretch.mentions, THINGS)];
  const getting = stretch.words.some((word) => /^(get|gets|take)$/.test(word));
  const scored = parts.map((part) => {
    const own = mentionsOf(part);
    const deed = namesOf(own, ["deed"])[0] ?? part.verb ?? "";
    const ownThings = namesOf(own, THINGS);
    const sameDeed =
      deeds.includes(deed) ||
      stretch.words.includes(part.verb ?? "") ||
      (part.isCost && (deeds.includes("spend") || holds(stretch, "afford") || (owning && holds(stretch, "cost"))));
    const sameThing =
      stretch.borrowed.some((stem) => stemsOf(part.text).includes(stem)) ||
      things.some((thing) => ownThings.includes(thing)) ||
      (holds(stretch, "unit") &&
        own.some((mention) => means(mention, "unit")) &&
        [...things, ...ownThings].includes("unit")) ||
      (stretch.words.some((word) => /^cards?$/.test(word)) && /\bcards?\b/i.test(part.text) && !holds(stretch, "word"));
    const leaning = owning
      ? verbs.giving.includes(part.verb ?? "")
      : getting && verbs.getting.includes(part.verb ?? "");
    const clash = things.length > 0 && ownThings.length > 0 && !sameThing;
    return {
      part,
      score: (sameDeed || sameThing) && !clash ? 4 * Number(sameDeed) + 2 * Number(sameThing) + Number(leaning) : 0,
    };
  });
  const [best, second] = scored.toSorted((a, b) => b.score - a.score);
  return best?.score && best.score !== second?.score ? best.part : undefined;
}
