import { capitalised } from "../../../base/phrasing.js";
import type { Piece } from "../piece.js";
import { isAside } from "../prose.js";
import { FUNCTION_WORDS, type Mention, Terms, termKey } from "./terms.js";

/** An entry of a glossary whose headings were lost. */
export interface Entry {
  /** The position of its first piece. */
  at: number;
  /** The term that it defines comes first. */
  names: string[];
  /** It opens with a heading, or by defining its term outright, so it surely starts here. */
  certain: boolean;
  number?: string;
}

const DEFINITION =
  /^(?:(An?|The) )?([\p{L}-]+(?: [\p{L}-]+){0,3}?) (?:(?:is|are) (?:an?|the|shorthand|used|\p{Ll}+ed:)|marks|means|denotes|represents|refers to)(?!\p{L})/u;
/** What is left of a definition when its term stood in the heading: "A unit that…", "A kind of terrain." */
const FRAGMENT =
  /^(?:An?|Any) (?:(?!(?:is|are|may|must|can|has)\b)[\p{L}'’-]+ ){0,4}?[\p{L}'’-]+(?:\.| that | which )/u;
const FRESH_START =
  /^(?:An?|Any|All|Each|If|When|Whenever|During|This (?!is|rule|means|allows)\p{Ll}+ (?:may|can|cannot|must|gains))\b/u;
const LACKS_SUBJECT = /\b[Tt]his card\b|^An? (?:\p{Ll}+ ){1,3}\p{Ll}+(?:ing|ed (?:to|by|from)) /u;
const NAMES_A_RULE = /^(?: (?:ability|keyword|clause|cost|text|rule|action|effect)s?\b|:)/;
const LOOK_AHEAD = 4;
const LEAST_SALIENCE = { withoutSubject: 0.55, otherwise: 0.9 };

function definedTerm({ text, label, kind }: Piece): string | undefined {
  const [, article, term = ""] = (kind === "paragraph" && !label?.marks ? DEFINITION.exec(text) : null) ?? [];
  const words = term.split(" ");
  if (
    !term ||
    term.split(" ").some(isAside) ||
    words.some((word) => word !== "of" && FUNCTION_WORDS.has(word.toLowerCase()))
  )
    return undefined;
  const isCapitalised = words.every((word) => /^(?:\p{Lu}\p{Ll}|of$)/u.test(word));
  return isCapitalised || (article && words.length <= 2) ? capitalised(term) : undefined;
}

class EntryFinder {
  private readonly terms: Terms;
  private readonly defined: (string | undefined)[];
  /** Terms that have an entry already, or are defined outright further on. */
  private readonly spokenFor: Set<string>;

  constructor(private readonly pieces: Piece[]) {
    this.terms = new Terms(pieces.map(({ text }) => text));
    this.defined = pieces.map(definedTerm);
    this.spokenFor = new Set(this.defined.flatMap((term) => (term ? [termKey(term)] : [])));
  }

  find(): Entry[] {
    const entries: Entry[] = [];
    const opened = new Set<string>();
    for (const [at, piece] of this.pieces.entries()) {
      const current = termKey(entries.at(-1)?.names[0] ?? "");
      const term = this.defined[at];
      let entry: Entry | undefined;
      if (piece.kind === "heading" || (piece.label?.parts.length ?? 0) > 1) {
        const name = (piece.label?.rest ?? piece.text).replace(/ \([^()]*\)$| ?#+$/, "");
        entry = { at, names: [name], certain: true, number: piece.label?.number };
      } else if (term && !opened.has(termKey(term))) entry = { at, names: [term], certain: true };
      else if (at === 0 || this.changesSubject(at, current, entries.at(-1))) {
        entry = { at, names: this.namesFor(at), certain: false };
      }
      if (!entry) continue;
      entries.push(entry);
      for (const name of entry.names) for (const set of [opened, this.spokenFor]) set.add(termKey(name));
    }
    return entries;
  }

  private mentions(at: number): Mention[] {
    return this.terms.byParagraph[at] ?? [];
  }

  private changesSubject(at: number, current: string, entry: Entry | undefined): boolean {
    const [before, piece, after] = [this.pieces[at - 1], this.pieces[at], this.pieces[at + 1]];
    if (piece?.kind !== "paragraph" || piece.label?.marks || before?.text.endsWith(":")) return false;
    if (entry?.at === at - 1 && (before?.kind === "heading" || entry.number)) return false;
    if (FRAGMENT.test(piece.text)) return true;
    const interruptsList = (after?.label?.parts[0]?.values.digit ?? 0) > 1 && after?.label?.parts.length === 1;
    if (!FRESH_START.test(piece.text) || interruptsList || /^If the /.test(piece.text)) return false;
    if (!current) return true;
    if (this.mentions(at).some(({ key }) => key === current)) return false;
    if (current.includes(" ") && piece.text.toLowerCase().includes(current)) return false;
    for (let ahead = at + 1; ahead <= at + LOOK_AHEAD && !this.defined[ahead]; ahead++) {
      if (this.mentions(ahead).some(({ key, at: start }) => key === current && start === 0)) return false;
    }
    return true;
  }

  /** The term that a paragraph is about: one that it dwells on or calls a keyword, and that few others use. */
  private namesFor(at: number): string[] {
    const text = this.pieces[at]?.text ?? "";
    const definedNext = this.defined[at + 1];
    if (definedNext && this.mentions(at).some(({ key }) => key === termKey(definedNext))) return [definedNext];
    const firstSentence = text.search(/\. |$/);
    const scores = new Map<string, { name: string; score: number }>();
    const add = ({ key, name }: Mention, points: number): void => {
      const known = scores.get(key) ?? { name, score: 0 };
      const shortest = name.length < known.name.length ? name : known.name;
      scores.set(key, { name: shortest, score: known.score + points * this.terms.rarity(key) });
    };
    for (const mention of this.mentions(at)) {
      const [before, after] = [
        text.slice(Math.max(mention.at - 12, 0), mention.at),
        text.slice(mention.end, mention.end + 12),
      ];
      if (/^ \((?:§|\p{Lu})/u.test(after)) continue;
      const isFeature =
        mention.at < firstSentence && /(?:^An? |(?:with|includes|has|described as)(?: an?| the)? )$/.test(before);
      const isSubject = mention.opensSentence || /^ (?:may|must|can)\b/.test(after);
      add(mention, 1 + (NAMES_A_RULE.test(after) ? 2 : 0) + (isFeature ? 1 : 0) + (isSubject ? 1 : 0));
    }
    const isContinued = !definedNext && !FRAGMENT.test(this.pieces[at + 1]?.text ?? "");
    for (const mention of isContinued ? this.mentions(at + 1) : []) {
      const isItsSubject = mention.at <= 3 && (scores.has(mention.key) || FRAGMENT.test(text));
      if (isItsSubject || scores.has(mention.key)) add(mention, isItsSubject ? 3 : 0.5);
    }
    const lowerCase = text.toLowerCase();
    const ranked = [...scores]
      .filter(
        ([key]) => !this.spokenFor.has(key) && this.terms.paragraphsWith(key) <= Math.max(this.pieces.length / 10, 5),
      )
      .map(([key, { name, score }]) => ({
        name,
        score: score + (lowerCase.split(key).length - 2) * 0.5 * this.terms.rarity(key),
      }))
      .sort((a, b) => b.score - a.score);
    // A fragment, or a rule about "this card", has surely lost a heading. Any other paragraph must show its term early.
    const lacksSubject = FRAGMENT.test(text) || LACKS_SUBJECT.test(text.slice(0, firstSentence));
    const best = ranked.find(({ name }) => lacksSubject || text.indexOf(name) < firstSentence);
    const least = lacksSubject ? LEAST_SALIENCE.withoutSubject : LEAST_SALIENCE.otherwise;
    return best && best.score >= least ? this.spellings(best.name) : [];
  }

  /** In "a Last Stand Event", the term is "Last Stand"; in "Siege Towers", it is "Siege Tower". */
  private spellings(name: string): string[] {
    if (/ .*[^aisu]s$/.test(name)) return [name.slice(0, -1), name];
    const words = name.split(" ");
    const isCommon =
      this.terms.paragraphsWith(termKey(words.at(-1) ?? "")) > 3 * this.terms.paragraphsWith(termKey(name));
    return words.length > 2 && isCommon ? [words.slice(0, -1).join(" "), name] : [name];
  }
}

/** The entries of a text that defines one term after another. Empty if it is another kind of text. */
export function findEntries(pieces: Piece[]): Entry[] {
  const definitions = pieces.filter((piece) => definedTerm(piece)).length;
  return definitions >= Math.max(4, pieces.length / 20) ? new EntryFinder(pieces).find() : [];
}
