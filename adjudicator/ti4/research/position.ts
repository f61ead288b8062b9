import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { listed } from "../../../base/phrasing.js";
import { assumed, remark, type Step } from "../../core/step.js";
import type { Seat, Surroundings } from "../../core/surroundings.js";
import type { Thing, ThingKind } from "../../core/technology-judge.js";
import {
  abilitiesOf,
  addressOf,
  BREAKTHROUGH,
  COMMANDER,
  copiesTechnologies,
  EFFECTS,
  EXPANSIONS,
  effectNamed,
  FACILITIES,
  factionNamed,
  isUnnamed,
  PLANETS,
  sideFor,
  startingOptions,
  technologyNamed,
  upgradeOf,
} from "../facts/catalogue.js";
import { planetNamed, resolveName, withFacility } from "../facts/names.js";
import {
  type Card,
  COLOURS,
  type Colour,
  type Effect,
  type Faction,
  type Planet,
  type Technology,
  type Unit,
} from "../facts/schema.js";
import { exhaustedAmong, isUnnamedPlanet, namesPlanet, planetsOf, standsFor } from "./held-planets.js";

/** Far more than any player holds, and few enough to rule on at once. */
const MOST_NAMES = 60;

export interface Position {
  faction?: Faction;
  technologies: Technology[];
  planets: Planet[];
  /** Those that work for this player, faction abilities included. */
  effects: Effect[];
  exhausted: ReadonlySet<Card | Planet>;
  expansions?: string[];
  /** The colours of its synergy, where they are stated in place of a faction. */
  synergy?: Colour[];
  /** The next three are absent where nothing was said of them. */
  othersOwn?: Technology[];
  captured?: Unit[];
  planetResources?: number;
}

const HOLDINGS = {
  owns: ["technology", "planet", "effect"],
  planets: ["planet", "technology", "effect"],
  effects: ["effect", "technology", "planet"],
} as const;

export function nameFact(kind: ThingKind, standIns = false): z.ZodString {
  return z.string().overwrite((typed) => resolveName([kind], typed, { standIns }).name);
}

/** A name in the wrong list is still understood. An effect that is not known is kept as typed, for the ruling to say so. */
function thingOf(kinds: readonly ThingKind[], typed: string): Thing | undefined {
  try {
    return resolveName(kinds, typed, { standIns: true });
  } catch (error) {
    if (kinds[0] === "effect" && error instanceof Failure && error.code === "unknown-name") return undefined;
    throw error;
  }
}

export function namesFact(kinds: readonly ThingKind[]): z.ZodOptional<z.ZodArray<z.ZodString>> {
  const fullNames = (names: string[]): string[] =>
    names.length > MOST_NAMES
      ? names
      : names.filter((typed) => !/^none$/i.test(typed)).map((typed) => thingOf(kinds, typed)?.name ?? typed);
  return z
    .array(z.string())
    .max(MOST_NAMES, `List at most ${MOST_NAMES}`)
    .overwrite(fullNames)
    .meta({ tallied: true })
    .optional();
}

export const positionFacts = {
  faction: nameFact("faction", true).optional().describe("Which faction?"),
  owns: namesFact(HOLDINGS.owns).describe("Which technologies are owned?"),
  planets: namesFact(HOLDINGS.planets).describe("Which planets with a specialty are controlled?"),
  exhausted: namesFact(HOLDINGS.planets).describe("Which planets and cards are exhausted?"),
  effects: namesFact(HOLDINGS.effects).describe("Which relics, laws, leaders or breakthrough are in play?"),
  synergy: z.array(z.enum(COLOURS)).optional().describe("With no faction named, which colors does synergy link?"),
  only: z.boolean().optional().describe("Are those all, with no starting technologies?").meta({ label: "Only those" }),
  lacks: namesFact(HOLDINGS.owns)
    .describe("What is not held, although it would be assumed?")
    .meta({ label: "Without" }),
  readied: namesFact(HOLDINGS.planets).describe("What is readied, although the table has it exhausted?"),
};

export const returnedFact = nameFact("technology").optional().describe("Which technology is given up for it?");
export const purgedFact = namesFact(["technology"]).describe("Which technologies have been purged?");

/** These matter only at a table. */
export const seatFacts = {
  replacesSeat: z.boolean().optional().describe("Does each list take the place of the seat's, rather than add to it?"),
  someoneElse: z.boolean().optional().describe("Is it about a player other than the asker?"),
};

export type PositionFacts = z.output<z.ZodObject<typeof positionFacts & typeof seatFacts>>;

export interface Setting {
  position: Position;
  /** The table's seat that it rests on. */
  seat?: Seat;
  /** Technologies, planets or effects were listed, so that the position is taken as complete. */
  listed: boolean;
  /** Named effects that are not known. */
  strangers: string[];
  /** What was assumed, and what was named but does nothing for this player. */
  notes: Step[];
}

function seatFor({ faction, someoneElse }: PositionFacts, { table }: Surroundings): Seat | undefined {
  if (!faction) return someoneElse ? undefined : table?.own;
  return [table?.own, ...(table?.others ?? [])].find((seat) => seat?.faction === faction);
}

/** The seat's lists that the question leaves standing. An empty list, as in "no skips", always takes the seat's place. */
function keptOf(seat: Seat | undefined, facts: PositionFacts): Partial<Seat> {
  const stands = (list?: string[]): boolean => !list || (list.length > 0 && !facts.replacesSeat);
  return {
    technologies: stands(facts.owns) ? seat?.technologies : undefined,
    planets: stands(facts.planets) ? seat?.planets : undefined,
    effects: stands(facts.effects) ? seat?.effects : undefined,
    exhausted: stands(facts.exhausted) ? seat?.exhausted : undefined,
  };
}

/** A facility that is listed as an effect is on one of the listed planets: one with no specialty, if there is one. */
function withFacilitiesPlaced(facts: PositionFacts): PositionFacts {
  const planets = [...(facts.planets ?? [])];
  const effects = facts.effects?.filter((name) => {
    const hosts = planets.filter((own) => PLANETS.some((planet) => planet.name === own));
    const host = hosts.find((own) => !planetNamed(own).specialties.length) ?? hosts[0];
    if (!host || !FACILITIES.some((facility) => facility.name === name)) return true;
    planets[planets.indexOf(host)] = withFacility(host, name);
    return false;
  });
  return effects?.length === facts.effects?.length ? facts : { ...facts, planets, effects };
}

/** "Two blues" is a total, so it takes in the blues that would have been assumed. */
function withAssumed(stated: readonly Technology[], presumed: readonly Technology[]): Technology[] {
  const technologies = stated.filter((own, i) => isUnnamed(own) || stated.indexOf(own) === i);
  for (const technology of presumed.filter((own) => !stated.includes(own))) {
    const standIn = (own: Technology): boolean => isUnnamed(own) && own.colour === technology.colour;
    const at = technologies.findIndex(standIn);
    if (at >= 0) technologies[at] = technology;
    else if (!stated.some(standIn)) technologies.push(technology);
  }
  return technologies;
}

/** Why a card can do nothing for this faction, if so. Commanders can be shared, so anyone may have one. */
export function whyNotFor(card: Card, faction?: Faction): string | undefined {
  if (!card.faction || !faction) return undefined;
  const own = card.faction === faction.name;
  if (!("type" in card)) {
    return own || copiesTechnologies(faction) ? undefined : `${card.name} belongs to ${card.faction}.`;
  }
  if (card.helps === "others") return own ? `${card.name} works only for other players.` : undefined;
  return own || card.helps || card.type === "commander" ? undefined : `${card.name} belongs to ${card.faction}.`;
}

function effectsImplied(effect: Effect, faction?: Faction): Effect[] {
  const own = (type: string): Effect[] =>
    EFFECTS.filter((row) => row.type === type && faction && row.faction === faction.name && row.helps !== "others");
  if (effect === COMMANDER) return own("commander");
  if (effect.synergy) return [effect, ...own("breakthrough")];
  const breakthrough = effect.type === "breakthrough" && (!faction || effect.faction === faction.name);
  return breakthrough && effect.helps !== "others" ? [effect, BREAKTHROUGH] : breakthrough ? [BREAKTHROUGH] : [effect];
}

function startingTechnologies(faction: Faction | undefined, effects: readonly Effect[]): Technology[] {
  const byEvents = effects.flatMap(({ startsWith }) =>
    startsWith && !(faction && startsWith.except === faction.name) ? (upgradeOf(startsWith.unit, faction) ?? []) : [],
  );
  return [...(faction?.starts ?? []).map(technologyNamed), ...byEvents];
}

function assumptions(facts: PositionFacts, { position, seat }: Omit<Setting, "notes">, added: Technology[]): Step[] {
  const names = listed(added.map(({ name }) => name));
  const boxes = EXPANSIONS.filter(({ id }) => position.expansions?.includes(id)).map(({ name }) => name);
  const { faction } = position;
  const picked = faction ? startingOptions(faction).filter((own) => position.technologies.includes(own)).length : 0;
  const unpicked = !facts.only && (seat ? seat.choosing : picked < (faction?.choice?.count ?? 0));
  const spendable = position.planets.length || position.effects.some(({ covers }) => covers.some((c) => c.exhausts));
  return [
    seat && `The position is that of ${seat.faction} at this table, apart from what the question states.`,
    !seat && added.length && `Starting technologies: ${names}.`,
    !position.faction && "No faction, so no abilities or starting technologies.",
    unpicked && `${faction?.name} also starts with ${faction?.choice?.rule}; only those listed were counted.`,
    !seat && spendable && !facts.exhausted && "Planets and cards are readied.",
    position.expansions && `In play here: ${listed(["the base game", ...boxes])}.`,
  ].flatMap((text) => (text ? assumed(text) : []));
}

/** Puts a position together from the facts, then the asker's seat, then the faction's start. */
export function settingOf(given: PositionFacts, surroundings: Surroundings): Setting {
  const facts = withFacilitiesPlaced(given);
  const seat = seatFor(facts, surroundings);
  const kept = keptOf(seat, facts);
  const factionName = facts.faction ?? seat?.faction;
  const faction = factionName ? factionNamed(factionName) : undefined;
  const stated = (["owns", "planets", "effects"] as const).flatMap((list) =>
    (facts[list] ?? []).map((name) => thingOf(HOLDINGS[list], name) ?? { kind: undefined, name }),
  );
  const spent = (facts.exhausted ?? []).flatMap((name) => thingOf(HOLDINGS.planets, name) ?? []);
  const namesOf = (things: typeof stated, kind?: ThingKind): string[] =>
    things.filter((thing) => thing.kind === kind).map(({ name }) => name);
  const cards = [...stated, ...spent.filter(({ name }) => !stated.some((own) => own.name === name))];
  const notLacked = (name: string): boolean => !facts.lacks?.includes(name);

  const named = [...namesOf(cards, "effect"), ...(kept.effects?.filter(notLacked) ?? [])].map(effectNamed);
  const effects = [...abilitiesOf(faction).filter(({ name }) => notLacked(name))].concat(
    named.flatMap((effect) => effectsImplied(effect, faction)),
  );
  const lackedColours = namesOf(
    (facts.lacks ?? []).flatMap((name) => thingOf(HOLDINGS.owns, name) ?? []),
    "technology",
  ).flatMap((name) => (isUnnamed(technologyNamed(name)) ? technologyNamed(name).colour : []));
  const presumed = (
    facts.only ? [] : (kept.technologies?.map(technologyNamed) ?? startingTechnologies(faction, effects))
  ).filter(({ name, colour }) => notLacked(name) && !(colour && lackedColours.includes(colour)));
  const owned = namesOf(cards, "technology").map(technologyNamed);
  const technologies = withAssumed(owned, presumed).map((technology) => sideFor(technology, faction));
  const seated = (kept.planets ?? []).filter(
    (name) => !facts.lacks?.some((own) => namesPlanet(own, name) || (isUnnamedPlanet(own) && standsFor(own, name))),
  );
  const planets = planetsOf(namesOf(stated, "planet"), seated, namesOf(spent, "planet"));

  const usable = (card: Card): boolean => !whyNotFor(card, faction);
  const stillExhausted = (kept.exhausted ?? []).filter((name) => !facts.readied?.some((own) => namesPlanet(own, name)));
  const position: Position = {
    faction,
    technologies: technologies.filter(usable),
    planets,
    effects: [...new Set(effects)].filter(usable),
    exhausted: exhaustedAmong(
      [...planets, ...technologies, ...effects],
      [
        ...spent.map(({ name }) => name),
        ...stillExhausted.filter((name) => (isUnnamedPlanet(name) ? seated.includes(name) : true)),
      ],
    ),
    expansions: surroundings.expansions,
    synergy: facts.synergy,
  };
  const setting = {
    position,
    seat,
    listed: Boolean(seat || facts.only || facts.owns || cards.length),
    strangers: namesOf(stated, undefined),
  };
  const useless = [...technologies, ...named].flatMap((card) => {
    const reason = whyNotFor(card, faction);
    return reason ? remark(`${reason} It does not count here.`, addressOf(card)) : [];
  });
  const added = presumed.filter((technology) => !owned.includes(technology) && technologies.includes(technology));
  return { ...setting, notes: [...useless, ...assumptions(facts, setting, added)] };
}

/** What the other seats own, where the question is asked at a table. */
export function ownedByOthers(seat: Seat | undefined, { table }: Surroundings): Technology[] | undefined {
  if (!table) return undefined;
  const others = [...table.others, ...(table.own ? [table.own] : [])].filter((other) => other !== seat);
  return others.flatMap(({ technologies }) => technologies.map(technologyNamed));
}
