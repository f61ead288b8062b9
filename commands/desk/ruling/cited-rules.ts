import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import type { Citation } from "../../../community/citations.js";
import { MOST_CITATIONS } from "../../../community/text-limits.js";
import type { Book } from "../../../rules-index/library/book.js";
import { LABEL_BREAK } from "../../../rules-index/library/resolve.js";
import type { Suggest } from "../../framework/command.js";
import { suggestRefs } from "../../lookup/section-text.js";
import { citationOf, citationsTyped, standingOf } from "../citations.js";

export const rulesOption = z.string().trim().max(1500).optional();

/** Splits at semicolons, and at commas too unless the whole is one address: a heading may hold a comma. */
function refsIn(book: Book, typed: string): string[] {
  const isAddress = (text: string): boolean => book.at(text).some(({ address }) => address === text);
  // "90,12" is one rule where the book has it, and "90,91" is two.
  const hasDecimalComma = (text: string): boolean => book.at(/^\D*(\d+,\d+\p{L}?)$/u.exec(text)?.[1] ?? "").length > 0;
  return typed
    .split(/[;\n]/)
    .map((part) => (part.split(LABEL_BREAK)[0] ?? "").trim())
    .flatMap((part) => (isAddress(part) || hasDecimalComma(part) ? part : part.split(",")))
    .flatMap((ref) => ref.trim() || []);
}

export function distinct(citations: Citation[]): Citation[] {
  return [...new Map(citations.map((citation) => [`${citation.document} ${citation.address}`, citation])).values()];
}

export async function citedRules(book: Book, typed = ""): Promise<Citation[]> {
  const refs = refsIn(book, typed);
  const cite = (ref: string): Promise<Citation[]> => citationsTyped(book, ref);
  const citations = refs.length > MOST_CITATIONS ? [] : distinct((await Promise.all(refs.map(cite))).flat());
  if (Math.max(refs.length, citations.length) <= MOST_CITATIONS) return citations;
  throw new Failure("usage", `A ruling can cite ${MOST_CITATIONS} rules at most. Name those that decide it.`);
}

/** The same rules as they stand today, which ends a flag for review. Those that are gone are dropped. */
export function refreshed(book: Book, citations: Citation[]): Citation[] {
  return citations.flatMap((citation) => {
    const { section } = standingOf(book, citation);
    if (!section) return [];
    return section.authority === "summary" && section.address !== citation.address
      ? citation
      : citationOf(book, section);
  });
}

/** What to type to cite these again. One that is gone is left out, since its number may be another rule's now. */
export function typedRules(book: Book | undefined, citations: Citation[]): string {
  const refs = citations.flatMap((citation) => {
    const { section, address } = standingOf(book, citation);
    if (!book || !section) return [];
    return section.address === address ? book.refOf(section) : address;
  });
  return refs.join("; ");
}

export const suggestRules: Suggest = async (typed, context, options) => {
  const before = typed.slice(0, Math.max(typed.lastIndexOf(","), typed.lastIndexOf(";")) + 1);
  const found = await suggestRefs(typed.slice(before.length).trim(), context, options);
  return before ? found.map(({ value }) => `${before} ${value}`).map((value) => ({ label: value, value })) : found;
};
