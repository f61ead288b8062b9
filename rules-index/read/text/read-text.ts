import { readLabel, startsLikeLabel } from "../../outline/label.js";
import {
  couldBeTitle,
  endsSentence,
  isCapitals,
  isFinished,
  looksLikeTitle,
  startsLowerCase,
} from "../../outline/prose.js";
import type { Block, ReadFile } from "../block.js";
import { type Line, toLines } from "./line.js";
import { dropPageFurniture } from "./page-furniture.js";

/** "ï" and "" are what a PDF's bullets turn into. */
const BULLET = /^(?:[•◦▪▫■□●○‣⁃·►▶➢\uF0A7\uF0B7] ?|[-*–ï](?: |$))/;
const UNDERLINE = /^([-=~_*])(?: ?\1){2,}$/;

/** The width that the text was wrapped at, or Infinity if each paragraph is one line. */
function wrapWidth(lines: Line[]): number {
  const broken = lines.filter((line, at) => !isFinished(line.text) && startsLowerCase(lines[at + 1]?.text ?? ""));
  const widths = broken.map(({ text }) => text.length).sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.75)] ?? Infinity;
  const longer = lines.filter(({ text }) => text.length > width * 1.5).length;
  return broken.length >= lines.length / 12 && longer <= lines.length / 20 ? width : Infinity;
}

function continues(before: Line, line: Line, width: number, isSpaced: boolean): boolean {
  if (line.afterBlank && !line.opensPage)
    return !isFinished(before.text) && startsLowerCase(line.text) && before.text.length > 30;
  if (startsLowerCase(line.text) && !endsSentence(before.text))
    return before.text.length > 25 || width < Infinity || !looksLikeTitle(before.text);
  const firstWord = line.text.search(/ |$/);
  const isFull = before.text.length + firstWord + 1 > width * 0.85;
  if (width === Infinity)
    return before.text.length > 40 && /(?:,| (?:the|of|an?|and|or|to|in|rules?|see))$/.test(before.text);
  if (isCapitals(before.text) !== isCapitals(line.text) && couldBeTitle(before.text) && isCapitals(before.text))
    return false;
  if (!isFinished(before.text)) return isFull || /(?:,| (?:the|of|an?|and|or|to|in|rules?|see))$/.test(before.text);
  return (
    isFull && !line.opensPage && (isSpaced || !(looksLikeTitle(line.text) || /^\p{Lu}[\p{L} ]{0,25}:/u.test(line.text)))
  );
}

/** A word broken at a line's end loses its hyphen, unless the book writes it with one elsewhere. */
function joinLines(texts: string[], hyphenated: Set<string>): string {
  const parts = texts.map((text, at) => {
    const next = texts[at + 1];
    if (next === undefined) return text;
    const stem = /(\p{L}+)-$/u.exec(text.slice(-30))?.[1];
    if (!stem) return `${text} `;
    const ending = /^\p{Ll}+/u.exec(next)?.[0];
    return ending && !hyphenated.has(`${stem}-${ending}`.toLowerCase()) ? text.slice(0, -1) : text;
  });
  return parts.join("");
}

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

export function readText(text: string): ReadFile {
  const leftOut: ReadFile["leftOut"] = [];
  const lines = dropPageFurniture(toLines(text), leftOut);
  const width = wrapWidth(lines);
  const isSpaced = lines.filter(({ afterBlank }) => afterBlank).length > lines.length / 8;
  const hyphenated = new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
  const rows = lines.map(cellsOf);
  const drafts: { block: Block; texts: string[] }[] = [];
  const indents: number[] = [];
  const underlines: string[] = [];
  for (const [at, line] of lines.entries()) {
    const [before, last] = [lines[at - 1], drafts.at(-1)];
    const open = (fields: Partial<Block>, first: string): void => {
      drafts.push({ block: { kind: "paragraph", text: "", level: 0, page: line.page, ...fields }, texts: [first] });
    };
    const cells = rows[at] ?? [];
    const linesUp = (other: number): boolean =>
      rows[other]?.length === cells.length && !lines[Math.max(at, other)]?.afterBlank;
    const bullet = BULLET.exec(line.text)?.[0];
    const isOpen =
      before && last && last.block.kind !== "table" && last.block.kind !== "heading" && !UNDERLINE.test(before.text);
    const goesOn =
      isOpen && ((last.texts[0] === "" && last.texts.length === 1) || continues(before, line, width, isSpaced));
    if (UNDERLINE.test(line.text)) {
      if (
        line.afterBlank ||
        last?.texts.length !== 1 ||
        last.block.kind !== "paragraph" ||
        last.texts[0] !== before?.text
      )
        continue;
      if (!couldBeTitle(readLabel(before?.text ?? "")?.rest ?? before?.text ?? "")) continue;
      if (!underlines.includes(line.text.charAt(0))) underlines.push(line.text.charAt(0));
      Object.assign(last.block, {
        kind: "heading",
        level: underlines.indexOf(line.text.charAt(0)) + 1,
        mayContinue: false,
      });
    } else if (cells.length > 0 && (linesUp(at - 1) || linesUp(at + 1))) {
      if (last?.block.kind === "table" && !line.afterBlank) last.texts.push(cells.join(" | "));
      else open({ kind: "table" }, cells.join(" | "));
    } else if (bullet) open({ kind: "item", level: depthOf(indents, line.indent) }, line.text.slice(bullet.length));
    else if (startsLikeLabel(line.text) && !(goesOn && last.texts[0] === "")) {
      const mayContinue = Boolean(goesOn) && !(line.afterBlank && !line.opensPage);
      open(
        {
          level:
            mayContinue && !isFinished(before?.text ?? "")
              ? Math.max(indents.length - 1, 0)
              : depthOf(indents, line.indent),
          mayContinue,
        },
        line.text,
      );
    } else if (goesOn) last.texts.push(line.text);
    else open({}, line.text);
  }
  const blocks = drafts.map(({ block, texts }) => ({
    ...block,
    text: block.kind === "table" ? texts.join("\n") : joinLines(texts, hyphenated).trim(),
  }));
  return { blocks: blocks.filter((block) => block.text), leftOut, warnings: [] };
}
