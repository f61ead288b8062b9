import { UNKNOWN } from "./corpus.js";
import type { Lexeme } from "./lexicon.js";
import type { SearchIndex } from "./search-index.js";
import { type Respelling, slipsAllowed } from "./spelling.js";
import type { SearchResult } from "./types.js";
import { isSaidAt, type Spoken } from "./vocabulary.js";

const MOST_REPAIRS = 8;

export interface ReadWord extends Spoken {
  lexeme: Lexeme;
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

/** A word that is read in place of the one typed. */
export function readInstead({ quoted, recited, inCapitals }: ReadWord, lexeme: Lexeme, repaired: boolean): ReadWord {
  return { form: lexeme.form, term: lexeme.term, lexeme, repaired, quoted, recited, inCapitals };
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
    const word = typed[at];
    const next = at + 1 < typed.length ? typed[at + 1] : undefined;
    if (!word) break;
    const parted = next && !word.quoted && isParted(index, word.lexeme, next.lexeme);
    const isKnown = word.lexeme.isKnown || word.lexeme.meanings.some(({ saying }) => isSaidAt(saying, typed, at));
    const isStrange = !parted && !word.quoted && !word.repaired && !isKnown && attempts++ < MOST_REPAIRS;
    const forms = parted ? [word.form + next.form] : isStrange ? repairOf(index, typed, at, word.lexeme) : undefined;
    if (!forms) {
      words.push(word);
      continue;
    }
    for (const form of forms) words.push(readInstead(word, index.lexicon.of(form), !parted));
    const repair = { typed: parted ? `${word.form} ${next.form}` : word.form, read: forms.join(" ") };
    if (!repairs.some((known) => known.typed === repair.typed)) repairs.push(repair);
    if (parted) at++;
  }
  return { words, repairs };
}

/** "life link" for lifelink: the books have the one word in a name, and never the two in a row. */
function isParted({ lexicon, entries, postings }: SearchIndex, word: Lexeme, next: Lexeme): boolean {
  if (!word.opensLonger || next.form.length < 3) return false;
  const joined = /^\p{L}+$/u.test(word.form + next.form) ? lexicon.tokenOf(word.form + next.form) : UNKNOWN;
  const isSplitOff = !word.holders || !next.holders;
  return joined !== UNKNOWN && (isSplitOff || entries.isNaming(joined)) && !postings.isHeld([word.token, next.token]);
}

function repairOf(index: SearchIndex, words: readonly ReadWord[], at: number, typed: Lexeme): string[] | undefined {
  const { lexicon } = index;
  const halves = typed.rate < 1 ? halvesOf(index, typed.form) : undefined;
  if (halves) return halves;
  const hasRelatives = typed.token !== UNKNOWN || typed.relatives.length > 0;
  const most = typed.rate > 0 || hasRelatives ? 1 : Math.max(1, slipsAllowed(typed.form.length));
  const respelt = likeliest(index, words, at, typed, lexicon.spellings.near(typed.form, most));
  if (respelt) return [respelt];
  if (typed.rate > 0 || hasRelatives || typed.form.length < 4) return undefined;
  // The start of a word, where the typist stopped short.
  const [longer] = lexicon.startingWith(typed.form).sort((a, b) => lexicon.count(b) - lexicon.count(a));
  return longer ? [longer] : undefined;
}

/** Two words run together: "spacedock", "camel2". */
function halvesOf({ corpus, entries, postings }: SearchIndex, typed: string): string[] | undefined {
  const numbered = /^(\D{3,})(\d)$/.exec(typed)?.slice(1);
  if (numbered && corpus.forms.has(numbered[0] ?? "")) return numbered;
  for (let cut = 2; cut <= typed.length - 2; cut++) {
    const first = corpus.forms.get(typed.slice(0, cut));
    const second = first && corpus.forms.get(typed.slice(cut));
    if (!first || !second) continue;
    const isLikely = (entries.isNaming(first) && entries.isNaming(second)) || (cut > 3 && typed.length - cut > 3);
    if (isLikely && postings.isHeld([first, second])) return [typed.slice(0, cut), typed.slice(cut)];
  }
  return undefined;
}

function likeliest(
  index: SearchIndex,
  words: readonly ReadWord[],
  at: number,
  { form: typed, rate }: Lexeme,
  respellings: Respelling[],
): string | undefined {
  const { lexicon, postings } = index;
  const tokens = words.map(({ lexeme }) => lexeme.token);
  const allowed = respellings.flatMap(({ form, slips }) => {
    const token = lexicon.tokenOf(form);
    const inName = completesName(index, tokens.with(at, token), at);
    if (slips === 0 || (typed.length < 4 && (!inName || words.length === 1))) return [];
    // A real word is taken for a slip only where it spoils a name: "space canon".
    if (rate > 0 && (!inName || (words.length === 1 && rate > 1))) return [];
    if (form[0] !== typed[0] && (slips > 1 || typed.length < 5) && !inName) return [];
    return { form, slips, token, inName };
  });
  if (allowed.length < 2) return allowed[0]?.form;
  const lettersOf = (form: string): string => [...form].sort().join();
  const merits = allowed.map(({ form, slips, token, inName }) => {
    const inPhrase =
      postings.isHeld([tokens[at - 1] ?? UNKNOWN, token]) || postings.isHeld([token, tokens[at + 1] ?? UNKNOWN]);
    const sameLetters = form.length === typed.length && lettersOf(form) === lettersOf(typed);
    const likeness = Number(inPhrase) + Number(sameLetters) + Number(form[0] === typed[0]);
    // A letter left out is the commonest slip.
    const isShort = form.length > typed.length;
    return Math.log(1 + postings.count(token)) / 10 + Number(inName) + likeness / 2 + Number(isShort) / 5 - slips * 1.5;
  });
  return allowed[merits.indexOf(Math.max(...merits))]?.form;
}

function completesName({ entries }: SearchIndex, tokens: readonly number[], at: number): boolean {
  const shortest = tokens.length === 1 ? 1 : 2;
  for (let start = Math.max(0, at - 4); start <= at; start++) {
    const length = entries.nameAt(tokens, start)?.tokens.length ?? 0;
    if (length >= shortest && start + length > at) return true;
  }
  return false;
}
