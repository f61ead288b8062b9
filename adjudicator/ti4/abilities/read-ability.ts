import type { Understanding } from "../../core/family.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { checkOnePlayer, checkStory } from "../../reader/story.js";
import { means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import type { AbilityFacts } from "./ability.js";
import { gatesOf, type Part, takeApart } from "./ability-text.js";
import { ABILITY_CONTEXT } from "./lexicon.js";
import { readStaysInPlay } from "./may.js";
import { account, holds, OF_PARTS, partNamed, type Stretch, stemsOf, stretchesOf } from "./read-parts.js";
import { type Asked, readPlan } from "./read-plan.js";
import { readStates, type State, type States, saysBothArePossible } from "./read-states.js";

const AS_PAYMENT: Record<State, AbilityFacts["cost"]> = {
  impossible: "not paid",
  skipped: "not paid",
  short: "paid only in part",
  unsure: "not known yet",
  done: "paid in full",
  possible: "paid in full",
};

const AS_FATE: Partial<Record<State, AbilityFacts["earlier"]>> = {
  impossible: "could not be resolved",
  skipped: "left out by choice",
  short: "resolved only in part",
  done: "resolved",
  possible: "resolved",
};

function worstOf(parts: readonly Part[], states: States): State | undefined {
  const own = parts.map((part) => states.get(part));
  const trouble = (["impossible", "skipped", "short", "unsure"] as const).find((state) => own.includes(state));
  return trouble ?? (own.length && !own.includes(undefined) ? "done" : undefined);
}

function factsOf(reading: Reading, part: Part, states: States): Partial<AbilityFacts> {
  const gates = gatesOf(part);
  const cost = worstOf(part.isCost ? [part] : part.costs, states);
  const earlier = worstOf(
    gates.filter((gate) => !part.costs.includes(gate)),
    states,
  );
  const own = part.isCost ? undefined : states.get(part);
  if (own === "short" || (own === "unsure" && !gates.length)) {
    reading.doubt(`It is not clear how much of "${part.text}" is possible.`);
  }
  return {
    cost: cost && AS_PAYMENT[cost],
    earlier: earlier && AS_FATE[earlier],
    possible: own && own !== "unsure" ? own !== "impossible" : undefined,
  };
}

/** "Is exhausting it a cost?", as against "can I skip the cost?". */
function asksWhatIsCost(reading: Reading): boolean {
  const classifies = /^(is|was|are)$/.test(reading.tagged.questionWord ?? "") || !reading.find("spend", ASKED).length;
  return (
    reading.find("cost", ASKED).length > 0 && classifies && !reading.find(["skip", "afford", "must"], ASKED).length
  );
}

function readCostQuestion(reading: Reading, stretches: readonly Stretch[], parts: readonly Part[]): Asked {
  const whole = {
    strange: false,
    borrowed: stretches.flatMap(({ borrowed }) => borrowed),
    mentions: stretches.flatMap(({ mentions }) => mentions),
    words: stretches.flatMap(({ words }) => words),
  };
  const part = partNamed(whole, parts);
  reading.negated = whole.mentions.filter(({ negated }) => negated).length === 1;
  account(reading, whole, [...OF_PARTS, "cost marker", "first", "second", "mean", "matter"]);
  if (holds(whole, "cost marker")) account(reading, whole, ["ahead", "behind"]);
  if (!part && holds(whole, "deed", "piece", "unit", "part")) reading.doubt("It is not clear which part is meant.");
  return part ? { asked: "Is this part a cost?", part } : { asked: "Does it have a cost?" };
}

/** Statements of what the asker holds say nothing of another player, and one who keeps a thing has not given it up. */
function checkWhoPays(reading: Reading): void {
  const [subject] = reading.find(["side", "name"], ASKED);
  const asksOfAnother = subject && (means(subject, "name") || means(subject, "them"));
  const [me] = reading.find("me", ASKED);
  if (asksOfAnother && (me ? !reading.has(["must", "prevent"], ASKED) : reading.has("me", STATED)))
    reading.doubt("It is not clear whose ability it is.");
  if (reading.find(["name", "them"], ASKED).some(({ start }) => reading.wordAt(start - 1) === "to"))
    reading.doubt("It is not clear what would pass to another player.");
  if (hasWords(reading.tagged, /\b(gain|get|got|gained) \d+ more\b/, "stated"))
    reading.doubt("Say how many you have in all.");
  const pools = new Set(
    reading.tagged.tokens.flatMap(
      ({ raw }, at, all) => `${raw} ${all[at + 1]?.raw}`.toLowerCase().match(/(strategy|tactic|fleet)(?= pool)/g) ?? [],
    ),
  );
  if (pools.size > 1) reading.doubt("It is not clear how many tokens are in the pool that the ability names.");
  if (hasWords(reading.tagged, /\bi keep\b/, "stated")) reading.doubt("It is not clear what is kept and what is paid.");
}

function readYesOrNo(reading: Reading, stated: Stretch[], main: Stretch[], parts: Part[]): Partial<AbilityFacts> {
  checkWhoPays(reading);
  if (!reading.has("must", ASKED)) checkOnePlayer(reading);
  const conditions = main.filter(({ words, mentions }) => words[0] === "with" && mentions.length);
  const states = readStates(reading, [...stated, ...conditions], parts);
  // "Pay 3 and owe the rest" proposes only the 3.
  const debts = main.filter((stretch, i) => i > 0 && holds(stretch, "owe"));
  reading.passOver(...debts.flatMap(({ mentions }) => mentions));
  const proposal = main.filter((stretch) => !conditions.includes(stretch) && !debts.includes(stretch));
  const question = asksWhatIsCost(reading)
    ? readCostQuestion(reading, proposal, parts)
    : readPlan(reading, proposal, parts, states);
  if (!question) {
    reading.doubt("It is not clear which part is asked about.");
    return {};
  }
  const { asked, part = parts[0] as Part } = question;
  if (asked === "Must this part be resolved?" && /\bup to\b/i.test(part.text))
    reading.doubt('The rules do not say whether "up to" allows none.');
  const facts = factsOf(reading, part, states);
  // "Do I have enough?" asks about the very payment that is otherwise assumed.
  if (hasWords(reading.tagged, /\b(enough|afford)\b/, "asked")) facts.cost ??= "not known yet";
  if (parts.length === 2 && saysBothArePossible(reading)) facts.possible ??= true;
  if (asked !== "Must the ability be used at all?") return { asked, part: question.part?.text, ...facts };
  if (facts.possible === false) reading.doubt("It is not clear what is left to resolve.");
  return { asked, ...facts, staysInPlay: readStaysInPlay(reading) };
}

/** Reads a question about an ability whose text is quoted. */
export function readAbilityQuestion(reading: Reading): Understanding<AbilityFacts> | undefined {
  const [quote] = reading.find("ability text").toSorted((a, b) => b.text.length - a.text.length);
  if (!quote || reading.has("cannot")) return undefined;
  checkStory(reading);
  reading.use(quote);
  reading.allow([...ABILITY_CONTEXT, "in play", "faction sheet"]);
  reading.disregard("may", STATED);
  reading.allow(["must", "only", "wh", "then", "and", "cost marker"], STATED);
  const { text } = quote;
  const { strangers, tokens } = reading.tagged;
  reading.useWords(...strangers.filter((at) => stemsOf(text).includes(tokens[at]?.stem ?? "")));
  const { form, questionWord } = reading.tagged;
  if (form === "yes-no") {
    const [stated, main] = [stretchesOf(reading, "stated", quote), stretchesOf(reading, "asked", quote)];
    return { facts: { text, ...readYesOrNo(reading, stated, main, takeApart(text).parts) } };
  }
  reading.allow(["what", "cost", "must", "skip", "part", "mean"]);
  const wantsOutline =
    form === "open" ? /^(how|what|which)$/.test(questionWord ?? "") : reading.tagged.mentions.length === 1;
  if (!wantsOutline) reading.doubt("It is not clear what is asked about the ability.");
  return { facts: { text, asked: "What are its parts?" } };
}
