import { packagePath } from "../../base/package-path.js";
import { buildFinder } from "../../rules-index/search/finder.js";

export const GENERAL = packagePath("data", "vocabulary.yaml");

/**
 * Sections from an outline: two spaces a level, then `address | title | text`, then perhaps `| field=value`.
 * A numbered address starts with a digit; a worded one is a note unless it says otherwise.
 */
export function sectionsOf(outline, shared = {}, firstId = 1) {
  const above = [];
  return outline
    .split("\n")
    .filter((line) => line.trim())
    .map((line, i) => {
      const depth = line.search(/\S/) / 2;
      const [address, title, text = "", ...fields] = line.split("|").map((field) => field.trim());
      const { terms, ...more } = Object.fromEntries(fields.map((field) => field.split("=")));
      const numbered = /^\d/.test(address);
      above[depth] = firstId + i;
      return {
        id: firstId + i,
        parentId: above[depth - 1] ?? null,
        address,
        numbered,
        title: title || null,
        text,
        kind: numbered ? "rule" : "note",
        terms: terms?.split(",") ?? [],
        page: null,
        document: "Book",
        edition: "1",
        editionId: firstId,
        authority: numbered ? "rule" : "note",
        ...shared,
        ...more,
      };
    });
}

/** An invented game. */
export const CARAVAN = sectionsOf(`
1 | Move | Move is a number on each wagon's card.
2 | Movement | On their turn a player may move each wagon once.
  2.1 | | A wagon cannot move through a region that contains a sandstorm.
  2.2 | | A wagon that enters an oasis gains two water. | terms=Refill
  2.3 | | If a wagon has no water left, it is destroyed. See rule 4.2.
3 | Raids | A raid is a combat between a wagon and the bandits of its region.
  3.1 | | The wagon's owner rolls one die for each guard, then the bandits roll.
  3.2 | | Any of the guards may be spent to cancel a hit.
  3.3 | Escapes |
  3.4 | | A wagon that lost a round may go back the way that it came.
4 | Wagons | Each player starts with three wagons.
  4.1 | | A wagon holds a maximum of six crates.
  4.2 | | When a wagon is destroyed, its crates stay in the region. | terms=Wagon
  4.3 | | The Bank of the Dunes lends Trade Credit (TC) against any crate.
5 | Sandstorms (Hazard) | A sandstorm drifts one region east at the end of each round.
6 | Wording | If a card uses the word “then”, the part before it must be done first.
7 | Unlocked Gates | A gate that is unlocked lets any wagon in. An unblocked road costs nothing.
8 | North Market |
  8.1 | Prices | Salt sells for two coins.
9 | South Market |
  9.1 | Prices | Salt sells for five coins.
Glossary | Glossary | | kind=glossary
  Glossary > Raids | Raids | A fight with bandits. See rule 3. | kind=glossary
  Wreck | Wreck | What is left of a lost wagon. See rule 4.2. | kind=glossary
  Tapping | Tapping | An older word for it. See Refill. | kind=glossary
The Salt Guild | The Salt Guild |
  Dune Runner | Dune Runner (Leader) |
    Dune Runner note 1 | | A wagon with this leader can move through a region that contains a sandstorm.
    Dune Runner note 2 | | It still spends water there.
  Raid at Dawn | Raid at Dawn (Event) |
    Raid at Dawn note 1 | | The guards roll twice in this raid.
  Zephyrine Compass | Zephyrine Compass (Tool) |
    Zephyrine Compass note 1 | | It works once in each round.
  Camel II | Camel II (Upgrade) |
    Camel II note 1 | | It drinks half as much.
Credits | Credits | Illustrations by the Marmalade Studio. | kind=matter
`);

export function finderOf(sections = CARAVAN, ...vocabularies) {
  return buildFinder(sections, [GENERAL, ...vocabularies]);
}

export const addresses = (sections) => sections.map(({ address }) => address);
export const found = (finder, query, options) =>
  finder.search(query, 10, options).hits.map(({ section }) => section.address);
export const marked = ({ passage, marks }) => marks.map(({ start, end }) => passage.slice(start, end));
