import { grouped } from "../../../base/grouped.js";
import { findAsides } from "./asides.js";
import { columnsOf } from "./columns.js";
import { type Box, boxAround, type Line, type Page, sharedHeight } from "./geometry.js";
import { linesIn, type Piece, piecesOf } from "./paragraphs.js";
import { stacksOf } from "./stacks.js";
import type { Typography } from "./typography.js";

/** The book's paragraphs and tables. Each aside comes after the paragraph that it stands beside, and never inside it. */
export function piecesInOrder(pages: Page[], typography: Typography): Piece[] {
  const parted = pages.map(({ lines }) => {
    const stacks = stacksOf(lines, typography.leadingAt(typography.size));
    const asides = findAsides(stacks, typography);
    for (const { stacks: frame } of asides) narrowLinesBeside(boxAround(frame), lines);
    const apart = new Set(asides.flatMap((aside) => aside.stacks));
    return { asides, columns: columnsOf(stacks.filter((stack) => !apart.has(stack))) };
  });
  const running = piecesOf(
    parted.flatMap(({ columns }) => columns),
    typography,
  );
  // Lines are cut and joined on their way into a paragraph, but their last words stay the same objects.
  const asidesAt = grouped(
    parted.flatMap(({ asides }) => asides),
    ({ anchor }) => anchor.words.at(-1),
  );
  return running.flatMap((piece) => {
    const asides = linesIn(piece).flatMap(({ words }) => words.flatMap((word) => asidesAt.get(word) ?? []));
    const beside = asides.flatMap(({ stacks }) => piecesOf(columnsOf(stacks), typography));
    return [piece, ...beside.map((one) => ("lines" in one ? { ...one, isAside: true } : one))];
  });
}

/** A line that stops at an aside is full, and does not end its paragraph. */
function narrowLinesBeside(aside: Box, lines: Line[]): void {
  for (const line of lines) {
    if (line.right < aside.left && sharedHeight(line, aside) > -line.size)
      line.limit = Math.min(line.limit ?? Infinity, aside.left - line.size);
  }
}
