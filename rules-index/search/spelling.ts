import { editDistance } from "../../base/edit-distance.js";
import { Shelves } from "./shelves.js";

/** How many slips a word of this length may hold and still be recognised. */
export function slipsAllowed(length: number): number {
  if (length < 4) return 0;
  if (length < 7) return 1;
  return length < 12 ? 2 : 3;
}

/** One bit for each letter that a word holds. */
export function letterMask(word: string): number {
  let mask = 0;
  for (let i = 0; i < word.length; i++) mask |= 1 << (word.charCodeAt(i) & 31);
  return mask;
}

/** A quick test that rules out most words: each slip loses one letter at most. */
export function holdsLetters(mask: number, wanted: number, slips: number): boolean {
  let missing = wanted & ~mask;
  for (let i = 0; i < slips && missing !== 0; i++) missing &= missing - 1;
  return missing === 0;
}

export interface Respelling {
  form: string;
  slips: number;
}

/** A list of words in which to find those that are spelt nearly alike. */
export class Spellings {
  readonly #forms: string[];
  readonly #masks: number[];
  /** Places in both, by the word's length. */
  readonly #byLength = new Shelves<number, number>();

  constructor(forms: Iterable<string>) {
    this.#forms = [...forms];
    this.#masks = this.#forms.map(letterMask);
    this.#forms.forEach(({ length }, i) => void this.#byLength.add(length, i));
  }

  near(typed: string, most: number): Respelling[] {
    const wanted = letterMask(typed);
    const found: Respelling[] = [];
    for (let longer = -most; longer <= most; longer++) {
      // A slip that goes to make a word longer loses no letter, and one that makes it shorter brings none in.
      const [lost, gained] = [most - Math.max(0, longer), most + Math.min(0, longer)];
      for (const i of this.#byLength.get(typed.length + longer)) {
        const mask = this.#masks[i] ?? 0;
        if (!holdsLetters(mask, wanted, lost) || !holdsLetters(wanted, mask, gained)) continue;
        const form = this.#forms[i] ?? "";
        const slips = editDistance(typed, form, most);
        if (slips <= most) found.push({ form, slips });
      }
    }
    return found;
  }

  /** The words that start with nearly what was typed. */
  nearStart(typed: string): string[] {
    const most = Math.min(2, slipsAllowed(typed.length));
    const wanted = letterMask(typed);
    return this.#forms.filter((form, i) => {
      if (most === 0 || form.length < typed.length - most || !holdsLetters(this.#masks[i] ?? 0, wanted, most))
        return false;
      if (!holdsLetters(letterMask(form.slice(0, typed.length + 1)), wanted, most)) return false;
      if (!holdsLetters(wanted, letterMask(form.slice(0, typed.length - 1)), most)) return false;
      return [0, 1, -1].some((extra) => editDistance(typed, form.slice(0, typed.length + extra), most) <= most);
    });
  }

  holding(part: string): string[] {
    const wanted = letterMask(part);
    return this.#forms.filter((form, i) => holdsLetters(this.#masks[i] ?? 0, wanted, 0) && form.includes(part));
  }

  startingWith(start: string): string[] {
    return this.#forms.filter((form) => form.startsWith(start));
  }
}
