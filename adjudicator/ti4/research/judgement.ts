import { listed } from "../../../base/phrasing.js";
import { blocked, met, needs, open, remark, type Step } from "../../core/step.js";
import {
  addressOf,
  addressOfFaction,
  FACTIONS,
  isInPlay,
  isWithin,
  startingOptions,
  TECHNOLOGIES,
} from "../facts/catalogue.js";
import { type Card, type Technology, UNITS } from "../facts/schema.js";
import { positionAfter } from "./cover.js";
import { describeNeeds, describeSpending, stepsOfCover } from "./explain.js";
import { decisivePoints, planFor, type Stage, total } from "./plan.js";
import type { Position } from "./position.js";
import { describeGap, holdingsWorthAsking, stepsOfShortfall, withCard } from "./shortfall.js";
import { OPEN_POINTS, synergyOf } from "./sources.js";

/** What is known of the asker, as against what the position had to take for granted. */
export interface Knowledge {
  /** The position is complete. */
  listed: boolean;
  /** The fact that takes the answer, where it is not. */
  askFor: string;
  /** The technologies that the faction picks at setup are accounted for. */
  picksKnown: boolean;
  /** The cards that the question itself brought up. */
  named: readonly Card[];
  /** The asker means to pay an infantry, so has another player's technology in mind. */
  offersInfantry?: boolean;
}

export function stepsOfPlan(plan: readonly Stage[]): Step[] {
  return plan.flatMap(({ cover, position }) => stepsOfCover(cover, position));
}

export function conclusionOfPlan(plan: readonly Stage[]): Step {
  const names = plan.map(({ cover }) => cover.target.name).join(" and then ");
  const spending = describeSpending({ spent: plan.flatMap(({ cover }) => cover.spent) });
  return met(`${names} can be researched${spending ? `: ${spending}` : ""}.`, "90.12");
}

/** A fact that a card named in the question turns on, where some value of it would make the research legal. */
function questionAboutCard(
  targets: readonly Technology[],
  position: Position,
  { named, offersInfantry }: Knowledge,
): Step | undefined {
  const { othersOwn, captured, planetResources } = position;
  const works = (change: Partial<Position>): boolean => Boolean(planFor(targets, { ...position, ...change }));
  for (const card of named.filter((own) => position.effects.some((effect) => effect === own))) {
    for (const rule of card.covers.filter(({ only }) => targets.some((target) => isWithin(target, only)))) {
      const ask = (wanted: NonNullable<Step["needs"]>, question: string): Step =>
        needs(wanted, `That turns on ${card.name}. ${question}`, addressOf(card), "90.12c");
      if (rule.if === "its unit is captured" && !captured && works({ captured: [...UNITS] })) {
        const choices = [...targets.flatMap(({ unit }) => unit ?? []), "none"];
        return ask({ fact: "captured", choices }, "Has a unit of that type been captured?");
      }
      if (rule.if === "anyone owns one of its unit type" && !othersOwn && works({ othersOwn: [...targets] })) {
        const choices = TECHNOLOGIES.filter((own) => isWithin(own, rule.only)).map(({ name }) => name);
        return ask({ fact: "othersOwn", choices: [...choices, "none"] }, "Which of these does another player own?");
      }
      if (rule.if === "another player owns it" && offersInfantry && !othersOwn && works({ othersOwn: [...targets] })) {
        const choices = [...targets.map(({ name }) => name), "none"];
        return ask({ fact: "othersOwn", choices }, "Does another player own it?");
      }
      if (rule.symbols === "the planet's resources" && planetResources === undefined && works({ planetResources: 4 })) {
        return ask({ fact: "planetResources" }, "How many resources does the planet have?");
      }
    }
  }
  return undefined;
}

function questionAboutFaction(targets: readonly Technology[], position: Position): Step | undefined {
  const synergy = synergyOf(position)?.effect;
  if (position.faction || position.synergy || synergy?.synergy !== "the faction's") return undefined;
  const decides = FACTIONS.some((faction) => planFor(targets, { ...position, faction }));
  const text = "That turns on the colors of the breakthrough's synergy. Which faction is it?";
  return decides ? needs({ fact: "faction" }, text, addressOf(synergy)) : undefined;
}

function couldHavePicked(
  targets: readonly Technology[],
  position: Position,
  options: Technology[],
  count: number,
): boolean {
  if (!count) return Boolean(planFor(targets, position));
  return options.some((pick, i) => couldHavePicked(targets, withCard(position, pick), options.slice(i + 1), count - 1));
}

function questionAboutPicks(targets: readonly Technology[], position: Position): Step | undefined {
  const { faction, expansions } = position;
  if (!faction?.choice) return undefined;
  const options = startingOptions(faction).filter((own) => isInPlay(own, expansions) && !targets.includes(own));
  if (!couldHavePicked(targets, position, options, faction.choice.count)) return undefined;
  return needs(
    { fact: "owns", choices: options.map(({ name }) => name), many: true },
    `${faction.name} starts with ${faction.choice.rule}. Which was it?`,
    addressOfFaction(faction),
    "90.12",
  );
}

/** The first target that cannot be reached, with the position that the research before it leaves. */
function firstShortfall(targets: readonly Technology[], position: Position): [Technology, Position, Step[]] {
  const [first, second] = targets as [Technology, Technology?];
  const [stage] = planFor([first], position) ?? [];
  if (!stage || !second) return [first, position, []];
  const spending = describeSpending(stage.cover);
  const text = `${first.name} can be researched first${spending ? `: ${spending}` : ""}. It counts towards the second, and what it exhausts stays exhausted.`;
  return [second, positionAfter(stage.cover, position), [remark(text, "90.12", ...(spending ? ["90.15"] : []))]];
}

/** For targets with no plan: a question, an open point, or else what is missing. */
export function stepsWithoutPlan(
  targets: readonly Technology[],
  position: Position,
  budget: number,
  knowledge: Knowledge,
): Step[] {
  const dear = planFor(targets, position);
  if (dear) {
    const paid = dear.flatMap(({ cover }) => cover.spent).filter(({ rule }) => rule?.resources);
    const cards = paid.map(({ from }) => from as Card);
    const text = `The prerequisites are met only through ${listed(cards.map(({ name }) => name))}, whose ${total(dear, "resources")} resources cannot be paid on top of any other cost.`;
    return [blocked(text, ...cards.map(addressOf), "90.12")];
  }
  const [target, reached, earlier] = firstShortfall(targets, position);
  if (!knowledge.listed) {
    const gap = position.faction ? `, and the position so far is short by ${describeGap(target, reached)}` : "";
    const text = `${describeNeeds(target)}${gap}. What else is held?`;
    const choices = holdingsWorthAsking(targets, position);
    return [needs({ fact: knowledge.askFor, choices, many: true }, text, "90.12", "90.8a", addressOf(target))];
  }
  const question =
    questionAboutCard(targets, position, knowledge) ??
    questionAboutFaction(targets, position) ??
    (knowledge.picksKnown ? undefined : questionAboutPicks(targets, position));
  if (question) return [question];
  const points = decisivePoints(targets, position, budget);
  if (points.length) {
    const plan = planFor(targets, position, budget, points) ?? [];
    const cites = stepsOfPlan(plan).flatMap((step) => step.cites.filter((cite) => cite !== addressOf(target)));
    const readings = points.map((point) => OPEN_POINTS[point]).join(" ");
    const text = `The rules leave this open. ${readings} ${target.name} can be researched only on the first.`;
    return [open(text, ...new Set(cites))];
  }
  const reversed = targets.length > 1 && planFor(targets.toReversed(), position, budget);
  return [
    ...earlier,
    ...stepsOfShortfall(target, reached),
    ...(reversed ? [remark("Both can be researched in the other order.", "90.12")] : []),
  ];
}
