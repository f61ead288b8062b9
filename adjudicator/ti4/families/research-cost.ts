import { z } from "zod";
import { counted } from "../../../base/phrasing.js";
import { defineFamily } from "../../core/family.js";
import { decided, met, type Step } from "../../core/step.js";
import type { Surroundings } from "../../core/surroundings.js";
import { effectNamed, WAYS_TO_RESEARCH } from "../facts/catalogue.js";
import { readCost } from "../reading/read-cost.js";
import { barOnAnyResearch, stepsOfStrangers } from "../research/bars.js";
import { positionFacts, settingOf } from "../research/position.js";
import { billFor, describePrice, infantryDiscount, stepsOfPaying, wayFacts } from "../research/price.js";

const facts = z.object({
  ...wayFacts,
  via: z.enum(WAYS_TO_RESEARCH.map(({ name }) => name)).describe("What allows the research?"),
  wanted: z
    .enum(["whether it can be done", "resources", "trade goods", "strategy tokens", "researches"])
    .describe("What is to be found out?"),
  count: z.number().int().min(1).max(4).default(1).describe("How many technologies?").meta({ label: "Technologies" }),
  faction: positionFacts.faction,
  owns: positionFacts.owns,
  effects: positionFacts.effects,
  exhausted: positionFacts.exhausted,
});

export type CostFacts = z.output<typeof facts>;

const PRICE_PARTS = {
  resources: "resources",
  "trade goods": "tradeGoods",
  "strategy tokens": "strategyTokens",
} as const;

function rule(given: CostFacts, surroundings: Surroundings): Step[] {
  const way = effectNamed(given.via);
  const { faction, owns, effects, exhausted, wanted } = given;
  const { position, strangers } = settingOf({ faction, owns, effects, exhausted }, surroundings);
  const ban = barOnAnyResearch(position);
  if (ban && wanted === "whether it can be done") return [ban];
  if (ban && wanted === "researches") return [decided(0, ban.text, ...ban.cites)];
  if (strangers.length) return stepsOfStrangers(strangers);
  if (wanted === "researches") {
    const { terms, cites, steps } = billFor(way, 1, position, given);
    const most = terms.countFor[position.faction?.name ?? ""] ?? terms.count;
    return [...steps, decided(most, `That allows this player ${counted(most, "research", "researches")}.`, ...cites)];
  }
  const { price, cites, steps } = billFor(way, given.count, position, given);
  const what = counted(given.count, "technology", "technologies");
  if (wanted === "whether it can be done") {
    const text = `${what} can be researched with ${way.name}, each with its prerequisites met.`;
    return [...steps, ...stepsOfPaying(price, given, position, cites), met(text, ...cites)];
  }
  const off = infantryDiscount(position) ? (given.infantry ?? 0) : 0;
  const owed = { ...price, resources: Math.max(0, (price.resources ?? 0) - off) };
  const text = `Researching ${what} with ${way.name} costs ${describePrice(owed)}.`;
  return [...steps, decided(owed[PRICE_PARTS[wanted]] ?? 0, text, ...cites)];
}

export const researchCost = defineFamily({
  id: "research-cost",
  title: "How many researches does this allow, and at what cost?",
  restsOn: ["91.2", "91.3"],
  facts,
  rule,
  read: readCost,
});
