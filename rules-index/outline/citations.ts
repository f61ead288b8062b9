import { DIVISION_WORDS } from "./label.js";

export interface Citation {
  number: string;
  /** Introduced as a reference: "see 7.3", "rule 7", "§7.3". Any other number may be a measurement. */
  announced: boolean;
  bracketed: boolean;
  /** Where it starts in the text. */
  at: number;
}

const NUMBER =
  /(?<![\p{L}\p{N}.+/-])(?:[A-Z]{0,3}\d{1,6}|[A-Z]{1,4}(?=\.[\dA-Z]))(?:[.-]\d{1,4}|\.?[IVX]{1,5}[a-z]?(?!\p{L})|\.?[a-zA-Z]\d{0,3}(?!\p{L}{2})|\.[ivx]{2,5}(?!\p{L})|\([\da-z]{1,4}\)){0,8}(?![\p{L}\p{N}%])/gu;
const ANNOUNCES = new RegExp(
  `(?:§ ?|(?:^|[ (\\[])(?:(?:${DIVISION_WORDS})s?\\.?|see|see also|per|cf\\.|siehe|voir|ver) )$`,
  "iu",
);
const CONTINUES_LIST = /^(?:, |,? (?:and|or|to|through) | ?[–/&] ?)$/;

export function findCitations(text: string): Citation[] {
  if (!/\d|[A-Z]\.[A-Z]/.test(text)) return [];
  const citations: Citation[] = [];
  for (const { 0: number, index: at } of text.matchAll(NUMBER)) {
    const before = text.slice(Math.max(at - 16, 0), at);
    const previous = citations.at(-1);
    const continues = previous && CONTINUES_LIST.test(text.slice(previous.at + previous.number.length, at));
    // In "part 2.5", "case 3" and "book 4" the word is more often an ordinary one.
    const isOrdinary = /(?:part|case|book|item) $/.test(before);
    const announced =
      (ANNOUNCES.test(before) && !isOrdinary) || Boolean(continues && previous.announced && /\D/.test(number));
    const bracketed = /[([]$/.test(before) || Boolean(continues && previous.bracketed);
    if (announced || /\D/.test(number)) citations.push({ number, announced, bracketed, at });
  }
  return citations;
}
