import { Failure } from "../base/failure.js";
import { listed } from "../base/phrasing.js";
import { adjudicate, describeFacts } from "./core/adjudicate.js";
import type { Facts, Family, Understanding } from "./core/family.js";
import { parseFacts } from "./core/form.js";
import type { Judge } from "./core/judge.js";
import type { Ruling } from "./core/ruling.js";
import type { Surroundings } from "./core/surroundings.js";
import type { Lexicon } from "./reader/lexicon.js";
import { Reading } from "./reader/reading.js";
import { type Tagged, tag } from "./reader/tagging.js";
import { addressesNear } from "./reader/topics.js";

/** No question that can be ruled on is longer, and reading one that is would take long. */
const LONGEST_QUESTION = 1200;

interface Attempt extends Understanding {
  family: Family;
  reading: Reading;
  /** Why it cannot be trusted; empty if it can. */
  objections: string[];
  gaps: number;
}

function attempt(family: Family, tagged: Tagged): Attempt[] {
  const reading = new Reading(tagged);
  const understanding = family.read?.(reading);
  if (!understanding) return [];
  let facts: Facts = {};
  try {
    facts = parseFacts(family, understanding.facts);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reading.doubt(error.message);
  }
  const leftOver = [...new Set(reading.leftOver())].map((text) => `"${text}"`);
  const objections = [
    ...reading.doubts,
    ...(leftOver.length ? [`I could not work ${listed(leftOver.slice(0, 5))} into a ruling.`] : []),
    ...(tagged.form === "several" ? ["That is more than one question: ask one at a time."] : []),
  ];
  return [{ ...understanding, facts, family, reading, objections, gaps: reading.doubts.length + leftOver.length }];
}

export function notUnderstood(answer: string): Ruling {
  return { verdict: "unknown", answer, steps: [], assumed: [], missing: [], facts: {}, read: [], near: [] };
}

/** No ruling, but what was understood is kept, so that the form can open with it. */
function withheld({ family, facts }: Attempt, reason: string, surroundings: Surroundings): Ruling {
  return {
    ...notUnderstood(`The question was not fully understood. ${reason}`),
    family: family.id,
    facts,
    read: describeFacts(family, facts),
    near: adjudicate(family, { facts, surroundings }).near,
  };
}

function rule(trusted: Attempt, surroundings: Surroundings): Ruling {
  const { family, facts, claim, reading } = trusted;
  // A fact that the asker is unsure of must not fall back on its default.
  const askAll = reading.readsUnsure;
  const ruling = adjudicate(family, { facts, claim, negated: reading.negated, surroundings, askAll });
  const { form, questionWord, tokens, clauses } = reading.tagged;
  const asked = clauses.find(({ role }) => role === "asked");
  const offersChoice = tokens.slice(asked?.start, asked?.end).some(({ word }) => word === "or");
  if (form === "open" && questionWord !== "why" && (ruling.verdict === "yes" || ruling.verdict === "no")) {
    return withheld(trusted, "I can rule on it as a yes-or-no question.", surroundings);
  }
  if (form === "yes-no" && ruling.verdict === "decided" && !offersChoice) {
    return withheld(trusted, "It is not clear what a yes would mean.", surroundings);
  }
  const asWorded = [
    ...(claim === undefined ? [] : [`Proposed answer: ${claim}`]),
    ...(reading.negated ? ["Asked in the negative"] : []),
    ...reading.tagged.repairs.map(({ typed, read }) => `"${typed}" as "${read}"`),
  ];
  const passedOver = [...new Set(reading.unknownInStatements())].map((word) => `"${word}"`);
  const harmless = passedOver.length
    ? [`${listed(passedOver)} ${passedOver.length > 1 ? "change" : "changes"} nothing`]
    : [];
  return { ...ruling, assumed: [...ruling.assumed, ...harmless], read: [...ruling.read, ...asWorded] };
}

/** Weights compare only readings in the same words. Between two sets of words, a yes against a no is a dispute. */
function disputes(other: Attempt, best: Attempt, { verdict }: Ruling, surroundings: Surroundings): boolean {
  if (other.family.lexicon !== best.family.lexicon) {
    return [verdict, rule(other, surroundings).verdict].sort().join() === "no,yes";
  }
  const asGood = other.reading.tagged === best.reading.tagged && other.reading.weight === best.reading.weight;
  return asGood && rule(other, surroundings).verdict !== verdict;
}

function ruleOnBest(attempts: readonly Attempt[], surroundings: Surroundings): Ruling {
  const quotes = ({ reading }: Attempt): boolean => reading.has("quote");
  const [best, ...others] = attempts.toSorted(
    (a, b) => a.gaps - b.gaps || Number(quotes(b)) - Number(quotes(a)) || b.reading.weight - a.reading.weight,
  );
  if (!best) return notUnderstood("The question was not understood as one that I can rule on.");
  if (best.objections.length) return withheld(best, best.objections.join(" "), surroundings);
  const ruling = rule(best, surroundings);
  const disputed = others.some((other) => !other.gaps && disputes(other, best, ruling, surroundings));
  return disputed ? withheld(best, "It can be read in more than one way.", surroundings) : ruling;
}

type Taggings = [plain: Tagged, ...quoted: Tagged[]];

/** A quotation may be a card's text, to be taken whole, or only a name in quotation marks. */
function waysToTag(question: string, lexicon: Lexicon): Taggings {
  const plain = tag(question, lexicon, { quoted: false });
  return plain.droppedQuotes ? [plain, tag(question, lexicon, { quoted: true })] : [plain];
}

/** Reads a typed question and rules on it, but only if one family accounts for all that it says. */
export function ask(judge: Judge, question: string, surroundings: Surroundings = {}): Ruling {
  if (question.length > LONGEST_QUESTION) {
    return notUnderstood(`The question is too long to rule on. Keep it under ${LONGEST_QUESTION} characters.`);
  }
  const taggings = new Map<Lexicon, Taggings>();
  const attempts = judge.families.flatMap((family) => {
    const lexicon = family.lexicon?.() ?? judge.lexicon();
    const ways = taggings.get(lexicon) ?? waysToTag(question, lexicon);
    taggings.set(lexicon, ways);
    return ways.flatMap((tagged) => attempt(family, tagged));
  });
  const ruling = ruleOnBest(attempts, surroundings);
  if (ruling.verdict !== "unknown" || ruling.steps.length) return ruling;
  const texts = [...taggings].map(([lexicon, [tagged]]) => ({ lexicon, tagged }));
  const near = addressesNear(texts, ruling.near);
  const likeliest = judge.families.find(({ restsOn }) => restsOn[0] === near[0]);
  return { ...ruling, near, family: ruling.family ?? likeliest?.id };
}
