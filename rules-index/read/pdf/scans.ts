import { commonest, median } from "../tally.js";
import { lengthOf, type Word } from "./geometry.js";
import type { GlyphRun } from "./glyphs.js";

/** The text that OCR lays over a scan slopes as the paper lay, and its size is guessed afresh for each line. */
export function evenOut(words: Word[], runs: GlyphRun[]): void {
  const skew = median(runs.map((run) => run.skew));
  const recognised = words.filter(({ font }) => font.isOcrLayer);
  const usual = commonest(recognised, (word) => word.size, lengthOf) ?? 0;
  for (const word of recognised) if (Math.abs(word.size - usual) < 0.15 * usual) word.size = usual;
  for (const word of words) {
    const [across, down] = [skew * word.baseline, -skew * word.left];
    Object.assign(word, { left: word.left + across, right: word.right + across, baseline: word.baseline + down });
  }
}
