import { foldedWords } from "../../base/fold.js";
import { followsClosely, opensBook } from "./chain.js";
import type { Piece } from "./piece.js";

const ANNOUNCES =
  /\b(?:change ?log|(?:revision|version|document|change|update) history|(?:history|summary|list) of (?:changes|revisions|updates)|(?:edition|version) changes|update summary)\b|^(?:what ?s new|changes (?:in|from|since) (?:this|the last|the previous|version|v?\d))/;
const LONGEST_LOG = 200;

function announcesLog({ text, label }: Piece): boolean {
  return text.length <= 60 && !label && !text.endsWith(".") && ANNOUNCES.test(foldedWords(text).join(" "));
}

function hasFullNumber({ label }: Piece): boolean {
  return label !== null && label.parts.length > 1;
}

/** The pieces after a log's heading, up to the next heading of its rank or the place where the rules go on. */
function entriesAfter(heading: Piece, later: Piece[], lastRule: Piece | undefined): Piece[] {
  const rank = heading.kind === "heading" ? heading.level : Infinity;
  const end = later.findIndex(
    ({ file, kind, level, label }) =>
      file !== heading.file ||
      (kind === "heading" && level <= rank) ||
      followsClosely(lastRule?.label?.parts, label?.parts),
  );
  const entries = (end < 0 ? later : later.slice(0, end)).filter(hasFullNumber);
  if (lastRule || (end >= 0 && rank < Infinity)) return entries;
  // Nothing marks the end of a log at the front, so it lasts until the numbers start from the beginning.
  const start = entries.findLastIndex(
    ({ label }, at) => label && opensBook(label.parts) && !followsClosely(entries[at - 1]?.label?.parts, label.parts),
  );
  return start >= 0 ? entries.slice(0, start) : end >= 0 ? entries : [];
}

/** The numbers in a list of changes are versions, or the rules that were changed. They stay text. */
export function disregardChangeLogs(pieces: Piece[]): void {
  let lastRule: Piece | undefined;
  for (const [at, piece] of pieces.entries()) {
    if (hasFullNumber(piece)) lastRule = piece;
    if (!announcesLog(piece)) continue;
    for (const entry of entriesAfter(piece, pieces.slice(at + 1, at + LONGEST_LOG), lastRule)) entry.label = null;
  }
}
