import { z } from "zod";

export const COLOURS = ["blue", "green", "red", "yellow"] as const;
export type Colour = (typeof COLOURS)[number];
const colour = z.enum(COLOURS);

export const UNITS = [
  "carrier",
  "cruiser",
  "destroyer",
  "dreadnought",
  "fighter",
  "flagship",
  "infantry",
  "PDS",
  "space dock",
  "war sun",
] as const;
export type Unit = (typeof UNITS)[number];
const unit = z.enum(UNITS);

const named = {
  name: z.string(),
  nicknames: z.array(z.string()).default([]),
  /** The id of the expansion that brings it; absent for the base game. */
  expansion: z.string().optional(),
  /** The id of the expansion that takes it out of the game. */
  removedBy: z.string().optional(),
};

/** The technologies that an effect works on. Each field that is given must hold. */
const scope = z.strictObject({
  kind: z.enum(["colored", "unit upgrade"]).optional(),
  /** True leaves out faction technologies; false leaves out the rest. */
  generic: z.boolean().optional(),
  unit: unit.optional(),
  noPrerequisites: z.literal(true).optional(),
});
export type Scope = z.output<typeof scope>;

const price = z.strictObject({
  resources: z.number().optional(),
  tradeGoods: z.number().optional(),
  influence: z.number().optional(),
  strategyTokens: z.number().optional(),
});
export type Price = z.output<typeof price>;

/** Meets or ignores prerequisites: one symbol of any colour, unless it says otherwise. */
const cover = z.strictObject({
  symbols: z.enum(["all", "the planet's resources"]).optional(),
  colour: colour.optional(),
  only: scope.optional(),
  if: z.enum(["another player owns it", "its unit is captured", "anyone owns one of its unit type"]).optional(),
  exhausts: z.boolean().default(false),
  resources: z.number().default(0),
  /** Anything else that it costs, in words. */
  pays: z.string().optional(),
  /** Only that expansion's printing of the card has this. */
  expansion: z.string().optional(),
});
export type CoverRule = z.output<typeof cover>;

/** Allows research: once and for nothing, unless it says otherwise. */
const researches = z.strictObject({
  count: z.number().default(1),
  countFor: z.record(z.string(), z.number()).default({}),
  price: price.default({}),
  /** What a second research costs. */
  second: price.default({}),
  only: scope.optional(),
  /** A technology of this kind is given up first. */
  returns: scope.optional(),
  if: z
    .enum([
      "the prediction is right",
      "its unit is in the combat",
      "the roll is 6 or more",
      "a ship is in a wormhole system",
      "the combat was won",
    ])
    .optional(),
  /** The address of the rule that states it. */
  rule: z.string().optional(),
});

/** Gives a technology with no regard to prerequisites. */
const gains = z.strictObject({
  only: scope.optional(),
  price: price.default({}),
  if: z
    .enum(["the other player researched it", "the other player owns it", "a neighbor owns it", "a ship is in the scar"])
    .optional(),
  /** An owned technology is given up, for one of its colour. */
  swaps: z.enum(["same color", "one more prerequisite"]).optional(),
  /** The phase that it is used in, where that is not the action phase. */
  phase: z.enum(["status", "agenda"]).optional(),
  matchesSpecialty: z.boolean().default(false),
  /** Marks the faction abilities in whose place a Valefar Assimilator can copy. */
  trigger: z.enum(["a kill in combat", "a right prediction"]).optional(),
});

/** What technologies and other cards have in common. */
const card = {
  ...named,
  faction: z.string().optional(),
  /** Its effect, in our own words. */
  text: z.string(),
  /** It can be exhausted for something other than covering a prerequisite. */
  exhausts: z.boolean().default(false),
  covers: z.array(cover).default([]),
  gains: gains.optional(),
  /** It readies something, though never during a research. */
  readies: z.boolean().default(false),
};

export const technologySchema = z.strictObject({
  ...card,
  colour: colour.optional(),
  prerequisites: z.array(colour).default([]),
  /** Marks a unit upgrade. */
  unit: unit.optional(),
  /** The generic upgrade that its faction cannot have. */
  replaces: z.string().optional(),
  researchable: z.boolean().default(true),
  /** Specialties work without exhausting, and on exhausted planets. */
  freesSpecialties: z.boolean().default(false),
  tradeGoodWorth: z.number().default(1),
  /** It takes on the text of another faction's technology. */
  copies: z.boolean().default(false),
  copyable: z.boolean().default(true),
});
export type Technology = z.output<typeof technologySchema>;

export const effectSchema = z.strictObject({
  ...card,
  /** What sort of component it is. A faction always has its own of type "faction ability". */
  type: z.string(),
  /** Whom it works for, where that is not just its holder. */
  helps: z.enum(["others", "everyone"]).optional(),
  synergy: z.enum(["the faction's", "all"]).optional(),
  researches: researches.optional(),
  /** The name of the strategy card ability that it resolves. */
  borrows: z.string().optional(),
  waivesToken: z.boolean().default(false),
  primaryForSecondary: z.boolean().default(false),
  discount: z
    .enum(["one resource", "one for each infantry", "all on the strategy card", "a specialty planet pays"])
    .optional(),
  /** What happens in place of each research. */
  forbidsResearch: z.string().optional(),
  /** What follows from it without changing whether the technology can be had. */
  aftermath: z.string().optional(),
  startsWith: z.strictObject({ unit, except: z.string().optional() }).optional(),
  purges: z.boolean().default(false),
  /** The name of the ability that it shuts off. */
  blocks: z.string().optional(),
});
export type Effect = z.output<typeof effectSchema>;
export type Card = Technology | Effect;

export const factionSchema = z.strictObject({
  ...named,
  starts: z.array(z.string()).default([]),
  choice: z
    .strictObject({
      count: z.number(),
      rule: z.string(),
      options: z.union([z.array(z.string()), z.enum(["others' starting", "researched"])]),
    })
    .optional(),
  breakthrough: z.string().optional(),
  synergy: z.array(colour).default([]),
  /** The faction that it turns into, keeping its technologies. */
  becomes: z.string().optional(),
  note: z.string().optional(),
});
export type Faction = z.output<typeof factionSchema>;

const planet = z.strictObject({ ...named, specialties: z.array(colour).default([]) });
export type Planet = z.output<typeof planet>;

export const planetsSchema = z.strictObject({
  withSpecialty: z.array(planet),
  withoutSpecialty: z.array(z.string().transform((name) => planet.parse({ name }))),
  facilities: z.array(z.strictObject({ ...named, specialty: colour })),
});

export const expansionSchema = z.strictObject({
  ...named,
  id: z.string(),
  /** Other expansions whose cards are in its box. */
  includes: z.array(z.string()).default([]),
});
