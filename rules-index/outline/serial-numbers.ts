import { grouped } from "../../base/grouped.js";
import { shareOf } from "../read/tally.js";
import { accept, type LabelCandidate, PLAIN_WEIGHT, printStyle } from "./candidates.js";
import { skippedBetween } from "./chain.js";

const FEWEST_RULES = 8;

/**
 * A game that makes its rules as it goes numbers them by age and prints them by topic: "Rule 2141", then "Rule 478".
 * Such numbers are in no order, so they are known by their word, and by each being printed once.
 */
export function acceptSerialNumbers(singles: LabelCandidate[]): LabelCandidate[] {
  const worded = singles.filter(
    ({ label, piece, weight }) => label.word && !piece.numbering && !piece.mayContinue && weight >= PLAIN_WEIGHT,
  );
  return [...grouped(worded, printStyle)].flatMap(([style, all]) => {
    const firsts = [...grouped(all, ({ label }) => label.number).values()].flatMap((copies) => copies[0] ?? []);
    const falls = shareOf(
      [...firsts.entries()].slice(1),
      ([at, { parts }]) => skippedBetween(firsts[at - 1]?.parts ?? [], parts) === null,
    );
    const isSerial = firsts.length >= Math.max(FEWEST_RULES, all.length * 0.9) && falls > 0.15;
    return isSerial ? firsts.map((rule) => accept(rule, style)) : [];
  });
}
