import { shareOf } from "../read/tally.js";
import { followsClosely } from "./chain.js";
import { type Label, readLabel } from "./label.js";
import { type Piece, toPiece } from "./piece.js";

interface Row {
  cells: string[];
  /** Set if the first cell holds a number and nothing else. */
  label: Label | null;
}

function rowsOf({ text }: Piece): Row[] {
  return text.split("\n").map((row) => {
    const cells = row.split(/(?:^| )\|(?= |$)/).flatMap((cell) => cell.trim() || []);
    const label = readLabel(cells[0] ?? "");
    return { cells, label: label?.rest === "" ? label : null };
  });
}

function isProse({ cells }: Row): boolean {
  return cells.some((cell) => cell.split(" ").length > 4);
}

/** A table of dice results has plain numbers and ranges, and one of figures has many columns and no sentences. */
function holdsRules(rows: Row[], fillsBook: boolean): boolean {
  const labelled = rows.filter(({ label }) => label);
  const full = labelled.flatMap(({ label }) => (label && label.parts.length > 1 ? [label.parts] : []));
  const counts = full.length > 2 && shareOf([...full.keys()], (at) => followsClosely(full[at - 1], full[at])) >= 0.6;
  const isNumber = ({ label, cells }: Row): boolean =>
    Boolean(label?.marks || label?.number.includes(".")) && (cells.length <= 3 || fillsBook);
  const rules = labelled.filter((row) => isProse(row) && (counts || isNumber(row)));
  return labelled.length >= rows.length / 2 && rules.length >= rows.length / 4;
}

function lineOf({ cells: [first = "", ...others], label }: Row): string {
  return label ? `${first} ${others.join(others.length > 2 ? " | " : " ")}`.trim() : [first, ...others].join(" ");
}

/** A table with a rule's number in each first cell is only a way to hang the numbers in the margin. */
export function unpackLayoutTables(pieces: Piece[]): Piece[] {
  const tables = new Map(pieces.filter(({ kind }) => kind === "table").map((table) => [table, rowsOf(table)]));
  const length = pieces.reduce((sum, { text }) => sum + text.length, 0);
  // Some pages give each rule a table of its own. Those are judged together.
  const lone = [...tables.values()].flatMap((rows) => (rows.length === 1 && rows[0]?.label ? rows : []));
  const loneRules = new Set(holdsRules(lone, false) ? lone : []);
  return pieces.flatMap((piece) => {
    const rows = tables.get(piece);
    if (!rows || !(loneRules.has(rows[0] as Row) || holdsRules(rows, piece.text.length > length * 0.8))) return [piece];
    return rows.map((row) => toPiece({ ...piece, kind: "paragraph", text: lineOf(row) }, piece.file));
  });
}
