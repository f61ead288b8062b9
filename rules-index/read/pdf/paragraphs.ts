import { lastOf } from "../tally.js";
import { isCutOff, type Paragraph, readsOn, relationOf } from "./breaks.js";
import type { Column } from "./columns.js";
import { boxAround, type Line, sameSize, textOf } from "./geometry.js";
import { passagesOf, type Table } from "./tables.js";
import { mainStyle, type Typography } from "./typography.js";

export type Piece = Paragraph | { table: Table };

/** How many captions, footnotes and sidebar paragraphs may stand between the halves of a sentence. */
const MOST_INTERRUPTIONS = 12;

export function linesIn(piece: Piece): Line[] {
  return "lines" in piece ? piece.lines : piece.table.flat(2);
}

export function piecesOf(columns: Column[], typography: Typography): Piece[] {
  const pieces: Piece[] = [];
  for (const column of columns) {
    const box = boxAround(column);
    for (const passage of passagesOf(column, typography.size)) {
      if ("table" in passage) {
        pieces.push(passage);
        continue;
      }
      let open: Paragraph | undefined;
      for (const line of passage.lines) {
        const last = pieces.at(-1);
        const before = open ?? (last && "lines" in last ? last : undefined);
        const relation = before ? relationOf(line, before, box, typography) : "starts";
        open = relation === "continues" ? before : interruptedBy(line, pieces, open !== undefined);
        if (open) {
          open.lines.push(line);
          open.lastColumn = box;
        } else {
          open = { lines: [line], column: box, lastColumn: box, mayContinue: relation === "may continue" };
          pieces.push(open);
        }
      }
    }
  }
  return pieces;
}

/** The unfinished sentence that a line takes up, past a caption, a footnote or a sidebar. */
function interruptedBy(line: Line, pieces: Piece[], midColumn: boolean): Paragraph | undefined {
  const isLowerCase = /^\p{Ll}/u.test(textOf(line.words));
  const recent = pieces.slice(-MOST_INTERRUPTIONS).reverse();
  for (const [i, piece] of recent.entries()) {
    if (!("lines" in piece)) continue;
    const last = lastOf(piece.lines);
    if (!sameSize(last.size, line.size) || line.page - last.page > 2) continue;
    if (i > 0 && isCutOff(piece, line) && readsOn(line, last)) return piece;
    if (piece.mayContinue) break;
    if ((midColumn || !isLowerCase) && mainStyle(last.words) === mainStyle(line.words)) break;
  }
  return undefined;
}
