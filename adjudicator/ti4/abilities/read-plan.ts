import { ASKED, type Reading } from "../../reader/reading.js";
import { means } from "../../reader/tagging.js";
import type { AbilityFacts } from "./ability.js";
import { gatesOf, type Part } from "./ability-text.js";
import { account, amountIn, amountOf, holds, OF_PARTS, partNamed, type Stretch } from "./read-parts.js";
import { isStuck, type States } from "./read-states.js";
import { verbs } from "./tables.js";

export type Asked = Pick<AbilityFacts, "asked"> & { part?: Part };

/** One stretch of the main clause: a part to resolve, or to leave out. */
interface Move {
  stretch: Stretch;
  part?: Part;
  out: boolean;
}

interface Plan {
  parts: readonly Part[];
  states: States;
  moves: Move[];
  /** It asks what has to be done, not what can be. */
  must: boolean;
}

const CAN = "Can this part be resolved?";
const MUST = "Must this part be resolved?";
const OMITS = /^(so )?(can|could|may) \w+ (just |simply )?not\b|\bto not\b|\bnot to\b/;

/** "Can I skip it?" and "can I not draw?" leave a part out. "I can't draw" only turns the question round. */
function leavesOut(reading: Reading, stretch: Stretch, opening: boolean): boolean {
  const negated = stretch.mentions.filter((mention) => mention.negated && !means(mention, "caveat"));
  const declines = holds(stretch, "skip", "decide not");
  const omits = negated.length > 0 && !declines && (!opening || OMITS.test(stretch.words.join(" ")));
  if (negated.length && !omits) reading.turnRound();
  reading.use(...negated);
  return omits || declines;
}

function readMoves(reading: Reading, stretches: readonly Stretch[], parts: readonly Part[], states: States): Move[] {
  const named = stretches.map((stretch) => partNamed(stretch, parts));
  const unnamed = parts.filter((part) => !isStuck(states.get(part)) && !named.includes(part));
  // An optional cost stands for the effects that it buys too.
  const rest = unnamed.filter(({ costs }) => !costs.some((cost) => cost.may && unnamed.includes(cost)));
  const declined = parts.filter((part) => states.get(part) === "skipped");
  const chained = parts.some((part) => gatesOf(part).length);
  return stretches.map((stretch, i) => {
    const meant = holds(stretch, "the rest") ? rest : holds(stretch, "skip") ? declined : [];
    const part = named[i] ?? (meant.length === 1 ? meant[0] : undefined);
    if (part) {
      account(reading, stretch, [...OF_PARTS, "gone", "skip", "decide not", "only", "partly", "what"]);
      if (holds(stretch, "part", "ability", "cost")) account(reading, stretch, ["first", "second"]);
      if (chained) account(reading, stretch, ["ahead", "behind", "first", "whole"]);
      if (part.verb === "lose") account(reading, stretch, ["lose"]);
    }
    if (part && gatesOf(part).length && stretch.words.at(-1) === "first")
      reading.doubt("Ask about the order of the parts on its own.");
    const spares = stretch.words.includes("keep") && verbs.giving.includes(part?.verb ?? "");
    if (part && stretch.words.includes("keep")) account(reading, stretch, ["goes on"]);
    if (part && stretch.strange && i > 0) reading.doubt(`It is not clear what is to be done about "${part.text}".`);
    return { stretch, part, out: leavesOut(reading, stretch, i === 0) || spares };
  });
}

/** The question names no part: "is that mandatory?", "can I use it?". */
function aboutWhole(reading: Reading, { parts, moves, must }: Plan): Asked | undefined {
  const out = moves.some((move) => move.out);
  if (must !== out) {
    reading.use(...reading.find(["skip", "decide not"], ASKED));
    if (out) reading.turnRound();
    const mixed = new Set(parts.map(({ may }) => Boolean(may))).size > 1;
    const whole = reading.take("whole", ASKED).length > 0;
    // The whole can be left out, or has to be done, only if every part is alike.
    if (mixed && whole) return { asked: MUST, part: parts.find(({ may }) => Boolean(may) === must) };
    if (mixed) reading.doubt("It is not clear which part is meant.");
    return { asked: "Must the ability be used at all?" };
  }
  const effect = parts.find(({ costs }) => costs.length);
  const uses =
    reading.find(["resolve", "ability"], ASKED).length > 0 ||
    moves.some(({ stretch }) => /\bdo (it|that)\b/.test(stretch.words.join(" ")));
  return effect && uses && !must ? { asked: CAN, part: effect } : undefined;
}

/** Leaving out what another part hangs on asks about that other part. Otherwise it asks whether this one is compulsory. */
function aboutOmission(reading: Reading, { parts, states, moves, must }: Plan, left: Part, target?: Part): Asked {
  const implied = moves[0]?.part ? undefined : parts.find((part) => gatesOf(part).includes(left));
  const hanging = target ?? implied;
  if (hanging && gatesOf(hanging).includes(left)) {
    if (!isStuck(states.get(left))) states.set(left, "skipped");
    if (must) reading.turnRound();
    return { asked: CAN, part: hanging };
  }
  if (must || (target && gatesOf(target).some((gate) => isStuck(states.get(gate))))) {
    reading.doubt("It is not clear what is to be left out.");
  }
  reading.turnRound();
  return { asked: MUST, part: left };
}

function aboutPart(reading: Reading, { states, must }: Plan, part: Part, stretch: Stretch): Asked {
  const amount = amountOf(stretch);
  const barred = gatesOf(part).some((gate) => isStuck(states.get(gate)));
  if (amount !== undefined && amount !== amountIn(part) && !barred) {
    if (part.isCost && amount < (amountIn(part) ?? 0)) states.set(part, "short");
    else reading.doubt(`The ability says "${part.text}".`);
  }
  return { asked: must ? MUST : CAN, part };
}

/** The parts that the plan leaves out. It also notes what the plan does about the parts that `target` hangs on. */
function omissions(reading: Reading, { parts, states, moves, must }: Plan, target?: Part): Set<Part> {
  const left = new Set<Part>();
  for (const { part, stretch, out } of moves) {
    if (!part || (part === target && !out)) continue;
    if (!out && !(target && gatesOf(target).includes(part))) reading.doubt("Ask about one part at a time.");
    // "Must I pay to draw?" asks what happens if I do not pay.
    else if (out || must) left.add(part);
    else if (holds(stretch, "partly") || (amountOf(stretch) ?? Infinity) < (amountIn(part) ?? 0))
      states.set(part, "short");
    else if (!isStuck(states.get(part))) states.set(part, "done");
  }
  const [only, another] = moves.filter(({ part }) => part);
  const alone = !left.size && !must && !another && only?.stretch.words.some((word) => /^(only|just)$/.test(word));
  return alone ? new Set(parts.filter((part) => part !== target)) : left;
}

/** The main clause proposes to resolve some parts and leave out others. That comes to one question about one part. */
export function readPlan(
  reading: Reading,
  stretches: readonly Stretch[],
  parts: readonly Part[],
  states: States,
): Asked | undefined {
  const moves = readMoves(reading, stretches, parts, states);
  const musts = reading.find("must", ASKED);
  const reversers = reading.find(
    parts.some(({ verb }) => verb === "lose") ? "prevent" : ["prevent", "lose", "fizzle"],
    ASKED,
  );
  reading.use(...musts, ...reversers);
  if (reversers.length % 2) reading.turnRound();
  const plan = { parts, states, moves, must: musts.length > 0 };
  const target = moves.findLast(({ part, out }) => part && !out);
  const [left, another] = omissions(reading, plan, target?.part);
  if (another) reading.doubt("Ask about one part at a time.");
  if (left) return aboutOmission(reading, plan, left, target?.part);
  return target?.part ? aboutPart(reading, plan, target.part, target.stretch) : aboutWhole(reading, plan);
}
