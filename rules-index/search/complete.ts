import { fold } from "../../base/fold.js";
import { isUnspaced } from "../../base/words.js";
import type { Section } from "../section.js";
import { initialsOf, looseKey, type Name, type Nickname, spacedWords, standingOf, wordsIn } from "./name-list.js";
import type { Pace } from "./pace.js";
import { Shelves } from "./shelves.js";
import { Spellings } from "./spelling.js";
import type { Tree } from "./tree.js";

const LONGEST_TYPED = 100;
const MOST_WORDS_REPAIRED = 4;
/** Names and numbers are shelved under each of their starts up to this long. */
const SHELF_KEY = 3;

/** How well a suggestion fits what was typed; lower is better. */
const FIT = { whole: 0, nickname: 1, start: 2, wordStarts: 3, nicknameStart: 4, initials: 5, address: 6, misspelt: 7 };

interface Suggestion {
  place: number;
  /** A name's spaced words, or a number's key. */
  key: string;
  /** Orders suggestions that fit equally well; below 1. */
  order: number;
}

type Offer = (suggestion: Suggestion, fit: number) => void;

/** "§90.12(b)", "90,12 B" and "90.12b" share one key, and "9.01" has another than "90.1". */
function numberKey(text: string): string {
  return fold(text.trim())
    .replace(/(?<=\d)[., -]+(?=\d|$)/g, "_")
    .replace(/[^\p{L}\p{N}_]/gu, "");
}

function startsOf(word: string): string[] {
  // Without spaces, a word can start at any character.
  return isUnspaced(word) ? [...word] : [1, 2, SHELF_KEY].slice(0, word.length).map((length) => word.slice(0, length));
}

/** Ranks addresses and names for what has been typed so far. */
export class Completer {
  readonly #numbers = new Shelves<Suggestion>();
  readonly #names = new Shelves<Suggestion>();
  readonly #addresses = new Shelves<Suggestion>();
  readonly #byInitials = new Shelves<Suggestion>();
  readonly #nicknames = new Shelves<{ said: string; meant: readonly Suggestion[] }>();
  /** What to show before anything is typed. */
  readonly #contents: Suggestion[] = [];
  #words = new Spellings([]);

  private constructor(private readonly tree: Tree) {}

  static async build(
    tree: Tree,
    names: readonly Name[],
    nicknames: readonly Nickname[],
    pace: Pace,
  ): Promise<Completer> {
    const completer = new Completer(tree);
    await pace.each(tree.sections, (section, place) => {
      if (!section.numbered && !section.title) return;
      const depth = tree.depth(place);
      const number = { place, key: section.numbered ? numberKey(section.address) : "", order: 1 - 1 / depth };
      for (const start of startsOf(number.key)) completer.#numbers.add(start, number);
      const order = (section.title ? 0 : 100) + standingOf(section) * 3 + depth;
      if (section.title || (section.numbered && depth <= 2)) completer.#contents.push({ ...number, order });
    });
    completer.#contents.sort((a, b) => a.order - b.order).splice(LONGEST_TYPED);

    const words = new Set<string>();
    const byLooseKey = new Shelves<Suggestion>();
    await pace.each(names, ({ place, role, spaced, loose }) => {
      const length = role === "address" ? 0 : Math.min(99, spaced.length);
      const depth = Math.min(4, tree.depth(place));
      const order = (role === "term" ? 0.5 : 0) + standingOf(tree.at(place)) / 20 + depth / 100 + length / 10_000;
      const name = { place, key: spaced, order };
      if (role === "address") return completer.#addresses.add(spaced.slice(1, 1 + SHELF_KEY), name);
      byLooseKey.add(loose, name);
      for (const initials of role === "term" ? [] : initialsOf(spaced)) completer.#byInitials.add(initials, name);
      for (const word of wordsIn(spaced)) {
        words.add(word);
        for (const start of startsOf(word)) completer.#names.add(start, name);
      }
    });
    completer.#words = new Spellings(words);
    await pace.each(nicknames, ({ said, meant }) => {
      completer.#nicknames.add(said.slice(1, 3), { said, meant: byLooseKey.get(looseKey(meant)) });
    });
    return completer;
  }

  complete(typed: string, limit: number): Section[] {
    const text = typed.slice(0, LONGEST_TYPED);
    const ranks = new Map<number, number>();
    const offer: Offer = ({ place, order }, fit) => {
      if (fit + order < (ranks.get(place) ?? Infinity)) ranks.set(place, fit + order);
    };
    const spaced = spacedWords(text);
    if (spaced === " ") {
      for (const suggestion of this.#contents) offer(suggestion, 0);
    } else {
      this.#offerNumbers(text, offer);
      this.#offerNames(spaced, offer);
      for (const address of ranks.size < limit ? this.#addresses.get(spaced.slice(1, 1 + SHELF_KEY)) : []) {
        if (address.key.startsWith(spaced)) offer(address, address.key === spaced ? FIT.whole : FIT.address);
      }
      // What comes before the number may be the book's name: "LRR 90.1".
      if (ranks.size === 0) this.#offerNumbers(text.replace(/^\D+/, ""), offer);
      if (ranks.size === 0) this.#offerMisspelt(spaced, offer);
    }
    return [...ranks]
      .sort((a, b) => a[1] - b[1] || a[0] - b[0])
      .slice(0, Math.max(0, limit))
      .map(([place]) => this.tree.at(place));
  }

  #offerNumbers(text: string, offer: Offer): void {
    const typed = numberKey(text);
    // A letter alone is more often the start of a name than an appendix.
    const least = /\d/.test(typed) ? 0 : FIT.initials;
    for (const number of this.#numbers.get(typed.slice(0, SHELF_KEY))) {
      if (!number.key.startsWith(typed)) continue;
      // After "90.1", the rules under 90.1 come before 90.10.
      const isUnder = typed.length > 1 && !/\d\d/.test(number.key.slice(typed.length - 1, typed.length + 1));
      offer(number, least + (number.key === typed ? 0 : isUnder ? 0.9 : 1.8));
    }
  }

  #offerNames(spaced: string, offer: Offer): void {
    const words = wordsIn(spaced);
    const starts = words.map((word) => (isUnspaced(word) ? word : ` ${word}`));
    const shelves = words.map((word) => this.#names.get(startsOf(word).at(-1) ?? ""));
    for (const name of shelves.reduce((a, b) => (b.length < a.length ? b : a))) {
      if (name.key.startsWith(spaced)) offer(name, name.key === spaced ? FIT.whole : FIT.start);
      else if (starts.every((start) => name.key.includes(start))) offer(name, FIT.wordStarts);
    }
    if (spaced.length <= 2) return;
    for (const name of this.#byInitials.get(spaced.slice(1))) offer(name, FIT.initials);
    for (const { said, meant } of this.#nicknames.get(spaced.slice(1, 3))) {
      if (!said.startsWith(spaced)) continue;
      for (const name of meant) offer(name, said === spaced ? FIT.nickname : FIT.nicknameStart);
    }
  }

  #offerMisspelt(spaced: string, offer: Offer): void {
    const typed = wordsIn(spaced);
    if (typed.length > MOST_WORDS_REPAIRED) return;
    const joined = typed.join("");
    for (const name of /\d/.test(joined) ? [] : this.#names.get(joined.slice(0, 2))) {
      if (name.key.replaceAll(" ", "").startsWith(joined)) offer(name, FIT.start);
    }
    const readings = typed.map((word) => {
      const isStart = /\d/.test(word) || this.#words.startingWith(word).length > 0;
      return isStart ? [word] : this.#words.nearStart(word).slice(0, 20);
    });
    const starts = readings.map((forms) => forms.map((form) => ` ${form}`));
    for (const shelf of new Set(readings[0]?.map((form) => form.slice(0, SHELF_KEY)))) {
      for (const name of this.#names.get(shelf)) {
        if (!starts.every((forms) => forms.some((form) => name.key.includes(form)))) continue;
        offer(name, FIT.misspelt + (name.key[1] === joined[0] ? 0 : 1));
      }
    }
  }
}
