import type { Understanding } from "../../core/family.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import type { AbilityFacts } from "./ability.js";
import { type Part, takeApart } from "./ability-text.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { readStaysInPlay } from "./may.js";
import { amountIn, holds, partNamed, type State, type Stretch, stateOf, stretchesOf } from "./read-parts.js";

const OF_PARTS = ["deed", "piece", "unit", "part", "the rest", "number", "quote", "verb", "cost", "afford"];
const OF_STATES = [
  ...OF_PARTS,
  "first",
  "second",
  "how many",
  "gone",
  "negation",
  "skip",
  "decide not",
  "empty",
  "supply",
  "partly",
  "short",
  "only",
  "prevent",
  "ahead",
  "behind",
  "resolve",
  "action card",
  "want",
];

type States = Map<Part, State>;
type Asked = Pick<AbilityFacts, "asked"> & { part?: Part };

function account(reading: Reading, { mentions }: Stretch, terms: readonly string[]): void {
  reading.use(...mentions.filter((mention) => terms.some((term) => means(mention, term))));
}

/** A stretch that names no part, such as "and spend 2" or "but choose not to", goes on about the last one. */
function readStates(reading: Reading, stretches: readonly Stretch[], parts: readonly Part[]): States {
  const states: States = new Map();
  const costs = parts.filter(({ isCost }) => isCost);
  let last: Part | undefined;
  let unread = false;
  for (const stretch of stretches) {
    const goesOn =
      holds(stretch, "decide not", "skip", "negation", "number", "unsure") && !holds(stretch, "piece", "unit", "deed");
    const part =
      partNamed(stretch, parts, { owning: true }) ??
      (goesOn ? (last ?? (costs.length === 1 ? costs[0] : undefined)) : undefined);
    const state = part && stateOf(stretch, part);
    // Something is said that was not understood, and it may be about the cost.
    const opaque =
      !part && (stretch.strange || holds(stretch, "empty", "short", "only", "gone")) && !stretch.words.includes('"');
    if (opaque) unread = true;
    if (!part || !state) continue;
    account(reading, stretch, OF_STATES);
    last = part;
    const known = states.get(part);
    if (!known || known === "possible" || (known === "done" && state !== "possible")) states.set(part, state);
    else if (state === "done" && known !== "short") reading.doubt(`It is not clear what became of "${part.text}".`);
  }
  if (unread && !states.size) for (const part of parts) states.set(part, "unsure");
  return states;
}

function gatesOf(part: Part): Part[] {
  return [...part.costs, ...part.earlier.flatMap((earlier) => [earlier, ...gatesOf(earlier)])];
}

/** "Can I skip it?" and "can I not draw?" leave a part out. "I can't draw" only turns the question round. */
function leavesOut(reading: Reading, stretch: Stretch, opening: boolean): boolean {
  const said = stretch.words.join(" ");
  const negated = stretch.mentions.some((mention) => mention.negated);
  const omits =
    negated && (!opening || /^(so )?(can|could|may) \w+ (just |simply )?not\b|\bto not\b|\bnot to\b/.test(said));
  if (negated && !omits) reading.negated = !reading.negated;
  reading.use(...stretch.mentions.filter((mention) => mention.negated && !means(mention, "caveat")));
  return omits || holds(stretch, "skip", "decide not");
}

/** The main clause proposes to resolve some parts and leave out others. That comes to one question about one part. */
function readPlan(
  reading: Reading,
  stretches: readonly Stretch[],
  parts: readonly Part[],
  states: States,
): Asked | undefined {
  const plan = stretches.map((stretch, i) => ({
    stretch,
    out: leavesOut(reading, stretch, i === 0),
    part: partNamed(stretch, parts),
  }));
  const stuck = parts.filter((part) => /impossible|skipped|short/.test(states.get(part) ?? ""));
  for (const step of plan) {
    const rest = parts.filter((part) => !stuck.includes(part) && !plan.some((other) => other.part === part));
    if (!step.part && holds(step.stretch, "the rest") && rest.length === 1) step.part = rest[0];
    if (step.part && holds(step.stretch, "part", "ability", "cost"))
      account(reading, step.stretch, ["first", "second"]);
    if (step.part?.verb === "lose") account(reading, step.stretch, ["lose"]);
    if (step.part)
      account(reading, step.stretch, [...OF_PARTS, "gone", "skip", "decide not", "only", "partly", "what"]);
    if (step.part && parts.some((part) => gatesOf(part).length))
      account(reading, step.stretch, ["ahead", "behind", "first"]);
  }
  const must = reading.find("must", ASKED);
  reading.use(...must);
  const loses = parts.some(({ verb }) => verb === "lose") ? [] : ["lose", "fizzle"];
  for (const word of reading.find(["prevent", ...loses], ASKED)) {
    reading.use(word);
    reading.negated = !reading.negated;
  }
  const kept = plan.filter(({ part, out }) => part && !out);
  const target = kept.at(-1)?.part;
  const dropped = plan.flatMap(({ part, out }) => (part && out ? [part] : []));
  for (const { part, stretch } of kept) {
    const amount = stretch.mentions.find((mention) => mention.amount !== undefined)?.amount;
    if (!part || part === target) continue;
    if (!target || !gatesOf(target).includes(part)) reading.doubt("Ask about one part at a time.");
    else if (must.length) dropped.push(part);
    else if (holds(stretch, "partly") || (amount ?? Infinity) < (amountIn(part) ?? 0)) states.set(part, "short");
    else if (!stuck.includes(part)) states.set(part, "done");
  }
  const alone =
    kept.length === 1 &&
    parts.length === 2 &&
    !must.length &&
    kept[0]?.stretch.words.some((word) => /^(only|just)$/.test(word));
  const [left, another] = dropped.length || !alone ? dropped : parts.filter((part) => part !== target);
  if (another && another !== left) reading.doubt("Ask about one part at a time.");
  const gated = left && (target ?? parts.find((part) => !plan[0]?.part && gatesOf(part).includes(left)));
  if (left && gated && gatesOf(gated).includes(left)) {
    if (!stuck.includes(left)) states.set(left, "skipped");
    if (must.length) reading.negated = !reading.negated;
    return { asked: "Can this part be resolved?", part: gated };
  }
  if (left) {
    if (must.length || (target && stuck.some((part) => gatesOf(target).includes(part))))
      reading.doubt("It is not clear what is to be left out.");
    reading.negated = !reading.negated;
    return { asked: "Must this part be resolved?", part: left };
  }
  if (target) {
    const amount = kept.at(-1)?.stretch.mentions.find((mention) => mention.amount !== undefined)?.amount;
    const barred = gatesOf(target).some((gate) => /impossible|skipped|short/.test(states.get(gate) ?? ""));
    if (amount !== undefined && amount !== amountIn(target) && !barred) {
      if (target.isCost && amount < (amountIn(target) ?? 0)) states.set(target, "short");
      else reading.doubt(`The ability says "${target.text}".`);
    }
    return { asked: must.length ? "Must this part be resolved?" : "Can this part be resolved?", part: target };
  }
  return readWhole(reading, parts, { must: must.length > 0, out: plan.some(({ out }) => out) });
}

/** The question names no part: "is that mandatory?", "can I use it?". */
function readWhole(
  reading: Reading,
  parts: readonly Part[],
  { must, out }: { must: boolean; out: boolean },
): Asked | undefined {
  if (must !== out) {
    reading.use(...reading.find(["skip", "decide not"], ASKED));
    if (out) reading.negated = !reading.negated;
    if (parts.some(({ may }) => may) && !parts.every(({ may }) => may))
      reading.doubt("It is not clear which part is meant.");
    return { asked: "Must the ability be used at all?" };
  }
  const effect = parts.find(({ costs }) => costs.length);
  const uses =
    reading.has(["resolve", "ability"], ASKED) ||
    reading.tagged.tokens.some(
      ({ word }, at) => word === "do" && /^(it|that)$/.test(reading.tagged.tokens[at + 1]?.word ?? ""),
    );
  return effect && uses && !must ? { asked: "Can this part be resolved?", part: effect } : undefined;
}

function readCostQuestion(reading: Reading, stretches: readonly Stretch[], parts: readonly Part[]): Asked {
  const whole = {
    strange: false,
    mentions: stretches.flatMap(({ mentions }) => mentions),
    words: stretches.flatMap(({ words }) => words),
  };
  const part = partNamed(whole, parts);
  const odd = whole.mentions.filter((mention) => mention.negated);
  if (odd.length === 1) reading.negated = true;
  account(reading, whole, [...OF_PARTS, "cost marker", "first", "second"]);
  if (!part && holds(whole, "deed", "piece", "unit", "part")) reading.doubt("It is not clear which part is meant.");
  return part ? { asked: "Is this part a cost?", part } : { asked: "Does it have a cost?" };
}

function factsOf(reading: Reading, part: Part | undefined, states: States): Partial<AbilityFacts> {
  const worst = (some: readonly Part[]): State | undefined =>
    (["impossible", "skipped", "short", "unsure"] as const).find((state) =>
      some.some((one) => states.get(one) === state),
    ) ?? (some.length && some.every((one) => states.has(one)) ? "done" : undefined);
  if (!part) return {};
  const [cost, earlier, own] = [
    worst(part.isCost ? [part] : part.costs),
    worst(gatesOf(part).filter(({ isCost }) => !isCost)),
    part.isCost ? undefined : states.get(part),
  ];
  if (own === "short" || (own === "unsure" && !cost && !earlier))
    reading.doubt(`It is not clear how much of "${part.text}" is possible.`);
  return {
    cost:
      cost &&
      (
        {
          impossible: "not paid",
          skipped: "not paid",
          short: "paid only in part",
          unsure: "not known yet",
          done: "paid in full",
          possible: "paid in full",
        } as const
      )[cost],
    earlier:
      earlier &&
      (
        {
          impossible: "could not be resolved",
          skipped: "left out by choice",
          short: "resolved only in part",
          unsure: undefined,
          done: "resolved",
          possible: "resolved",
        } as const
      )[earlier],
    possible: own && own !== "impossible",
  };
}

function longestText(reading: Reading): Mention | undefined {
  return reading.find("ability text").toSorted((a, b) => b.text.length - a.text.length)[0];
}

/** Reads a question about an ability whose text is quoted. */
export function readAbilityQuestion(reading: Reading): Understanding<AbilityFacts> | undefined {
  const quote = longestText(reading);
  if (!quote || reading.has("cannot")) return undefined;
  reading.use(quote);
  reading.allow([...ABILITY_CONTEXT, "in play"]);
  reading.allow(["must", "only", "wh", "may", "then", "and", "cost marker"], STATED);
  const { text } = quote;
  const { parts } = takeApart(text);
  const main = stretchesOf(reading, "asked", quote);
  if (reading.tagged.form === "open" || reading.tagged.form === "none") {
    reading.allow(["what", "cost", "must", "skip", "part", "mean"]);
    if (!reading.has("what") && !/^(how|what)$/.test(reading.tagged.questionWord ?? ""))
      reading.doubt("It is not clear what is asked about the ability.");
    return { facts: { text, asked: "What are its parts?" } };
  }
  const conditions = main.filter(({ words, mentions }) => words[0] === "with" && mentions.length);
  const states = readStates(reading, [...stretchesOf(reading, "stated", quote), ...conditions], parts);
  const proposal = main.filter((stretch) => !conditions.includes(stretch));
  const aboutCost =
    reading.find("cost", ASKED).length > 0 &&
    !reading
      .find(["spend", "skip", "afford"], ASKED)
      .some(({ text }) => !/^spending$/i.test(text) && !/^(is|was)$/.test(reading.tagged.questionWord ?? ""));
  const question = aboutCost ? readCostQuestion(reading, proposal, parts) : readPlan(reading, proposal, parts, states);
  if (!question) reading.doubt("It is not clear which part is asked about.");
  const whole = question?.asked === "Must the ability be used at all?";
  const part = whole ? parts[0] : question?.part;
  if (whole && states.get(parts[0] as Part) === "impossible") reading.doubt("It is not clear what is left to resolve.");
  return {
    facts: {
      text,
      asked: question?.asked,
      part: question?.part?.text,
      ...factsOf(reading, part, states),
      staysInPlay: whole ? readStaysInPlay(reading) : undefined,
    },
  };
}
