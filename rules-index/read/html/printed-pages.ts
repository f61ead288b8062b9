import { grouped } from "../../../base/grouped.js";
import { readLabel } from "../../outline/label.js";
import { couldBeTitle } from "../../outline/prose.js";
import type { Block, ReadFile } from "../block.js";
import { dropPageFurniture } from "../text/page-furniture.js";

/** A numbered book that was converted from a PDF still has its page numbers and running heads, each as a paragraph. */
export function dropPrintedFurniture(blocks: Block[], leftOut: ReadFile["leftOut"]): Block[] {
  const isPlain = ({ kind, marker }: Block): boolean => kind === "paragraph" && !marker;
  const loneNumbers = blocks.filter((block) => isPlain(block) && /^\d{1,3}$/.test(block.text));
  if (loneNumbers.length < 3) return blocks;
  if (blocks.filter(({ text }) => (readLabel(text)?.parts.length ?? 0) > 1).length < loneNumbers.length) return blocks;
  const copies = grouped(blocks, ({ text }) => text);
  const headsChapter = (number: Block, after: Block | undefined): boolean =>
    /^\d+$/.test(number.text) &&
    after !== undefined &&
    !readLabel(after.text) &&
    couldBeTitle(after.text) &&
    (copies.get(after.text)?.length ?? 0) < 3;
  // The other blocks take up room on a page, but are never dropped.
  const lines = blocks.map((block, at) => {
    const text = isPlain(block) && !headsChapter(block, blocks[at + 1]) ? block.text : "#".repeat(block.text.length);
    return { block, text, typed: text, indent: 0, afterBlank: true, opensPage: false };
  });
  return dropPageFurniture(lines, leftOut).map(({ block }) => block);
}
