import { editDistance } from "../../base/edit-distance.js";
import { everydayRate } from "../../base/everyday.js";
import { memoised } from "../../base/memoised.js";
import { stemOf } from "./tokens.js";

/** Uses in a million words from which a word is taken to be meant, however near it is to a term. */
const REAL_WORD_RATE = 0.1;

/** A shorter word is one letter away from too many others. */
export const LONG_WORD = 5;

type WordSets = Map<string, Set<string>>;

/** A term is preferred to a filler. For a `risky` word, only the surest slips are mended. */
type Standing = "term" | "filler" | "risky";

/** The slips that leave a short word recognisable: two letters swapped, or a silent "e" left off. */
function slipsOf(word: string): string[] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  const swaps = [...word.slice(1)].map((letter, i) => word.slice(0, i) + letter + word[i] + word.slice(i + 2));
  return /...e$/.test(word) ? [...swaps, word.slice(0, -1)] : swaps;
}

function addToSet(sets: WordSets, key: string, word: string): void {
  sets.set(key, (sets.get(key) ?? new Set<string>()).add(word));
}

/** Finds which of a lexicon's words was meant by one that it does not have. */
export class Misspellings {
  private readonly byInitial: Record<"term" | "filler", WordSets> = { term: new Map(), filler: new Map() };
  private readonly shortWordsBySlip: WordSets = new Map();

  /** The word that was meant, where only one is near enough. */
  readonly meantBy = memoised((word) => {
    const near = word.length < LONG_WORD ? [...(this.shortWordsBySlip.get(word) ?? [])] : this.nearLongWords(word);
    return new Set(near.map(stemOf)).size === 1 && everydayRate(word) < REAL_WORD_RATE ? near[0] : undefined;
  }, 1000);

  add(word: string, standing: Standing): void {
    if (standing !== "risky" && word.length > 3) addToSet(this.byInitial[standing], word.charAt(0), word);
    if (word.length < LONG_WORD) for (const slip of slipsOf(word)) addToSet(this.shortWordsBySlip, slip, word);
  }

  /** "Blu" is the stem of "blue", and still no word. */
  isBareStem(word: string): boolean {
    return this.shortWordsBySlip.get(word)?.has(`${word}e`) ?? false;
  }

  private nearLongWords(word: string): string[] {
    const within = (distance: number, words: WordSets): string[] =>
      [...(words.get(word.charAt(0)) ?? [])].filter((known) => editDistance(word, known, distance) <= distance);
    const closest = within(1, this.byInitial.term);
    const terms = closest.length || word.length < 9 ? closest : within(2, this.byInitial.term);
    return terms.length ? terms : within(1, this.byInitial.filler);
  }
}
