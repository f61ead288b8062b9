import { termOf } from "./english.js";
import { fold } from "./fold.js";

const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** A rule's number or a signed one: "+1/+1" and "-1/-1" are different things. */
const NUMBER = String.raw`\d+(?:\.\d+)+[a-z]?|(?<![\w.])[+−–-]\d+`;
const LATIN_WORD = new RegExp(`${NUMBER}|[A-Za-z0-9]+(?:['’][A-Za-z]+)*`, "g");
/** Most text is ASCII and punctuation, which a far quicker pattern reads. */
const BEYOND_LATIN = /[^\0-\xa9\u2010-\u2027\u2122\u2212]/;

let anyScript: { word: RegExp; unspaced: RegExp } | undefined;

export interface Word {
  /** Folded, and otherwise as it was written. */
  form: string;
  /** What it is indexed under: the form without its inflection. */
  term: string;
  start: number;
  end: number;
}

/** Visits each word of a text. A script that is written without spaces is read as overlapping pairs of characters. */
export function eachWord(text: string, visit: (written: string, start: number) => void): void {
  if (!BEYOND_LATIN.test(text)) {
    LATIN_WORD.lastIndex = 0;
    for (let match = LATIN_WORD.exec(text); match; match = LATIN_WORD.exec(text)) visit(match[0], match.index);
    return;
  }
  const letter = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*`;
  anyScript ??= {
    word: new RegExp(String.raw`((?:(?=\p{L})[${UNSPACED}]\p{M}*)+)|${NUMBER}|${letter}(?:['’ʼ\xad]?${letter})*`, "gu"),
    unspaced: /\P{M}\p{M}*/gu,
  };
  for (const match of text.matchAll(anyScript.word)) {
    const characters = match[1]?.match(anyScript.unspaced) ?? [];
    if (characters.length < 2) visit(match[0], match.index);
    let start = match.index;
    for (const [i, character] of characters.slice(0, -1).entries()) {
      visit(character + characters[i + 1], start);
      start += character.length;
    }
  }
}

export function formOf(written: string): string {
  return /^\w+$/.test(written) ? written.toLowerCase() : fold(written).replace(/^[−–]/, "-");
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  eachWord(text, (written, start) => {
    const form = formOf(written);
    if (form) words.push({ form, term: termOf(form), start, end: start + written.length });
  });
  return words;
}

export function termsOf(text: string): string[] {
  return wordsOf(text).map((word) => word.term);
}

/** Whether a form comes from a script without spaces, where a pair of characters may straddle two words. */
export function isUnspaced(form: string): boolean {
  return /^[\u0e00-\u0eff\u1000-\u11ff\u1780-\u17ff\u2e80-\ud8bf\uf900-\ufaff]/.test(form);
}
