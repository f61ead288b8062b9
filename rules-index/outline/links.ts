import { posix } from "node:path";
import { type LeftOut, type Piece, printedText } from "./piece.js";
import { roleOf } from "./roles.js";

export function isInternal(target: string): boolean {
  return !/^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(target);
}

/** The same for a page's file and for a link to it, which often leaves out the extension. */
export function pageKey(path: string): string {
  const { name, dir } = posix.parse(path.replace(/\?.*/, ""));
  return (name === "index" ? posix.basename(dir) : name).toLowerCase();
}

function isOnlyLink({ kind, text, links }: Piece): boolean {
  const link = links?.length === 1 ? links[0] : undefined;
  return (
    kind === "item" &&
    link !== undefined &&
    isInternal(link.target) &&
    text.endsWith(link.text) &&
    text.length - link.text.length < 10
  );
}

function namesIn(list: string): { text: string }[] {
  return list.split(/[,;\n]/).map((name) => ({ text: name.trim().replace(/\.$/, "") }));
}

/** Takes out menus and "Related topics" lists. A related list's entries stay on the piece before it, as references. */
export function liftLinkLists(pieces: Piece[], leftOut: LeftOut): Piece[] {
  const kept: Piece[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    const [, opening = "", inline] = /^([\p{L} ]{7,20}): (.+)$/u.exec(piece.text) ?? [];
    const isInline =
      inline !== undefined && /^related/i.test(opening) && roleOf(opening) === "related" && !/\. /.test(inline);
    const isRelated = roleOf(piece.text) === "related";
    const start = isRelated ? at + 1 : at;
    const isEntry = (each?: Piece): boolean =>
      each?.file === piece.file && (isOnlyLink(each) || (isRelated && each.kind === "item" && each.text.length < 60));
    let end = start;
    while (isEntry(pieces[end])) end++;
    const isEmpty = isRelated && (pieces[end]?.kind ?? "heading") === "heading";
    if (!isInline && !isEmpty && end - start < (isRelated ? 1 : 3)) {
      kept.push(piece);
      continue;
    }
    const list = pieces.slice(at, Math.max(end, at + 1));
    at += list.length - 1;
    const before = kept.at(-1);
    if (before && (isInline || isRelated)) {
      const entries =
        inline && isInline ? namesIn(inline) : list.slice(1).map(({ links, text }) => links?.[0] ?? { text });
      before.related = [...(before.related ?? []), ...entries];
    } else if (before?.kind === "heading" && !before.label && (pieces[end]?.kind ?? "heading") === "heading") {
      if (kept.at(-2)?.file === before.file) list.unshift(kept.pop() as Piece);
    }
    leftOut.push({
      reason: isInline || isRelated ? "related topics" : "list of links",
      text: list.map(printedText).join("\n"),
    });
  }
  return kept;
}
