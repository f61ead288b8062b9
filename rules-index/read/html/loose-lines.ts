import { readLabel, startsLikeLabel } from "../../outline/label.js";
import { couldBeTitle, endsListItem, isFinished, looksLikeTitle, startsLowerCase } from "../../outline/prose.js";
import type { Block } from "../block.js";
import { LineJoiner } from "../line-joiner.js";

function breaksOff({ kind, text, lead }: Block): boolean {
  const isTitle = lead === text ? couldBeTitle(text) : looksLikeTitle(readLabel(text)?.rest ?? text);
  return kind === "paragraph" && text.length > 25 && !isFinished(text) && !endsListItem(text) && !isTitle;
}

/** A page that was converted from a PDF has a paragraph for each printed line. This puts its sentences together again. */
export function joinLooseLines(blocks: Block[]): Block[] {
  const goesOn = blocks.map((block, at) => {
    const before = blocks[at - 1];
    const isHeading = block.lead?.endsWith(":") || (block.lead === block.text && couldBeTitle(block.text));
    return before !== undefined && breaksOff(before) && block.kind === "paragraph" && !block.marker && !isHeading;
  });
  const broken = blocks.filter(({ text }, at) => goesOn[at] && startsLowerCase(text) && !startsLikeLabel(text));
  if (broken.length < Math.max(blocks.length / 8, 3)) return blocks;
  const paragraphs: Block[][] = [];
  for (const [at, block] of blocks.entries()) {
    if (goesOn[at] && !startsLikeLabel(block.text)) paragraphs.at(-1)?.push(block);
    else paragraphs.push([goesOn[at] ? { ...block, mayContinue: true } : block]);
  }
  const joiner = new LineJoiner(blocks.map(({ text }) => text));
  return paragraphs.map((lines) => {
    const first = lines[0] as Block;
    if (lines.length === 1) return first;
    return {
      ...first,
      text: joiner.join(lines.map(({ text }) => text)),
      anchors: lines.flatMap(({ anchors }) => anchors ?? []),
      links: lines.flatMap(({ links }) => links ?? []),
    };
  });
}
