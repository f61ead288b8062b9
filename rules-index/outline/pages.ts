import type { ReadFile } from "../read/block.js";
import { followsClosely, skippedBetween } from "./chain.js";
import { countBy } from "./count-by.js";
import { type Label, readLabel } from "./label.js";
import { pageKey } from "./links.js";
import { type LeftOut, type Piece, toPiece } from "./piece.js";
import { roleOf } from "./roles.js";

export interface NamedFile extends ReadFile {
  name: string;
}

interface Page {
  name: string;
  pieces: Piece[];
  /** Its first rule number. */
  opening: Label | undefined;
}

function toPage({ name, blocks, chapter }: NamedFile): Page {
  const pieces = blocks.map((block) => toPiece(block, name));
  const title = pieces.find(({ kind }) => kind === "heading");
  const label = chapter ? readLabel(chapter) : null;
  if (title && label && !title.label?.marks && title.label?.number !== label.number) {
    Object.assign(title, { marker: chapter, label: { ...label, rest: title.text } });
  }
  const labels = pieces.flatMap((piece) => (piece.label && piece.label.parts.length > 1 ? [piece.label] : []));
  const firstRule = labels.find((each, at) => followsClosely(each.parts, labels[at + 1]?.parts));
  const isChapter = title?.label && (title.label.word || title.label.parts[0]?.form === "digit");
  return { name, pieces, opening: (isChapter ? title.label : firstRule) ?? undefined };
}

/** By rule number, unless two pages open with the same one; then as the home page lists them; then by name. */
function sortPages(pages: Page[]): Page[] {
  const isHome = ({ name }: Page): boolean => /^(index|readme|summary)\./i.test(name);
  const listed = (pages.find(isHome)?.pieces ?? [])
    .flatMap(({ links = [] }) => links)
    .map(({ target }) => pageKey(target.replace(/#.*/, "")));
  const places = new Map([...listed.entries()].reverse().map(([at, key]) => [key, at]));
  const listedAt = ({ name }: Page): number => places.get(pageKey(name)) ?? listed.length;
  const numbers = pages.flatMap(({ opening }) => opening?.number ?? []);
  const byNumber = new Set(numbers).size === numbers.length;
  const groupOf = (page: Page): number => {
    if (!page.opening) return isHome(page) ? 0 : 3;
    return byNumber && page.opening.parts[0]?.form !== "digit" ? 2 : 1;
  };
  const precedes = (first?: Label, second?: Label): number =>
    Number(
      byNumber && first !== undefined && second !== undefined && skippedBetween(first.parts, second.parts) !== null,
    );
  return pages.toSorted(
    (a, b) =>
      groupOf(a) - groupOf(b) ||
      precedes(b.opening, a.opening) - precedes(a.opening, b.opening) ||
      listedAt(a) - listedAt(b) ||
      a.name.localeCompare(b.name, "en", { numeric: true }),
  );
}

/** A heading that most pages have at their top ("Rules Reference", the site's name) names none of them. */
function dropTemplateHeadings(pages: Page[], leftOut: LeftOut): void {
  const atTop = ({ pieces }: Page): Piece[] =>
    pieces.slice(0, 2).filter(({ kind, text, marker }) => kind === "heading" && !marker && !roleOf(text));
  const counts = countBy(pages.flatMap(atTop), ({ text }) => text);
  for (const page of pages) {
    if (page.pieces[1]?.kind !== "heading") continue;
    const repeated = atTop(page).find(({ text }) => (counts.get(text) ?? 0) > Math.max(pages.length / 2, 1));
    if (!repeated) continue;
    page.pieces = page.pieces.filter((piece) => piece !== repeated);
    leftOut.push({ reason: "heading repeated on most pages", text: repeated.text });
  }
}

/** Puts a document's files in reading order. Among pages of numbered rules, a page without numbers is commentary. */
export function joinPages(files: NamedFile[], leftOut: LeftOut): Piece[] {
  const pages = sortPages(files.filter(({ blocks }) => blocks.length > 0).map(toPage));
  if (pages.length > 1) dropTemplateHeadings(pages, leftOut);
  if (
    pages.filter(({ pieces, opening }) => opening && pieces.some(({ label }) => (label?.parts.length ?? 0) > 1))
      .length >= Math.max(pages.length / 3, 2)
  ) {
    for (const { opening, pieces } of pages) {
      const role = roleOf(pieces[0]?.text ?? "");
      if (!opening && role !== "glossary" && role !== "matter") for (const piece of pieces) piece.isNote = true;
    }
  }
  return pages.flatMap(({ pieces }) => pieces);
}
