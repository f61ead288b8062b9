import { packagePath } from "../../../base/package-path.js";
import { Lexicon, readWording } from "../../reader/lexicon.js";
import {
  BREAKTHROUGH,
  COLOUR_NAMES,
  EFFECTS,
  FACILITIES,
  FACTIONS,
  PLANETS,
  TECHNOLOGIES,
} from "../facts/catalogue.js";
import { BREAKTHROUGH_NAMES } from "../facts/names.js";
import { COLOURS } from "../facts/schema.js";

type Names = Record<string, string[]>;

function namesOf(rows: readonly { name: string; nicknames: string[] }[]): Names {
  return Object.fromEntries(rows.map(({ name, nicknames }) => [name, nicknames]));
}

/** "Exotrireme" and "exo": an upgrade's name without its numeral. */
function unitNames(faction: boolean): [upgrade: string, names: string[]][] {
  return TECHNOLOGIES.filter((own) => own.unit && Boolean(own.faction) === faction).map(({ name, nicknames }) => [
    name,
    [name, ...nicknames].flatMap((spelling) => /^(.+) (?:II|2)$/.exec(spelling)?.[1] ?? []),
  ]);
}

function termsOfFacts(): Record<string, Names> {
  const taken = new Set([...FACTIONS, ...EFFECTS].flatMap(({ name, nicknames }) => [name, ...nicknames]));
  const printed = [...unitNames(true), ...unitNames(false)].map(([upgrade, names]) => [
    `_${upgrade}`,
    names.flatMap((name) => [`${name} I`, `${name} 1`]),
  ]);
  return {
    technology: namesOf(TECHNOLOGIES),
    faction: namesOf(FACTIONS),
    effect: { ...namesOf(EFFECTS), [BREAKTHROUGH.name]: [...BREAKTHROUGH.nicknames, ...BREAKTHROUGH_NAMES] },
    planet: namesOf(PLANETS.filter(({ name }) => !taken.has(name))),
    facility: Object.fromEntries(
      FACILITIES.map(({ name, specialty }) => [
        name,
        [specialty, COLOUR_NAMES[specialty]].flatMap((word) =>
          ["facility", "research facility", "attachment", "skip attachment"].map((noun) => `${word} ${noun}`),
        ),
      ]),
    ),
    colour: Object.fromEntries(COLOURS.map((colour) => [colour, [COLOUR_NAMES[colour]]])),
    factionUnit: Object.fromEntries(unitNames(true).map(([upgrade, names]) => [`_${upgrade}`, names])),
    printedUnit: Object.fromEntries(printed),
  };
}

let lexicon: Lexicon | undefined;

export function researchLexicon(): Lexicon {
  lexicon ??= new Lexicon(
    { terms: termsOfFacts() },
    readWording(packagePath("data", "ti4", "wording", "research.yaml")),
  );
  return lexicon;
}
