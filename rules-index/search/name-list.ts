import { singular } from "../../base/english.js";
import { foldedWords } from "../../base/fold.js";
import { isOurWords, type Section } from "../section.js";
import type { Pace } from "./pace.js";
import { type Tree, titleParts } from "./tree.js";
import type { Vocabulary } from "./vocabulary.js";

/** How a name leads to a section, strongest first. */
export const ROLES = ["title", "bare title", "part of title", "term", "address"] as const;

const SMALL_WORDS = new Set(["the", "a", "an", "of", "and"]);
const ROMAN = new Map(["i", "ii", "iii", "iv", "v", "vi"].map((numeral, i) => [numeral, String(i + 1)]));

export interface Name {
  place: number;
  role: (typeof ROLES)[number];
  /** Its folded words, each with a space before it. */
  spaced: string;
  loose: string;
}

/** Both as spaced words. */
export interface Nickname {
  said: string;
  meant: string;
}

export function spacedWords(text: string): string {
  const words = /^[\w ]*$/.test(text) ? text.toLowerCase().match(/[a-z\d]+/g) : foldedWords(text);
  return ` ${words?.join(" ") ?? ""}`;
}

export function wordsIn(spaced: string): string[] {
  return spaced.split(" ").filter(Boolean);
}

/** The same however the words are parted, except between numbers. */
export function exactKey(spaced: string): string {
  return spaced.replace(/(?<!\d) | (?!\d)/g, "");
}

/** The same for a plural, a missing "the", and "II" written "2". A closing "A" is a label, as in "Plan A". */
export function looseWords(spaced: string): string[] {
  return wordsIn(spaced.replaceAll("ω", " omega "))
    .filter((word, i, all) => !SMALL_WORDS.has(word) || i === all.length - 1)
    .map((word) => ROMAN.get(word) ?? (word.endsWith("s") ? singular(word) : word));
}

export function looseKey(spaced: string): string {
  return exactKey(looseWords(spaced).join(" "));
}

/** With and without its small words: "sftt" and "sft" for Support for the Throne. */
export function initialsOf(spaced: string): string[] {
  const words = wordsIn(spaced);
  return [words, words.filter((word) => !SMALL_WORDS.has(word))].map((list) => list.map((word) => word[0]).join(""));
}

/** Every title, defined term and worded address of a game, in reading order. */
export async function listNames(tree: Tree, pace: Pace): Promise<Name[]> {
  const names: Name[] = [];
  await pace.each(tree.sections, (section, place) => {
    const seen = [" "];
    const add = (role: Name["role"], text: string): void => {
      const spaced = spacedWords(text);
      if (seen.includes(spaced)) return;
      seen.push(spaced);
      names.push({ place, role, spaced, loose: looseKey(spaced) });
    };
    if (section.title) {
      add("title", section.title);
      const [bare = "", ...parts] = titleParts(section.title).names;
      if (bare !== section.title) add("bare title", bare);
      for (const part of parts) add("part of title", part);
    }
    for (const term of section.terms) add("term", term);
    if (!section.numbered && section.address !== section.title) add("address", section.address);
  });
  return names;
}

export function listNicknames(vocabularies: readonly Vocabulary[]): Nickname[] {
  return vocabularies
    .flatMap((vocabulary) => vocabulary.nicknames)
    .map(({ said, meant }) => ({
      said: spacedWords(said.map(({ form }) => form).join(" ")),
      meant: spacedWords(meant),
    }));
}

/** Among entries of one name, lower comes first: a rule, a card's facts, a glossary's pointer, then notes. */
export function standingOf(section: Section): number {
  if (section.authority === "card") return 3;
  if (section.kind !== "rule") return { glossary: 4, note: 5, matter: 6 }[section.kind];
  if (isOurWords(section)) return 2;
  return section.numbered ? 0 : 1;
}
