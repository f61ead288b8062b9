import { grouped } from "../../../base/grouped.js";
import { commonest } from "../tally.js";
import { type Line, lengthOf, sameSize, sharedWidth, type Word } from "./geometry.js";

/** How the book's ordinary text is set. */
export interface Typography {
  size: number;
  style: string;
  family: string;
  /** The distance between the baselines of a paragraph, as a multiple of its size. */
  leadingAt(size: number): number;
}

export function roundSize(size: number): number {
  return Math.round(size * 2) / 2;
}

/** Two words of one style look alike but for their size. */
export function styleOf({ font, bold, colour }: Word): string {
  return `${font.name} ${bold} ${/^#([0-3].){3}$/.test(colour) ? "black" : colour}`;
}

export function mainStyle(words: Word[]): string {
  return commonest(words, styleOf, lengthOf) ?? "";
}

export function typographyOf(lines: Line[]): Typography {
  const weight = (line: Line): number => line.words.length;
  const size = commonest(lines, (line) => roundSize(line.size), weight) ?? 10;
  const body = lines.filter((line) => sameSize(line.size, size));
  const style = commonest(body, (line) => mainStyle(line.words), weight) ?? "";
  const family = body.flatMap((line) => line.words).find((word) => styleOf(word) === style)?.font.family ?? "";

  // A line that starts in lower case is surely inside a paragraph, so it outweighs the rest.
  const drops = lines.flatMap((line, i) => {
    const above = [lines[i - 1], lines[i - 2], lines[i - 3]].find((other) => other && sharedWidth(line, other) > 0);
    const leading = above && sameSize(line.size, above.size) ? (line.baseline - above.baseline) / line.size : 0;
    const weight = /^\p{Ll}{2}/u.test(line.words[0]?.text ?? "") ? 10 : 1;
    return leading > 0.8 && leading < 2.6
      ? [{ size: roundSize(line.size), leading: Math.round(leading * 20) / 20, weight }]
      : [];
  });
  const usual = (some: typeof drops): number =>
    commonest(
      some,
      (drop) => drop.leading,
      (drop) => drop.weight,
    ) ?? 1.2;
  const overall = drops.some((drop) => drop.weight > 1) ? usual(drops) : Math.min(usual(drops), 1.4);
  const bySize = new Map(
    [...grouped(drops, (drop) => drop.size)]
      .filter(([, some]) => some.filter((drop) => drop.weight > 1).length >= 3)
      .map(([key, some]) => [key, usual(some)]),
  );
  return { size, style, family, leadingAt: (other) => bySize.get(roundSize(other)) ?? overall };
}
