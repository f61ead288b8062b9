import { fullStyle, type LabelCandidate } from "./candidates.js";
import { opensBook, skippedBetween } from "./chain.js";

/** How many lists can be open inside one another. */
const DEEPEST = 12;

/** Whether text or other labels stand between most of a run's numbers, as they do not in a list of steps. */
export function isSpread(run: LabelCandidate[]): boolean {
  return run.filter(({ at }, nth) => at - (run[nth - 1]?.at ?? at) > 1).length >= (run.length - 1) / 2;
}

export function spanOf(run: LabelCandidate[]): number {
  return (run.at(-1)?.at ?? 0) - (run[0]?.at ?? 0);
}

/** Whether a run goes through its stretch of the book, and does not leap from one list to another far away. */
export function isEven(run: LabelCandidate[]): boolean {
  return run.every(({ at }, nth) => at - (run[nth - 1]?.at ?? at) <= spanOf(run) * 0.7);
}

/** Parts the labels of one style into runs that count up from 1. A run goes on after the lists that lie inside it. */
export function findRuns(members: LabelCandidate[]): LabelCandidate[][] {
  const runs: LabelCandidate[][] = [];
  const open: LabelCandidate[][] = [];
  for (const member of members) {
    const lastOf = (run: LabelCandidate[]): LabelCandidate => run.at(-1) as LabelCandidate;
    const within = (gap: number): LabelCandidate[][] =>
      open.filter((run) => (skippedBetween(lastOf(run).parts, member.parts) ?? Infinity) <= gap);
    const exact = within(0);
    const fitting = exact.length > 0 ? exact : within(1);
    const alike = fitting.filter((run) => fullStyle(lastOf(run)) === fullStyle(member));
    const run =
      alike.findLast((each) => lastOf(each).at === member.at - 1) ??
      (alike.length > 0 ? alike : fitting).findLast((each) => isSpread(each.slice(-4))) ??
      alike.at(-1) ??
      fitting.at(-1);
    if (run) {
      run.push(member);
      open.length = open.indexOf(run) + 1;
    } else if (opensBook(member.parts)) {
      if (open.length === DEEPEST) open.splice(DEEPEST / 2, 1);
      const fresh = [member];
      open.push(fresh);
      runs.push(fresh);
    }
  }
  return runs;
}
