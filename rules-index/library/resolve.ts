import { nameKey } from "../../base/fold.js";
import { grouped } from "../../base/grouped.js";
import { DIVISION_WORDS } from "../outline/label.js";
import type { Finder, NameMatch } from "../search/types.js";
import type { Section } from "../section.js";
import { addressKey, enclosingKeys } from "./address.js";
import { type Book, IN_DOCUMENT } from "./book.js";
import { likeness } from "./likeness.js";

/** Parts the address from the rest of a suggestion's label, which a client may send back whole. */
export const LABEL_BREAK = " · ";

export type Resolution =
  | NameMatch
  /** Only the full book has that number; this is the summary of its topic. */
  | { kind: "summary"; section: Section; wanted: string }
  | { kind: "list"; sections: Section[]; absent: string[] };

const CITING_WORDS = `${DIVISION_WORDS}|rules|reg|para|par|topic|see|abs|absatz|no|nr|r`;
const IS_CITING_WORD = new RegExp(`^(?:${CITING_WORDS})$`, "iu");
/** What stands between the parts of "Rule 4, Section 2" or "第3条第2項". */
const BETWEEN_PARTS = new RegExp(`(?<=[\\s,])(?:${CITING_WORDS})\\.?(?=\\s)|[第제条條章節节項项조장항]`, "giu");
/** A bare space or comma parts only numbers that have parts of their own: "90 12" and "90,12" are one number. */
const BETWEEN_NUMBERS = /,\s+(?![\p{L}.]+\s+\w+(?:,|$))|[;&]|\band\b|(?<=\d[.-]\d+[a-z]?)[\s,+]+(?=§?\d+[.-]\d)/u;
const SAME_RULE_LIKENESS = 0.85;
const MOST_AT_ONCE = 12;

/** Two documents that print the same rule at one address are no reason to ask which. */
function among(found: readonly Section[]): NameMatch | undefined {
  const [section, ...also] = found;
  if (!section) return undefined;
  const same = also.every((other) => likeness(section, other) >= SAME_RULE_LIKENESS);
  return same ? { kind: "one", section, exact: true, also } : { kind: "several", candidates: [...found] };
}

function looksLikeNumber(text: string): boolean {
  return /^[§#\s]*(\p{L}[.-]?)?\d/u.test(text) && !/\p{L}{5}/u.test(text);
}

/** Drops "rule" or "LRR". Any other word goes only before a number with parts, or "Cruiser 2" would be topic 2. */
function withoutCitingWords(book: Book, text: string): string {
  const [, word = "", rest = ""] = /^[§#\s]*(\p{L}+)\.?(?:[\s§#:]+|(?=\d))(.+)$/u.exec(text) ?? [];
  if (!word || book.at(text).length) return text;
  const known =
    IS_CITING_WORD.test(word) || [...book.game.citedAs, book.game.id].some((name) => nameKey(name) === nameKey(word));
  const beforeParts = word.length > 1 && !/^[IVXL]+$/i.test(word) && /^\d+[.-]\d/.test(rest);
  return known || beforeParts ? withoutCitingWords(book, rest) : text;
}

function numbered(book: Book, text: string): Section[] {
  const bare = withoutCitingWords(book, text).trim();
  const at = (address: string): Section[] => book.at(address).filter((section) => section.numbered);
  const found = at(bare.replace(/^[§#\s]+|\.$/g, ""));
  return found.length ? found : at(bare.replace(BETWEEN_PARTS, " "));
}

function enclosing(book: Book, number: string): Section | undefined {
  return enclosingKeys(addressKey(number)).flatMap((key) => numbered(book, key))[0];
}

/** Books pad their numbers with zeros that nobody says: "053", "5.09", "7.0". */
function withoutPadding(address: string): string {
  return addressKey(address)
    .replace(/(?<!\d)0+(?=\d)/g, "")
    .replace(/\.0$/, "");
}

/** A book never changes, so its numbers are gone through once. */
const unpaddedNumbers = new WeakMap<Book, Map<string, Section[]>>();

function unpadded(book: Book, number: string): NameMatch | undefined {
  const byNumber =
    unpaddedNumbers.get(book) ??
    grouped(
      book.descendants(null).filter((section) => section.numbered),
      ({ address }) => withoutPadding(address),
    );
  unpaddedNumbers.set(book, byNumber);
  return among(byNumber.get(withoutPadding(number)) ?? []);
}

function absentNumber(book: Book, number: string): Resolution {
  const padded = unpadded(book, number);
  if (padded) return padded;
  const section = enclosing(book, number);
  if (section?.authority === "summary") return { kind: "summary", section, wanted: number };
  return {
    kind: "none",
    nearest: section ? [section, ...book.children(section).filter((child) => child.numbered)] : [],
  };
}

function range(book: Book, text: string): Resolution | undefined {
  const ends = text.split(/\s*(?:[-–—]|\bto\b)\s*/).map((end) => numbered(book, end)[0]);
  const [first, last] = ends;
  if (ends.length !== 2 || !first || !last || !/[.\s]/.test(text)) return undefined;
  const siblings = book.siblings(first);
  const sections = siblings.slice(siblings.indexOf(first), siblings.indexOf(last) + 1);
  return sections.length > 1 ? { kind: "list", sections, absent: [] } : undefined;
}

function list(book: Book, text: string): Resolution | undefined {
  const numbers = text.split(BETWEEN_NUMBERS).flatMap((piece) => withoutCitingWords(book, piece.trim()) || []);
  if (numbers.length < 2 || numbers.length > MOST_AT_ONCE || !numbers.every(looksLikeNumber)) return undefined;
  const sections = new Set<Section>();
  const absent: string[] = [];
  for (const number of numbers) {
    const [section] = numbered(book, number);
    const summary = section ? undefined : enclosing(book, number);
    if (section) sections.add(section);
    else absent.push(number);
    if (summary?.authority === "summary") sections.add(summary);
  }
  return sections.size ? { kind: "list", sections: [...sections], absent } : undefined;
}

function byNumber(book: Book, text: string): Resolution | undefined {
  const bare = withoutCitingWords(book, text);
  return list(book, bare) ?? among(numbered(book, text)) ?? range(book, bare);
}

function inNamedDocument(book: Book, text: string): NameMatch | undefined {
  const at = text.lastIndexOf(IN_DOCUMENT);
  if (at < 0) return undefined;
  const name = nameKey(text.slice(at + IN_DOCUMENT.length));
  return among(book.at(text.slice(0, at)).filter((section) => nameKey(book.editionOf(section).name).startsWith(name)));
}

/** A paragraph with neither number nor title can only be called by words that it alone holds. */
function byOwnWords(finder: Finder, text: string): NameMatch | undefined {
  const [only, ...others] = finder.search(`"${text.replaceAll('"', "")}"`, 2).hits.map(({ section }) => section);
  const nameless = only && !only.numbered && !only.title && only.kind === "rule";
  return nameless && !others.length ? { kind: "one", section: only, exact: false, also: [] } : undefined;
}

async function byName(book: Book, text: string): Promise<Resolution> {
  const finder = await book.finder();
  const named = finder.named(text);
  const exact = named.kind === "one" && named.exact ? named : undefined;
  const printed = among(book.at(text).filter(({ address }) => address === text));
  if (printed?.kind === "one" && exact) {
    return { ...printed, also: [exact.section, ...exact.also].filter((other) => other !== printed.section) };
  }
  const certain = printed ?? exact;
  if (certain) return certain;
  const bare = withoutCitingWords(book, text);
  if (looksLikeNumber(bare)) return absentNumber(book, bare.replace(/^[§#\s]+/, ""));
  const respelt = among(book.at(text));
  if (respelt || named.kind === "one") return respelt ?? named;
  if (bare !== text) return byName(book, bare);
  if (named.kind === "several") return named;
  // Perhaps the initials of a book that we know nothing of, as in "CR 702".
  return among(numbered(book, text.replace(/^[A-Z]{2,4}\s+/, ""))) ?? byOwnWords(finder, text) ?? named;
}

/** What someone means by `ref`: an address in any usual spelling, several of them, a name, or a suggestion's label. */
export async function resolve(book: Book, ref: string): Promise<Resolution> {
  const whole = ref.trim();
  const text = book.at(whole).some(({ address }) => address === whole)
    ? whole
    : (whole.split(LABEL_BREAK)[0] ?? "").trim();
  return inNamedDocument(book, text) ?? byNumber(book, text) ?? byName(book, text);
}
