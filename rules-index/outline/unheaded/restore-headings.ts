import { type Piece, toPiece } from "../piece.js";
import { findEntries } from "./entries.js";
import { numberEntries } from "./entry-numbers.js";

/** With fewer paragraphs than this to each heading or number, a book has an outline of its own. */
const PARAGRAPHS_PER_HEADING = 15;

/** Gives a pasted glossary back the headings that it lost, as far as its text shows what they were. */
export function restoreHeadings(pieces: Piece[], warnings: string[]): Piece[] {
  const signposts = pieces.filter(({ kind, label }) => kind === "heading" || (label?.parts.length ?? 0) > 1);
  const isDeclared = signposts.filter(({ kind, guessed }) => kind === "heading" && !guessed).length > 1;
  const isList = pieces.filter(({ label }) => label?.marks).length > pieces.length / 2;
  if (isDeclared || isList || (signposts.length - 1) * PARAGRAPHS_PER_HEADING > pieces.length) return pieces;
  const entries = findEntries(pieces);
  if (entries.length === 0) return pieces;
  numberEntries(entries, pieces);
  const byStart = new Map(entries.map((entry) => [entry.at, entry]));
  const printed = new Set(signposts);
  const hasNumbers = entries.some(({ number, at }) => number && !printed.has(pieces[at] as Piece));
  warnings.push(
    `The text has lost its headings, so its entries were found by the terms that they define${hasNumbers ? ", and numbered from its own cross-references" : ""}. Check them.`,
  );
  return pieces.flatMap((piece, at): Piece[] => {
    const entry = byStart.get(at);
    if (!entry) return [piece];
    if (printed.has(piece)) {
      const isHeading = piece.kind === "heading" || (piece.label?.rest.length ?? 0) < 100;
      const text = piece.text.replace(/ ?#+$/, "");
      return [
        isHeading
          ? {
              ...piece,
              ...toPiece({ kind: "heading", text, level: 1 }, piece.file),
              guessed: false,
              terms: entry.names,
            }
          : piece,
      ];
    }
    const heading = toPiece(
      { kind: "heading", text: entry.names[0] ?? "", level: 1, marker: entry.number, page: piece.page },
      piece.file,
    );
    return [{ ...heading, terms: entry.names }, piece];
  });
}
