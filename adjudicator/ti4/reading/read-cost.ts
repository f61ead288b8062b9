import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { EFFECTS, effectNamed, PRIMARY, SECONDARY, WAYS_TO_RESEARCH } from "../facts/catalogue.js";
import type { CostFacts } from "../families/research-cost.js";
import { conditionOf, infantryOf, purseOf, readPolarity, wayOf } from "./circumstances.js";
import { holdingsOf } from "./holdings.js";
import { Players } from "./players.js";
import { Scan } from "./scan.js";

const WANTED = { resources: "resources", tradeGoods: "trade goods", strategyTokens: "strategy tokens" } as const;
const ORDINALS: Record<string, number> = { first: 1, second: 2, "2nd": 2, third: 3, "3rd": 3 };

const COST_CARDS = EFFECTS.filter((own) => own.primaryForSecondary || own.discount === "all on the strategy card").map(
  ({ name }) => name,
);

/** "two technologies", "a second tech", "twice". */
function countOf(scan: Scan): number | undefined {
  const { reading } = scan;
  const counts = reading.find(["tech", "research"]).flatMap((noun) => {
    const before = scan.at(noun.start - 1);
    const after = is(noun, "research") ? scan.at(noun.end) : undefined;
    const number = [before, after].find(
      (own) => is(own, "number") && !is(scan.at(own?.end ?? 0), "resources", "tradeGoods"),
    );
    reading.use(number);
    return number?.amount ?? (is(before, "more") ? 2 : []);
  });
  const ordinals = reading.take("ordinal").map(({ text }) => ORDINALS[text.toLowerCase()] ?? 1);
  const all = [...counts, ...ordinals, ...(scan.take(["again", "double"]) ? [2] : [])];
  return all.length ? Math.max(...all) : undefined;
}

/** What is asked for, and the amount that a yes-or-no question proposes. */
function wantedOf(scan: Scan): { wanted: CostFacts["wanted"]; claim?: number; pivot?: Mention } {
  const { reading } = scan;
  const [kind] = reading.find(Object.keys(WANTED), { role: "asked" });
  const wanted = WANTED[(kind?.meanings[0]?.name ?? "resources") as keyof typeof WANTED];
  if (reading.tagged.form === "open") {
    const counting = scan.words.includes("many") && !kind;
    reading.use(kind, ...reading.find(["must", "pay", "spend", "cost"], { role: "asked" }));
    return { wanted: counting ? "researches" : wanted };
  }
  const [owing] = reading.find(["must", "cost"], { role: "asked" });
  const [paying] = reading.find(["pay", "spend"], { role: "asked" });
  const pivot =
    owing ?? (/^(do|does|will)$/.test(reading.tagged.questionWord ?? "") && !reading.has("can") ? paying : undefined);
  if (!pivot || (!kind && !paying)) return { wanted: "whether it can be done" };
  const number = kind && scan.at(kind.start - 1);
  const rest = reading.find(Object.keys(WANTED), { role: "asked" }).slice(1);
  if (rest.length || kind?.negated) reading.doubt("Ask about one cost at a time.");
  reading.setAside(...[kind, is(number, "number") ? number : undefined].filter((own) => own !== undefined));
  reading.allow(["must", "cost"]);
  if (is(number, "number")) return { wanted, claim: number?.amount, pivot };
  // "Do I have to pay?" asks whether the cost is anything but 0.
  reading.turnRound();
  return { wanted, claim: 0, pivot };
}

export function readCost(reading: Reading): Understanding<CostFacts> | undefined {
  const named = reading.has([...WAYS_TO_RESEARCH.map(({ name }) => name), "follow", "strategyCard", ...COST_CARDS]);
  if (!named || reading.has("prerequisite") || reading.has(["technology", "colour", "planet"], { role: "asked" }))
    return undefined;
  const scan = new Scan(reading);
  const [verb] = reading.find(["research", "follow", "get"], { role: "asked" });
  const players = new Players(scan, verb);
  const count = countOf(scan);
  const { wanted, claim, pivot } = wantedOf(scan);
  readPolarity(scan, pivot ?? verb);
  const { position } = holdingsOf(scan, players, { pivot: verb, targets: [], wanted: [] });
  const effects = (position.effects ?? []).map(effectNamed);
  const way =
    wayOf(scan, position.effects ?? []) ??
    (effects.some((own) => own.primaryForSecondary)
      ? SECONDARY
      : wanted === "researches" || count
        ? PRIMARY
        : undefined);
  // The Nekro Virus may still play these cards, for the tokens; only "research" asks whether it gets a technology.
  if (
    !reading.has("research") &&
    !(reading.has("tech") && reading.has("get")) &&
    players.faction === effectNamed("Propagation").faction
  )
    return undefined;
  if (
    !verb &&
    !pivot &&
    reading.tagged.form !== "open" &&
    !reading.has(["free", "pay"]) &&
    !scan.words.some((word) => /^(use|play|resolve|do)$/.test(word))
  )
    return undefined;
  if (is(verb, "get") && !is(scan.governed(verb as Mention, "number", "ordinal", "more", "free"), "tech", "research"))
    return undefined;
  if (position.planets || position.lacks || position.only) reading.doubt("Name the technology, and I can rule on it.");
  const conditionMet = way && conditionOf(scan, way, undefined, []);
  const infantry = effects.some(({ discount }) => discount === "one for each infantry") ? infantryOf(scan) : undefined;
  const { resources, tradeGoods, strategyTokens } = purseOf(scan);
  reading.allow([
    "research",
    "get",
    "then",
    "discount",
    "enough",
    ...(effects.some((own) => own.primaryForSecondary) || way !== PRIMARY ? ["instead"] : []),
  ]);
  if (reading.has(PRIMARY.name) && way !== PRIMARY && !way?.borrows && count === undefined)
    reading.doubt("It is not clear which ability is used.");
  scan.doubtStrangers();
  const others = effects.filter((effect) => !WAYS_TO_RESEARCH.includes(effect)).map(({ name }) => name);
  const { faction, owns, exhausted } = position;
  const facts = { via: way?.name, wanted, count, conditionMet, infantry, resources, tradeGoods, strategyTokens };
  return { facts: { ...facts, faction, owns, exhausted, effects: others.length ? others : undefined }, claim };
}
