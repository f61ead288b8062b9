import { grouped } from "../../base/grouped.js";
import { type LabelCandidate, PLAIN_WEIGHT, printStyle } from "./candidates.js";
import { skippedBetween } from "./chain.js";

/** How many labels away the other items of a list are looked for. */
const REACH = 12;

function isNext(from: LabelCandidate | undefined, to: LabelCandidate | undefined): boolean {
  return from !== undefined && to !== undefined && skippedBetween(from.parts, to.parts) === 0;
}

/** The "b)" or "b" between "a." and "c." is a slip of the pen, and must not end its list. Gives it the list's marks. */
export function evenOutMarks(singles: LabelCandidate[]): void {
  for (const alike of grouped(singles, ({ label, parts }) => `${label.word} ${parts[0]?.form}`).values()) {
    for (const [nth, odd] of alike.entries()) {
      if (odd.piece.numbering || odd.piece.marker || !odd.label.rest || odd.weight < PLAIN_WEIGHT) continue;
      const [earlier, later] = [alike.slice(Math.max(nth - REACH, 0), nth), alike.slice(nth + 1, nth + REACH)];
      const besides = (model: LabelCandidate): (LabelCandidate | undefined)[] => {
        const isLike = (other: LabelCandidate): boolean => printStyle(other) === printStyle(model);
        return [earlier.findLast(isLike), later.find(isLike)];
      };
      const [own, ownNext] = besides(odd);
      if (isNext(own, odd) && isNext(odd, ownNext)) continue;
      const isLone = !isNext(own, odd) && !isNext(odd, ownNext);
      const mayBeText = !odd.label.marks && /^(?:\d+|[aAI])$/.test(odd.label.number);
      const model = [earlier.at(-1), later[0]].find((other) => {
        if (!other?.label.marks || other.piece.numbering || printStyle(other) === printStyle(odd)) return false;
        const [before, after] = besides(other);
        if (before?.label.number === odd.label.number || after?.label.number === odd.label.number) return false;
        if (isNext(before, odd) && isNext(odd, after)) return true;
        const isAtEnd = other === before ? isNext(before, odd) && !isNext(before, after) : isNext(odd, after);
        return isLone && isAtEnd && !(mayBeText && /^\p{Ll}/u.test(odd.label.rest));
      });
      if (model) odd.label.marks = model.label.marks;
    }
  }
}
