import { z } from "zod";
import { listed } from "../../../base/phrasing.js";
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
import { conclusionOfPlan, type Knowledge, stepsOfPlan, stepsWithoutPlan } from "../research/judgement.js";
import { planFor, type Stage, total } from "../research/plan.js";
import { type PlanetPayment, payWithPlanet } from "../research/planet-payment.js";
import {
  nameFact,
  namesFact,
  ownedByOthers,
  type Position,
  positionFacts,
  purgedFact,
  returnedFact,
  type Setting,
  seatFacts,
  settingOf,
} from "../research/position.js";
import { type Bill, billFor, resourcesAtHand, stepsOfPaying, wayFacts } from "../research/price.js";
import { stepsOfReturning, stepsOfUsing, stepsOfWay } from "../research/way-limits.js";

/** The form offers them in this order, so those that mostly come from a typed question are last. */
const facts = z.object({
  technology: nameFact("technology").describe("Which technology?").meta({ label: "Research" }),
  ...positionFacts,
  next: nameFact("technology").optional().describe("Which is researched straight after it?").meta({ label: "Then" }),
  ...wayFacts,
  returned: returnedFact,
  purged: purgedFact,
  othersOwn: namesFact(["technology"]).describe("Which technologies do other players own?"),
  captured: z.array(z.enum(UNITS)).optional().describe("Which types of unit have been captured?"),
  planetResources: z.number().int().min(0).max(6).optional().describe("What are the hazardous planet's resources?"),
  paysWithPlanet: z.boolean().optional().describe("Does a specialty planet pay, in place of resources?"),
  eitherOrder: z.boolean().optional().describe("May the two be researched in either order?"),
  using: namesFact(["planet", "technology", "effect"]).describe("Which of those must go towards it?"),
  offersInfantry: z.boolean().optional().describe("Is an infantry offered, to ignore every prerequisite?"),
  reusesSkip: z.boolean().optional().describe("Is what the first exhausts to be used for the second too?"),
  wantsGap: z.boolean().optional().describe("Say what is missing, rather than yes or no?"),
  partial: z.boolean().optional().describe("Might more be held than is listed?"),
  unsure: positionFacts.owns.describe("Which of those listed may not be held, or not readied?"),
  confirmed: z.boolean().optional().describe("Are the unsure ones held, and readied?"),
  also: positionFacts.owns.describe("What else is held?"),
  ...seatFacts,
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

/** What allows the research. Two in a row, with nothing named, are the strategy card's. */
function wayOf({ via, effects, next }: ResearchFacts): Effect | undefined {
  if (via) return effectNamed(via);
  return (
    WAYS_TO_RESEARCH.find(({ name, faction }) => !faction && effects?.includes(name)) ?? (next ? PRIMARY : undefined)
  );
}

function barsOn(targets: readonly Technology[], position: Position, purged?: string[]): Step[] {
  const bars = targets.flatMap((target, i) => [
    ...barOfPurging(target, purged),
    ...barsOnResearching(target, { ...position, technologies: [...position.technologies, ...targets.slice(0, i)] }),
  ]);
  return bars.filter((bar, i) => bars.findIndex(({ text }) => text === bar.text) === i);
}

function knowledgeOf(given: ResearchFacts, setting: Setting, way: Effect | undefined): Knowledge {
  const { seat, position } = setting;
  const stated = setting.listed || Boolean(given.captured || given.returned || given.planetResources !== undefined);
  return {
    listed: stated && !(given.partial && !given.also),
    askFor: given.partial ? "also" : "owns",
    picksKnown: seat
      ? !seat.choosing || Boolean(given.only || given.owns?.length)
      : Boolean(given.only || position.technologies.length || given.lacks || given.returned),
    named: EFFECTS.filter(
      (own) => own === way || given.effects?.includes(own.name) || seat?.effects.includes(own.name),
    ),
    offersInfantry: given.offersInfantry,
  };
}

function stepsOfReuse({ reusesSkip }: ResearchFacts, { technologies }: Position): Step[] {
  if (!reusesSkip || technologies.some(({ freesSpecialties }) => freesSpecialties)) return [];
  return [blocked("Whatever the first research exhausts stays exhausted for the second.", "90.15", "91.2")];
}

/** With no way named, a purse too thin for the secondary makes the way matter. */
function questionAboutWay(given: ResearchFacts, position: Position): Step[] {
  const price = SECONDARY.researches?.price.resources ?? 0;
  if (resourcesAtHand(given, position) >= price && given.strategyTokens !== 0) return [];
  const text = "The primary's first research is free, and the secondary's is not. Which is it?";
  return [needs({ fact: "via", choices: [PRIMARY.name, SECONDARY.name] }, text, "91.2", "91.3")];
}

function aftermaths({ effects }: Position): Step[] {
  return effects.flatMap((own) =>
    own.aftermath && !own.gains ? remark(`${own.name}: ${own.aftermath}.`, addressOf(own)) : [],
  );
}

/** Bars first, then the limits of whatever allows the research, then its price, and last the prerequisites. */
function stepsFor(given: ResearchFacts, setting: Setting, surroundings: Surroundings): Step[] {
  const names = [given.technology, ...(given.next ? [given.next] : [])];
  const asked = names.map((name) => sideFor(technologyNamed(name), setting.position.faction));
  const way = wayOf(given);
  const start = positionFor(given, way, setting, surroundings);
  const bars = barsOn(asked, start, given.purged);
  if (bars.length) return bars;
  if (setting.strangers.length) return stepsOfStrangers(setting.strangers);

  const bill = way && billFor(way, asked.length, start, given);
  const payment = paymentByPlanet(given, asked, start, bill);
  const position = payment?.position ?? start;
  const limits = [
    ...(way && bill ? stepsOfWay(way, bill, asked, given.returned, start) : []),
    ...(payment?.steps ?? []),
    ...stepsOfReuse(given, start),
    ...stepsOfUsing(given.using ?? [], asked[0] as Technology, start),
    ...(way === PRIMARY && !given.via ? [assumed("The Technology primary is used.")] : []),
  ];
  if (limits.some(({ outcome }) => outcome === "blocked" || outcome === "open")) return limits;

  const owed = (bill?.price.resources ?? 0) - (payment ? (bill?.each.at(-1) ?? 0) : 0);
  const paying = bill ? stepsOfPaying({ ...bill.price, resources: owed }, given, position, bill.cites) : [];
  const spare = resourcesAtHand(given, position, bill?.price.tradeGoods) - Math.max(0, owed - (given.infantry ?? 0));
  const budget = Math.max(0, spare);
  const plan =
    planFor(asked, position, budget) ?? (given.eitherOrder ? planFor(asked.toReversed(), position, budget) : undefined);
  const owner = questionAboutOwner(asked, position);
  if (!plan) {
    return [
      ...limits,
      ...paying,
      ...stepsWithoutPlan(asked, position, budget, knowledgeOf(given, setting, way)),
      ...owner,
    ];
  }
  const returning = way && bill?.terms.returns && !given.returned && setting.listed;
  return [
    ...limits,
    ...owner,
    ...stepsOfPlan(plan),
    ...(returning ? stepsOfReturning(way, bill, asked, position) : []),
    ...paying,
    ...(way || payment || total(plan, "resources") ? [] : questionAboutWay(given, position)),
    ...aftermaths(position),
    conclusion(plan, given, Boolean(setting.seat && setting.seat === surroundings.table?.own), payment),
    ...(way ? [] : [assumed("A research is allowed now, and can be paid for.")]),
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

function ruleAsListed(given: ResearchFacts, surroundings: Surroundings): Step[] {
  const owns = given.also ? [...(given.owns ?? []), ...given.also] : given.owns;
  const setting = settingOf({ ...given, owns }, surroundings);
  const steps = stepsFor(given, setting, surroundings);
  const assumptions = steps.filter(({ outcome }) => outcome === "assumed");
  const reasoning = steps.filter((step) => !assumptions.includes(step));
  return [...(given.wantsGap ? asGap(reasoning) : reasoning), ...setting.notes, ...assumptions];
}

function without(given: ResearchFacts, names: string[]): ResearchFacts {
  const rest = (list?: string[]): string[] | undefined => {
    const kept = list?.filter((name) => !names.includes(name));
    return kept?.length ? kept : undefined;
  };
  const { owns, planets, effects, lacks = [] } = given;
  return { ...given, owns: rest(owns), planets: rest(planets), effects: rest(effects), lacks: [...lacks, ...names] };
}

/** What may not be held is asked about only where the verdict turns on it. */
function rule(watched: ResearchFacts, surroundings: Surroundings): Step[] {
  const given = { ...watched };
  const { unsure = [], confirmed } = given;
  const withThem = ruleAsListed(given, surroundings);
  if (!unsure.length || confirmed) return withThem;
  const withoutThem = ruleAsListed(without(given, unsure), surroundings);
  const [most, least] = [conclusionOf(withThem).verdict, conclusionOf(withoutThem).verdict];
  if (confirmed === false || (most === "yes" && least === "yes")) return withoutThem;
  if (most === least) return [...withThem, assumed(`${listed(unsure)} may not be held, which changes nothing.`)];
  const text = `${unsure.length > 1 ? "Are" : "Is"} ${listed(unsure)} held now, and readied?`;
  return [needs({ fact: "confirmed" }, text, "90.12", "90.15")];
}

export const research = defineFamily({
  id: "research",
  title: "Can this technology be researched?",
  factsSayWhatIsAsked: true,
  restsOn: ["90.12", "90.14", "90.11"],
  facts,
  rule,
  read: readResearch,
});
