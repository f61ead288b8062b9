import type { Section } from "../section.js";

export interface Hit {
  section: Section;
  /** The section's text, or the part of a long one that matched. */
  passage: string;
  /** The titles above it, outermost first, so that it can be understood alone. */
  trail: string[];
  /** Where in `passage` the matching words are. */
  marks: { start: number; end: number }[];
  score: number;
}

export interface SearchResult {
  /** Best first; empty where nothing is relevant. */
  hits: Hit[];
  /** The misspelt words that were read as others. */
  repairs: { typed: string; read: string }[];
  /** Whether the best hit is good enough to offer to someone who searched another game. */
  clear: boolean;
}

export interface SearchOptions {
  /** For a whole question: quoted text need not match as a phrase, and any match at all is a hit. */
  lenient?: boolean;
}

export type NameMatch =
  /** `also` holds other entries of the same name, such as the notes on a card. */
  | { kind: "one"; section: Section; exact: boolean; also: Section[] }
  | { kind: "several"; candidates: Section[] }
  | { kind: "none"; nearest: Section[] };

/** Everything that finds a game's sections by words. It is built in memory from the sections on show. */
export interface Finder {
  search(query: string, limit: number, options?: SearchOptions): SearchResult;
  /** A title, a defined term, a nickname or a worded address, spelt right or not. */
  named(name: string): NameMatch;
  /** Ranks addresses and names for what has been typed so far. */
  complete(typed: string, limit: number): Section[];
  /** Roughly how much memory it holds, for the cache's bound. */
  readonly bytes: number;
}
