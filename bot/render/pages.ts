import type { Paragraph, Span } from "../../commands/framework/view.js";
import { isStyled, lineMarkdown } from "./markdown.js";

/** About a screen and a half on a phone. */
const COMFORTABLE = 1_800;
/** A page may run over by this much, rather than leave a line or two on a page of their own. */
const OVERRUN = 500;
/** What a short line costs of a page, so that a list of them does not make a page endless. */
const LEAST_LINE_COST = 40;
/** A line that wraps on a phone needs space around it. */
const WRAPS = 90;
const SMALLEST_PIECE = 100;
const LINE_BREAK = /\r\n|[\n\r\u2028\u2029]/;

interface Block {
  text: string;
  /** What stands between this and the block before it on the same page. */
  gap: string;
  cost: number;
  heading: boolean;
}

function textOf(span: Span): string | undefined {
  return typeof span === "string" ? span : isStyled(span) ? span.text : undefined;
}

function split(span: Span, cut: (text: string) => string[]): Span[] {
  const text = textOf(span);
  if (text === undefined) return [span];
  return cut(text).map((part) => (isStyled(span) ? { style: span.style, text: part } : part));
}

function linesOf(spans: Span[]): Span[][] {
  if (!spans.some((span) => LINE_BREAK.test(textOf(span) ?? ""))) return [spans];
  const lines: Span[][] = [[]];
  for (const span of spans) {
    for (const [index, part] of split(span, (text) => text.split(LINE_BREAK)).entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push(part);
    }
  }
  return lines;
}

/** Sentences; or words, where a sentence is too long; or runs of characters, where a word is. */
function piecesOf(text: string): string[] {
  const word = new RegExp(`\\S{1,${SMALLEST_PIECE}}\\s?|\\s{1,${SMALLEST_PIECE}}`, "gu");
  return text
    .split(/(?<=[.!?] )/)
    .flatMap((sentence) => (sentence.length <= 3 * SMALLEST_PIECE ? sentence : (sentence.match(word) ?? [])));
}

/** Cuts before escaping, so that no cut falls inside an escape or between a pair of marks. */
function wrapped(paragraph: Paragraph, spans: Span[], room: number): string[] {
  const whole = lineMarkdown(paragraph, spans);
  if (whole.length <= room) return [whole];
  const pieces = spans.flatMap((span) => split(span, piecesOf));
  const lines: string[] = [];
  for (let start = 0; start < pieces.length; ) {
    const lineOf = (count: number): string => lineMarkdown(paragraph, pieces.slice(start, start + count));
    let fits = 1;
    let tooMany = Math.min(pieces.length - start, room) + 1;
    while (tooMany - fits > 1) {
      const middle = (fits + tooMany) >> 1;
      if (lineOf(middle).length <= room) fits = middle;
      else tooMany = middle;
    }
    lines.push(lineOf(fits));
    start += fits;
  }
  return lines;
}

function costOf(line: string): number {
  return Math.max(line.length + 2, LEAST_LINE_COST);
}

function blocksOf(body: Paragraph[], room: number): Block[] {
  const blocks: Block[] = [];
  let afterHeading = true;
  let afterLong = false;
  for (const paragraph of body) {
    const lines: string[] = [];
    for (const spans of linesOf(paragraph.spans))
      for (const line of wrapped(paragraph, spans, room - 2)) lines.push(line);
    const text = lines.join("\n");
    const long = text.length > WRAPS;
    const heading = paragraph.kind === "heading";
    const gap = heading || (paragraph.kind === "text" && !afterHeading && (long || afterLong)) ? "\n\n" : "\n";
    const cost = lines.reduce((sum, line) => sum + costOf(line), 0);
    if (cost <= room) blocks.push({ text, gap, cost, heading });
    else
      for (const [at, line] of lines.entries())
        blocks.push({ text: line, gap: at ? "\n" : gap, cost: costOf(line), heading });
    afterHeading = heading;
    afterLong = long;
  }
  return blocks;
}

/** The body as markdown, in pages of at most `limit` characters (800 or more). There is always at least one. */
export function pagesOf(body: Paragraph[], limit: number): string[] {
  const most = Math.min(COMFORTABLE + OVERRUN, limit);
  const room = Math.floor((most * COMFORTABLE) / (COMFORTABLE + OVERRUN));
  const blocks = blocksOf(body, room);
  let left = blocks.reduce((sum, block) => sum + block.cost, 0);
  const pages: string[] = [];
  let page = "";
  let used = 0;
  for (const [index, block] of blocks.entries()) {
    // A heading goes with what it heads.
    const needed = block.cost + (block.heading && !blocks[index - 1]?.heading ? (blocks[index + 1]?.cost ?? 0) : 0);
    const nearlyEmpty = used <= most - room;
    if (page && used + needed > (nearlyEmpty ? most : room) && used + left > most) {
      pages.push(page);
      page = "";
      used = 0;
    }
    page += page ? block.gap + block.text : block.text;
    used = page ? used + block.cost : 0;
    left -= block.cost;
  }
  if (page || pages.length === 0) pages.push(page);
  return pages.map((text) => text.replace(/\n{3,}/g, "\n\n").trimEnd());
}
