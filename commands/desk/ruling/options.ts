import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { shortened } from "../../../base/phrasing.js";
import { findRulings } from "../../../community/precedent/search.js";
import { type Precedent, stands } from "../../../community/rulings.js";
import { LONGEST } from "../../../community/text-limits.js";
import type { Context, Suggest } from "../../framework/command.js";
import { MOST_CHOICES } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { numberOption } from "../record-number.js";
import { checkUnchanged } from "../stamps.js";
import { versionOf } from "./card.js";
import { archiveOf } from "./other-wordings.js";

export const rulingNumber = numberOption("ruling");
export const questionOption = z.string().trim().min(1).max(LONGEST.question);
export const answerOption = z.string().trim().min(1).max(LONGEST.answer);
export const reasonOption = z.string().trim().max(LONGEST.reason).optional().describe("Why, for the ruling's history");

export const suggestRulings: Suggest = (typed, context) => {
  const server = serverOf(context);
  const digits = /^\s*#?(\d*)\s*$/.exec(typed)?.[1];
  const numbers = digits ? [Number(digits)] : server.rulings.numbers(MOST_CHOICES);
  const rulings =
    digits === undefined
      ? findRulings(archiveOf(context), typed, MOST_CHOICES)
      : numbers.flatMap((number) => server.rulings.get(number) ?? []);
  return rulings.map(({ number, question }) => ({
    label: shortened(`#${number} ${question}`, 100),
    value: String(number),
  }));
};

/** Of two judges who change one ruling from the same card, the second is told instead of overwriting the first. */
export function checkSeen(context: Context, ruling: Precedent, seen: string | undefined): void {
  checkUnchanged(context, versionOf(ruling), seen, `/ruling show ${ruling.number} has it as it is now.`);
}

export function checkStands(ruling: Precedent): void {
  if (stands(ruling)) return;
  throw new Failure(
    "overturned",
    `Ruling #${ruling.number} has already been overturned. /ruling show ${ruling.number} has a button to reinstate it.`,
  );
}
