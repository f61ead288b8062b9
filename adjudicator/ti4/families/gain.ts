import { z } from "zod";
import { listed } from "../../../base/phrasing.js";
import { defineFamily } from "../../core/family.js";
import { assumed, blocked, met, metIf, needs, open, remark, type Step } from "../../core/step.js";
import type { Surroundings } from "../../core/surroundings.js";
import {
  addressOf,
  BREAKTHROUGH,
  cardNamed,
  describeScope,
  factionNamed,
  isTechnology,
  isUnnamed,
  isWithin,
  sideFor,
  technologyNamed,
  WAYS_TO_GAIN,
} from "../facts/catalogue.js";
import type { Card, Technology } from "../facts/schema.js";
import { readGain } from "../reading/read-gain.js";
import { barOfPurging, barOnHaving, questionAboutOwner, stepsOfStrangers } from "../research/bars.js";
import {
  nameFact,
  ownedByOthers,
  type Position,
  positionFacts,
  purgedFact,
  returnedFact,
  type Setting,
  seatFacts,
  settingOf,
  whyNotFor,
} from "../research/position.js";
import { amountFact, purseFacts, stepOfCondition, stepsOfPaying } from "../research/price.js";
import { synergyOf } from "../research/sources.js";
import { paletteOf } from "../research/symbols.js";

const facts = z.object({
  technology: nameFact("technology").describe("Which technology?").meta({ label: "Gain" }),
  via: z
    .enum(WAYS_TO_GAIN.map(({ name }) => name))
    .optional()
    .describe("What gives it?"),
  conditionMet: z.boolean().optional().describe("Is that card's own condition met?"),
  returned: returnedFact,
  ...positionFacts,
  purged: purgedFact,
  influence: amountFact.describe("How much influence can be spent?"),
  ...purseFacts,
  ...seatFacts,
});

export type GainFacts = z.output<typeof facts>;

function stepsOfSwapping(way: Card, target: Technology, given: GainFacts, setting: Setting): Step[] {
  const { position } = setting;
  const oneMore = way.gains?.swaps === "one more prerequisite";
  const cite = addressOf(way);
  const fits = (old: Technology): boolean => !oneMore || old.prerequisites.length + 1 === target.prerequisites.length;
  const terms = `${way.name} swaps a technology for one of its color${oneMore ? " with exactly one more prerequisite" : ""}`;
  const pool = given.returned ? [technologyNamed(given.returned)] : position.technologies;
  // "A blue" could be any blue, so only a named one settles how many prerequisites it has.
  const old = pool.find(
    (own) => own.colour === target.colour && own !== target && fits(own) && (!oneMore || !isUnnamed(own)),
  );
  if (old) return [met(`${terms}, and ${old.name} is such a one to give up.`, cite)];
  const vague = pool.some((own) => own.colour === target.colour && isUnnamed(own));
  const stated = given.only || given.owns?.some((name) => name !== way.name) || setting.seat;
  if (!given.returned && (vague || !stated) && (!oneMore || target.prerequisites.length)) {
    return [needs({ fact: "returned" }, `${terms}. Which is given up?`, cite)];
  }
  const synergy = synergyOf(position)?.colours ?? 0;
  const linked = ({ colour }: Technology): boolean => Boolean(colour && paletteOf([colour]) & synergy);
  if (linked(target) && pool.some((own) => own !== target && linked(own) && fits(own))) {
    const readings =
      "On one reading synergy makes the two colors the same here; on the other it serves only research and objectives.";
    return [open(`The rules leave this open. ${terms}. ${readings}`, cite, addressOf(BREAKTHROUGH))];
  }
  return [
    blocked(`${terms}, and ${given.returned ? `${given.returned} does not fit` : "none that is owned fits"}.`, cite),
  ];
}

function stepOfSpecialty(way: Card, { colour, name }: Technology, { planets }: Position): Step {
  if (!planets.length) return assumed(`The planet chosen for ${way.name} has a ${colour} specialty.`);
  const colours = [...new Set(planets.flatMap(({ specialties }) => specialties))];
  const text = `${way.name} gives a technology of the planet's specialty (${listed(colours, "or") || "none"}), and ${name} is ${colour}.`;
  return metIf(
    colours.some((own) => own === colour),
    text,
    addressOf(way),
  );
}

function stepsOfWay(way: Card, target: Technology, given: GainFacts, setting: Setting, around: Surroundings): Step[] {
  const { only, price = {}, if: condition, swaps, matchesSpecialty } = way.gains ?? {};
  const cite = addressOf(way);
  const barred = whyNotFor(way, setting.position.faction);
  if (barred) return [blocked(barred, cite)];
  if (only && !isWithin(target, only)) {
    return [blocked(`${way.name} gives only ${describeScope(only)}, and ${target.name} is not one.`, cite)];
  }
  const nobodyHasIt =
    condition?.includes("player") || condition?.includes("neighbor")
      ? ownedByOthers(setting.seat, around)?.includes(target) === false
      : false;
  const aftermath = isTechnology(way) ? undefined : way.aftermath;
  return [
    ...(condition
      ? [stepOfCondition(way, condition, given.conditionMet ?? (nobodyHasIt ? false : undefined), cite)]
      : []),
    ...(swaps ? stepsOfSwapping(way, target, given, setting) : []),
    ...(matchesSpecialty ? [stepOfSpecialty(way, target, setting.position)] : []),
    ...stepsOfPaying(price, given, setting.position, [cite]),
    ...(aftermath ? [remark(`With ${way.name}, ${aftermath}.`, cite)] : []),
  ];
}

function rule(watched: GainFacts, surroundings: Surroundings): Step[] {
  const given = { ...watched };
  const way = given.via ? cardNamed(given.via) : undefined;
  const setting = settingOf(given, surroundings);
  const ownWay = way?.faction && !isTechnology(way) && !way.helps ? factionNamed(way.faction) : undefined;
  const position = { ...setting.position, faction: setting.position.faction ?? ownWay };
  const target = sideFor(technologyNamed(given.technology), position.faction);
  const limits = way ? stepsOfWay(way, target, given, setting, surroundings) : [];
  const bars = [barOnHaving(target, position) ?? [], barOfPurging(target, given.purged)].flat();
  const stops = [...bars, ...limits.filter(({ outcome }) => outcome === "blocked")];
  if (stops.length) return [...stops, ...setting.notes];
  const own = setting.seat && setting.seat === surroundings.table?.own && !way?.gains?.swaps;
  const text = `${target.name} can be gained. That is not researching, so its prerequisites do not apply.`;
  return [
    ...stepsOfStrangers(setting.strangers),
    ...questionAboutOwner([target], position),
    ...limits,
    {
      ...met(text, "90.5", "Technology note 2", ...(way ? [addressOf(way)] : [])),
      ...(own ? { change: { gains: [target.name], exhausts: [] } } : {}),
    },
    ...setting.notes,
    ...(way ? [] : [assumed('An effect says to "gain" it, and sets no limits of its own.')]),
  ];
}

export const gain = defineFamily({
  id: "gain",
  title: "Can this technology be gained without researching it?",
  factsSayWhatIsAsked: true,
  restsOn: ["90.5", "Technology note 2"],
  facts,
  rule,
  read: readGain,
});
