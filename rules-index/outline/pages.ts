import type { ReadFile } from "../read/block.js";
import { followsClosely, skippedBetween } from "./chain.js";
import { countBy } from "./count-by.js";
import { type Label, readLabel } from "./label.js";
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

function comparePages(a: Page, b: Page): number {
  const placeOf = ({ name, opening }: Page): number =>
    opening ? (opening.parts[0]?.form === "digit" ? 1 : 2) : /^(index|readme)\./i.test(name) ? 0 : 3;
  const precedes = (first?: Label, second?: Label): number =>
    Number(first !== undefined && second !== undefined && skippedBetween(first.parts, second.parts) !== null);
  return (
    placeOf(a) - placeOf(b) ||
    precedes(b.opening, a.opening) - precedes(a.opening, b.opening) ||
    a.name.localeCompare(b.name, "en", { numeric: true })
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
  const pages = files
    .filter(({ blocks }) => blocks.length > 0)
    .map(toPage)
    .sort(comparePages);
  if (pages.length > 1) dropTemplateHeadings(pages, leftOut);
  if (pages.filter(({ opening }) => opening).length >= Math.max(pages.length / 3, 2)) {
    for (const { opening, pieces } of pages) {
      const role = roleOf(pieces[0]?.text ?? "");
      if (!opening && role !== "glossary" && role !== "matter") for (const piece of pieces) piece.isNote = true;
    }
  }
  return pages.flatMap(({ pieces }) => pieces);
}
