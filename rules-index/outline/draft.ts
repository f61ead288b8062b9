import type { SectionKind } from "../document.js";
import { isBareLetter } from "./label.js";
import { type Piece, printedText } from "./piece.js";
import { isFinished } from "./prose.js";

/** A section while the tree is still being built. */
export interface Draft {
  /** The heading, numbered line or item that opens it. */
  head: Piece | null;
  title: string | null;
  body: Piece[];
  kind: SectionKind;
  terms: string[];
  parent: Draft | null;
  children: Draft[];
  /** Its printed number. */
  number?: string;
  /** For a section with no name of its own, what follows its owner's name in its address: "note 3a". */
  place?: { owner: Draft; suffix: string };
}

export function newDraft(fields: Partial<Draft>): Draft {
  return { head: null, title: null, body: [], kind: "rule", terms: [], parent: null, children: [], ...fields };
}

export function adopt(parent: Draft, child: Draft): Draft {
  child.parent = parent;
  parent.children.push(child);
  return child;
}

/** A section and those above it, innermost first. */
export function lineage(draft: Draft): Draft[] {
  const line: Draft[] = [];
  for (let each: Draft | null = draft; each; each = each.parent) line.push(each);
  return line;
}

export function descendants(root: Draft): Draft[] {
  const found: Draft[] = [];
  const waiting = root.children.toReversed();
  for (let draft = waiting.pop(); draft; draft = waiting.pop()) {
    found.push(draft);
    for (const child of draft.children.toReversed()) waiting.push(child);
  }
  return found;
}

/** A piece that holds only the given words of `piece`, without its label. */
export function withText(piece: Piece, text: string): Piece {
  return { ...piece, kind: "paragraph", text, marker: undefined, label: null, mayContinue: false };
}

export function textOf(body: Piece[]): string {
  const parts = body.map((piece, at) => {
    const before = body[at - 1];
    if (!before) return printedText(piece);
    const { label } = piece;
    const isListItem = label?.parts.length === 1 && !isBareLetter(label) && /[.)]/.test(label.marks) && label.rest;
    const continues = piece.mayContinue && !(isListItem && (isFinished(before.text) || before.label));
    const space = /\d-$/.test(before.text.slice(-2)) ? "" : " ";
    return (continues ? space : "\n") + printedText(piece);
  });
  return parts.join("").trim();
}
