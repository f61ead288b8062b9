import { z } from "zod";
import { counted, listed } from "../../../base/phrasing.js";
import { assumed, blocked, met, metIf, needs, remark, type Step } from "../../core/step.js";
import { addressOf, effectNamed, PRIMARY, SECONDARY, WAYS_TO_RESEARCH } from "../facts/catalogue.js";
import type { Effect, Price } from "../facts/schema.js";
import { type Position, whyNotFor } from "./position.js";

export const amountFact = z.number().int().min(0).max(99).optional();

export const purseFacts = {
  resources: amountFact.describe("How many resources can be spent?"),
  tradeGoods: amountFact.describe("How many trade goods can be spent?"),
  strategyTokens: amountFact.describe("How many tokens are in the strategy pool?"),
};

export const wayFacts = {
  via: z
    .enum(WAYS_TO_RESEARCH.map(({ name }) => name))
    .optional()
    .describe("What allows the research?"),
  conditionMet: z.boolean().optional().describe("Is that card's own condition met?"),
  ...purseFacts,
  infantry: z.number().int().min(0).max(12).optional().describe("How many infantry are removed for a discount?"),
};

type WayFacts = z.output<z.ZodObject<typeof wayFacts>>;
type Purse = Price & Pick<WayFacts, "infantry">;

/** What researching a number of technologies in one way comes to. */
export interface Bill {
  price: Price;
  /** The resources that each research costs, after discounts. */
  each: number[];
  onStrategyCard: boolean;
  terms: NonNullable<Effect["researches"]>;
  cites: string[];
  /** Whether the way allows it at all, and what changed the price. */
  steps: Step[];
}

export function describePrice({ resources, tradeGoods, influence, strategyTokens }: Price): string {
  const parts = [
    strategyTokens && counted(strategyTokens, "strategy token"),
    resources && counted(resources, "resource"),
    tradeGoods && counted(tradeGoods, "trade good"),
    influence && `${influence} influence`,
  ];
  return listed(parts.flatMap((part) => part || [])) || "nothing";
}

/** A condition that goes unmentioned holds. */
export function stepOfCondition(
  way: { name: string },
  condition: string,
  holds: boolean | undefined,
  cite: string,
): Step {
  if (holds === undefined) return assumed(`For ${way.name}, ${condition}.`);
  return metIf(holds, `${way.name} works only if ${condition}, which is ${holds ? "" : "not "}so here.`, cite);
}

function discounted(resources: number, effects: readonly Effect[], onStrategyCard: boolean): number {
  if (onStrategyCard && effects.some(({ discount }) => discount === "all on the strategy card")) return 0;
  return Math.max(0, resources - effects.filter(({ discount }) => discount === "one resource").length);
}

export function billFor(way: Effect, count: number, position: Position, facts: WayFacts): Bill {
  const borrowed = way.borrows ? effectNamed(way.borrows) : way;
  const swap = borrowed === SECONDARY ? position.effects.find((own) => own.primaryForSecondary) : undefined;
  // With no token to spend, there is nothing to set the swap off.
  const resolved = swap && !way.waivesToken ? PRIMARY : borrowed;
  const terms = resolved.researches as Bill["terms"];
  const onStrategyCard = resolved === PRIMARY || resolved === SECONDARY;
  const rules = [borrowed, resolved].flatMap(({ researches }) => researches?.rule ?? []);
  const cites = [...new Set([...rules, ...(way.type === "strategy card" ? [] : [addressOf(way)])])];
  const most = terms.countFor[position.faction?.name ?? ""] ?? terms.count;
  const printed = [terms.price, terms.second].slice(0, count).map(({ resources = 0 }) => resources);
  const each = printed.map((resources) => discounted(resources, position.effects, onStrategyCard));
  const discounts = position.effects.filter((effect) =>
    printed.some((resources) => discounted(resources, [effect], onStrategyCard) < resources),
  );
  const barred = whyNotFor(way, position.faction);
  const steps = [
    ...(barred ? [blocked(barred, addressOf(way))] : []),
    ...(position.exhausted.has(way) ? [blocked(`${way.name} is exhausted.`, ...cites)] : []),
    ...(resolved === borrowed || !swap
      ? []
      : [met(`${swap.name} resolves the primary ability in place of the secondary.`, addressOf(swap), ...rules)]),
    ...(count > most
      ? [
          blocked(
            `${resolved === borrowed ? way.name : resolved.name} allows only ${counted(most, "research", "researches")}.`,
            ...cites,
          ),
        ]
      : []),
    ...(terms.if ? [stepOfCondition(way, terms.if, facts.conditionMet, addressOf(way))] : []),
    ...discounts.map((effect) => remark(`${effect.name} lowers the cost in resources.`, addressOf(effect))),
  ];
  const price = {
    resources: each.reduce((sum, resources) => sum + resources, 0),
    tradeGoods: terms.price.tradeGoods,
    strategyTokens: way.waivesToken ? 0 : borrowed.researches?.price.strategyTokens,
  };
  return { price, each, onStrategyCard, terms, cites, steps };
}

/** The most that can be paid in resources; no limit where the question sets none. Trade goods pay as resources. */
export function resourcesAtHand({ resources, tradeGoods = 0 }: Purse, position: Position, reserved = 0): number {
  const worth = Math.max(1, ...position.technologies.map(({ tradeGoodWorth }) => tradeGoodWorth));
  return resources === undefined ? Number.POSITIVE_INFINITY : resources + Math.max(0, tradeGoods - reserved) * worth;
}

export function infantryDiscount({ effects, exhausted }: Position): Effect | undefined {
  return effects.find((effect) => effect.discount === "one for each infantry" && !exhausted.has(effect));
}

/** Whether a price can be paid. What the question does not mention can be. */
export function stepsOfPaying(price: Price, purse: Purse, position: Position, cites: readonly string[]): Step[] {
  if (describePrice(price) === "nothing") return [];
  const agent = price.resources ? infantryDiscount(position) : undefined;
  const resources = resourcesAtHand(purse, position, price.tradeGoods) + ((agent && purse.infantry) ?? 0);
  const influence = resourcesAtHand({ ...purse, resources: purse.influence }, position);
  const held = { ...purse, resources, influence };
  const kinds = (["strategyTokens", "tradeGoods", "influence", "resources"] as const).filter((kind) => price[kind]);
  const lacking = kinds.filter((kind) => (held[kind] ?? Number.POSITIVE_INFINITY) < (price[kind] ?? 0));
  const cost = `That costs ${describePrice(price)}`;
  const all = [...cites, ...(agent ? [addressOf(agent)] : [])];
  if (agent && purse.infantry === undefined && lacking.join() === "resources") {
    return [needs({ fact: "infantry" }, `${cost}, less 1 for each infantry removed. How many can go?`, ...all)];
  }
  if (lacking.length) {
    const gap = Object.fromEntries(lacking.map((kind) => [kind, (price[kind] ?? 0) - (held[kind] ?? 0)]));
    return [blocked(`${cost}, and the player is short by ${describePrice(gap)}.`, ...all)];
  }
  const unstated = kinds.some((kind) => purse[kind] === undefined);
  return [met(`${cost}.`, ...all), ...(unstated ? [assumed("The cost can be paid.")] : [])];
}
