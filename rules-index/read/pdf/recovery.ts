import { everydayRate } from "../../../base/everyday.js";
import { grouped } from "../../../base/grouped.js";
import { shareOf } from "../tally.js";
import { codeOfStandIn, type Font, STAND_IN, UNDECODED } from "./font.js";
import type { Word } from "./geometry.js";

/** Most TrueType fonts keep ASCII in order from glyph 3, the space. */
const USUAL_GLYPH_OFFSET = 29;
const LIGATURES = "ff fi fl ffi ffl ft fft fj fb fh fk ti tt tti tf st ct sp gy ty Th".split(" ");
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** A sign in the middle of a word: "ac4on", "acƟon". Some programs give a ligature whatever character is free. */
const INTRUDER = /(?<=[a-z])[\d!"#$%&*+<=>?@A-Z\u0180-\u024F](?=[a-z])/g;

/**
 * Works out, from the whole book, the glyphs that the file does not name. What stays unknown is marked.
 * Returns whether anything was inferred.
 */
export function recoverGlyphs(words: Word[]): boolean {
  const isWord = dictionary(words);
  let inferred = false;
  for (const [font, used] of grouped(words, (word) => word.font)) {
    const inUsualOrder = font.unnamed.size > 0 && (font.named.size === 0 || font.isUnmapped) && readsInUsualOrder(font);
    const usesOf = (pattern: RegExp): Map<string, { word: Word }[]> =>
      grouped(
        used.flatMap((word) => (word.text.match(pattern) ?? []).map((sign) => ({ sign, word }))),
        ({ sign }) => sign,
      );

    const readings = new Map<string, string | undefined>();
    for (const [standIn, uses] of usesOf(STAND_IN)) {
      const code = codeOfStandIn(standIn);
      const texts = uses.map(({ word }) => word.text);
      const reading =
        (inUsualOrder && code >= 3 && code <= 97 ? String.fromCharCode(code + USUAL_GLYPH_OFFSET) : undefined) ??
        betweenNeighbours(font, code) ??
        missingDigit(font, code, texts) ??
        fromSpelling(standIn, texts, [...LIGATURES, ...LETTERS], isWord);
      readings.set(standIn, reading);
      inferred ||= reading !== undefined;
    }
    if (readings.size > 0)
      for (const word of used) word.text = word.text.replace(STAND_IN, (one) => readings.get(one) ?? UNDECODED);

    for (const [sign, uses] of usesOf(INTRUDER)) {
      const texts = uses.map(({ word }) => word.text);
      const ligature = new Set(texts).size >= 3 && fromSpelling(sign, texts, LIGATURES, isWord);
      if (!ligature) continue;
      inferred = true;
      // The sign may also stand for itself, so only a word that is mended by the change gets it.
      for (const word of used) {
        const mended = word.text.replaceAll(sign, ligature);
        const isMended = mended !== word.text && /[a-z]{2}/.test(word.text) && !isWord(word.text) && isWord(mended);
        if (isMended || (sign > "\u017F" && mended !== word.text)) word.text = mended;
      }
    }
  }
  return inferred;
}

/** Whether the usual order gives letters with a language's share of vowels, or else rule numbers and titles. */
function readsInUsualOrder({ unnamed }: Font): boolean {
  const count = (pattern: RegExp): number =>
    [...unnamed].reduce(
      (sum, [code, { uses }]) => sum + (pattern.test(String.fromCharCode(code + USUAL_GLYPH_OFFSET)) ? uses : 0),
      0,
    );
  const [all, letters] = [count(/\S/), count(/[a-z]/i)];
  if (count(/\./) >= 3 && count(/\d/) > 0.3 * all && count(/[\da-z.]/i) > 0.95 * all) return true;
  return (
    letters >= 30 && letters > 0.5 * all && count(/[aeiou]/i) > 0.31 * letters && count(/[jqxz]/i) < 0.04 * letters
  );
}

/** Between the glyphs for 0 and 2, or next to those for 2 and 3, lies the glyph for 1. */
function betweenNeighbours({ named }: Font, code: number): string | undefined {
  const votes = [-2, -1, 1, 2].flatMap((step) => {
    const near = named.get(code + step)?.text;
    return near?.length === 1 ? [String.fromCharCode(near.charCodeAt(0) - step)] : [];
  });
  const [vote = ""] = votes;
  return votes.length >= 2 && votes.every((other) => other === vote) && /[\dA-Za-z]/.test(vote) ? vote : undefined;
}

/** A glyph as wide as the digits and set among them, in a font that names nine of the ten, is the tenth. */
function missingDigit({ named, unnamed }: Font, code: number, texts: string[]): string | undefined {
  const digits = [...named.values()].filter(({ text }) => /^\d$/.test(text));
  const missing = [..."0123456789"].filter((digit) => !digits.some(({ text }) => text === digit));
  const suspects = [...unnamed].filter(([, glyph]) => digits.every(({ width }) => width === glyph.width));
  const isAmongDigits = texts.length >= 5 && shareOf(texts, (text) => /\d/.test(text)) > 0.3;
  return missing.length === 1 && suspects.length === 1 && suspects[0]?.[0] === code && isAmongDigits
    ? missing[0]
    : undefined;
}

/** The one candidate that turns most of the texts with this sign into words. */
function fromSpelling(
  sign: string,
  texts: string[],
  candidates: string[],
  isWord: (text: string) => boolean,
): string | undefined {
  const distinct = [...new Set(texts)].slice(0, 60);
  if (shareOf(distinct, (text) => /[a-z]{2}/.test(text)) < 0.8) return undefined;
  const [best, second] = candidates
    .map((candidate) => ({ candidate, share: shareOf(distinct, (text) => isWord(text.replaceAll(sign, candidate))) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= 0.6 && best.share > 1.5 * (second?.share ?? 0) ? best.candidate : undefined;
}

/** The book's own words and those of English. Neither is gathered until a spelling is asked for. */
function dictionary(words: Word[]): (text: string) => boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/^\p{P}+|(’s|'s)?\p{P}*$/gu, "");
  const isSound = (text: string): boolean => text.length < 40 && !text.match(INTRUDER) && /^\p{L}+$/u.test(bare(text));
  let own: Set<string> | undefined;
  return (text) => {
    own ??= new Set([...new Set(words.map((word) => word.text))].filter(isSound).map(bare));
    return text.length < 40 && (own.has(bare(text)) || everydayRate(bare(text)) > 0);
  };
}
