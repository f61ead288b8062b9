import { foldedWords } from "../../base/fold.js";
import type { Label } from "./label.js";
import { type LeftOut, type Piece, printedText } from "./piece.js";
import { endsSentence } from "./prose.js";
import { roleOf } from "./roles.js";

const LEADER = /(?:[.·_…] ?){4}\s?\d|…\s?\d|[ |] ?(?:[Pp]age|Seite|p\.) \d{1,3}$/;
const LONGEST_ENTRY = 120;
const LONGEST_LIST = 600;

/** A contents list often gives chapter 7.0 as 7, and shortens its title. */
function labelKey({ number, rest }: Label): string {
  return `${number.replace(/\.0+$/, "")} ${foldedWords(rest.slice(0, 40))[0] ?? ""}`;
}

/** The same for a contents entry and the heading that it stands for. */
function entryKey({ label, text }: Piece): string {
  if (endsSentence(text)) return label && text.length <= LONGEST_ENTRY ? text : "";
  const words = foldedWords((label?.rest ?? text).slice(0, LONGEST_ENTRY));
  if (label && (label.parts.length > 1 || words.length > 0)) return labelKey(label);
  return words.join(" ").replace(/(?: page)? \d+$/, "");
}

function isPaged({ text, kind }: Piece): boolean {
  if (!LEADER.test(text)) return false;
  return text.length < LONGEST_ENTRY || kind === "table" || text.split(LEADER).length > text.length / 200;
}

interface Run {
  end: number;
  entries: number;
  numbered: number;
  paged: number;
  /** Entries whose heading is found further on. A table of costs has leaders and numbers too, but none of these. */
  echoed: number;
}

/** Follows the entries from `start`, past the odd line that is none, up to the first heading that they list. */
function followRun(pieces: Piece[], start: number, isEchoed: (at: number) => boolean): Run {
  const run = { end: start, entries: 0, numbered: 0, paged: 0, echoed: 0 };
  const isEntry = (at: number): boolean => isEchoed(at) || isPaged(pieces[at] as Piece);
  const listed = new Set<string>();
  const listedKeys = new Set<string>();
  for (let at = start; at < pieces.length && at - run.end < 4; at++) {
    const piece = pieces[at] as Piece;
    const hasLeader = LEADER.test(piece.text);
    if (!hasLeader && (piece.text.length > LONGEST_ENTRY || (endsSentence(piece.text) && !isEntry(at)))) break;
    const key = piece.text.toLowerCase().replace(/[\s.]*\d+$/, "");
    // "A. General" can stand under every chapter.
    const isLetter = piece.label?.parts.length === 1 && piece.label.parts[0]?.form !== "digit";
    if (!hasLeader && listed.has(key) && ((piece.label && !isLetter) || listed.values().next().value === key)) break;
    if (run.entries > 2 && /^table/i.test(piece.text) && roleOf(piece.text) === "contents") break;
    if (!isEntry(at) && piece.label && listedKeys.has(entryKey(piece))) break;
    if (!isEntry(at)) continue;
    listed.add(key);
    listedKeys.add(entryKey(piece));
    run.end = at + 1;
    run.entries++;
    if (isEchoed(at)) run.echoed++;
    if (piece.label && (piece.label.parts.length > 1 || piece.label.word)) run.numbered++;
    if (hasLeader || /\D \d{1,3}$/.test(piece.text.slice(-6))) run.paged++;
  }
  return run;
}

/**
 * A contents list with topics under its entries, or in two columns that were read across, is no run of entries. It lasts
 * to the last number before its first entry comes again, if no rule's text stands between.
 */
function endOfLooseList(pieces: Piece[], keys: string[], start: number): number {
  if (!pieces[start]?.label) return start;
  let end = start;
  for (let at = start + 1; at < Math.min(pieces.length, start + LONGEST_LIST); at++) {
    const { text, label } = pieces[at] as Piece;
    if (keys[at] === keys[start]) return end;
    if (text.length > LONGEST_ENTRY || (endsSentence(text) && text.split(" ").length > 5)) break;
    if (label?.rest) end = at + 1;
  }
  return start;
}

/** "I. Tides", "A. Ebb", "B. Flood", "II. Trade": two levels of labels, which all come again. */
function isOutline(list: Piece[], echoed: number): boolean {
  const labels = list.flatMap(({ label }) => (label?.marks ? label.number : []));
  return Math.min(labels.length, echoed) >= list.length * 0.8 && labels.length - new Set(labels).size >= 2;
}

/** A contents list repeats the book's numbers, so it goes before they are read. */
export function dropContents(pieces: Piece[], leftOut: LeftOut): Piece[] {
  const keys = pieces.map(entryKey);
  const lastAt = new Map(keys.map((key, at) => [key, at]));
  for (const [at, { label, kind }] of pieces.entries()) {
    if (label) lastAt.set(labelKey(label), at);
    if (label && kind === "heading") lastAt.set(foldedWords(label.rest).join(" "), at);
  }
  const isEchoed = (at: number): boolean =>
    /\p{L}/u.test(keys[at] ?? "") &&
    (lastAt.get(keys[at] ?? "") ?? 0) > at &&
    ((pieces[at]?.text.length ?? 0) <= LONGEST_ENTRY || isPaged(pieces[at] as Piece));
  const kept: Piece[] = [];
  let judgedUpTo = 0;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Piece;
    const isAnnounced = roleOf(piece.text) === "contents";
    if (!isAnnounced && (at < judgedUpTo || !(isEchoed(at) || isPaged(piece)))) {
      kept.push(piece);
      continue;
    }
    const run = followRun(pieces, isAnnounced ? at + 1 : at, isEchoed);
    const { entries, numbered, paged, echoed } = run;
    const end = Math.max(run.end, isAnnounced ? endOfLooseList(pieces, keys, at + 1) : 0);
    const next = pieces[at + 1];
    const isNearFront = at < Math.max(pieces.length / 4, 40);
    const isEmpty = isAnnounced && (/^table/i.test(piece.text) || (next && roleOf(next.text) === "contents"));
    const isList = isAnnounced
      ? entries >= 2 || paged >= 1 || numbered >= 1
      : (paged >= 3 && paged >= entries * 0.6 && Math.max(echoed, numbered) >= entries / 3) ||
        (entries >= 5 && isNearFront && (numbered >= entries * 0.6 || isOutline(pieces.slice(at, end), echoed)));
    judgedUpTo = end;
    if (!isList && !isEmpty) {
      kept.push(piece);
      continue;
    }
    const dropped = pieces.slice(at, isList ? end : at + 1);
    leftOut.push({ reason: "contents list", text: dropped.map(printedText).join("\n") });
    at += dropped.length - 1;
  }
  return kept;
}
