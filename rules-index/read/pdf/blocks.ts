import { grouped } from "../../../base/grouped.js";
import type { Block } from "../block.js";
import type { LineJoiner } from "../line-joiner.js";
import { runsOf, shareOf } from "../tally.js";
import { findScraps } from "./asides.js";
import type { Paragraph } from "./breaks.js";
import { type Box, type Line, sameSize, textOf, type Word } from "./geometry.js";
import { bareLabelOf, bulletOf, hangingWords, labelOf } from "./labels.js";
import type { Piece } from "./paragraphs.js";
import type { Table } from "./tables.js";
import { mainStyle, roundSize, styleOf, type Typography } from "./typography.js";

const LONGEST_HEADING = 130;

export function blocksOf(pieces: Piece[], typography: Typography, joiner: LineJoiner): Block[] {
  const join = (lines: Line[]): string => joiner.join(lines.map((line) => textOf(line.words)));
  const texts = new Map(pieces.flatMap((piece) => ("lines" in piece ? [[piece, join(piece.lines)] as const] : [])));
  const running = new Map([...texts].filter(([{ isAside }]) => !isAside));
  const ranks = headingRanks(running, typography);
  const scraps = findScraps([...running.keys()], ranks, typography);
  const depths = indentDepths(
    [...running.keys()].filter((paragraph) => !ranks.has(paragraph)),
    typography.size,
  );

  // A wide space after "A" or "I" makes it a label only in a book that also has a "B" or a "II".
  const bare = new Set([...running.keys()].map(({ lines }) => bareLabelOf(lines[0])));
  const letterOf = (line: Line): string | undefined => {
    const letter = bareLabelOf(line);
    return (letter === "A" && !bare.has("B")) || (letter === "I" && !bare.has("II") && !bare.has("H"))
      ? undefined
      : letter;
  };

  return pieces.flatMap((piece): Block | [] => {
    if ("table" in piece) return tableBlock(piece.table, join);
    const [first] = piece.lines;
    if (piece.isAside || scraps.has(piece))
      return { kind: "aside", text: texts.get(piece) ?? "", level: 0, page: first.page };
    const rank = ranks.get(piece);
    const bullet = bulletOf(first);
    const marker = rank ? undefined : (bullet ?? letterOf(first));
    const text = (texts.get(piece) ?? "").slice(marker?.length).trim();
    if (text === "") return [];
    if (rank) return { kind: "heading", text, level: rank, page: first.page };
    const block: Block = { kind: marker ? "item" : "paragraph", text, level: depths.get(piece) ?? 0, page: first.page };
    if (marker) block.marker = bullet ? "•" : marker;
    if (piece.mayContinue) block.mayContinue = true;
    const lead = join(leadOf(piece, typography)).slice(marker?.length).trim();
    if (lead && text.startsWith(lead)) block.lead = lead;
    return block;
  });
}

function tableBlock(table: Table, join: (lines: Line[]) => string): Block {
  const text = table.map((row) => row.map(join).join(" | ")).join("\n");
  return { kind: "table", text, level: 0, page: table.flat(2)[0]?.page };
}

function wordsOf({ lines }: Paragraph): Word[] {
  return lines.flatMap((line) => line.words).filter(({ text }) => /\p{L}/u.test(text) && !/^\[.+\]$/.test(text));
}

/** Ranks the headings by how they are set: larger, then bolder, then in capitals, is higher. */
function headingRanks(texts: Map<Paragraph, string>, body: Typography): Map<Paragraph, number> {
  const all = [...texts].map(([paragraph, text]) => {
    const words = wordsOf(paragraph);
    const size = roundSize(paragraph.lines[0].size);
    return {
      paragraph,
      text,
      words,
      size,
      style: mainStyle(words),
      sentence: /[.,;][)"”]?$/.test(text) || text.length > LONGEST_HEADING,
    };
  });
  // A book may have several sizes of running text, and a short paragraph in the largest is no heading.
  const prose = new Set(
    [...grouped(all, ({ size, style }) => `${size} ${style}`)]
      .filter(
        ([, alike]) =>
          alike.filter(({ text, sentence }) => sentence && text.length > 80).length > Math.max(1, 0.15 * alike.length),
      )
      .map(([key]) => key),
  );

  const headings = all.flatMap(({ paragraph, text, words, size, style, sentence }) => {
    if (!/\p{L}{2}/u.test(text) || text.length > LONGEST_HEADING || paragraph.lines.length > 4) return [];
    if (paragraph.mayContinue || bulletOf(paragraph.lines[0]) || /(\. ?){4}/.test(text)) return [];
    const bold = shareOf(words, (word) => word.bold) > 0.5;
    const capitals = /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
    const isProse = prose.has(`${size} ${style}`);
    const larger = size > 1.1 * body.size && !isProse && !(sentence && words.length > 8);
    const title = words.slice(labelOf(text) && /^\S*\d/.test(words[0]?.text ?? "") ? 1 : 0);
    const otherFace = !isProse && title.every((word) => styleOf(word) !== body.style && !word.font.italic);
    const standsOut = title.every((word) => word.bold) && !body.style.includes(" true ") ? true : otherFace || capitals;
    const fits = size > 0.93 * body.size || (size > 0.75 * body.size && (capitals || labelOf(text) !== undefined));
    const plainHeading = standsOut && fits && !sentence && text.length <= 80 && !/^\p{Ll}{2}/u.test(text);
    return larger || plainHeading ? [{ paragraph, size, weight: 2 * Number(bold) + Number(capitals) }] : [];
  });

  const sizes = runsOf(
    headings.sort((a, b) => b.size - a.size),
    (heading, _, [first = heading]) => first.size - heading.size < 0.04 * first.size,
  );
  const ranks = sizes.flatMap((alike) =>
    // Capitals outrank lower case only at the size of the text; a large heading may happen to be an abbreviation.
    runsOf(
      alike.sort((a, b) => b.weight - a.weight),
      (heading, previous) =>
        sameSize(heading.size, body.size)
          ? heading.weight === previous.weight
          : heading.weight >> 1 === previous.weight >> 1,
    ),
  );
  return new Map(ranks.flatMap((alike, i) => alike.map(({ paragraph }) => [paragraph, i + 1] as const)));
}

/** The opening words that are set off from the rest, with the number before them. */
function leadOf(paragraph: Paragraph, body: Typography): Line[] {
  const words = paragraph.lines.flatMap((line) => line.words);
  const rest = mainStyle(words);
  const label = bulletOf(paragraph.lines[0]) ?? labelOf(textOf(paragraph.lines[0].words)) ?? "";
  let start = hangingWords(paragraph.lines[0]);
  while (start < words.length && textOf(words.slice(0, start + 1)).length <= label.length) start++;

  const opening = words[start];
  const standsOut = (word?: Word): boolean =>
    !!word && styleOf(word) !== body.style && (word.bold || styleOf(word) !== rest);
  let end = start;
  if (opening && standsOut(opening)) {
    const alike = (word: Word): boolean => (opening.bold ? word.bold : styleOf(word) === styleOf(opening));
    end = words.findIndex((word, i) => i > start && !alike(word));
    if (end < 0) end = words.length;
  } else if (!words[0]?.bold || !standsOut(words[0])) return [];
  if (end - start > 20) return [];
  const lead = new Set(words.slice(0, end));
  return paragraph.lines
    .slice(0, 4)
    .map((line) => ({ ...line, words: line.words.filter((word) => lead.has(word)) }))
    .filter((line) => line.words.length > 0);
}

/** Numbers the indents that the book uses, measured from the column's edge to where a paragraph starts. */
function indentDepths(paragraphs: Paragraph[], size: number): Map<Paragraph, number> {
  // A column that holds only sub-items takes its edge from the same column on pages of the same side.
  const edges = [0, 1].map((side) => {
    const lefts = paragraphs
      .filter(({ lines }) => lines[0].page % 2 === side)
      .map(({ column }) => Math.round(column.left));
    return [...grouped(lefts, (left) => left)]
      .filter(([, alike]) => alike.length > 0.04 * lefts.length)
      .map(([left]) => left);
  });
  const edgeOf = (column: Box, page: number): number =>
    Math.min(column.left, ...(edges[page % 2] ?? []).filter((left) => left > column.left - 6 * size));
  const indents = paragraphs.map((paragraph) => {
    const [first, second] = paragraph.lines;
    const left =
      second && second.baseline > first.baseline && second.page === first.page
        ? Math.min(first.left, second.left)
        : first.left;
    return { paragraph, indent: (left - edgeOf(paragraph.column, first.page)) / size };
  });
  // Numbers that are set flush right start at different places, and end at one.
  const hung = indents.flatMap((one) => {
    const [first] = one.paragraph.lines;
    const count = hangingWords(first);
    const places = [first.words[count - 1]?.right ?? 0, first.words[count]?.left ?? 0];
    return count > 0 ? [{ one, key: `${first.page} ${places.map(Math.round)}` }] : [];
  });
  for (const alike of grouped(hung, ({ key }) => key).values()) {
    const deepest = Math.max(...alike.map(({ one }) => one.indent));
    for (const { one } of alike) one.indent = deepest;
  }
  const stops = runsOf(
    indents.filter(({ indent }) => indent < 12).sort((a, b) => a.indent - b.indent),
    ({ indent }, _, [first]) => indent - (first?.indent ?? 0) < 0.9,
  );
  let depth = -1;
  return new Map(
    stops.flatMap((alike) => {
      if (depth < 0 || alike.length > 0.01 * paragraphs.length) depth++;
      return alike.map(({ paragraph }) => [paragraph, depth] as const);
    }),
  );
}
