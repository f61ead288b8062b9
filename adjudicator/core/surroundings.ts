/** A player's place in a game in progress. Every name is the game's own full name for the thing. */
export interface Seat {
  faction: string;
  technologies: string[];
  planets: string[];
  exhausted: string[];
  effects: string[];
  /** Its starting technologies have yet to be chosen. */
  choosing?: boolean;
}

export interface SeatChange {
  gains: string[];
  exhausts: string[];
}

/** What holds where a question is asked. The question's own facts win over it. */
export interface Surroundings {
  /** The ids of the expansions in play; absent means all. */
  expansions?: string[];
  table?: { own?: Seat; others: Seat[] };
}
