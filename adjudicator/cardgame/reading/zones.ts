import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";

/** Numbers that stand together for a Galactic Factor: "-3 or -4", "+2". */
interface Run {
  numbers: Mention[];
  factor?: string;
}

/** After any other word ("near", "minus", "up by"), a number is not the Factor's value. */
const LEADS_TO_VALUE =
  /^(is|at|to|was|from|or|and|now|still|only|just|currently|hits?|reached|reaches|of|in|be|zone|needs?|wants?|requires?|for|says|[:(/,-])$/;

function runsIn(reading: Reading): Run[] {
  const runs: Run[] = [];
  for (const number of reading.find("number")) {
    if (reading.find(["stat", "resource", "vote", "bonus", "factor"], { after: number, within: 0 }).length) continue;
    const plain =
      LEADS_TO_VALUE.test(reading.wordAt(number.start - 1)) || reading.has("factor", { before: number, within: 0 });
    if (number.negated || !plain || reading.wordAt(number.end) === "away") {
      if (followsFactor(reading, number)) reading.doubt("Give the Factor's value as it stands now, such as +4 or -2.");
    }
    const last = runs.at(-1);
    const previous = last?.numbers.at(-1);
    const link = reading.tagged.tokens.slice(previous?.end, number.start).map(({ word }) => word);
    const moved = previous && reading.wordAt(previous.start - 1) === "from";
    if (last && !moved && /^(or|to|and|\/|through|)$/.test(link.join(" "))) last.numbers.push(number);
    else if (/^[+-]/.test(number.text) || followsFactor(reading, number)) {
      const factor = reading.find(["GOVT", "RLGN", "FRNP"], { before: number }).at(-1);
      runs.push({ numbers: [number], factor: factor?.meanings[0]?.name });
    }
  }
  return runs;
}

function followsFactor(reading: Reading, number: Mention): boolean {
  const nearest = reading.find(["factor", "cost", "penalty", "base", "pay"], { before: number, within: 4 }).at(-1);
  return is(nearest, "factor") || (number.amount === 0 && !nearest);
}

function isPast(reading: Reading, { numbers: [first] }: Run): boolean {
  return [1, 2].some((back) => /^(was|from)$/.test(reading.wordAt((first?.start ?? 0) - back)));
}

function isRequirement(reading: Reading, { numbers }: Run): boolean {
  const [first] = numbers;
  if (!first || numbers.length > 1) return true;
  const words = reading.tagged.tokens.slice(first.clause.start, first.start).map(({ word }) => word);
  const before = words.slice(words.lastIndexOf("and") + 1);
  return (
    reading.has(["orMore", "orLess"], { after: first, within: 0 }) ||
    before.some((word) => /^(wants?|needs?|requires?|says|zone|lists)$/.test(word)) ||
    (first.clause.opener === "if" && reading.wordAt(first.clause.start - 1) === ":")
  );
}

function takeCurrent(reading: Reading, runs: readonly Run[], factor?: string): number | undefined {
  reading.use(...runs.flatMap(({ numbers }) => numbers), ...reading.take("factor"));
  const current = runs.findLast(
    (run) => !isRequirement(reading, run) && !isPast(reading, run) && (run.factor ?? factor) === (factor ?? run.factor),
  )?.numbers[0];
  return current?.unsure ? undefined : current?.amount;
}

/** Where a Factor stands now. */
export function factorValue(reading: Reading, factor: string): number | undefined {
  return takeCurrent(reading, runsIn(reading), factor);
}

/** Whether the Factor is in the card's zone: from their numbers, or else because the question says so. */
export function isInZone(reading: Reading): boolean | undefined {
  const runs = runsIn(reading);
  const zone = runs.find((run) => isRequirement(reading, run));
  const value = takeCurrent(reading, runs, zone?.factor);
  const said = reading.find(["inside", "outside"]);
  reading.use(...said);
  if (zone && value !== undefined) {
    const bounds = zone.numbers.map(({ amount }) => amount ?? 0);
    const atLeast = reading.take("orLess").length > 0 || value >= Math.min(...bounds);
    const atMost = reading.take("orMore").length > 0 || value <= Math.max(...bounds);
    const listed = zone.numbers.slice(1).some(({ start }) => reading.wordAt(start - 1) === "or");
    return listed ? bounds.includes(value) : atLeast && atMost;
  }
  const last = said.at(-1);
  return last && !last.unsure ? is(last, "inside") !== last.negated : undefined;
}
