import { grouped } from "../../../base/grouped.js";
import { bestChain, countExactSteps } from "../../outline/chain.js";
import { readLabel } from "../../outline/label.js";
import { readNumeral } from "../../outline/numerals.js";
import { endsSentence } from "../../outline/prose.js";
import type { ReadFile } from "../block.js";
import type { Line } from "./line.js";

const PAGE_NUMBER =
  /^(?:[-–—] ?)?(?:(?:page|seite|página|pagina|p\.) ?)?(\d{1,4})(?: ?(?:of|\/|von|de) ?\d{1,4})?(?: ?[-–—])?$/i;
/** In characters. Lone numbers that are closer together belong to rules or to a table. */
const SHORTEST_PAGE = 700;

/** Lone numbers that count up through the text, unless they are the numbers of the chapters that follow them. */
function findPageNumbers(lines: Line[]): Map<number, number> {
  const candidates = lines.flatMap(({ text }, at) => {
    const digits = PAGE_NUMBER.exec(text)?.[1];
    const numeral = digits ? readNumeral(digits) : null;
    return numeral ? [{ at, parts: [numeral], weight: 1 }] : [];
  });
  const spaced = candidates.filter(
    ({ at }, nth) => at - (candidates[nth - 1]?.at ?? -Infinity) > 1 || lines[at]?.afterBlank,
  );
  const chain = bestChain(spaced);
  const opensChapter = chain.filter(({ at, parts }) =>
    lines.slice(at + 1, at + 5).some(({ text }) => /^(\d+)[.-]1(?:[ .]|$)/.exec(text)?.[1] === parts[0]?.text),
  );
  const span = lines.slice(chain[0]?.at ?? 0, chain.at(-1)?.at ?? 0).reduce((sum, { text }) => sum + text.length, 0);
  const hasPageBreaks = lines.some(({ opensPage }) => opensPage);
  const isSpread =
    (hasPageBreaks || span >= (chain.length - 1) * SHORTEST_PAGE) && countExactSteps(chain) >= (chain.length - 1) / 2;
  const isPages = chain.length >= 2 && isSpread && opensChapter.length <= chain.length / 2;
  const worded = candidates.filter(({ at }) => /\D/.test(lines[at]?.text ?? ""));
  return new Map([...(isPages ? chain : []), ...worded].map(({ at, parts }) => [at, Number(parts[0]?.text)]));
}

/** Lines that keep coming back beside a page break, or with a rising number in them at even distances. */
function findRunningHeads(lines: Line[], pageNumbers: Map<number, number>): Set<number> {
  const isBreak = (at: number): boolean =>
    pageNumbers.has(at) || lines[at]?.opensPage === true || (at === 0 && breaks > 1);
  const breaks = Math.max(pageNumbers.size, lines.filter(({ opensPage }) => opensPage).length);
  const short = [...lines.keys()].filter((at) => !pageNumbers.has(at) && (lines[at]?.text.length ?? 0) <= 120);
  const heads = new Set<number>();
  for (const [pattern, places] of grouped(short, (at) => lines[at]?.text.replace(/\d+/g, "0") ?? "")) {
    if (places.length < 2 || !/\p{L}{3}/u.test(pattern)) continue;
    const label = readLabel(pattern);
    const atEdge = places.filter((at) => [-2, -1, 0, 1, 2].some((offset) => isBreak(at + offset)));
    if (label && (label.parts.length > 1 || label.marks || label.word)) {
      // A chapter's heading can run along the top of its later pages.
      for (const copies of grouped(places, (at) => lines[at]?.text).values()) {
        const later = copies.slice(1).filter((at) => isBreak(at) || isBreak(at - 1));
        if (later.length >= 2 && later.length >= copies.length - 2) for (const at of later) heads.add(at);
      }
      continue;
    }
    const isNotice = /©|\(c\) ?0|\bpage 0/i.test(pattern);
    const isProse = endsSentence(pattern) && !isNotice && atEdge.length < breaks / 2;
    const recurs =
      atEdge.length >= Math.max(Math.min(3, breaks), 2) && atEdge.length >= places.length * 0.7 && !isProse;
    for (const at of recurs ? atEdge : isNotice && places.length >= 3 ? places : []) heads.add(at);
  }
  return heads;
}

/** Drops the page numbers and running heads of text that was taken from a PDF, and notes each line's page. */
export function dropPageFurniture<T extends Line>(lines: T[], leftOut: ReadFile["leftOut"]): T[] {
  const pageNumbers = findPageNumbers(lines);
  const heads = findRunningHeads(lines, pageNumbers);
  const hasPageBreaks = lines.some(({ opensPage }) => opensPage);
  const kept: T[] = [];
  let page = 1;
  let interrupted = false;
  for (const [at, line] of lines.entries()) {
    if (line.opensPage) page++;
    if (pageNumbers.has(at) || heads.has(at)) {
      leftOut.push({ reason: heads.has(at) ? "running head" : "page number", text: line.text });
      interrupted = true;
      continue;
    }
    kept.push({ ...line, opensPage: line.opensPage || interrupted, page: hasPageBreaks ? page : undefined });
    interrupted = false;
  }
  return kept;
}
