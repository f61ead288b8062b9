import Fuse from "fuse.js";
import { editDistance } from "../../base/edit-distance.js";
import { singular } from "../../base/english.js";
import { everydayRate } from "../../base/everyday.js";
import { termsOf } from "../../base/words.js";
import type { Corpus } from "./corpus.js";
import {
  exactKey,
  initialsOf,
  looseKey,
  looseWords,
  type Name,
  type Nickname,
  ROLES,
  spacedWords,
  standingOf,
  wordsIn,
} from "./name-list.js";
import type { Pace } from "./pace.js";
import { Shelves } from "./shelves.js";
import { holdsLetters, letterMask, slipsAllowed } from "./spelling.js";
import { type Tree, titleParts } from "./tree.js";
import type { NameMatch } from "./types.js";

const LONGEST_NAME = 150;
const MOST_OFFERED = 25;
const NEAREST = 5;

/** What tells one version of a thing from another, and so is never taken for a slip. */
function versionOf(spaced: string): string {
  return (
    looseWords(spaced)
      .join(" ")
      .match(/\d+|omega|\b[a-z]$/g)
      ?.join() ?? ""
  );
}

/** Finds the entry that a name stands for, and would rather offer a choice than guess. */
export class NameFinder {
  readonly #loose = new Shelves<Name>();
  /** The names that each nickname stands for, by its loose key. */
  readonly #meanings = new Shelves<string>();
  /** Titles and terms: all but the addresses that only count off an entry's notes. */
  readonly #proper: Name[] = [];

  private constructor(
    private readonly tree: Tree,
    private readonly corpus: Corpus,
  ) {}

  static async build(
    corpus: Corpus,
    names: readonly Name[],
    nicknames: readonly Nickname[],
    pace: Pace,
  ): Promise<NameFinder> {
    const finder = new NameFinder(corpus.tree, corpus);
    await pace.each(names, (name) => {
      finder.#loose.add(name.loose, name);
      // Run together, "The Obsidian" keeps its "the".
      if (name.role !== "address") finder.#loose.add(singular(exactKey(name.spaced)), name);
      if (name.role !== "address") finder.#proper.push(name);
    });
    await pace.each(nicknames, ({ said, meant }) => finder.#meanings.add(looseKey(said), meant));
    return finder;
  }

  find(typed: string): NameMatch {
    const spaced = spacedWords(typed.slice(0, LONGEST_NAME));
    if (spaced === " " || typed.length > LONGEST_NAME) return { kind: "none", nearest: [] };
    const alike = this.#alike(spaced);
    const key = exactKey(spaced);
    const exact = alike.filter((name) => exactKey(name.spaced) === key);
    if (exact.length > 0) return this.#choose(this.#withTheirTopics(exact, alike), true, alike);
    if (!/\p{L}{2}/u.test(spaced)) return { kind: "none", nearest: [] };

    const readings = [
      () => alike,
      () => this.#nicknamed(spaced),
      () => this.#qualified(spaced),
      () => this.#inflected(spaced),
      () => this.#initialled(spaced),
      () => this.#misspelt(spaced),
      () => this.#shortened(spaced),
    ];
    for (const read of readings) {
      const names = read();
      if (names.length > 0) return this.#choose(names, false);
    }
    return { kind: "none", nearest: this.#nearest(spaced).map((place) => this.tree.at(place)) };
  }

  #alike(spaced: string): Name[] {
    return [...new Set(this.#loose.get(looseKey(spaced)))];
  }

  /** "Wormhole" is defined somewhere inside "Wormholes": the topic is what was meant. */
  #withTheirTopics(exact: Name[], alike: Name[]): Name[] {
    const above = new Set(exact.flatMap((name) => (name.role === "term" ? this.tree.lineage(name.place) : [])));
    return [...exact, ...alike.filter((name) => name.role !== "term" && above.has(name.place))];
  }

  #nicknamed(spaced: string): Name[] {
    const words = looseWords(spaced);
    const spelt = [...this.#meanings.get(looseKey(spaced))];
    // A nickname within a longer name: "dread 2".
    for (const [at, word] of words.entries()) {
      for (const meant of words.length > 1 ? this.#meanings.get(word) : []) spelt.push(words.with(at, meant).join(" "));
    }
    const names = spelt.flatMap((text) => this.#alike(text));
    return names.length > 0 ? names : spelt.flatMap((text) => this.#qualified(text));
  }

  /** A name or a kind of card, with words from the titles above it: "wizard hit points", "nomad flagship". */
  #qualified(spaced: string): Name[] {
    const typed = looseWords(spaced);
    if (typed.length < 2) return [];
    const isTyped = (words: string[]): boolean => words.length > 0 && words.every((word) => typed.includes(word));
    const starts = typed.map((word) => ` ${word.slice(0, 3)}`);
    return this.#proper.filter((name) => {
      if (name.role === "term" || !starts.some((start) => name.spaced.includes(start))) return false;
      const title = this.tree.at(name.place).title ?? "";
      if (!isTyped(looseWords(name.spaced)) && !isTyped(looseWords(spacedWords(titleParts(title).kind)))) return false;
      const around = looseWords(spacedWords([...this.tree.trail(name.place), title].join(" ")));
      const own = looseWords(name.spaced);
      const isOwnName = isTyped(own);
      return typed.every((word) => around.includes(word)) && (isOwnName || typed.some((word) => !own.includes(word)));
    });
  }

  #inflected(spaced: string): Name[] {
    const terms = termsOf(spaced).join(" ");
    const start = terms.slice(0, 2);
    return this.#proper.filter((name) => name.spaced.startsWith(start, 1) && termsOf(name.spaced).join(" ") === terms);
  }

  #initialled(spaced: string): Name[] {
    const typed = exactKey(spaced);
    if (!/^[a-z]{3,6}$/.test(typed) || everydayRate(typed) > 1) return [];
    return this.#proper.filter((name) => name.role !== "term" && initialsOf(name.spaced).includes(typed));
  }

  /** Fuse.js proposes, and only a name that is a slip or two away in every word is accepted. */
  #misspelt(spaced: string): Name[] {
    const key = looseKey(spaced);
    const most = slipsAllowed(key.length);
    const version = versionOf(spaced);
    const near = this.#fuzzy(spaced, most, 0.5)
      .filter((name) => versionOf(name.spaced) === version && isSlipOf(spaced, name.spaced, this.corpus))
      .map((name) => ({
        name,
        slips: Math.min(
          editDistance(key, name.loose, most),
          editDistance(exactKey(spaced), exactKey(name.spaced), most),
        ),
      }));
    const fewest = Math.min(most, ...near.map(({ slips }) => slips));
    return near.filter(({ slips }) => slips === fewest).map(({ name }) => name);
  }

  /** The start of a name, if it is no everyday phrase: "sarween" is Sarween Tools, but "fight" is no card. */
  #shortened(spaced: string): Name[] {
    const words = wordsIn(spaced);
    if (words.every((word) => word.length < 4 || everydayRate(word) > 0)) return [];
    const version = versionOf(spaced);
    return this.#proper.filter(
      (name) => name.role !== "term" && `${name.spaced} `.includes(`${spaced} `) && versionOf(name.spaced) === version,
    );
  }

  #fuzzy(spaced: string, slips: number, threshold: number): Name[] {
    const key = looseKey(spaced);
    const wanted = letterMask(key);
    // Fuse.js is slow on thousands of names, so it is shown only those of about the right length and letters.
    const likely = this.#proper.filter(({ loose }) => {
      if (Math.abs(loose.length - key.length) > slips + 1) return false;
      const mask = letterMask(loose);
      return holdsLetters(mask, wanted, slips + 1) && holdsLetters(wanted, mask, slips + 1);
    });
    const fuse = new Fuse(likely, { keys: ["spaced"], threshold, ignoreLocation: true });
    return fuse.search(spaced.slice(0, 32)).map(({ item }) => item);
  }

  #nearest(spaced: string): number[] {
    const words = looseWords(spaced);
    const holding = this.#proper.filter((name) => words.every((word) => name.spaced.includes(` ${word}`)));
    const names = [
      ...holding.sort((a, b) => a.spaced.length - b.spaced.length),
      ...this.#fuzzy(spaced, slipsAllowed(spaced.length) + 1, 0.35),
    ];
    return [...new Set(names.map((name) => name.place))].slice(0, NEAREST);
  }

  #choose(names: Name[], exact: boolean, others: Name[] = []): NameMatch {
    const ranked = names.toSorted((a, b) => this.#rank(a) - this.#rank(b) || a.place - b.place);
    const [best] = ranked;
    if (!best) return { kind: "none", nearest: [] };
    const sectionsOf = (list: Name[]) => [...new Set(list.map(({ place }) => this.tree.at(place)))];
    const rivals = ranked.filter((name) => this.#rivals(name, best, exact));
    if (rivals.length > 0) return { kind: "several", candidates: sectionsOf([best, ...rivals]).slice(0, MOST_OFFERED) };
    const outside = [...ranked, ...others].filter(({ place }) => !this.tree.lineage(place).includes(best.place));
    return { kind: "one", section: this.tree.at(best.place), exact, also: sectionsOf(outside).slice(0, NEAREST) };
  }

  #rank({ place, role }: Name): number {
    const section = this.tree.at(place);
    const byTitle = ROLES.indexOf(role) < ROLES.indexOf("term");
    return (byTitle && section.kind !== "matter" ? 0 : 100) + standingOf(section) * 10 + ROLES.indexOf(role);
  }

  /** Whether `name` has as good a claim as `best`, and is another thing. */
  #rivals(name: Name, best: Name, exact: boolean): boolean {
    if (this.tree.lineage(name.place).includes(best.place)) return false;
    const [one, other] = [this.tree.at(name.place), this.tree.at(best.place)];
    if (one.address === other.address) return false;
    if (!exact && this.#isOtherName(name, best)) return true;
    // A term that a book defines twice is one term, and its first definition is the place to start.
    const definedTwice = name.role === "term" && one.authority !== "card" && one.editionId === other.editionId;
    return this.#rank(name) === this.#rank(best) && !definedTwice;
  }

  #isOtherName(name: Name, best: Name): boolean {
    const plain = ({ place, role, spaced }: Name): string =>
      looseKey(role === "title" ? spacedWords(titleParts(this.tree.at(place).title ?? "").names[0] ?? "") : spaced);
    return name.role !== "address" && plain(name) !== plain(best);
  }
}

/** A word of the books is no slip, nor is an everyday one ("flight" for Fight) unless it is one letter out in a longer name. */
function isSlipOf(typed: string, name: string, { forms }: Corpus): boolean {
  const [typedWords, nameWords] = [looseWords(typed), looseWords(name)];
  if (typedWords.length !== nameWords.length) return editDistance(looseKey(typed), looseKey(name), 1) <= 1;
  return typedWords.every((word, i) => {
    const meant = nameWords[i] ?? "";
    if (word === meant) return true;
    if (
      /^(?:non|un|in|dis|de|re)$/.test(word.length > meant.length ? word.replace(meant, "") : meant.replace(word, ""))
    ) {
      return false;
    }
    const rate = everydayRate(word);
    if (forms.has(word) || rate > (typedWords.length > 1 ? 20 : 1)) return false;
    const most = rate > 0 ? 1 : Math.max(1, slipsAllowed(Math.max(word.length, meant.length)));
    return editDistance(word, meant, most) <= most;
  });
}
