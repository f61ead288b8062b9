import { z } from "zod";
import { listed, shortened } from "../../../base/phrasing.js";
import { defineFamily } from "../../core/family.js";
import { assumed, blocked, met, needs, open, remark, type Step } from "../../core/step.js";
import type { Surroundings } from "../../core/surroundings.js";
import {
  ANOTHER_FACTION,
  addressOf,
  describeScope,
  EFFECTS,
  effectNamed,
  isTechnology,
  isUnnamed,
  isWithin,
  PRIMARY,
  SECONDARY,
  sideFor,
  technologyNamed,
} from "../facts/catalogue.js";
import { type Effect, type Technology, UNITS } from "../facts/schema.js";
import { barsOnResearching } from "../research/bars.js";
import { conclusionOfPlan, stepsOfPlan, stepsWithoutPlan } from "../research/judgement.js";
import { planFor, type Stage, total } from "../research/plan.js";
import { type PlanetPayment, payWithPlanet } from "../research/planet-payment.js";
import {
  nameFact,
  namesFact,
  ownedByOthers,
  type Position,
  positionFacts,
  type Setting,
  settingOf,
} from "../research/position.js";
import { type Bill, billFor, resourcesAtHand, stepsOfPaying, WAYS_TO_RESEARCH, wayFacts } from "../research/price.js";

const facts = z.object({
  technology: nameFact("technology").describe("Which technology?").meta({ label: "Research" }),
  ...positionFacts,
  next: nameFact("technology").optional().describe("Which is researched straight after it?").meta({ label: "Then" }),
  eitherOrder: z.boolean().optional().describe("May the two be researched in either order?"),
  ...wayFacts,
  returned: nameFact("technology").optional().describe("Which technology is given up for it?"),
  purged: namesFact(["technology"]).describe("Which technologies have been purged?"),
  othersOwn: namesFact(["technology"]).describe("Which technologies do other players own?"),
  captured: z.array(z.enum(UNITS)).optional().describe("Which types of unit have been captured?"),
  planetResources: z.number().int().min(0).max(6).optional().describe("What are the hazardous planet's resources?"),
  paysWithPlanet: z.boolean().optional().describe("Does a specialty planet pay, in place of resources?"),
});

export type ResearchFacts = z.output<typeof facts>;

export function stepsOfStrangers(strangers: readonly string[]): Step[] {
  if (!strangers.length) return [];
  const names = listed(strangers.map((name) => `"${shortened(name, 60)}"`));
  return [open(`I do not know ${names} as bearing on technology, so I cannot tell what it changes.`)];
}

export function barOfPurging(target: Technology, purged: readonly string[] = []): Step[] {
  const cites = EFFECTS.filter(({ purges }) => purges).map(addressOf);
  return purged.includes(target.name) ? [blocked(`${target.name} was purged, and is gone for good.`, ...cites)] : [];
}

function positionFor(given: ResearchFacts, way: Effect | undefined, setting: Setting, around: Surroundings): Position {
  const { position, seat } = setting;
  const gone = [given.returned, ...(given.purged ?? [])];
  return {
    ...position,
    technologies: position.technologies.filter(({ name }) => !gone.includes(name)),
    effects: way && !position.effects.includes(way) ? [...position.effects, way] : position.effects,
    othersOwn: given.othersOwn?.map(technologyNamed) ?? ownedByOthers(seat, around),
    captured: given.captured,
    planetResources: given.planetResources,
  };
}

/** The limits that a way to research sets on what is researched. */
function stepsOfWay(
  way: Effect,
  bill: Bill,
  targets: readonly Technology[],
  given: ResearchFacts,
  before: Position,
): Step[] {
  const { only, returns } = bill.terms;
  const cite = addressOf(way);
  const steps = [...bill.steps];
  for (const target of targets.filter((own) => only && !isWithin(own, only))) {
    const text = `${way.name} allows only ${describeScope(only ?? {})}, and ${target.name} is not one.`;
    const skipsAlone = { ...before, technologies: before.technologies.map((own) => ({ ...own, colour: undefined })) };
    const readings = "On one reading a skip makes a technology count as having none; on the other only print counts.";
    const contested = only?.noPrerequisites && planFor([target], { ...skipsAlone, effects: [] });
    steps.push(contested ? open(`${text} The rules leave skips open. ${readings}`, cite) : blocked(text, cite));
  }
  const returned = given.returned ? technologyNamed(given.returned) : undefined;
  if (returned && returns && !isWithin(returned, returns)) {
    steps.push(blocked(`${way.name} gives up only ${describeScope(returns)}, and ${returned.name} is not one.`, cite));
  }
  if (returned && returns && targets.includes(returned)) {
    steps.push(blocked(`${way.name} must research a technology other than the one given up.`, cite));
  }
  if (returned) steps.push(remark(`${returned.name} is given up first, so it no longer counts.`, cite));
  return [
    ...steps,
    ...(way.type === "strategy card" ? [] : [remark(`Prerequisites apply to ${way.name}.`, cite, "Technology note 1")]),
  ];
}

/** A way that gives up a technology, where the question does not say which: some choice may do, or none. */
function stepsOfReturning(way: Effect, bill: Bill, targets: readonly Technology[], position: Position): Step[] {
  const options = position.technologies.filter((own) => isWithin(own, bill.terms.returns));
  const spare = options.filter((option) =>
    planFor(targets, {
      ...position,
      technologies: position.technologies.toSpliced(position.technologies.indexOf(option), 1),
    }),
  );
  const names = listed([...new Set(spare.map((own) => (isUnnamed(own) ? `a ${own.colour}` : own.name)))], "or");
  return spare.length
    ? [met(`Give up ${names} for ${way.name}; the rest is enough.`, addressOf(way))]
    : [blocked(`${way.name} gives up a technology first, and none can be spared.`, addressOf(way), "90.12")];
}

/** A faction technology, asked about with no faction named. */
function questionAboutOwner(targets: readonly Technology[], position: Position): Step[] {
  const target = targets.find(({ faction }) => faction);
  if (!target?.faction) return [];
  const text = `${target.name} is a faction technology of ${target.faction}`;
  if (position.faction) return [met(`${text}.`, "90.11")];
  const held = [...position.technologies, ...position.effects];
  const clue = held.find((card) => card.faction && (isTechnology(card) || card.type === "faction ability"));
  if (clue?.faction === target.faction) return [assumed(`The faction is ${target.faction}, to judge by ${clue.name}.`)];
  const choices = [target.faction, ANOTHER_FACTION.name];
  return [needs({ fact: "faction", choices }, `${text}. Which faction is asking?`, "90.11")];
}

function paymentByPlanet(
  given: ResearchFacts,
  targets: Technology[],
  position: Position,
  bill?: Bill,
): PlanetPayment | undefined {
  const card = position.effects.find(({ discount }) => discount === "a specialty planet pays");
  if (!card || given.paysWithPlanet === false) return undefined;
  if (given.paysWithPlanet && bill && !bill.onStrategyCard) {
    return { position, steps: [blocked(`${card.name} works only on the Technology strategy card.`, addressOf(card))] };
  }
  if (given.paysWithPlanet) return payWithPlanet(card, targets, position);
  const short = bill?.onStrategyCard && resourcesAtHand(given, position) < (bill.price.resources ?? 0);
  const payment = short ? payWithPlanet(card, targets, position) : undefined;
  return payment?.planet ? payment : undefined;
}

function conclusion(plan: readonly Stage[], given: ResearchFacts, own: boolean, payment?: PlanetPayment): Step {
  const spent = plan.flatMap(({ cover }) => cover.spent.filter(({ exhausts }) => exhausts).map(({ from }) => from));
  const exhausts = [...spent, ...(payment?.planet ? [payment.planet] : [])].map(({ name }) => name);
  const change = { gains: plan.map(({ cover }) => cover.target.name), exhausts };
  // A change cannot take a technology away, so it would record only half of a research that gives one up.
  return { ...conclusionOfPlan(plan), ...(own && !given.returned ? { change } : {}) };
}

function rule(watched: ResearchFacts, surroundings: Surroundings): Step[] {
  const given = { ...watched };
  const setting = settingOf(given, surroundings);
  const asked = [given.technology, ...(given.next ? [given.next] : [])];
  let targets = asked.map((name) => sideFor(technologyNamed(name), setting.position.faction));
  const listedWays = WAYS_TO_RESEARCH.filter(({ name }) => given.effects?.includes(name) && given.via === undefined);
  const way = given.via
    ? effectNamed(given.via)
    : (listedWays.find(({ faction }) => !faction) ?? (given.next ? PRIMARY : undefined));
  const start = positionFor(given, way, setting, surroundings);
  const notes = [
    ...setting.notes,
    ...(way === PRIMARY && !given.via ? [assumed("The Technology primary is used.")] : []),
  ];
  const bars = targets.flatMap((target, i) => [
    ...barOfPurging(target, given.purged),
    ...barsOnResearching(target, { ...start, technologies: [...start.technologies, ...targets.slice(0, i)] }),
  ]);
  if (bars.length) return [...bars.filter((bar, i) => bars.findIndex(({ text }) => text === bar.text) === i), ...notes];
  if (setting.strangers.length) return [...stepsOfStrangers(setting.strangers), ...notes];

  const bill = way && billFor(way, targets.length, start, given);
  const payment = paymentByPlanet(given, targets, start, bill);
  const position = payment?.position ?? start;
  const limits = [...(way && bill ? stepsOfWay(way, bill, targets, given, start) : []), ...(payment?.steps ?? [])];
  if (limits.some(({ outcome }) => outcome === "blocked" || outcome === "open")) return [...limits, ...notes];

  const owed = (bill?.price.resources ?? 0) - (payment ? (bill?.each.at(-1) ?? 0) : 0);
  const paying = bill ? stepsOfPaying({ ...bill.price, resources: owed }, given, position, bill.cites) : [];
  const budget = Math.max(
    0,
    resourcesAtHand(given, position, bill?.price.tradeGoods) - Math.max(0, owed - (given.infantry ?? 0)),
  );
  if (given.eitherOrder && !planFor(targets, position, budget) && planFor(targets.toReversed(), position, budget)) {
    targets = targets.toReversed();
  }
  const plan = planFor(targets, position, budget);
  const owner = questionAboutOwner(targets, position);
  if (!plan) {
    const named = EFFECTS.filter(
      (effect) => effect === way || given.effects?.includes(effect.name) || setting.seat?.effects.includes(effect.name),
    );
    const picksKnown = Boolean(
      setting.seat || given.only || position.technologies.length || given.lacks || given.returned,
    );
    const isListed = setting.listed || Boolean(given.captured || given.returned || given.planetResources !== undefined);
    const knowledge = { listed: isListed, picksKnown, named };
    return [...limits, ...paying, ...stepsWithoutPlan(targets, position, budget, knowledge), ...owner, ...notes];
  }
  const returning = way && bill?.terms.returns && !given.returned && setting.listed;
  const purseShort =
    resourcesAtHand(given, position) < (SECONDARY.researches?.price.resources ?? 0) || given.strategyTokens === 0;
  const choices = [PRIMARY.name, SECONDARY.name];
  return [
    ...limits,
    ...owner,
    ...stepsOfPlan(plan),
    ...(returning ? stepsOfReturning(way, bill, targets, position) : []),
    ...paying,
    ...(!way && !payment && purseShort && !total(plan, "resources")
      ? [
          needs(
            { fact: "via", choices },
            "The primary's first research is free, and the secondary's is not. Which is it?",
            "91.2",
            "91.3",
          ),
        ]
      : []),
    ...position.effects.flatMap((own) =>
      own.aftermath && !own.gains ? remark(`${own.name}: ${own.aftermath}.`, addressOf(own)) : [],
    ),
    conclusion(plan, given, Boolean(setting.seat && setting.seat === surroundings.table?.own), payment),
    ...notes,
    ...(way ? [] : [assumed("Something allows a research now, and its cost can be paid.")]),
  ];
}

export const research = defineFamily({
  id: "research",
  title: "Can this technology be researched?",
  restsOn: ["90.12", "90.14", "90.11"],
  facts,
  rule,
});
