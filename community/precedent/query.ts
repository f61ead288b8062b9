import { editDistance } from "../../base/edit-distance.js";
import { termOf } from "../../base/english.js";
import { termsOf } from "../../base/words.js";
import type { Server } from "../community.js";
import { numberOf, type Posting, questionLengthOf, type TermIndex } from "./term-index.js";
import { topicTerms } from "./topic-words.js";

const MOST_TERMS = 40;
const MOST_VARIANTS = 6;
const MOST_REPAIRS = 8;
const LONGEST_COMPOUND = 20;
/** Each costs a read of the index. The closest are taken first. */
const MOST_WORDINGS = 12;
const CLOSENESS = { name: 0.9, nickname: 0.8, synonym: 0.6 };
/** Enough for `MOST_TERMS` of ordinary length. */
const LONGEST_REWORDED = 600;
/** A word counts for less in a ruling's answer than in its question. */
export const IN_ANSWER = 0.6;
/** Rarity is judged as if there were this many more rulings, since a handful say little about which words are common. */
const IMAGINED_RULINGS = 50;

/** Another way to say some of a text's words: "tgs" for "trade goods", or the other way round. */
export interface Wording {
  /** The terms that it stands for. */
  typed: string[];
  other: string;
  /** A thing's own name or a nickname for it means the same. A synonym only may. */
  kind: keyof typeof CLOSENESS;
}

export type OtherWordings = (game: string, text: string) => Wording[];

/** One server's rulings, and how its players talk. */
export interface Archive {
  server: Server;
  otherWordings: OtherWordings;
}

export interface Wanted {
  weight: number;
  /** What stands for the typed term, each with how well, up to 1: a stored term, or several with spaces between. */
  variants: Map<string, number>;
}

/** The terms of a text that stand for a wanted one. */
export function termsFor({ variants }: Wanted, terms: readonly string[]): string[] {
  return [...variants.keys()]
    .map((variant) => variant.split(" "))
    .flatMap((parts) => (parts.every((part) => terms.includes(part)) ? parts : []));
}

export interface Candidate {
  number: number;
  /** The share of the query's weight that the ruling holds anywhere. */
  held: number;
  /** Ranks a word in the question above one in the answer, and a short question above a long one. */
  score: number;
}

/** A text as one game's rulings would hold it: its words weighed by rarity, and misspelt ones matched to theirs. */
export class Query {
  readonly wanted: Wanted[];
  readonly weight: number;
  private readonly rulingCount: number;
  private readonly weights = new Map<string, number>();
  private readonly lists = new Map<string, Posting[]>();
  private readonly index: TermIndex;
  private repairs = 0;

  /** @param loose Also takes synonyms, words that only begin alike, and slips in short words or in a first letter. */
  constructor(
    { server, otherWordings }: Archive,
    private readonly game: string,
    text: string,
    private readonly loose: boolean,
  ) {
    this.index = server.terms;
    this.rulingCount = this.index.rulingCount(game) + IMAGINED_RULINGS;
    const terms = this.rulingCount > IMAGINED_RULINGS ? this.respaced(topicTerms(text).slice(0, MOST_TERMS)) : [];
    const wordings = terms.length ? this.inUse(otherWordings(game, text.slice(0, LONGEST_REWORDED))) : [];
    this.wanted = terms.map((term) => {
      const own = wordings.filter(({ typed }) => typed.includes(term));
      const reworded = own.map(({ other, kind }) => [other, CLOSENESS[kind]] as const);
      const closestFirst = [...this.variantsOf(term), ...reworded].sort((a, b) => b[1] - a[1]);
      const variants = new Map(
        closestFirst.filter(([one], i) => closestFirst.findIndex(([other]) => other === one) === i),
      );
      return { variants, weight: this.weightOf(variants.keys().next().value ?? term) };
    });
    this.weight = this.wanted.reduce((sum, { weight }) => sum + weight, 0);
  }

  /** 1 for a word that one ruling holds, falling towards 0 for one that they all do. */
  weightOf(term: string): number {
    const weight =
      this.weights.get(term) ??
      Math.log(this.rulingCount / (Math.max(1, this.holderCount(term)) + 1)) / Math.log(this.rulingCount / 2);
    this.weights.set(term, weight);
    return weight;
  }

  /** The rulings that hold at least a share of the query, best first and then newest first. */
  candidates(least: number): Candidate[] {
    const tallies = new Map<number, Candidate & { asked: number; length: number; last?: Wanted }>();
    let remaining = 1;
    for (const wanted of this.wanted.toSorted((a, b) => b.weight - a.weight)) {
      const share = wanted.weight / this.weight;
      // Rare words come first, so by the common ones it is too late for a ruling that has held none so far.
      const admitting = remaining >= least;
      remaining -= share;
      for (const [term, closeness] of wanted.variants) {
        for (const posting of this.postings(term)) {
          const number = numberOf(posting);
          let tally = tallies.get(number);
          if (!tally) {
            if (!admitting) continue;
            tally = { number, held: 0, score: 0, asked: 0, length: 1, last: undefined };
            tallies.set(number, tally);
          }
          if (tally.last === wanted) continue;
          const length = questionLengthOf(posting);
          tally.last = wanted;
          tally.held += share;
          tally.score += share * closeness * (length ? 1 : IN_ANSWER);
          if (length) tally.asked++;
          if (length) tally.length = length;
        }
      }
    }
    const kept: Candidate[] = [];
    for (const { number, held, score, asked, length } of tallies.values()) {
      if (held >= least) kept.push({ number, held, score: score * (0.75 + 0.25 * Math.min(1, asked / length)) });
    }
    return kept.sort((a, b) => b.score - a.score || b.number - a.number);
  }

  private holderCount(variant: string): number {
    return variant.includes(" ") ? this.postings(variant).length : this.index.holderCount(this.game, variant);
  }

  /** Of several terms, the rulings that hold them all in the question, or all outside it. */
  private postings(variant: string): Posting[] {
    const [first = "", ...rest] = variant.split(" ");
    const withFirst = (): Posting[] => {
      const holding = new Set(this.postings(first));
      return this.postings(rest.join(" ")).filter((posting) => holding.has(posting));
    };
    const list = this.lists.get(variant) ?? (rest.length ? withFirst() : this.index.postings(this.game, first));
    this.lists.set(variant, list);
    return list;
  }

  /** The wordings whose words the rulings have, each as its terms. */
  private inUse(wordings: Wording[]): Wording[] {
    const usable = wordings.flatMap((wording) => {
      const terms = topicTerms(wording.other);
      // Without its small word, "take off" would match every "take".
      const whole = terms.length > 1 || terms.length === termsOf(wording.other).length;
      const other = terms.join(" ");
      const taken = whole && other && other !== wording.typed.join(" ") && (this.loose || wording.kind !== "synonym");
      return taken ? { ...wording, other } : [];
    });
    const known = new Set(this.index.among(this.game, [...new Set(usable.flatMap(({ other }) => other.split(" ")))]));
    return usable
      .filter(({ other }) => other.split(" ").every((term) => known.has(term)))
      .sort((a, b) => CLOSENESS[b.kind] - CLOSENESS[a.kind])
      .slice(0, MOST_WORDINGS);
  }

  /** Parts "warsun" and joins "break through", where only the other spelling is in the rulings. */
  private respaced(terms: string[]): string[] {
    const known = new Set(this.index.among(this.game, terms));
    const isKnown = (term: string): boolean => this.index.holderCount(this.game, term) > 0;
    const read: string[] = [];
    for (const term of terms) {
      const last = read.at(-1);
      if (last && !(known.has(last) && known.has(term)) && isKnown(last + term)) read.splice(-1, 1, last + term);
      else if (known.has(term) || term.length > LONGEST_COMPOUND) read.push(term);
      else read.push(...(halvesOf(term).find((halves) => halves.every(isKnown)) ?? [term]));
    }
    return read;
  }

  private variantsOf(typed: string): Map<string, number> {
    const known = this.index.holderCount(this.game, typed) > 0;
    const exact = known ? [[typed, 1] as const] : [];
    if (typed.length < 3 || /\d/.test(typed) || (known && !this.loose)) return new Map(exact);
    if (!known && ++this.repairs > MOST_REPAIRS) return new Map();
    const near = this.index.beginning(this.game, typed.charAt(0));
    if (!known && this.loose) near.push(...this.index.among(this.game, firstLetterSlips(typed)));
    const others = near
      .map((term) => [term, term === typed ? 0 : this.closeness(typed, term, known)] as const)
      .filter(([, closeness]) => closeness > 0)
      .sort((a, b) => b[1] - a[1] || a[0].length - b[0].length);
    return new Map([...exact, ...others.slice(0, MOST_VARIANTS)]);
  }

  private closeness(typed: string, term: string, known: boolean): number {
    const [short, long] = typed.length < term.length ? [typed, term] : [term, typed];
    if (!known && long.length >= (this.loose ? 4 : 6)) {
      const most = long.length >= (this.loose ? 7 : 10) ? 2 : 1;
      const slips = editDistance(typed, term, most);
      if (slips <= most) return 1 - 0.12 * slips;
      if (typed.startsWith(term.slice(0, 2)) && isInflectedSlip(typed, term)) return 0.8;
    }
    // "bombard" and "bombardment", or "dread" for "dreadnought".
    const stem = this.loose ? (short === typed && !known ? 3 : 5) : 5;
    return short.length >= stem && long.startsWith(short.length > 5 ? short.replace(/e$/, "") : short) ? 0.7 : 0;
  }
}

/** A slip in an ending hides the ending, so "movnig" is compared with "moving" and not only with "move". */
function isInflectedSlip(typed: string, term: string): boolean {
  const stem = term.replace(/e$/, "");
  const forms = ["e", "ed", "es", "ing"].map((ending) => stem + ending);
  return [...forms, term.replace(/y$/, "ies")].some((form) => editDistance(typed, form, 1) <= 1);
}

function halvesOf(term: string): string[][] {
  const cuts = Array.from({ length: Math.max(0, term.length - 5) }, (_, i) => i + 3);
  return cuts.map((cut) => [termOf(term.slice(0, cut)), termOf(term.slice(cut))]);
}

function firstLetterSlips(typed: string): string[] {
  const changed = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((letter) => [letter + typed, letter + typed.slice(1)]);
  return [...changed, typed.slice(1), typed.charAt(1) + typed.charAt(0) + typed.slice(2)];
}
