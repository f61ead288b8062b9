import { foldedWords } from "../../base/fold.js";
import { runsOf, shareOf } from "../read/tally.js";
import { type LeftOut, type Piece, printedText } from "./piece.js";
import { endsSentence } from "./prose.js";
import { roleOf } from "./roles.js";

const DOTS = /(?:[.·] ?){6}|…{3}/;
const FEWEST_ENTRIES = 5;

function titleOf({ label, text }: Piece): string {
  return foldedWords((label?.rest ?? text).slice(0, 100).split(DOTS)[0] ?? "")
    .slice(0, 2)
    .join(" ");
}

function isProse({ text }: Piece): boolean {
  return !DOTS.test(text) && endsSentence(text) && text.split(" ").length > 6;
}

/**
 * A contents list that was taken from a PDF can have its numbers, titles and pages in any order. Its dotted lines still
 * show where it is, so all that lies between them goes.
 */
export function dropDottedContents(pieces: Piece[], leftOut: LeftOut): Piece[] {
  const dotted = [...pieces.entries()].filter(([, { text }]) => DOTS.test(text));
  if (dotted.length < FEWEST_ENTRIES) return pieces;
  const lastAt = new Map(pieces.map((piece, at) => [titleOf(piece), at]));
  const dropped = new Set<Piece>();
  for (const run of runsOf(dotted, ([at], [before]) => !pieces.slice(before, at).some(isProse))) {
    const [start, end] = [run[0][0], (run.at(-1)?.[0] ?? 0) + 1];
    const entries = run.map(([, piece]) => piece).filter(titleOf);
    const echoed = shareOf(entries, (entry) => (lastAt.get(titleOf(entry)) ?? 0) >= end);
    if (entries.length < FEWEST_ENTRIES || echoed < 0.6) continue;
    const list = pieces.slice(roleOf(pieces[start - 1]?.text ?? "") === "contents" ? start - 1 : start, end);
    for (const piece of list) dropped.add(piece);
    leftOut.push({ reason: "contents list", text: list.map(printedText).join("\n") });
  }
  return pieces.filter((piece) => !dropped.has(piece));
}
