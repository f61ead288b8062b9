import type { Block } from "../read/block.js";
import { type Label, readLabel } from "./label.js";
import { looksLikeTitle } from "./prose.js";
import type { Role } from "./roles.js";

/** A block, with what the outliner has worked out about it so far. */
export interface Piece extends Block {
  file: string;
  label: Label | null;
  /** A heading only by its looks: its format does not say so. */
  guessed?: boolean;
  role?: Role;
  /** An item of a notes list, or a heading above such lists. */
  isNote?: boolean;
  /** On a heading that was worked out from its entry: the names that lead to it. */
  terms?: string[];
  /** Links and names that this part of the book points to, though they are no part of its text. */
  related?: { text: string; target?: string }[];
  numbering?: Numbering;
}

/** A label that has been accepted as a rule's number. */
export interface Numbering {
  address: string;
  parent: Piece | null;
  /** The run of numbers that it belongs to. Appendices, or parts around the chapters, are runs of their own. */
  series: string;
  /** The book has already used this number. */
  repeated?: boolean;
  /** Printed out of sequence, as when columns were read in the wrong order. */
  displaced?: boolean;
}

export type LeftOut = { reason: string; text: string }[];

export function toPiece(block: Block, file: string): Piece {
  if (block.kind === "table" || block.kind === "aside") return { ...block, file, label: null };
  const marked = block.marker ? readLabel(block.marker) : null;
  if (marked && !marked.rest) return { ...block, file, label: { ...marked, rest: block.text } };
  const typed = readLabel(block.text);
  // "- 9f) Text" is a numbered rule in a bullet list, but "- 12 Tokens" is a count.
  const isCount = block.kind === "item" && typed !== null && /^\d+$/.test(typed.number) && !typed.marks && !typed.word;
  return { ...block, file, label: isCount ? null : typed };
}

/** Whether the format itself supplied the label, which therefore cannot be a stray number. */
export function hasMarkedLabel(piece: Piece): boolean {
  return piece.marker !== undefined && piece.label?.rest === piece.text;
}

export function printedText({ marker, kind, text }: Block): string {
  const shown = marker ?? (kind === "item" ? "•" : "");
  return shown && text ? `${shown} ${text}` : shown || text;
}

export function isHeadingLike(piece: Piece): boolean {
  return piece.kind === "heading" || looksLikeTitle(piece.label?.rest ?? piece.text);
}
