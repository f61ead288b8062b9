import { grouped } from "../../base/grouped.js";
import { shareOf } from "../read/tally.js";
import { followsClosely, opensBook } from "./chain.js";
import { type Label, readLabel } from "./label.js";
import type { Piece } from "./piece.js";

const NUMBER_IN_ANY_STYLE =
  /^([^\d\n]{0,14}?)(\d{1,4}(?:(\. ?|[-:/_−ー・·])\d{1,4}(?:\3\d{1,4}){0,6})?[a-z]?)(?:[.:)\]】」]{1,2}|(?= |$)) ?(?![\d,;])/u;
/** What books count besides their rules. */
const NOT_A_RULE =
  /^(?:fig|tab|abb|diag|illus|chart|map|ex|ej|beisp|note|step|see|v$|ver|rev|rel|upd|patch|p$|page|q$|day|week|round|turn|level|[图図表例])/i;
const FEWEST_RULES = 8;

interface Sighting {
  piece: Piece;
  label: Label;
  lead: string;
  separator: string;
}

function sight(piece: Piece): Sighting[] {
  if (piece.kind === "table" || (piece.label && (piece.label.parts.length > 1 || piece.label.word))) return [];
  const [printed = "", lead = "", digits = "", separator = ""] = NUMBER_IN_ANY_STYLE.exec(piece.text) ?? [];
  const word = lead.replace(/^\P{L}+|\P{L}+$/gu, "");
  if (!printed || word.includes(" ") || NOT_A_RULE.test(word)) return [];
  const plain = readLabel(digits.replace(/[^\da-z]+/g, /[-−ー]/.test(separator) ? "-" : "."));
  if (!plain) return [];
  const number = /[:/]/.test(separator) ? digits : plain.number;
  const rest = piece.text.slice(printed.length).replace(/^[-–—|] /, "");
  return [{ piece, lead, separator, label: { ...plain, number, word, rest } }];
}

/** Times and dates count upwards too, but not from 1.1 through several chapters. */
function countsLikeRules(rules: Sighting[]): boolean {
  const numbers = rules.map(({ label }) => label.parts);
  const chapters = new Set(numbers.map(([chapter]) => chapter?.text));
  const close = shareOf([...numbers.keys()], (at) => followsClosely(numbers[at - 1], numbers[at]));
  return close >= 0.7 && chapters.size > 1 && numbers.some(opensBook);
}

/**
 * A book may set its numbers in a way of its own: "CR 7.3", "➤ 7.3", "7:3". Where most of its numbered lines start in
 * one such way, and count upwards, they are labels.
 */
export function learnHouseStyle(pieces: Piece[]): void {
  const known = pieces.filter(({ label }) => label && label.parts.length > 1).length;
  const sightings = pieces.flatMap(sight);
  const styles = grouped(
    sightings.filter(({ separator }) => separator),
    ({ lead, separator }) => `${lead}\n${separator}`,
  );
  for (const rules of styles.values()) {
    if (rules.length < Math.max(FEWEST_RULES, known * 2) || !countsLikeRules(rules)) continue;
    const chapters = sightings.filter(
      ({ lead, separator, piece }) => !separator && !piece.label && lead === rules[0]?.lead,
    );
    for (const { piece, label } of [...rules, ...chapters]) piece.label = label;
  }
}
