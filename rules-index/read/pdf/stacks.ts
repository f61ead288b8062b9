import { runsOf } from "../tally.js";
import { type Box, boxAround, type Line, sameSize, sharedWidth } from "./geometry.js";
import { hangingWords } from "./labels.js";

/** Lines that are drawn one after another and set one under another: a paragraph, a cell or a caption. */
export interface Stack extends Box {
  lines: [Line, ...Line[]];
  order: number;
}

/** A page with more pieces than this is a map or a chart, and is not searched for columns. */
export const MOST_STACKS = 800;

export function stacksOf(lines: Line[], leading: number): Stack[] {
  const startsRow = new Set(
    lines.filter((line, i) => Math.abs((lines[i + 1]?.baseline ?? Infinity) - line.baseline) < 0.3 * line.size),
  );
  const runs = runsOf(lines, (line, above, run) => {
    const drop = line.baseline - above.baseline;
    const usual =
      run.length > 1 ? 1.12 * (above.baseline - (run.at(-2)?.baseline ?? 0)) : Math.max(1.4, 1.1 * leading) * line.size;
    if (drop < 0.6 * line.size || drop > usual || !sameSize(line.size, above.size)) return false;
    if (startsRow.has(line) || hangingWords(line) > 0 || sharedWidth(line, above) <= 0) return false;
    const aligned = [line.left - above.left, (line.left + line.right - above.left - above.right) / 2];
    const hanging = above.words[hangingWords(above)]?.left ?? above.left;
    return [...aligned, line.left - hanging].some((shift) => Math.abs(shift) < 4 * line.size);
  });
  return runs.map((run, order) => ({ ...boxAround(run), lines: run, order }));
}

export function lineCount(stacks: Stack[]): number {
  return stacks.reduce((sum, { lines }) => sum + lines.length, 0);
}
