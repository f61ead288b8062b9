import { z } from "zod";
import { defineFamily } from "../../core/family.js";
import { assumed, blocked, conclusionOf, decided, needs, remark, type Step } from "../../core/step.js";
import type { Surroundings } from "../../core/surroundings.js";
import {
  addressOf,
  EFFECTS,
  effectNamed,
  PRIMARY,
  SECONDARY,
  sideFor,
  technologyNamed,
  WAYS_TO_RESEARCH,
} from "../facts/catalogue.js";
import { type Effect, type Technology, UNITS } from "../facts/schema.js";
import { readResearch } from "../reading/read-research.js";
import { barOfPurging, barsOnResearching, questionAboutOwner, stepsOfStrangers } from "../research/bars.js";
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
import { type Bill, billFor, resourcesAtHand, stepsOfPaying, wayFacts } from "../research/price.js";
import { stepsOfReturning, stepsOfUsing, stepsOfWay } from "../research/way-limits.js";

const facts = z.object({
  technology: nameFact("technology").describe("Which technology?").meta({ label: "Research" }),
  ...positionFacts,
  next: nameFact("technology").optional().describe("Which is researched straight after it?").meta({ label: "Then" }),
  eitherOrder: z.boolean().optional().describe("May the two be researched in either order?"),
  reusesSkip: z.boolean().optional().describe("Is what the first exhausts to be used for the second too?"),
  wantsGap: z.boolean().optional().describe("Say what is missing, rather than yes or no?"),
  ...wayFacts,
  returned: nameFact("technology").optional().describe("Which technology is given up for it?"),
  purged: namesFact(["technology"]).describe("Which technologies have been purged?"),
  othersOwn: namesFact(["technology"]).describe("Which technologies do other players own?"),
  captured: z.array(z.enum(UNITS)).optional().describe("Which types of unit have been captured?"),
  planetResources: z.number().int().min(0).max(6).optional().describe("What are the hazardous planet's resources?"),
  using: namesFact(["planet", "technology", "effect"]).describe("Which of those must go towards it?"),
  offersInfantry: z.boolean().optional().describe("Is an infantry offered, to ignore every prerequisite?"),
  paysWithPlanet: z.boolean().optional().describe("Does a specialty planet pay, in place of resources?"),
});

export type ResearchFacts = z.output<typeof facts>;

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
  const limits = [
    ...(way && bill ? stepsOfWay(way, bill, targets, given.returned, start) : []),
    ...(payment?.steps ?? []),
    ...(given.reusesSkip && !start.technologies.some(({ freesSpecialties }) => freesSpecialties)
      ? [blocked("Whatever the first research exhausts stays exhausted for the second.", "90.15", "91.2")]
      : []),
    ...stepsOfUsing(given.using ?? [], targets[0] as Technology, start),
  ];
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
    const picksKnown = setting.seat
      ? !setting.seat.choosing || Boolean(given.only || given.owns?.length)
      : Boolean(given.only || position.technologies.length || given.lacks || given.returned);
    const isListed = setting.listed || Boolean(given.captured || given.returned || given.planetResources !== undefined);
    const knowledge = { listed: isListed, picksKnown, named, offersInfantry: given.offersInfantry };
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

/** The same reasoning, with its conclusion as an answer to "what is missing?". */
function asGap(steps: readonly Step[]): Step[] {
  const { verdict, deciding } = conclusionOf(steps);
  if (verdict !== "yes" && verdict !== "no") return [...steps];
  const answer =
    verdict === "yes"
      ? decided("nothing", `Nothing is missing. ${deciding.text}`)
      : decided("something", deciding.text);
  const retold = (step: Step): Step => (step.outcome === "blocked" ? { ...step, outcome: "remark" } : step);
  return steps.map((step) => (step === deciding ? { ...answer, cites: step.cites } : retold(step)));
}

export const research = defineFamily({
  id: "research",
  title: "Can this technology be researched?",
  restsOn: ["90.12", "90.14", "90.11"],
  facts,
  rule: (given, surroundings) => (given.wantsGap ? asGap(rule(given, surroundings)) : rule(given, surroundings)),
  read: readResearch,
});
