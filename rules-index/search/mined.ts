import { foldedWords } from "../../base/fold.js";
import type { Corpus } from "./corpus.js";
import { initialsOf, spacedWords } from "./name-list.js";
import type { Pace } from "./pace.js";
import { titleParts } from "./tree.js";
import { Vocabulary } from "./vocabulary.js";

const BRACKETED_CAPITALS = /\(([A-Z]{2,6})s?\)/g;
/** A glossary's or an index's pointer: "Tapping, see Exhaust". */
const POINTER = /^(.{2,40}?)[,.:]? \(?see:? ([^\d.;()]{3,40})[.)]*$/i;

/** The other names that a book gives for its own words: its abbreviations, its pointers, and its titles' initials. */
export async function mineVocabulary(corpus: Corpus, pace: Pace): Promise<Vocabulary> {
  const mined = new Vocabulary();
  const seen = new Set<string>();
  const add = (kind: "nickname" | "synonym", said: string, meant: string): void => {
    const pair = `${said}|${meant}`.toLowerCase();
    if (!seen.has(pair)) mined.add(kind, said, meant);
    seen.add(pair);
  };
  await pace.each(corpus.tree.sections, ({ title, text, kind }) => {
    for (const [short, long] of abbreviations(title ? `${title}\n${text}` : text)) {
      add("nickname", short.toLowerCase(), long);
      add("synonym", long, short);
    }
    const name = title ? (titleParts(title).names[0] ?? "") : "";
    for (const initials of name ? initialsOf(spacedWords(name)) : []) {
      if (/^[a-z]{3,5}$/.test(initials) && !corpus.forms.has(initials)) mined.add("initials", initials, name);
    }
    const renamed = kind === "glossary" && /(?:^|\. )See (\p{Lu}[^\d.;,]{2,40})\.$/u.exec(text)?.[1];
    if (renamed && name) add("synonym", name, renamed);
    for (const line of kind === "matter" ? text.split("\n") : []) {
      const [, said, meant] = (line.length < 100 && POINTER.exec(line)) || [];
      if (said && meant) add("synonym", said, meant);
    }
  });
  return mined;
}

/** "Command Points (CP)" gives CP and the words before it whose initials spell that. */
function abbreviations(text: string): [short: string, long: string][] {
  if (text.search(BRACKETED_CAPITALS) < 0) return [];
  return [...text.matchAll(BRACKETED_CAPITALS)].flatMap(({ 1: short = "", index }): [string, string][] => {
    const before = foldedWords(text.slice(Math.max(0, index - 80), index));
    const long = [0, 1, 2]
      .map((smallWords) => ` ${before.slice(-short.length - smallWords).join(" ")}`)
      .find((spaced) => initialsOf(spaced).includes(short.toLowerCase()));
    return long ? [[short, long.trim()]] : [];
  });
}
