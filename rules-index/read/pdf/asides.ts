import { lastOf, runsOf, shareOf } from "../tally.js";
import type { Paragraph } from "./breaks.js";
import { type Box, boxAround, type Line, sameSize, sharedHeight, sharedWidth, textOf } from "./geometry.js";
import { bareLabelOf, labelOf } from "./labels.js";
import { lineCount, MOST_STACKS, type Stack } from "./stacks.js";
import type { Typography } from "./typography.js";

/** A sidebar, a footnote, or the caption and labels of a picture. */
export interface Aside {
  stacks: Stack[];
  /** The line of running text that it belongs with. It has more than one word. */
  anchor: Line;
}

/** Running text that is drawn straight down a column. */
interface Thread extends Box {
  lines: Line[];
}

const SHORTEST_THREAD = 4;

/** Finds what stands apart from a page's running text, by its type and by its place. */
export function findAsides(stacks: Stack[], body: Typography): Aside[] {
  if (stacks.length > MOST_STACKS) return [];
  const references = new Set(stacks.filter((stack) => isMarginReference(stack, stacks)));
  const running = new Set(
    stacks.filter((stack) => !references.has(stack) && !isFootnote(stack, body) && isRunning(stack, body)),
  );
  const threads = threadsOf([...running]);
  const lines = threads.flatMap((thread) => thread.lines).filter(({ words }) => words.length > 1);
  const others = stacks.filter((stack) => !running.has(stack));
  const isAtFoot = (stack: Stack): boolean =>
    !lines.some((line) => line.top > stack.top && sharedWidth(line, stack) > 0);
  const notes = others.filter((stack) => isFootnote(stack, body) && isAtFoot(stack));

  const anchored = others.flatMap((stack) => {
    const note = notes.findLast((one) => one.top <= stack.top && sharedWidth(one, stack) > 0);
    const isCell = [stacks[stack.order - 1], stacks[stack.order + 1]].some(
      (other) => other && running.has(other) && sharesRow(stack, other),
    );
    const beside =
      isCell && stack.lines.length < 4 && !references.has(stack) ? undefined : lineBeside(stack, threads, body);
    const above = (): Line | undefined =>
      lines.findLast((line) => line.top < stack.top && sharedWidth(line, stack) > 0);
    const anchor = note ? (lineCiting(note, lines) ?? above()) : beside;
    return anchor ? [{ stack, anchor }] : [];
  });
  const frames = runsOf(
    anchored,
    ({ stack }, { stack: previous }) =>
      !notes.includes(stack) && sharedWidth(stack, previous) > 0 && sharedHeight(stack, previous) > -2 * body.size,
  );
  return frames.map((frame) => ({ stacks: frame.map(({ stack }) => stack), anchor: frame[0].anchor }));
}

/** Whatever may be a rule counts as running text, however it is set. */
function isRunning({ lines }: Stack, body: Typography): boolean {
  const [first] = lines;
  const text = textOf(first.words);
  const label = labelOf(text) ?? bareLabelOf(first);
  if (label && (label !== text ? first.size > 0.75 * body.size : /\d\.\d|[.)]$/.test(label))) return true;
  const words = lines.flatMap((line) => line.words);
  const usual = shareOf(words, ({ font }) => font.family === body.family && !font.italic);
  return sameSize(first.size, body.size) && usual > 0.25;
}

/** Sports' laws cite related rules in the right margin, beyond the end of every line of text. */
function isMarginReference(stack: Stack, stacks: Stack[]): boolean {
  const cites = ({ words }: Line): boolean => words.every(({ text }) => /\d|^[,;]$/.test(text));
  if (!stack.lines.every(cites) || !/\d[.-]\d/.test(textOf(stack.lines[0].words))) return false;
  const prose = stacks.filter(({ lines }) => lines.some(({ words }) => words.length > 6));
  return prose.length > 0 && prose.every(({ right }) => right < stack.left);
}

function isFootnote({ lines: [{ words, size, baseline }] }: Stack, body: Typography): boolean {
  const [mark] = words;
  const isRaised = !!mark && mark.size < 0.9 * size && baseline - mark.baseline > 0.15 * size;
  // A font's own raised figures are of its full size, and stand on its baseline.
  const marked = isRaised ? /^[\d⁰¹²³⁴-⁹*†‡]{1,3}$/ : /^[\d⁰¹²³⁴-⁹]{1,2}\p{Lu}(\p{Ll}|$)/u;
  return size < 0.95 * body.size && marked.test(mark?.text ?? "");
}

function lineCiting({ lines: [{ words }] }: Stack, lines: Line[]): Line | undefined {
  const mark = words[0]?.text.normalize("NFKC");
  return lines.find((line) =>
    line.words.some(({ text, size }) => size < 0.9 * line.size && text.normalize("NFKC") === mark),
  );
}

function threadsOf(running: Stack[]): Thread[] {
  const descents = runsOf(
    running.filter(({ lines }) => lines.length > 1 || lines[0].words.length > 1),
    (stack, previous, run) =>
      stack.top > lastOf(previous.lines).top && run.slice(-3).some((above) => sharedWidth(stack, above) > 0),
  );
  return descents.map((run) => ({ ...boxAround(run), lines: run.flatMap((stack) => stack.lines) }));
}

/** A table's cell, or a heading in the margin, starts level with the text that is drawn next to it. */
function sharesRow(a: Stack, b: Stack): boolean {
  const shifts = [a.lines[0].baseline - b.lines[0].baseline, (a.top + a.bottom - b.top - b.bottom) / 2];
  return shifts.some((shift) => Math.abs(shift) < 0.15 * b.lines[0].size);
}

/** A heading or an example has its column to itself. An aside has the column's text going on beside it, or a margin. */
function lineBeside(stack: Stack, threads: Thread[], body: Typography): Line | undefined {
  const level = ({ lines }: Thread): Line | undefined =>
    lines.find(
      (line) => line.words.length > 1 && sharedHeight(line, stack) > -0.7 * line.size && sharedWidth(line, stack) < 0,
    );
  const width = (box: Box): number => box.right - box.left;
  const own = threads.filter((thread) => sharedWidth(thread, stack) > 0.5 * width(stack));
  const isInMargin = own.length === 0 && (stack.lines[0].size < 1.12 * body.size || lineCount([stack]) > 3);
  if (isInMargin && /^\d+$/.test(textOf(stack.lines[0].words))) return undefined;
  const hosts = isInMargin
    ? threads.filter((thread) => width(stack) < 0.6 * width(thread))
    : own.filter((thread) => sharedHeight(thread, stack) > -6 * body.size);
  if (!isInMargin && !hosts.every(level)) return undefined;
  return hosts
    .filter((thread) => thread.lines.length >= SHORTEST_THREAD)
    .sort((a, b) => sharedWidth(b, stack) - sharedWidth(a, stack))
    .map(level)
    .find((line) => line);
}

/** The figures and letters that label a picture's parts: small, or several together. One above a heading is its number. */
export function findScraps(
  paragraphs: Paragraph[],
  headings: Map<Paragraph, number>,
  body: Typography,
): Set<Paragraph> {
  const isFigures = (one?: Paragraph): boolean =>
    one?.lines.length === 1 && one.lines[0].words.every(({ text }) => /^(\d+(-\d+)*|[A-Z])$/.test(text));
  const scraps = paragraphs.filter((paragraph, i) => {
    const [before, after, { size, words }] = [paragraphs[i - 1], paragraphs[i + 1], paragraph.lines[0]];
    if (!isFigures(paragraph) || (after && headings.has(after))) return false;
    return size < 0.8 * body.size || words.length > 1 || isFigures(before) || isFigures(after);
  });
  return new Set(scraps);
}
