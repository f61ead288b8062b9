import type { Lexicon } from "../reader/lexicon.js";
import type { Family } from "./family.js";
import type { TechnologyJudge } from "./technology-judge.js";

/** An entry made from a game's facts, such as a card, so that it can be looked up and cited. */
export interface CardEntry {
  /** Such as "Technology: Gravity Drive", which no rulebook's own heading takes the place of. */
  address: string;
  title: string;
  text: string;
  nicknames: string[];
  references: string[];
}

/** Everything that the adjudicator knows of one game. */
export interface Judge {
  families: Family[];
  /** The words of its questions. A function, because only `/ask` needs them loaded. */
  lexicon(): Lexicon;
  cards?(): CardEntry[];
  technology?: TechnologyJudge;
}
