import { type Numeral, readNumeral } from "./numerals.js";

/** What might be a rule's number. Whether it is one depends on the labels around it. */
export interface Label {
  /** As it is cited: "90.12b". */
  number: string;
  parts: Numeral[];
  /** The word before the number, as printed: "Article", "§", or none. */
  word: string;
  /** The marks around the number: "()" for "(a)", "." for "a.". */
  marks: string;
  /** The text after the label. */
  rest: string;
}

/** What books call their divisions, in the languages that rulebooks are most often printed in. */
export const DIVISION_WORDS = [
  "rule|law|article|art|section|sect|sec|chapter|part|appendix|annex|regulation|clause|paragraph|case|module|book|item",
  "regel|artikel|abschnitt|kapitel|teil|anhang|règle|loi|chapitre|partie|annexe|regla|artículo|sección|capítulo",
  "parte|apéndice|anexo|regola|articolo|sezione|capitolo|appendice|regra|artigo|seção|hoofdstuk|bijlage|artykuł",
  "rozdział|przepis|článek|článok|pravidlo|kapitola|člen|članak|articolul|regula|paragraf|sääntö|luku|madde|kural|pasal",
  "điều|ข้อ|άρθρο|κανόνας|правило|статья|глава|раздел|приложение|стаття|розділ|член",
].join("|");

const WORD = /^(?:(§)§? ?|(?!\p{Ll})([\p{L}\p{M}]{3,10})(?:\.? |\.(?=\d))(?:N[Oo]\. ?|#)?)/u;
const IS_DIVISION = new RegExp(`^(?:${DIVISION_WORDS})$`, "iu");
const COUNTED_IN_CJK = /^[第제] ?(\d{1,4}|[一二三四五六七八九十]{1,3}) ?([条條章節节조장])[:：]?/;
const LISTED_IN_CJK = /^(?:[(（]?([一二三四五六七八九十]{1,3})[、)）]|[①-⑳])/;
const NUMBER_WORDS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const SPELT_NUMBER = new RegExp(`^(?:${NUMBER_WORDS.join("|")}|premier|1er)(?=$|[ :.—])`, "i");
const LETTERS = "a-zA-Zа-яА-Яα-ω";
const NUMBER = new RegExp(
  `^([(\\[<]?)([\\d${LETTERS}]+(?:[.\\-‐‑–][\\d${LETTERS}]+|\\.?\\([\\da-zA-Z]{1,4}\\))*\\+*)(\\.?[)\\]>][.:]?|\\.?[°º]\\.?|\\.[-–]?|[:、]|)`,
);
/** Where a word starts with no space after the number: "1.2Setup", "1.2.Setup". */
const GLUED_WORD =
  /(?<=[\d.)\]]|\d\.\d+[-–])(?=\p{Lu}\p{Ll}{2}|\p{Lu}[fnt] |\p{Lo})(?![IVX]+[a-z]\b)|(?<=\d\.?|\d\.\d+[-–])(?=\p{Lu}{5}|THE )/u;
const DATE = /^(?:(?:19|20)\d\d-\d\d(?:-?\d\d)?|\d\d?[.-]\d\d?[.-](?:19|20)\d\d)$/;
/** The letters that name a part of the book before its numbers: "SG12", "GEN-1.2", "LS-VOR-1.1". */
const CODE = /^(?:[A-Z]{2,3}(?=[-.]?\d)|[A-Z]{1,10}(?:-[A-Z]{1,10}){0,2}(?=-\d+\.\d))/;
const RUNS = /\d+|\p{Lu}+|\p{Ll}+|\++/gu;
const FULL_WIDTH = /[（）：－Ａ-Ｚａ-ｚ]/g;
/** "➤ 7.3 Tides", "CR 7.3 Tides" or "7:3 Tides", which are labels only where the whole book is set that way. */
const HOUSE_STYLE = /^(?:[^\p{L}\d\s(]{1,2} ?|[A-Z]{2,4} )?\d{1,4}(?:[-.:/_−]\d{1,4}){1,7}[.】]? \p{Lu}/u;
const LONGEST_LABEL = 40;

/** "二十三" is 23. */
function toDigits(numeral: string): string {
  if (/\d/.test(numeral)) return numeral;
  const [tens = "", units] = numeral.split("十");
  const digit = (character: string): number => (character ? "一二三四五六七八九".indexOf(character) + 1 : 0);
  return String(units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units));
}

function readParts(number: string): Numeral[] | null {
  const code = CODE.exec(number)?.[0] ?? "";
  const parts: Numeral[] = code && !readNumeral(code) ? [{ text: code, form: "upper", values: {} }] : [];
  for (const text of number.slice(parts[0]?.text.length).match(RUNS) ?? []) {
    if (text.startsWith("+")) parts.push({ text, form: "lower", values: { letter: text.length } });
    else {
      const part = readNumeral(text);
      if (!part) return null;
      parts.push(part);
    }
  }
  const isDate = DATE.test(number);
  const isWord = parts.length > 1 && !/[\d.(]/.test(number);
  return parts.length === 0 || isDate || isWord ? null : parts;
}

export function readLabel(line: string): Label | null {
  // Optional and annotated rules are starred: "*7.3", "7.3*".
  const text = line.slice(0, LONGEST_LABEL).includes("*")
    ? line.replace(/^\*?(\w{1,6}\.\d[\w.]{0,20})\**(?= )/, "$1")
    : line;
  const counted = COUNTED_IN_CJK.exec(text);
  if (counted) {
    const [printed, numeral = "", word = ""] = counted;
    const number = toDigits(numeral);
    return { number, parts: readParts(number) ?? [], word, marks: "", rest: text.slice(printed.length).trim() };
  }
  const listed = LISTED_IN_CJK.exec(text);
  if (listed) {
    const [printed, numeral] = listed;
    const number = numeral ? toDigits(numeral) : printed.normalize("NFKC");
    const marks = numeral ? printed.replace(numeral, "一") : "①";
    return { number, parts: readParts(number) ?? [], word: "", marks, rest: text.slice(printed.length).trim() };
  }
  const named = WORD.exec(text.slice(0, LONGEST_LABEL));
  const word = named?.[1] ?? (named?.[2] && IS_DIVISION.test(named[2]) ? named[2] : "");
  const start = word ? (named?.[0].length ?? 0) : 0;
  const spelt = word ? SPELT_NUMBER.exec(text.slice(start, start + LONGEST_LABEL)) : null;
  if (spelt) {
    const number = Math.max(NUMBER_WORDS.indexOf(spelt[0].toLowerCase()) + 1, 1);
    return readLabel(`${word} ${number}${text.slice(start + spelt[0].length)}`);
  }
  // "Rule 101/4" is the fourth wording of rule 101.
  const revised = word ? /^(\d+)(\/\d+)(?= |$)/.exec(text.slice(start, start + LONGEST_LABEL)) : null;
  if (revised) return readLabel(`${word} ${revised[1]} ${text.slice(start + revised[0].length).trim()}`.trim());
  const head = text.slice(start, start + LONGEST_LABEL).replace(FULL_WIDTH, (character) => character.normalize("NFKC"));
  const chunk = head.slice(0, head.search(/\s|$/));
  const glued = /[\d.)]/.test(chunk) ? head.slice(0, chunk.length + 1).search(GLUED_WORD) : -1;
  const token = glued > 0 ? chunk.slice(0, glued) : chunk;
  const [printed = "", opener = "", body = "", closer = ""] = NUMBER.exec(token) ?? [];
  const dashFollows = /^(?:—|[–-] ?\p{Lu}(?!$))/u.test(head.slice(printed.length));
  if (!printed || (printed !== token && !dashFollows && !/[)\]:、]/.test(closer))) return null;
  // "7.3). Then" is the end of a wrapped reference.
  if (opener ? !/[)\]>]/.test(closer) : closer === ")." && !/^(?:\d\d?|[a-z]+)$/.test(body)) return null;
  // "9:00" is a time and "3:1" a ratio.
  if (closer === ":" && /^\d/.test(token.slice(printed.length))) return null;
  const number = body.replace(/[‐‑–]/g, "-");
  const parts = readParts(number);
  // "t.12" can be a rule, but "p.12" is a page and "v.2" a version.
  if (!parts || (parts.length > 1 && parts[0]?.form === "lower" && !/^[a-oq-uw-z]\.\d/.test(number))) return null;
  const rest = text.slice(start + printed.length).replace(/^\s*(?:[-–—:.](?=[\s.]|\p{Lu}|$)\s*){0,4}/u, "");
  if (/^[,;)]/.test(rest)) return null;
  return { number, parts, word, marks: opener + closer, rest };
}

/** "a" and "I" are words more often than labels. */
export function isBareLetter({ parts, word, marks }: Label): boolean {
  return parts.length === 1 && parts[0]?.form !== "digit" && !word && !marks;
}

/** Whether a line should be kept apart from the one above until the outliner has judged it. */
export function startsLikeLabel(text: string): boolean {
  if (HOUSE_STYLE.test(text)) return true;
  const label = readLabel(text);
  if (!label) return false;
  const isBare = label.parts.length === 1 && !label.word && !label.marks;
  if (!isBare) return true;
  return isBareLetter(label) && label.parts[0]?.form === "upper" && !label.parts[0].values.roman
    ? /^\p{Lu}[^.]*$/u.test(label.rest)
    : !/^\p{Ll}/u.test(label.rest);
}

/** "Part 2" or "第2章". */
export function withWord({ word, number }: Label): string {
  if (!/\p{Lo}/u.test(word)) return `${word} ${number}`;
  return `${/\p{sc=Hangul}/u.test(word) ? "제" : "第"}${number}${word}`;
}

/** The same for every spelling of one number: "3.7.a", "3.7a" and "3.7(A)". */
export function numberKey(number: string): string {
  return (number.match(/\d+|\p{Lu}+|\p{Ll}+|\p{Lo}+|\++/gu) ?? [])
    .map((run) => run.replace(/^0+(?=\d)/, "").toLowerCase())
    .join(".");
}
