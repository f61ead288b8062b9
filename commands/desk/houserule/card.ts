import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { foldedWords } from "../../../base/fold.js";
import { shortened } from "../../../base/phrasing.js";
import type { Citation } from "../../../community/citations.js";
import type { HouseRule } from "../../../community/house-rules.js";
import { LONGEST } from "../../../community/text-limits.js";
import type { Book } from "../../../rules-index/library/book.js";
import type { Answer, Context, Suggest } from "../../framework/command.js";
import { bold, button, call, MOST_CHOICES, quote } from "../../framework/view.js";
import { provenanceOf, ruleCall } from "../../lookup/section-text.js";
import { citationsTyped, sectionNow, standingOf } from "../citations.js";
import { serverOf } from "../place.js";
import { numberOption } from "../record-number.js";
import { stampOf } from "../stamps.js";
import { houseRuleJson, houseRuleSummary } from "./summary.js";

export const houseRuleNumber = numberOption("house rule");
export const refOption = z.string().trim().min(1).max(300);
export const textOption = z.string().trim().min(1).max(LONGEST.houseRule);

export const versionOf = ({ number, text, at }: HouseRule): unknown => [number, text, at];

export async function amendedRule(book: Book, ref: string): Promise<Citation> {
  const [citation, ...others] = await citationsTyped(book, ref);
  if (citation && !others.length) return citation;
  throw new Failure("usage", "A house rule amends one rule. Name the topic above them all, or add one for each.");
}

/** Case and spacing aside. Marks count, since "+1" is not "-1". */
const plain = (text: string): string => text.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");

/** @param rule With its number, if it is stored already. */
export function refuseRepeat(
  context: Context,
  book: Book,
  rule: Pick<HouseRule, "citation" | "text"> & { number?: number },
): void {
  const { section, address } = standingOf(book, rule.citation);
  const twin = serverOf(context)
    .houseRules.all()
    .filter(
      ({ number, citation, text }) =>
        number !== rule.number && citation.game === book.game.id && plain(text) === plain(rule.text),
    )
    .find(({ citation }) => {
      const other = standingOf(book, citation);
      return other.section === section && other.address === address;
    });
  if (twin)
    throw new Failure(
      "repeated",
      `House rule #${twin.number} already says that about ${address}, so nothing was changed.`,
    );
}

export const suggestHouseRules: Suggest = (typed, context) =>
  serverOf(context)
    .houseRules.all()
    .map(({ number, citation, text }) => ({ label: `#${number} ${citation.address}: ${text}`, value: String(number) }))
    .filter(({ label }) => foldedWords(typed).every((word) => foldedWords(label).some((own) => own.startsWith(word))))
    .slice(0, MOST_CHOICES)
    .map(({ label, value }) => ({ label: shortened(label, 100), value }));

export function houseRuleCard(context: Context, book: Book, rule: HouseRule, title: string): Answer {
  const section = sectionNow(book, rule.citation);
  const target = { number: rule.number, seen: stampOf(context, versionOf(rule)) };
  return {
    result: { houseRule: houseRuleJson(book, rule) },
    view: {
      title,
      tone: "good",
      body: [
        ...houseRuleSummary(book, rule),
        ...(section?.text ? [quote(bold(section.address), ` ${shortened(section.text, 500)}`)] : []),
      ],
      footer: section && provenanceOf([section]),
      controls: [
        {
          kind: "form",
          label: "Edit",
          title: `Edit house rule #${rule.number}`,
          call: call("houserule edit", target),
          opens: "shared",
          fields: [{ option: "text", label: "House rule", value: rule.text, long: true }],
        },
        ...(section ? [button("Open the rule", ruleCall(book, section), { opens: "new" })] : []),
      ],
    },
  };
}
