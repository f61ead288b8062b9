import { fold } from "../../base/fold.js";

export interface Worded {
  title: string | null;
  text: string;
}

/** A number with parts, or one that is cited: what changes in a rule's text when other rules are renumbered. */
const CITED_NUMBER = /\b[a-z]?\d+(?:[.-]\d+)+[a-z]*\b|(?<=(?:\b(?:rules?|sections?|see)|§)\s?)\d+\b/g;
const ANY_NUMBER = /\b[a-z]?\d+(?:[.-]\d+)*[a-z]*\b/g;

/** Typography aside: case, spacing and the shapes of quotation marks and dashes are no change of words. */
function plain({ title, text }: Worded): string {
  return fold(`${title ?? ""} ${text}`)
    .replace(/[“”"]/g, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** The same for two sections that differ at most in the numbers that they cite. */
export function signatureOf(section: Worded): string {
  return plain(section).replace(CITED_NUMBER, "#");
}

/** Whether the words are the same, but for citations that followed their rule to the address that `renumbering` gives. */
export function sameWords(
  before: Worded & { references: string[] },
  after: Worded,
  renumbering: ReadonlyMap<string, string>,
): boolean {
  if (before.text === after.text && before.title === after.title) return true;
  const [old, current] = [plain(before), plain(after)];
  if (old.replace(ANY_NUMBER, "#") !== current.replace(ANY_NUMBER, "#")) return false;
  // The 3 of "draw 3 cards" is no citation, even if topic 3 has become topic 4.
  const cited = new Set([...(old.match(CITED_NUMBER) ?? []), ...before.references.map(fold)]);
  const now = current.match(ANY_NUMBER) ?? [];
  return (old.match(ANY_NUMBER) ?? []).every(
    (number, i) => number === now[i] || (cited.has(number) && renumbering.get(number) === now[i]),
  );
}
