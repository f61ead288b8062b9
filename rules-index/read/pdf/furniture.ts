import { grouped } from "../../../base/grouped.js";
import type { ReadFile } from "../block.js";
import { commonest, runsOf, shareOf } from "../tally.js";
import { type Line, type Page, textOf } from "./geometry.js";

interface Candidate {
  line: Line;
  page: Page;
  text: string;
  /** From the nearer of the page's top and bottom; the bottom counts as negative. */
  offset: number;
}

const PAGE_NUMBER =
  /^(?:(?:page|seite|p\.|pagina|página) ?)?[-–—[( ]*(?:\d{1,4}|[ivxl]{1,6})[-–—\]) ]*(?:(?:of|\/|von|de|sur) ?\d+)?$/i;
const MARGIN = 0.2;
const ROWS = 3;

/** Takes running heads, feet and page numbers out of the pages, and returns them. */
export function removeFurniture(pages: Page[], bodySize: number): ReadFile["leftOut"] {
  const candidates = pages.flatMap(candidatesOf);
  const repeating = repeatingLines(candidates, pages.length, bodySize);
  for (const line of echoesOfHeadings(candidates, pages, bodySize)) repeating.add(line);
  const furniture = new Set(stamps(pages, bodySize));

  const slots = runsOf(
    candidates.toSorted((a, b) => a.offset - b.offset),
    (candidate, _, [first = candidate]) => candidate.offset - first.offset < 3,
  );
  for (const slot of slots) {
    const proven = slot.filter(({ line }) => repeating.has(line));
    // Where the body begins at the same height on other pages, a repeat is only a coincidence.
    const standsClear = shareOf(slot, (one) => clearance(one, repeating) > 0.7) >= 0.5;
    const isMargin =
      pageCount(slot) >= 0.2 * pages.length &&
      pageCount(proven) >= 0.4 * pageCount(slot) &&
      (standsClear || pageCount(proven) >= Math.max(4, 0.7 * pages.length));
    const largest = proven.reduce((size, { line }) => Math.max(size, line.size), 0);
    for (const candidate of slot) {
      const { line, text, page, offset } = candidate;
      const clear = clearance(candidate, repeating);
      const isVaryingHead = clear > 0.7 && line.size <= 1.05 * largest && !/\p{Ll}[.,;:]$/u.test(text);
      const isLoneNumber =
        PAGE_NUMBER.test(text) &&
        (repeating.has(line) || (pages.length < 3 && clear > 1.5 && Math.abs(offset) < 0.1 * page.height));
      if (isLoneNumber || (isMargin && (repeating.has(line) || isVaryingHead))) furniture.add(line);
    }
  }

  return pages.flatMap((page) => {
    const texts = page.lines.filter((line) => furniture.has(line)).map((line) => textOf(line.words));
    page.lines = page.lines.filter((line) => !furniture.has(line));
    return texts.map((text) => ({ reason: PAGE_NUMBER.test(text) ? "page number" : "running head", text }));
  });
}

function pageCount(candidates: { page: Page }[]): number {
  return new Set(candidates.map(({ page }) => page)).size;
}

function candidatesOf(page: Page): Candidate[] {
  const rows = runsOf(
    page.lines.toSorted((a, b) => a.baseline - b.baseline),
    (line, previous) => line.baseline - previous.baseline < 0.4 * line.size,
  );
  const head = rows
    .slice(0, ROWS)
    .flat()
    .filter((line) => line.baseline < MARGIN * page.height);
  const foot = rows
    .slice(-ROWS)
    .flat()
    .filter((line) => line.baseline > (1 - MARGIN) * page.height);
  return [
    ...head.map((line) => ({ line, page, text: textOf(line.words), offset: line.baseline })),
    ...foot.map((line) => ({ line, page, text: textOf(line.words), offset: line.baseline - page.height })),
  ];
}

/** The text as it is, and with each number counted from the page's, at one page or two to a sheet. */
function keysOf(text: string, page: number): string[] {
  const numbers = [...text.matchAll(/(?<![\d.])\d{1,4}(?!\.?\d)/g)].slice(0, 4);
  const counted = numbers.flatMap(({ 0: digits, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + digits.length)];
    return [1, 2].flatMap((step) => {
      const count = `<${Number(digits) - step * page}/${step}>`;
      // In "12  Movement" the words change with the chapter.
      const isAtEdge = (before === "" && after.startsWith(" ")) || (after === "" && before !== "");
      return [before + count + after, ...(isAtEdge && !/[.,;:]$/.test(text) ? [`${count} and a title`] : [])];
    });
  });
  // "4.2 Harbour Lights 5.1" gives the page's first and last rules.
  const unnumbered = text.replace(/\d+([.-]\w+)+\.?/g, "<rule>");
  const guide = unnumbered !== text && unnumbered !== "<rule>" ? [unnumbered] : [];
  return [/^[ivxl]+$/.test(text) ? "<roman>" : text, ...counted, ...guide];
}

function repeatingLines(candidates: Candidate[], pages: number, bodySize: number): Set<Line> {
  const keyed = candidates.flatMap((one) => keysOf(one.text, one.page.number).map((key) => ({ ...one, key })));
  const repeating = new Set<Line>();
  for (const alike of grouped(keyed, ({ key }) => key).values()) {
    const level = runsOf(
      alike.sort((a, b) => a.offset - b.offset),
      (one, previous) => one.offset - previous.offset < 3,
    );
    for (const group of level) {
      const [{ line, text, key }] = group;
      const count = pageCount(group);
      const isLarge = line.size > 1.15 * bodySize && !PAGE_NUMBER.test(text);
      // "Scenario 1" and "Scenario 2" may head one page each, and a few pages may end in the same short line.
      const enough = isLarge ? key === text && count >= Math.max(3, 0.4 * pages) : count >= 2;
      if (enough && (count >= 3 || pages <= 5 || (text.length > 5 && key === text)))
        for (const one of group) repeating.add(one.line);
    }
  }
  // A page's number may be moved out of the way of a picture.
  const numbers = keyed.filter(({ key }) => /^<-?\d+\/\d>$/.test(key));
  const usual = commonest(
    numbers.filter(({ line }) => repeating.has(line)),
    ({ key }) => key,
  );
  const numbered = new Set(numbers.filter(({ line }) => repeating.has(line)).map(({ page }) => page));
  for (const { key, line, page } of numbers) if (key === usual && !numbered.has(page)) repeating.add(line);
  return repeating;
}

/** The white space between a line and the page's body, in multiples of its size. */
function clearance({ line, page, offset }: Candidate, repeating: Set<Line>): number {
  let nearest = Infinity;
  for (const other of page.lines) {
    if (repeating.has(other) || Math.abs(other.baseline - line.baseline) < 0.4 * line.size) continue;
    nearest = Math.min(nearest, offset > 0 ? other.top - line.bottom : line.top - other.bottom);
  }
  return nearest / line.size;
}

/** Thumb tabs and page numbers at the sides, and watermarks: the same thing in the same place on many pages. */
function stamps(pages: Page[], bodySize: number): Line[] {
  const keyed = pages.flatMap((page) =>
    page.lines.flatMap((line) => {
      const text = textOf(line.words);
      const isAtSide = line.right < 0.08 * page.width || line.left > 0.92 * page.width;
      const isHuge = line.size > 3 * bodySize && /\p{L}{2}/u.test(text);
      const keys = isAtSide ? keysOf(text, page.number) : isHuge ? [text] : [];
      return keys.map((key) => ({ line, page, key: `${Math.round(line.baseline / 3)} ${key}` }));
    }),
  );
  return [...grouped(keyed, ({ key }) => key).values()]
    .filter((group) => pageCount(group) >= Math.max(3, 0.3 * pages.length))
    .flatMap((group) => group.map(({ line }) => line));
}

/** A head that names the chapter may change on every page. It is a small copy of a heading. */
function echoesOfHeadings(candidates: Candidate[], pages: Page[], bodySize: number): Line[] {
  const keyOf = ({ words }: Line): string =>
    textOf(words)
      .toLowerCase()
      .replace(/[^\p{L}\d]/gu, "");
  const isLarge = (line: Line): boolean => line.size > 1.08 * bodySize;
  const headings = new Set(pages.flatMap(({ lines }) => lines.filter(isLarge).map(keyOf)));
  const echoes = candidates.filter(({ line }) => !isLarge(line) && keyOf(line).length > 3 && headings.has(keyOf(line)));
  return pageCount(echoes) < 3 ? [] : echoes.map(({ line }) => line);
}
