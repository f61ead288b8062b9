import type { HouseRule } from "../../../community/house-rules.js";
import type { Book } from "../../../rules-index/library/book.js";
import { bold, line, type Paragraph, small } from "../../framework/view.js";
import { standingOf } from "../citations.js";
import { byline, reviewNotes, standingJson } from "../record-text.js";

export function houseRuleSummary(book: Book | undefined, rule: HouseRule): Paragraph[] {
  const standing = standingOf(book, rule.citation);
  return [
    line(bold(`⚠ House rule #${rule.number}, on ${standing.address}: `), rule.text),
    small(...byline("Set for this server", rule), ".", ...reviewNotes([standing])),
  ];
}

export function houseRuleJson(
  book: Book | undefined,
  { number, citation, text, judgeId, at }: HouseRule,
): Record<string, unknown> {
  const standing = standingJson(standingOf(book, citation));
  return { number, game: citation.game, authority: "house rule", text, ...standing, judge: judgeId, date: at };
}
