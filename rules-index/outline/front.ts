import { foldedWords } from "../../base/fold.js";
import { shareOf } from "../read/tally.js";
import { adopt, type Draft, descendants, newDraft, textOf } from "./draft.js";
import { type LeftOut, type Piece, printedText } from "./piece.js";
import { looksLikeTitle } from "./prose.js";
import { FUNCTION_WORDS } from "./unheaded/terms.js";

const LEGAL = /licen[sc]e|copyright|©/i;
const MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\\.?";
const EDITIONS = [
  /\b(?:version|revision|ver\.|rev\.) ?:? ?v?\d+(?:\.\d+){0,3}[a-z]?\b|\bv\d+(?:\.\d+){1,3}\b/i,
  new RegExp(
    `\\b(?:\\d{1,2} )?${MONTH} (?:\\d{1,2}(?:st|nd|rd|th)?,? )?(?:19|20)\\d\\d\\b|\\b20\\d\\d-\\d\\d-\\d\\d\\b`,
    "i",
  ),
  /\b(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|fifth|deluxe|revised|(?:19|20)\d\d) edition\b/i,
];

/** The version or date on a book's first lines. A long paragraph's dates are more often history. */
export function findEdition(pieces: Piece[]): string | null {
  const lines = pieces
    .slice(0, 15)
    .filter(({ text, label }) => text.length < 200 && (label?.parts.length ?? 0) < 2 && !LEGAL.test(text));
  const front = lines.map(({ text }) => text).join("\n");
  return EDITIONS.map((pattern) => pattern.exec(front)?.[0]).find(Boolean) ?? null;
}

/** The first line is the book's title if it is an unnumbered heading with no equal. */
export function findTitle(pieces: Piece[]): Piece | undefined {
  const [first] = pieces;
  if (first?.kind !== "heading" || first.numbering || first.role || first.terms) return undefined;
  if (pieces.at(-1)?.file !== first.file) return undefined;
  const peers = pieces.filter(({ kind, level }) => kind === "heading" && level <= first.level);
  const startsText = pieces[1]?.kind !== "heading" && !pieces[1]?.numbering && (pieces[1]?.text.length ?? 0) > 80;
  return peers.length === 1 || (first.guessed && !startsText) ? first : undefined;
}

/** A title that breaks off goes on in the next line, or in a logo that cannot be read. */
export function wholeTitle(title: Piece | undefined, after: Piece | undefined): string | undefined {
  if (!title || !/ (?:of|the|for|to|and|de|du|des|der|von)$/i.test(title.text)) return title?.text;
  const goesOn = after && !after.label && !after.role && looksLikeTitle(after.text);
  return goesOn ? `${title.text} ${after.text}` : undefined;
}

/** The book's title is no chapter: what it heads moves up to the top, and text before any heading gets a section. */
export function settleFront(root: Draft, title: Piece | undefined, leftOut: LeftOut): void {
  const [first] = root.children;
  if (first && first.head === title) {
    const lifted = first.children.filter(({ head }) => head?.role !== "notes");
    first.children = first.children.filter(({ head }) => head?.role === "notes");
    for (const child of lifted) child.parent = root;
    const isEmpty = first.body.length === 0 && first.children.length === 0 && lifted.length + root.children.length > 1;
    if (isEmpty) leftOut.push({ reason: "title", text: printedText(title) });
    root.children = [...(isEmpty ? [] : [first]), ...lifted, ...root.children.slice(1)];
  }
  const isSubtitle = ({ head, body, children }: Draft): boolean =>
    head?.guessed === true && body.length === 0 && children.length === 0;
  const subtitles = root.children.splice(
    0,
    Math.max(
      root.children.findIndex((child) => !isSubtitle(child)),
      0,
    ),
  );
  for (const { title: text } of subtitles) leftOut.push({ reason: "title", text: text ?? "" });
  if (root.body.length > 0) root.children.unshift(newDraft({ body: root.body, parent: root }));
  root.body = [];
}

/** A player aid on the back page can sit beneath the index or the credits. Prose shows that it is neither. */
export function reclaimFromMatter(root: Draft): void {
  for (const draft of descendants(root)) {
    if (draft.kind !== "matter" || draft.head?.role || draft.number) continue;
    const text = textOf(draft.body);
    const share = shareOf(foldedWords(text), (word) => FUNCTION_WORDS.has(word));
    if (share > 0.3 && !LEGAL.test(text)) draft.kind = "rule";
  }
}

/** Makes an excerpt chapter `prefix` of its book, unless its numbers already say so. */
export function applyPrefix(root: Draft, prefix: string, title: Piece | undefined): void {
  const rules = descendants(root).filter(({ number }) => number);
  if (rules.length > 0 && rules.every(({ number }) => number === prefix || number?.startsWith(`${prefix}.`))) {
    if (rules.some(({ number }) => number !== prefix)) return;
  }
  const joiner = /^\p{Lu}$/u.test(prefix) && rules.some(({ number }) => number?.includes(".")) ? "" : ".";
  for (const rule of rules) rule.number = `${prefix}${/^\d/.test(rule.number ?? "") ? joiner : "."}${rule.number}`;
  const [first] = root.children;
  const chapter = first && first.head === title ? first : newDraft({ body: root.body });
  for (const child of root.children) if (child !== chapter) adopt(chapter, child);
  chapter.number = prefix;
  [root.body, root.children] = [[], []];
  adopt(root, chapter);
}
