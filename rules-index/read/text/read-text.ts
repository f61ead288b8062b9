import { readLabel, startsLikeLabel } from "../../outline/label.js";
import { couldBeTitle, isFinished } from "../../outline/prose.js";
import type { Block, ReadFile } from "../block.js";
import { LineJoiner } from "../line-joiner.js";
import { unfoldColumns } from "./columns.js";
import { type Line, toLines } from "./line.js";
import { dropPageFurniture } from "./page-furniture.js";
import { Wrapping } from "./wrapping.js";

/** "ï" and the private characters are what a PDF's bullets turn into. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃·►▶➢\uF0A7\uF0B7] ?|[-*–ï](?: |$))/;
const UNDERLINE = /^([-=~_*])(?: ?\1){2,}$/;

/** Cells that are parted by tabs or bars, or lined up with spaces. */
function cellsOf({ typed }: Line): string[] {
  const cells = typed
    .replace(/^\||\|$/g, "")
    .split(/\t|\|| {3}/)
    .map((cell) => cell.trim())
    .filter(Boolean);
  const label = readLabel(cells[0] ?? "");
  const isRule = label !== null && (label.marks !== "" || label.number.includes(".") || cells.length === 2);
  return cells.length > 1 && !isRule && !BULLET.test(typed) && cells.every((cell) => cell.length <= 40) ? cells : [];
}

/** How deeply a labelled line is nested. Right-aligned numbers (" 9." and "10.") differ by one space, and are peers. */
function depthOf(indents: number[], indent: number): number {
  while ((indents.at(-1) ?? -Infinity) > indent + 1) indents.pop();
  if (indent > (indents.at(-1) ?? -Infinity) + 1) indents.push(indent);
  return indents.length - 1;
}

interface Gathered {
  block: Block;
  lines: string[];
}

/** A line that is underlined is a heading, and each new kind of underline is a level lower. */
function underline(last: Gathered | undefined, line: Line, marks: string[]): void {
  const [text, more] = last?.lines ?? [];
  if (line.afterBlank || !text || more || last?.block.kind !== "paragraph") return;
  if (!couldBeTitle(readLabel(text)?.rest || text)) return;
  const mark = line.text.charAt(0);
  if (!marks.includes(mark)) marks.push(mark);
  Object.assign(last.block, { kind: "heading", level: marks.indexOf(mark) + 1, mayContinue: false });
}

function gather(lines: Line[]): Gathered[] {
  const wrapping = new Wrapping(lines);
  const rows = lines.map(cellsOf);
  const gathered: Gathered[] = [];
  const indents: number[] = [];
  const underlines: string[] = [];
  for (const [at, line] of lines.entries()) {
    const [before, last] = [lines[at - 1], gathered.at(-1)];
    const open = (fields: Partial<Block>, first: string): void => {
      gathered.push({ block: { kind: "paragraph", text: "", level: 0, page: line.page, ...fields }, lines: [first] });
    };
    const cells = rows[at] ?? [];
    const linesUp = (other: number): boolean =>
      rows[other]?.length === cells.length && !lines[Math.max(at, other)]?.afterBlank;
    const bullet = BULLET.exec(line.text)?.[0];
    const isOpen = before && last && last.block.kind !== "table" && !UNDERLINE.test(before.text);
    const goesOn = isOpen === true && wrapping.continues(before, line);
    if (UNDERLINE.test(line.text)) underline(last, line, underlines);
    else if (cells.length > 0 && (linesUp(at - 1) || linesUp(at + 1))) {
      if (last?.block.kind === "table" && !line.afterBlank) last.lines.push(cells.join(" | "));
      else open({ kind: "table" }, cells.join(" | "));
    } else if (bullet) open({ kind: "item", level: depthOf(indents, line.indent) }, line.text.slice(bullet.length));
    else if (last?.lines[0] === "") last.lines[0] = line.text;
    else if (startsLikeLabel(line.text)) {
      const mayContinue = goesOn && (line.opensPage || !line.afterBlank);
      // The indent of a wrapped line says nothing about the depth of the labels around it.
      const isWrapped = mayContinue && !isFinished(before.text);
      open({ level: depthOf(isWrapped ? [...indents] : indents, line.indent), mayContinue }, line.text);
    } else if (goesOn) last.lines.push(line.text);
    else open({}, line.text);
  }
  return gathered;
}

export function readText(text: string): ReadFile {
  const leftOut: ReadFile["leftOut"] = [];
  const lines = dropPageFurniture(toLines(unfoldColumns(text)), leftOut);
  let joiner: LineJoiner | undefined;
  const join = (wrapped: string[]): string => {
    joiner ??= new LineJoiner(lines.map((line) => line.text));
    return joiner.join(wrapped);
  };
  const blocks = gather(lines).map(({ block, lines: own }) => ({
    ...block,
    text: block.kind === "table" || own.length === 1 ? own.join("\n") : join(own),
  }));
  return { blocks: blocks.filter((block) => block.text), leftOut, warnings: [] };
}
