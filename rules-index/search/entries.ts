import type { Corpus } from "./corpus.js";
import type { Pace } from "./pace.js";
import { NONE, titleParts } from "./tree.js";

/** A heading that is repeated this often ("General", "Example") names nothing. */
const REPEATED = 5;
/** This many titled siblings make a catalogue of cards, keywords or spells, not a chapter. */
const CATALOGUE = 45;

/** A titled part of a book: a topic, a card, a keyword. */
export interface Entry {
  place: number;
  /** The next entry above it. */
  parent: Entry | undefined;
  /** The tokens of what kind of thing it is ("Flagship"). */
  kind: number[];
  /** The tokens of the rest of its title. */
  title: number[];
  /** Whether it is a special case, which matters only to those who ask about it. */
  special: boolean;
  /** The passages under it, which are consecutive. */
  first: number;
  count: number;
}

export interface EntryName {
  tokens: number[];
  entries: Entry[];
}

/** The names that start with some tokens: the one that ends there, and the longer ones by their next token. */
interface NameTree {
  name: EntryName | undefined;
  longer: Map<number, NameTree> | undefined;
}

/** What a book's structure tells: which entry each passage belongs to, and which entries are general or special. */
export class Entries {
  readonly #ofSection: (Entry | undefined)[] = [];
  readonly #names: NameTree = { name: undefined, longer: undefined };
  /** Whether each token is part of some entry's name or of a defined term. */
  readonly #naming: Uint8Array;

  private constructor(private readonly corpus: Corpus) {
    this.#naming = new Uint8Array(corpus.tokenCount);
  }

  static async build(corpus: Corpus, pace: Pace): Promise<Entries> {
    const entries = new Entries(corpus);
    await entries.#list(pace);
    await pace.each(corpus.passages, (_, index) => entries.#count(index));
    return entries;
  }

  of(passage: number): Entry | undefined {
    return this.#ofSection[this.corpus.passage(passage).place];
  }

  isNaming(token: number): boolean {
    return this.#naming[token] === 1;
  }

  /** The longest name that stands at one place of a text. */
  nameAt(tokens: readonly number[], at: number): EntryName | undefined {
    let longest: EntryName | undefined;
    let names: NameTree | undefined = this.#names;
    for (let next = at; names && next < tokens.length; next++) {
      names = names.longer?.get(tokens[next] ?? NONE);
      longest = names?.name ?? longest;
    }
    return longest;
  }

  /** Visits the longest name at each place of a text, without overlaps. */
  eachName(tokens: readonly number[], visit: (name: EntryName, at: number) => void): void {
    for (let at = 0; at < tokens.length; at++) {
      const name = this.nameAt(tokens, at);
      if (!name) continue;
      visit(name, at);
      at += name.tokens.length - 1;
    }
  }

  async #list(pace: Pace): Promise<void> {
    const { tree, titles, definedTerms } = this.corpus;
    const repeats = new Map<string, number>();
    const titledChildren = new Map<number, number>();
    await pace.each(tree.sections, ({ title }, place) => {
      if (!title) return;
      repeats.set(title, (repeats.get(title) ?? 0) + 1);
      titledChildren.set(tree.parent(place), (titledChildren.get(tree.parent(place)) ?? 0) + 1);
    });
    await pace.each(tree.sections, (section, place) => {
      const above = tree.parent(place);
      const parent = this.#ofSection[above];
      this.#ofSection[place] = parent;
      if (section.terms.length > 0) for (const token of definedTerms.row(place)) this.#naming[token] = 1;
      if (!section.title || titles.lengthOf(place) === 0) return;
      if (parent && (repeats.get(section.title) ?? 0) >= REPEATED) return;

      const isLooseNote =
        parent !== undefined &&
        section.kind === "note" &&
        !tree.lineage(place).some((at) => tree.at(at).kind === "rule");
      const isCatalogued = tree.parent(above) !== NONE && (titledChildren.get(above) ?? 0) >= CATALOGUE;
      const special = isLooseNote || isCatalogued || section.authority === "card" || parent?.special === true;
      const { names, kind: kindText } = titleParts(section.title);
      const kind = this.corpus.tokensOf(kindText);
      const title = this.corpus.tokensOf(section.title).filter((token) => !kind.includes(token));
      const entry = { place, parent, kind, title, special, first: NONE, count: 0 };
      this.#ofSection[place] = entry;
      for (const name of names) {
        this.#name(entry, name.replace(/^the /i, ""));
        // A later version of a card ("Stymie Ω") answers to the card's name.
        if (name.includes("Ω")) this.#name(entry, name.replace(/^the | ?Ω+/gi, ""));
      }
    });
  }

  #name(entry: Entry, text: string): void {
    const tokens = this.corpus.tokensOf(text);
    if (tokens.length === 0) return;
    let names = this.#names;
    for (const token of tokens) {
      this.#naming[token] = 1;
      names.longer ??= new Map();
      const longer = names.longer.get(token) ?? { name: undefined, longer: undefined };
      names.longer.set(token, longer);
      names = longer;
    }
    names.name ??= { tokens, entries: [] };
    if (names.name.entries.at(-1) !== entry) names.name.entries.push(entry);
  }

  #count(passage: number): void {
    for (let entry = this.of(passage); entry; entry = entry.parent) {
      if (entry.first === NONE) entry.first = passage;
      entry.count++;
    }
  }
}
