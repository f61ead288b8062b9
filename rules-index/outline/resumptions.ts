import { skippedBetween } from "./chain.js";
import { type Piece, printedText } from "./piece.js";
import { isFinished, startsLowerCase } from "./prose.js";

/** How many rules back a column can have broken off. */
const REACH = 40;

function skipped(from: Piece, to: Piece): number | null {
  return from.label && to.label ? skippedBetween(from.label.parts, to.label.parts) : null;
}

/** Where the text after `rule` stops being its own: after its related topics, in another sentence, or at a second list. */
function seamIn(rule: Piece, text: Piece[]): Piece | undefined {
  const seam = text.find((piece, at) => {
    const before = text[at - 1] ?? rule;
    const isFragment = piece.kind === "paragraph" && !piece.label && startsLowerCase(printedText(piece));
    return before.related !== undefined || (isFragment && isFinished(before.text));
  });
  const [, secondList] = text.filter(({ label }) => label?.number === "a");
  // A rule that announces a list does not go on with a single item.
  return seam ?? secondList ?? (rule.text.endsWith(":") && text.length === 1 ? text[0] : undefined);
}

/**
 * Columns that come out of order can part a rule from its items. They then stand just before the next rule of their own
 * column. Gives the first piece of such text, and the rule that it goes on with.
 */
export function findResumptions(pieces: Piece[]): Map<Piece, Piece> {
  const rules = [...pieces.entries()].filter(([, { numbering }]) => numbering && !numbering.repeated);
  const resumptions = new Map<Piece, Piece>();
  for (const [nth, [end, next]] of rules.entries()) {
    const [start = 0, last] = rules[nth - 1] ?? [];
    if (!last || (next.label?.parts.length ?? 0) < 2 || skipped(last, next) === 0) continue;
    const [, broken] =
      rules
        .slice(Math.max(nth - REACH, 0), nth - 1)
        .findLast(([, rule]) => rule.numbering?.parent === next.numbering?.parent && skipped(rule, next) === 0) ?? [];
    const isOtherChapter = last.label?.parts[0]?.text !== next.label?.parts[0]?.text;
    const seam = broken && isOtherChapter ? seamIn(last, pieces.slice(start + 1, end)) : undefined;
    if (broken && seam) resumptions.set(seam, broken);
  }
  return resumptions;
}
