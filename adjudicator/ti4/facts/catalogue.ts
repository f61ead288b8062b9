import { z } from "zod";
import { readDataFile } from "../../../base/game-data.js";
import { packagePath } from "../../../base/package-path.js";
import { capitalised } from "../../../base/phrasing.js";
import {
  type Card,
  COLOURS,
  type Colour,
  type Effect,
  effectSchema,
  expansionSchema,
  type Faction,
  factionSchema,
  type Planet,
  planetsSchema,
  type Scope,
  type Technology,
  technologySchema,
  type Unit,
} from "./schema.js";

export function readFacts<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  return readDataFile(packagePath("data", "ti4", "facts", `${file}.yaml`), schema);
}

export const TECHNOLOGIES = readFacts("technologies", z.array(technologySchema));
export const EFFECTS = readFacts("effects", z.array(effectSchema));
export const FACTIONS = readFacts("factions", z.array(factionSchema));
export const EXPANSIONS = readFacts("expansions", z.array(expansionSchema));
const planets = readFacts("planets", planetsSchema);
export const PLANETS = [...planets.withSpecialty, ...planets.withoutSpecialty];
export const FACILITIES = planets.facilities;

export const COLOUR_NAMES: Record<Colour, string> = {
  blue: "propulsion",
  green: "biotic",
  red: "warfare",
  yellow: "cybernetic",
};

export const unnamedTechnology = (colour: Colour): string => `${capitalised(colour)} technology`;
export const unnamedPlanet = (colour: Colour): string => `${capitalised(colour)} specialty`;

/** What stands for "two blues" and "a red skip". */
export const UNNAMED_TECHNOLOGIES = COLOURS.map((colour) =>
  technologySchema.parse({
    name: unnamedTechnology(colour),
    nicknames: [colour, `${colour} tech`, COLOUR_NAMES[colour]],
    colour,
    text: "",
  }),
);
export const UNNAMED_PLANETS: Planet[] = COLOURS.map((colour) => ({
  name: unnamedPlanet(colour),
  nicknames: [colour, `${colour} skip`, `${colour} planet`, COLOUR_NAMES[colour]],
  specialties: [colour],
}));

/** The answer to "which faction?" from someone whose faction has no bearing. */
export const ANOTHER_FACTION = factionSchema.parse({ name: "Another faction" });

function byName<Row extends { name: string }>(rows: readonly Row[]): (name: string) => Row {
  const index = new Map(rows.map((row) => [row.name, row]));
  return (name) => {
    const row = index.get(name);
    if (!row) throw new Error(`No row of the facts is named "${name}"`);
    return row;
  };
}

export const technologyNamed = byName([...TECHNOLOGIES, ...UNNAMED_TECHNOLOGIES]);
export const effectNamed = byName(EFFECTS);
export const factionNamed = byName([...FACTIONS, ANOTHER_FACTION]);
export const cardNamed = byName<Card>([...TECHNOLOGIES, ...EFFECTS]);

export const PRIMARY = effectNamed("Technology primary");
export const SECONDARY = effectNamed("Technology secondary");
export const BREAKTHROUGH = effectNamed("Breakthrough");
export const COMMANDER = effectNamed("Commander");

export const WAYS_TO_RESEARCH = EFFECTS.filter(({ researches, borrows }) => researches || borrows);
/** Without those that can copy in place of gaining, which are ruled on apart. */
export const WAYS_TO_GAIN: Card[] = [...EFFECTS, ...TECHNOLOGIES].filter(({ gains }) => gains && !gains.trigger);

export const isTechnology = (card: Card): card is Technology => "prerequisites" in card;
export const isUnnamed = (technology: Technology): boolean => UNNAMED_TECHNOLOGIES.includes(technology);

export const addressOf = (card: Card): string => `${isTechnology(card) ? "Technology" : "Card"}: ${card.name}`;
export const addressOfFaction = ({ name }: Faction): string => `Faction: ${name}`;

/** With no list of expansions every card is in play, even one that an expansion removes. */
export function isInPlay(row: { expansion?: string; removedBy?: string }, expansions?: readonly string[]): boolean {
  if (!expansions) return true;
  const has = (id: string): boolean =>
    expansions.includes(id) || EXPANSIONS.some((box) => expansions.includes(box.id) && box.includes.includes(id));
  return (!row.expansion || has(row.expansion)) && !(row.removedBy && has(row.removedBy));
}

export function whyNotInPlay(row: Pick<Card, "name" | "expansion" | "removedBy">, expansions?: string[]): string {
  const nameOf = (id?: string): string | undefined => EXPANSIONS.find((box) => box.id === id)?.name;
  return isInPlay({ expansion: row.expansion }, expansions)
    ? `${row.name} is left out of games with ${nameOf(row.removedBy)}, which is in play here.`
    : `${row.name} comes with ${nameOf(row.expansion)}, which is not in play here.`;
}

export function isWithin(technology: Technology, { kind, generic, unit, noPrerequisites }: Scope = {}): boolean {
  return (
    (!kind || Boolean(kind === "colored" ? technology.colour : technology.unit)) &&
    (generic === undefined || generic === !technology.faction) &&
    (!unit || technology.unit === unit) &&
    (!noPrerequisites || !technology.prerequisites.length)
  );
}

/** "non-faction technologies that are not unit upgrades". */
export function describeScope({ kind, generic, unit, noPrerequisites }: Scope): string {
  const whose = generic === undefined ? "" : generic ? "non-faction " : "faction ";
  if (kind === "unit upgrade") return `${whose}unit upgrades`;
  const which = kind ? " that are not unit upgrades" : noPrerequisites ? " printed with no prerequisites" : "";
  return `${whose}${unit ? `${unit} ` : ""}technologies${which}`;
}

/** The faction's own upgrade for a type of unit, or else the generic one. */
export function upgradeOf(unit: Unit, faction?: Faction): Technology | undefined {
  const upgrades = TECHNOLOGIES.filter((technology) => technology.unit === unit);
  return upgrades.find((upgrade) => upgrade.faction === faction?.name) ?? upgrades.find((upgrade) => !upgrade.faction);
}

/** A card that flips with its faction is named for its front. */
export function sideFor(technology: Technology, faction?: Faction): Technology {
  if (!technology.faction || factionNamed(technology.faction).becomes !== faction?.name) return technology;
  return TECHNOLOGIES.find(({ name }) => name === `${technology.name} (${faction?.name})`) ?? technology;
}

export function abilitiesOf(faction?: Faction): Effect[] {
  return EFFECTS.filter((effect) => effect.type === "faction ability" && faction && effect.faction === faction.name);
}

export function copiesTechnologies(faction?: Faction): boolean {
  return faction?.starts.some((name) => technologyNamed(name).copies) ?? false;
}

/** Every technology that a faction could pick at setup. */
export function startingOptions({ choice, name: faction }: Faction): Technology[] {
  if (!choice) return [];
  if (Array.isArray(choice.options)) return choice.options.map(technologyNamed);
  const generic = TECHNOLOGIES.filter((technology) => !technology.faction);
  if (choice.options === "researched") {
    const own = TECHNOLOGIES.filter((technology) => technology.faction === faction);
    return [...generic, ...own].filter(({ prerequisites }) => prerequisites.length < choice.count);
  }
  const fixed = new Set(FACTIONS.flatMap(({ starts }) => starts));
  return generic.filter(({ name, prerequisites }) => fixed.has(name) || !prerequisites.length);
}
