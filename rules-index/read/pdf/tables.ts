import { runsOf } from "../tally.js";
import type { Column } from "./columns.js";
import { boxAround, joinedLines, type Line, lineOf, sharedWidth, textOf } from "./geometry.js";
import { hangingWords, labelOf, startsWithDottedLabel } from "./labels.js";
import type { Stack } from "./stacks.js";

/** Rows of cells of lines. A cell that the row lacks has no lines. */
export type Table = Line[][][];

/** A column is a series of these: lines of running text from top to bottom, or a table. */
export type Passage = { lines: Line[] } | { table: Table };

type Row = [Stack, ...Stack[]];

export function passagesOf(column: Column, bodySize: number): Passage[] {
  let bottom = -Infinity;
  const rows = runsOf(
    column.toSorted((a, b) => a.top - b.top),
    (stack, previous) => {
      bottom = Math.max(bottom, previous.bottom);
      return stack.top < bottom - 0.2 * stack.lines[0].size;
    },
  ).map(withCellsMerged);
  const isRow = (row: Row): boolean => row.length > 1 && !isRuleOrHeading(row, bodySize);
  const groups = runsOf(rows, (row, above, [first = row]) => {
    const isNear = boxAround(row).top - boxAround(above).bottom < 3 * row[0].lines[0].size;
    return isNear && isRow(first) && (isRow(row) || isNumberedRow(row, above)) && linesUp(cellsOf(row), cellsOf(above));
  });

  const passages: Passage[] = [];
  for (const group of groups) {
    const last = passages.at(-1);
    if (group.length > 1 || (isRow(group[0]) && isRowOfCaptions(group[0])))
      passages.push({ table: tableOf(group.map(cellsOf)) });
    else if (last && "lines" in last) for (const line of linesOfRow(group[0])) last.lines.push(line);
    else passages.push({ lines: linesOfRow(group[0]) });
  }
  return passages;
}

/** Stacks of a row that stand one over another are the paragraphs of one cell. The cells come from left to right. */
function withCellsMerged(row: Row): Row {
  let right = -Infinity;
  const cells = runsOf(fromLeft(row), (stack, previous) => {
    right = Math.max(right, previous.right);
    return stack.left < right;
  });
  return cells.map((cell) => ({
    ...boxAround(cell),
    order: cell[0].order,
    lines: fromTop(cell).flatMap(({ lines }) => lines),
  })) as Row;
}

function fromLeft(stacks: Stack[]): Stack[] {
  return stacks.toSorted((a, b) => a.left - b.left);
}

function fromTop(stacks: Stack[]): Stack[] {
  const level = runsOf(
    stacks.toSorted((a, b) => a.lines[0].baseline - b.lines[0].baseline),
    (stack, previous) => stack.lines[0].baseline - previous.lines[0].baseline < 0.5 * stack.lines[0].size,
  );
  return level.flatMap(fromLeft);
}

/** Rules that are laid out as a table, or beside their headings, are still rules. */
function isRuleOrHeading(row: Row, bodySize: number): boolean {
  const isWordy = ({ lines }: Stack): boolean => lines.reduce((sum, { words }) => sum + words.length, 0) > 6;
  const [first] = row[0].lines;
  // "1-2" is more often a roll of the die.
  const isNumbered = ({ words }: Line): boolean =>
    startsWithDottedLabel(textOf(words)) && !/^\d+-\d+$/.test(words[0]?.text ?? "");
  const isRule = (cell: Stack): boolean =>
    isWordy(cell) && cell.lines.some((line) => hangingWords(line) > 0 && isNumbered(line));
  return row.some(isRule) || (row.some(isWordy) && (isNumbered(first) || first.size > 1.12 * bodySize));
}

/** One row is enough for a table if it is three or more short titles, as over a row of pictures. */
function isRowOfCaptions(row: Row): boolean {
  return (
    row.length >= 3 &&
    row.every(
      ({ lines: [{ words }] }) => words.length <= 3 && /^\p{Lu}\p{L}/u.test(textOf(words)) && !labelOf(textOf(words)),
    )
  );
}

/** "1–2   Miss" under a header is a row, though its number has been taken for a marker. */
function isNumberedRow([stack, other]: Row, above: Row): boolean {
  const [[line], [lineAbove]] = [stack.lines, above[0].lines];
  const isHeading = line.size > 1.1 * lineAbove.size || (line.words.at(-1)?.bold && !lineAbove.words[0]?.bold);
  return !other && !isHeading && /^[^.:)•]+$/.test(textOf(line.words.slice(0, hangingWords(line))));
}

function cellsOf(row: Row): Line[][] {
  return row.flatMap(({ lines: [first, ...rest] }) => {
    const count = hangingWords(first);
    const gap = (first.words[count]?.left ?? 0) - (first.words[count - 1]?.right ?? Infinity);
    if (gap < 0.85 * first.size) return [[first, ...rest]];
    const part = (from: number, to?: number): Line => lineOf(first.words.slice(from, to), first.order, first.page);
    return [[part(0, count)], [part(count), ...rest]];
  });
}

/** Whether two rows have two cells or more that stand one over the other and over nothing else. */
function linesUp(row: Line[][], above: Line[][]): boolean {
  const [ours, theirs] = [row.map(boxAround), above.map(boxAround)];
  const over = (boxes: typeof ours, box: (typeof ours)[number]): typeof ours =>
    boxes.filter((other) => sharedWidth(box, other) > -2);
  const pairs = ours.filter((box) => {
    const [only, second] = over(theirs, box);
    return only && !second && over(ours, only).length === 1;
  });
  return pairs.length >= 2;
}

/** Keeps each value under its heading where a row has empty cells. */
function tableOf(rows: Line[][][]): Table {
  const fullest = rows.reduce((most, row) => (row.length > most.length ? row : most)).map(boxAround);
  return rows.map((row) => {
    const placed: Line[][] = [];
    for (const [i, cell] of row.entries()) {
      const shares = fullest.map((box) => sharedWidth(box, boxAround(cell)));
      const place = Math.min(shares.indexOf(Math.max(...shares)), fullest.length - row.length + i);
      while (placed.length < place) placed.push([]);
      placed.push(cell);
    }
    return placed;
  });
}

/** A row that is no table's is running text, whose lines a picture or a wide space may have broken. */
function linesOfRow(row: Row): Line[] {
  const broken = runsOf(
    row.flatMap(({ lines, right }, i) => (row[i + 1] ? lines.map((line) => ({ ...line, limit: right })) : lines)),
    (line, previous) =>
      Math.abs(line.baseline - previous.baseline) < 0.4 * line.size &&
      line.left >= previous.right &&
      line.size > 0.88 * previous.size &&
      hangingWords(line) === 0 &&
      !startsWithDottedLabel(textOf(line.words)),
  );
  return broken.map((parts) => parts.reduce((a, b) => joinedLines(a, b)));
}
