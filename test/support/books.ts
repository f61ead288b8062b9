/** An invented game. */
export const HARBOUR = `Harbour Lights

1. Setup
1.1 Each captain takes one lighthouse and four lanterns.
1.2 Shuffle the tide cards into a facedown pile.

2. Sailing
2.1 A ship sails one lane for every lantern lit on its mast.
2.1a A becalmed ship stays where it lies until dawn.
2.1b Towing halves the distance, rounded down.
2.2 Two ships that end in one lane collide. See rule 3.2.

3. Storms
3.1 A storm begins whenever a black tide card is drawn.
3.2 A wrecked ship loses its cargo and returns to the slipway.
`;

/** Its next edition: a chapter is inserted, one rule is reworded and one is dropped. */
export const HARBOUR_REVISED = `Harbour Lights

1. Setup
1.1 Each captain takes one lighthouse and five lanterns.
1.2 Shuffle the tide cards into a facedown pile.

2. Sailing
2.1 A ship sails one lane for every lantern lit on its mast.
2.1a A becalmed ship stays where it lies until dawn.
2.2 Two ships that end in one lane collide. See rule 4.2.

3. Smuggling
3.1 Contraband hidden under herring escapes the customs officer.

4. Storms
4.1 A storm begins whenever a black tide card is drawn.
4.2 A wrecked ship loses its cargo and returns to the slipway.
`;

export function longBook(chapters) {
  const chapter = (c) => [
    `${c}. Voyage ${c}`,
    ...Array.from(
      { length: 40 },
      (_, r) => `${c}.${r + 1} On leg ${r + 1} of voyage ${c}, the captain trims the sail and logs the weather.`,
    ),
  ];
  return Array.from({ length: chapters }, (_, c) => chapter(c + 1).join("\n")).join("\n\n");
}
