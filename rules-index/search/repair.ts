import { termOf } from "../../base/english.js";
import { everydayRate } from "../../base/everyday.js";
import { isUnspaced } from "../../base/words.js";
import { UNKNOWN } from "./corpus.js";
import { rootOf, type SearchIndex } from "./search-index.js";
import { slipsAllowed } from "./spelling.js";
import type { SearchResult } from "./types.js";
import type { Spoken } from "./vocabulary.js";

const MOST_REPAIRS = 8;
/** A word in this many passages is likelier to be meant than one in a single passage. */
const COMMON = 30;
const LONGEST_WORD = 30;

export interface ReadWord extends Spoken {
  repaired: boolean;
  /** Part of a phrase that a hit must hold. */
  quoted: boolean;
  /** Part of a card's text that a question quotes. Its wording matters more than what it is about. */
  recited: boolean;
  inCapitals: boolean;
}

interface Repaired {
  words: ReadWord[];
  repairs: SearchResult["repairs"];
}

/** Reads each word that neither the books nor the vocabularies know as one that they do, if it is a slip for one. */
export function repairWords(index: SearchIndex, typed: readonly ReadWord[]): Repaired {
  const first = repairOnce(index, typed);
  if (first.repairs.length === 0) return first;
  // One repair can show up another: "canon" is a slip only after "assault".
  const second = repairOnce(index, first.words);
  return { words: second.words, repairs: [...first.repairs, ...second.repairs] };
}

function repairOnce(index: SearchIndex, typed: readonly ReadWord[]): Repaired {
  const words: ReadWord[] = [];
  const repairs: SearchResult["repairs"] = [];
  let attempts = 0;
  for (let at = 0; at < typed.length; at++) {
    const [word, next] = [typed[at], typed[at + 1]];
    if (!word) break;
    const parted = next && !word.quoted && isParted(index, word, next);
    const isStrange =
      !parted && !word.quoted && !word.repaired && !isKnown(index, typed, at) && attempts++ < MOST_REPAIRS;
    const forms = parted ? [word.form + next.form] : isStrange ? repairOf(index, typed, at) : [];
    if (forms.length === 0) {
      words.push(word);
      continue;
    }
    words.push(...forms.map((form) => ({ ...word, form, term: termOf(form), repaired: !parted })));
    const repair = { typed: parted ? `${word.form} ${next.form}` : word.form, read: forms.join(" ") };
    if (!repairs.some((known) => known.typed === repair.typed)) repairs.push(repair);
    if (parted) at++;
  }
  return { words, repairs };
}

function countOf({ corpus, postings }: SearchIndex, form: string): number {
  return postings.count(corpus.numberOf(termOf(form)));
}

function isKnown(index: SearchIndex, words: readonly Spoken[], at: number): boolean {
  const { corpus, vocabularies, families, entries, postings } = index;
  const { form = "", term = "" } = words[at] ?? {};
  const token = corpus.numberOf(term);
  if (corpus.forms.has(form)) {
    // A slip that the book itself makes once is still a slip.
    return postings.count(token) > 1 || entries.isNaming(token) || !isOnlyMisspelt(index, form);
  }
  if (form.length < 2 || form.length > LONGEST_WORD || isUnspaced(form) || /^[+-]?\d/.test(form)) return true;
  if (token !== UNKNOWN && /(?:s|ed|ing)$/.test(form)) return true;
  if ((token !== UNKNOWN || families.has(rootOf(form))) && everydayRate(form) > 0) return true;
  return vocabularies.some((vocabulary) => vocabulary.forms.has(form) || vocabulary.at(words, at).length > 0);
}

function isOnlyMisspelt(index: SearchIndex, form: string): boolean {
  if (!index.isEnglish || form.length < 6 || everydayRate(form) > 0) return false;
  return index.spellings.near(form, 1).some((other) => countOf(index, other.form) >= COMMON);
}

function follows({ corpus, postings }: SearchIndex, first: string | undefined, second: string | undefined): boolean {
  if (first === undefined || second === undefined) return false;
  return postings.holders([first, second].map((form) => corpus.numberOf(termOf(form)))).passages.length > 0;
}

/** "life link" for lifelink: the books have the one word in a name, and never the two in a row. */
function isParted(index: SearchIndex, word: Spoken, next: Spoken): boolean {
  if (word.form.length < 2 || next.form.length < 3 || !/^\p{L}+$/u.test(word.form + next.form)) return false;
  const joined = index.corpus.numberOf(termOf(word.form + next.form));
  const isSplitOff = countOf(index, word.form) === 0 || countOf(index, next.form) === 0;
  return joined !== UNKNOWN && (isSplitOff || index.entries.isNaming(joined)) && !follows(index, word.form, next.form);
}

function repairOf(index: SearchIndex, words: readonly Spoken[], at: number): string[] {
  const typed = words[at]?.form ?? "";
  const rate = index.isEnglish ? everydayRate(typed) : 0;
  for (let cut = 2; cut <= typed.length - 2 && rate < 1; cut++) {
    const halves = [typed.slice(0, cut), typed.slice(cut)];
    if (!halves.every((half) => index.corpus.forms.has(half))) continue;
    const isName = halves.every((half) => index.entries.isNaming(index.corpus.numberOf(termOf(half))));
    if ((isName || halves.every((half) => half.length > 3)) && follows(index, halves[0], halves[1])) return halves;
  }

  const hasRelatives = index.families.has(rootOf(typed));
  let best: { form: string; merit: number } | undefined;
  for (const { form, slips } of index.spellings.near(typed, Math.max(1, slipsAllowed(typed.length)))) {
    if (slips === 0 || (slips > 1 && hasRelatives)) continue;
    const count = countOf(index, form);
    const inName = completesName(index, words, at, form);
    if (typed.length < 4 && (!inName || words.length === 1)) continue;
    // A real word is taken for a slip only where it spoils a name: "space canon".
    if (rate > 0 && (slips > 1 || !inName || (words.length === 1 && rate > 1))) continue;
    if (form[0] !== typed[0] && (slips > 1 || typed.length < 5) && !inName) continue;
    const inPhrase = follows(index, words[at - 1]?.form, form) || follows(index, form, words[at + 1]?.form);
    const sameLetters = [...form].sort().join() === [...typed].sort().join();
    const merit =
      Math.log(1 + count) / 10 +
      Number(inName) +
      (Number(inPhrase) + Number(sameLetters) + Number(form[0] === typed[0])) / 2 -
      slips * 1.5;
    if (!best || merit > best.merit) best = { form, merit };
  }
  if (best) return [best.form];
  // The start of a word, where the typist stopped short.
  const longer = rate > 0 || hasRelatives || typed.length < 4 ? [] : index.spellings.startingWith(typed);
  return longer.sort((a, b) => countOf(index, b) - countOf(index, a)).slice(0, 1);
}

function completesName({ corpus, entries }: SearchIndex, words: readonly Spoken[], at: number, form: string): boolean {
  const tokens = words.map((word, i) => corpus.numberOf(i === at ? termOf(form) : word.term));
  const shortest = words.length === 1 ? 1 : 2;
  for (let start = Math.max(0, at - 4); start <= at; start++) {
    const length = entries.nameAt(tokens, start)?.tokens.length ?? 0;
    if (length >= shortest && start + length > at) return true;
  }
  return false;
}
