import type { Family } from "./family.js";
import type { Step } from "./step.js";
import type { Seat, Surroundings } from "./surroundings.js";

export type ThingKind = "faction" | "technology" | "planet" | "effect" | "expansion";

export interface Thing {
  kind: ThingKind;
  /** The game's own full name, which resolves to itself and holds no comma. */
  name: string;
  /** It stands for any planet of a kind, so a seat can hold it more than once, and exhaust each by itself. */
  repeatable?: true;
}

export interface Expansion {
  /** What `Surroundings.expansions` holds. It never changes. */
  id: string;
  name: string;
}

export interface StartingTechnologies {
  fixed: string[];
  /** `rule` says in words what may be picked; `options` is every technology that could be, at most 25. */
  choice?: { count: number; rule: string; options: string[] };
}

/** A position as it is typed. What it leaves out comes from the asker's seat, if there is one. */
export interface TypedPosition {
  faction?: string;
  owns?: string[];
  /** `owns` is the whole list, with no starting technologies added. */
  only?: boolean;
  planets?: string[];
  exhausted?: string[];
  effects?: string[];
  /** Each list that is given takes the place of the seat's, rather than adding to it. */
  replacesSeat?: boolean;
}

export interface TechnologyCard {
  name: string;
  /** The address of its entry. */
  address: string;
  /** Its colour, or a word for those without one, such as "unit upgrade". */
  group: string;
  /** A colour for each symbol. */
  prerequisites: string[];
  faction?: string;
}

export interface Prospect extends TechnologyCard {
  /** `spending` can be researched by exhausting or paying something; `short` lacks prerequisites; `open` is unsettled. */
  standing: "owned" | "free" | "spending" | "open" | "short";
  /** What it would spend, or what it lacks. */
  detail: string;
  /** The same with nicknames, where there is little room. */
  brief: string;
}

export interface Described {
  faction?: string;
  /** The position in words. */
  read: string[];
  assumed: string[];
}

export interface Survey extends Described {
  /** Every technology that the position owns or could ever research, by group and then by prerequisites. */
  prospects: Prospect[];
  /** The addresses of the rules that it rests on. */
  cites: string[];
  /** Why it can research nothing, if so. */
  bar?: Step;
}

export interface Leg {
  technology: string;
  /** How its prerequisites are met. */
  how: string;
  /** Others that would do as well at this point. */
  alternatives: string[];
  cites: string[];
}

export interface Routes extends Described {
  technology: string;
  /** The shortest ways, each ending in the target, the one that spends least first. Empty where there is a `bar`. */
  routes: Leg[][];
  bar?: Step;
}

/** What commands and tables need of a game in which players research technologies. */
export interface TechnologyJudge {
  /** Those that can be left out. The base game is always in play and is not one of them. */
  expansions: Expansion[];
  /**
   * What a typed name, nickname or misspelling stands for. Throws a `Failure`: `ambiguous-name`, which asks which was
   * meant, or `unknown-name`. With `surroundings`, also `not-in-play` for what the expansions in play do not have.
   */
  resolve(kinds: readonly ThingKind[], typed: string, surroundings?: Surroundings): Thing;
  /** Full names for what has been typed so far, best first, at most 25. */
  suggest(kinds: readonly ThingKind[], typed: string, surroundings?: Surroundings): string[];
  startOf(faction: string, surroundings?: Surroundings): StartingTechnologies;
  /** Whether the technology, planet or effect of this full name is ever exhausted. */
  canExhaust(name: string): boolean;
  /** The `blocked` step that keeps this seat from having the technology by any means, if there is one. */
  barOnGaining(seat: Seat, technology: string, surroundings?: Surroundings): Step | undefined;
  /** Rules on one research. Its facts are `technology` and those of a `TypedPosition`, and it may have more. */
  research: Family;
  cardOf(technology: string): TechnologyCard;
  survey(position: TypedPosition, surroundings: Surroundings): Survey;
  routesTo(technology: string, position: TypedPosition, surroundings: Surroundings): Routes;
}
