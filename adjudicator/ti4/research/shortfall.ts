import { capitalised, listed } from "../../../base/phrasing.js";
import { blocked, remark, type Step } from "../../core/step.js";
import {
  addressOf,
  BREAKTHROUGH,
  describeScope,
  EFFECTS,
  isInPlay,
  isWithin,
  PLANETS,
  TECHNOLOGIES,
  technologyNamed,
  unnamedPlanet,
  unnamedTechnology,
} from "../facts/catalogue.js";
import { type Card, COLOURS, type Colour, type CoverRule, type Planet, type Technology } from "../facts/schema.js";
import { barOnHaving } from "./bars.js";
import { gapOf, usesOf, utmost } from "./cover.js";
import { describeNeeds, nameOf, stepsOfUses } from "./explain.js";
import type { Position } from "./position.js";
import { conditionHolds, synergyOf } from "./sources.js";
import { describeSymbols, paletteOf } from "./symbols.js";

const MOST_CHOICES = 25;

const CONDITIONS: Record<NonNullable<CoverRule["if"]>, string> = {
  "another player owns it": "another player owns that very technology",
  "its unit is captured": "a unit of the upgrade's own type has been captured",
  "anyone owns one of its unit type": "some player owns a technology for that unit",
};

export function withCard(position: Position, card: Card): Position {
  return "prerequisites" in card
    ? { ...position, technologies: [...position.technologies, card] }
    : { ...position, effects: [...position.effects, card] };
}

/** The colours of which one more technology would bring the target nearer. */
function helpfulColours(target: Technology, position: Position): Colour[] {
  const gap = gapOf(target, position);
  const reach = paletteOf(target.prerequisites) | (synergyOf(position)?.colours ?? 0);
  return COLOURS.filter(
    (colour) =>
      paletteOf([colour]) & reach &&
      gapOf(target, withCard(position, technologyNamed(unnamedTechnology(colour)))) < gap,
  );
}

/** "1 blue", or "1 of blue or yellow" where something that is held could cover either. */
export function describeGap(target: Technology, position: Position): string {
  const { unmet } = usesOf(utmost(target, position));
  const options = helpfulColours(target, position);
  return options.every((colour) => unmet.includes(colour))
    ? describeSymbols(unmet)
    : `${unmet.length} of ${listed(options, "or")}`;
}

function whyIdle(card: Card, rule: CoverRule, target: Technology, position: Position): string | undefined {
  if (rule.only && !isWithin(target, rule.only)) return `${card.name} works only on ${describeScope(rule.only)}.`;
  if (rule.exhausts && position.exhausted.has(card)) return `${card.name} is exhausted, so it can ignore nothing.`;
  if (rule.colour && !target.prerequisites.includes(rule.colour)) return `${card.name} covers only ${rule.colour}.`;
  if (!rule.if || !isInPlay(rule, position.expansions) || conditionHolds(rule, target, position)) return undefined;
  return `${card.name} ignores every prerequisite only if ${CONDITIONS[rule.if]}.`;
}

function idlePlanet(planet: Planet, target: Technology, position: Position): Step {
  const name = capitalised(nameOf(planet));
  if (!planet.specialties.length) return remark(`${name} has no technology specialty.`, "90.13", "90.14");
  const readied = { ...position, exhausted: new Set<Planet>() };
  if (position.exhausted.has(planet) && utmost(target, readied).spent.some(({ from }) => from === planet)) {
    return remark(`${name} is exhausted, so it cannot be used to ignore a prerequisite.`, "90.15");
  }
  const colours = listed([...new Set(planet.specialties)]);
  const facility = planet.name.includes(" with ") ? " A facility adds a specialty only where there was none." : "";
  return remark(`${name} covers only ${colours}, which is not what is missing.${facility}`, "90.14");
}

/** Why each thing that is held, and that a player might count on, does not help. */
export function idleHoldings(target: Technology, position: Position, used: ReadonlySet<Card | Planet>): Step[] {
  const { technologies, effects, planets, faction } = position;
  const upgrades = technologies.filter((own) => own.unit && !used.has(own)).map(({ name }) => name);
  const synergy = synergyOf(position);
  const pair = faction?.synergy.length ? `links only ${listed(faction.synergy)}` : "gives no synergy";
  return [
    ...(upgrades.length
      ? [remark(`Unit upgrades have no color, so ${listed(upgrades)} cannot count.`, "90.7b", "90.12b")]
      : []),
    ...planets.filter((planet) => !used.has(planet)).map((planet) => idlePlanet(planet, target, position)),
    ...[...technologies, ...effects].flatMap((card) =>
      card.covers.flatMap((rule) => {
        const reason = whyIdle(card, rule, target, position);
        return reason ? remark(reason, addressOf(card)) : [];
      }),
    ),
    ...[...technologies, ...effects]
      .filter(({ readies }) => readies && position.exhausted.size)
      .map((card) => remark(`${card.name} readies nothing in the middle of a research.`, addressOf(card))),
    ...effects
      .filter(({ discount }) => discount && discount !== "a specialty planet pays")
      .map((card) => remark(`${card.name} changes the cost, not the prerequisites.`, addressOf(card))),
    ...(faction && synergy?.effect.synergy === "the faction's"
      ? [remark(`The breakthrough of ${faction.name} ${pair}.`, addressOf(synergy.effect))]
      : []),
  ];
}

/** Cards that anyone might come by, and that bend prerequisites. */
const BENDING_CARDS = [...TECHNOLOGIES, ...EFFECTS].filter((card) =>
  "type" in card
    ? card.type !== "faction ability" && card.type !== "event" && (card.covers.length || card.synergy)
    : card.covers.length || card.freesSpecialties,
);

function helpfulCards(target: Technology, position: Position): Card[] {
  const gap = gapOf(target, position);
  const held: Card[] = [...position.technologies, ...position.effects];
  return BENDING_CARDS.filter(
    (card) =>
      card !== target &&
      !held.includes(card) &&
      isInPlay(card, position.expansions) &&
      (!card.faction || card.faction === position.faction?.name) !== ("helps" in card && card.helps === "others") &&
      gapOf(target, withCard(position, "colour" in card ? { ...card, colour: undefined } : card)) < gap,
  );
}

function obtainable(colour: Colour, target: Technology, position: Position): Technology[] {
  return TECHNOLOGIES.filter(
    (technology) =>
      technology.colour === colour &&
      technology !== target &&
      (!technology.faction || technology.faction === position.faction?.name) &&
      !barOnHaving(technology, position),
  ).sort((a, b) => a.prerequisites.length - b.prerequisites.length);
}

function waysToSupply(target: Technology, position: Position): Step[] {
  const gap = gapOf(target, position);
  const byColour = helpfulColours(target, position).map((colour) => {
    const now = obtainable(colour, target, position).filter((own) => own.researchable && !gapOf(own, position));
    const planets = PLANETS.filter(
      (planet) =>
        planet.specialties.includes(colour) &&
        isInPlay(planet, position.expansions) &&
        !position.planets.some(({ name }) => name === planet.name),
    );
    const names = (things: readonly (Card | Planet)[]): string => listed(things.map(nameOf), "or");
    const research = now.length ? `research ${names(now)} first, or ` : "";
    return remark(`For a ${colour}: ${research}exhaust a ${colour} specialty (${names(planets)}).`, "90.12", "90.14");
  });
  const worthReadying = [...position.exhausted].filter(
    (thing) =>
      gapOf(target, { ...position, exhausted: new Set([...position.exhausted].filter((own) => own !== thing)) }) < gap,
  );
  const cards = helpfulCards(target, position).map((card) => (card === BREAKTHROUGH ? "the breakthrough" : card.name));
  return [
    ...(worthReadying.length ? [remark(`Readying ${listed(worthReadying.map(nameOf), "or")} would help.`)] : []),
    ...byColour,
    ...(cards.length ? [remark(`Having ${listed(cards, "or")} would also help.`, "90.12", "90.12c")] : []),
  ];
}

/** What is missing, why the rest does not make up for it, and each way to supply it. */
export function stepsOfShortfall(target: Technology, position: Position): Step[] {
  const { uses } = usesOf(utmost(target, position));
  const text = `${describeNeeds(target)}, and the position is short by ${describeGap(target, position)}.`;
  return [
    blocked(text, "90.12", "90.8a", addressOf(target)),
    ...stepsOfUses(uses, position).map((step): Step => ({ ...step, outcome: "remark" })),
    ...idleHoldings(target, position, new Set(uses.map(({ source }) => source.from))),
    ...waysToSupply(target, position),
  ];
}

/** What to offer someone who has not said what they hold: whatever would bring a target nearer, and "none". */
export function holdingsWorthAsking(targets: readonly Technology[], position: Position): string[] {
  const short = targets.filter((target) => gapOf(target, position));
  const colours = [...new Set(short.flatMap((target) => helpfulColours(target, position)))];
  const technologies = colours
    .flatMap((colour) => obtainable(colour, short[0] as Technology, position))
    .filter((technology) => !targets.includes(technology))
    .sort((a, b) => a.prerequisites.length - b.prerequisites.length);
  const names = [...technologies.map(({ name }) => name), ...colours.map(unnamedPlanet)];
  const cards = short.flatMap((target) => helpfulCards(target, position)).map(({ name }) => name);
  return [...[...new Set([...names, ...cards])].slice(0, MOST_CHOICES - 1), "none"];
}
