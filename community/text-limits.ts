/** The longest texts that a server can store, in characters. Commands and imports share them. */
export const LONGEST = { question: 1000, answer: 2000, reason: 500, houseRule: 1000 } as const;

export const MOST_CITATIONS = 12;
