import { followsClosely } from "./chain.js";
import { type Label, readLabel } from "./label.js";
import type { LeftOut, Piece } from "./piece.js";

/** "7.3 .2", "7.3. 2" or "7-3 -2". */
const SPACED = /^\d{1,4}(?: ?[.-] ?\d{1,3}| \d(?=[.-]\d)){1,6}/;
/** A page's number, a mark of revision or a list's own count. */
const STRAY_START = /^(?:\d{1,3}[.)]? |[^\p{L}\p{N}\s(["“‘']{1,3} ?)(?=\d)/u;

function repairsOf({ text }: Piece): { text: string; stray?: string }[] {
  const spaced = SPACED.exec(text)?.[0] ?? "";
  const stray = STRAY_START.exec(text)?.[0];
  return [
    ...(spaced.includes(" ") ? [{ text: spaced.replaceAll(" ", "") + text.slice(spaced.length) }] : []),
    ...(stray ? [{ text: text.slice(stray.length), stray }] : []),
  ];
}

/** Converters put spaces inside a number, or something before it. It is mended only if it then comes next in the book. */
export function mendBrokenNumbers(pieces: Piece[], leftOut: LeftOut): void {
  const isFull = (label: Label | null): label is Label => label !== null && label.parts.length > 1;
  // The line before can start with a wrapped reference, so a few are remembered.
  let recent: Label[] = [];
  const comesNext = (label: Label | null): boolean =>
    isFull(label) && recent.some(({ parts }) => followsClosely(parts, label.parts));
  const printed = new Set(pieces.flatMap(({ label, mayContinue }) => (mayContinue ? [] : (label?.number ?? []))));
  for (const piece of pieces) {
    const isSound = comesNext(piece.label) && !recent.some(({ number }) => number === piece.label?.number);
    for (const { text, stray } of isSound || piece.kind === "table" ? [] : repairsOf(piece)) {
      const label = readLabel(text);
      if (!label || printed.has(label.number) || !comesNext(label) || /^\p{Ll}/u.test(label.rest)) continue;
      if (stray) leftOut.push({ reason: "mark before a number", text: stray.trim() });
      Object.assign(piece, { text, label, lead: undefined });
      break;
    }
    if (isFull(piece.label)) recent = [...recent.slice(-2), piece.label];
  }
}
