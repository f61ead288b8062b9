import { is, type Mention } from "../../reader/tagging.js";
import { effectNamed, PRIMARY, SECONDARY, WAYS_TO_RESEARCH } from "../facts/catalogue.js";
import type { Effect, Price, Unit } from "../facts/schema.js";
import type { Scan } from "./scan.js";
import { WORDS } from "./words.js";

const PURSE = ["resources", "tradeGoods", "influence", "strategyTokens"] as const;

/** A "not" on the question's verb, or a "stop" or "illegal" beside it, asks the opposite. */
export function readPolarity(scan: Scan, pivot: Mention | undefined): void {
  const { reading } = scan;
  const turns = reading.find(["prevent", "can"], { role: "asked" }).filter((own) => own !== pivot);
  for (const mention of [...turns, ...(pivot ? [pivot] : [])]) {
    if (mention.negated !== is(mention, "prevent", "missing")) reading.turnRound();
    reading.use(mention);
  }
  const displaced = scan.mentions.find((own) => own !== pivot && !turns.includes(own) && scan.isAfterCannot(own));
  if (displaced) reading.turnRound();
  if (
    (displaced && !is(displaced, "technology", "planet", "effect")) ||
    (pivot?.negated && pivot.clause.role !== "asked")
  )
    reading.doubt("It is not clear what a yes would mean.");
}

/** What there is to spend. "Can't pay the 2 resources" is one short of that. */
export function purseOf(scan: Scan): Price {
  const { reading } = scan;
  const purse: Price = {};
  for (const kind of PURSE) {
    for (const mention of reading.find(kind)) {
      const spare = Number(WORDS.spare.has(scan.word(mention.start - 1)));
      const number = scan.governor({ ...mention, start: mention.start - spare }, "more");
      const amount = is(number, "number") ? number : undefined;
      const verb = scan.governor(mention, "number", "more");
      const unpaid = [amount, is(verb, "pay", "spend") ? verb : undefined].find((own) => own?.negated);
      const single = WORDS.article.has(scan.word(mention.start - 1)) ? 1 : undefined;
      const stated = mention.negated || scan.word(mention.start - 2) === "out" ? 0 : (amount?.amount ?? single);
      if (stated === undefined && !unpaid) continue;
      if (purse[kind] !== undefined) reading.doubt(`It is not clear how many ${mention.text} there are.`);
      purse[kind] = unpaid ? Math.max(0, (stated ?? 0) - 1) : stated;
      reading.use(mention, amount, unpaid);
    }
  }
  // "I can pay the 6": the amount of a price that is known, and met.
  for (const verb of reading.find(["pay", "spend"]).filter(({ negated }) => !negated)) {
    const amount = scan.governed(verb);
    if (amount?.amount && !is(scan.at(amount.end), ...PURSE, "unit")) {
      purse.resources ??= amount.amount;
      reading.use(amount);
    }
  }
  if (scan.take("free")) purse.resources ??= 0;
  if (scan.take("broke")) Object.assign(purse, { resources: 0, tradeGoods: 0 });
  reading.allow(["pay", "spend", "strategyTokens", ...(Object.keys(purse).length ? PURSE : [])]);
  return purse;
}

/** The way to research that the question names. What borrows the strategy card wins over the card itself. */
export function wayOf(scan: Scan, effects: readonly string[]): Effect | undefined {
  const { reading } = scan;
  const named = effects.map(effectNamed).filter((effect) => WAYS_TO_RESEARCH.includes(effect));
  const [follows, holds] = [scan.take("follow"), scan.take("strategyCard")];
  const others = named.filter((way) => way !== PRIMARY && way !== SECONDARY);
  if (others.length > 1) reading.doubt("It is not clear which card allows the research.");
  if (others[0]) return others[0];
  if (follows || named.includes(SECONDARY)) return SECONDARY;
  if (named[0]) return named[0];
  const card = reading.find("strategyCard")[0];
  const theirs =
    card && reading.has(["them", "their", "name"], { before: card, clause: card.clause }) && reading.has("me");
  if (theirs) return SECONDARY;
  const isHeld = card && [...scan.lead(card), scan.word(card.start)].some((word) => WORDS.holdingCard.has(word));
  return holds && isHeld ? PRIMARY : undefined;
}

export function unitsNamed(scan: Scan, except: readonly Mention[]): Mention[] {
  return scan.reading
    .find("unit")
    .filter((unit) => !except.includes(unit) && !is(scan.at(unit.end), "upgrade", "tech", "unitUpgrade"));
}

/** Accounts for units and the numbers before them, and gives the types of those that are there. */
export function takeUnits(scan: Scan, units: readonly Mention[]): Unit[] {
  const numbers = units.map((unit) => scan.governor(unit, "captured")).filter((own) => is(own, "number"));
  scan.reading.use(...units, ...numbers);
  const denied = (unit: Mention): boolean =>
    unit.negated || scan.at(unit.start - 1)?.negated === true || scan.at(unit.start - 1)?.amount === 0;
  return units.filter((unit) => !denied(unit)).map((unit) => scan.name(unit, "unit") as Unit);
}

/** Whether the condition on a way to research is met, where the question says. */
export function conditionOf(
  scan: Scan,
  way: Effect,
  unit: Unit | undefined,
  targets: readonly Mention[],
): boolean | undefined {
  const { reading } = scan;
  const condition = way.researches?.if;
  if (way.type === "agenda" && condition && scan.take("votedDown")) return false;
  if (way.type === "agenda") reading.allow(["agenda", "vote"]);
  if (condition === "the prediction is right") {
    reading.allow(["predict", "agenda", "vote"]);
    const wrong = reading.flag("wrong");
    return wrong === undefined ? undefined : !wrong;
  }
  if (condition === "the roll is 6 or more") {
    const [roll = reading.find(way.name)[0]] = reading.take("roll");
    const [number] = roll
      ? [...reading.find("number", { after: roll, within: 3 }), ...reading.find("number", { before: roll, within: 1 })]
      : [];
    reading.use(number);
    return number && (number.amount ?? 0) >= 6;
  }
  if (condition === "a ship is in a wormhole system") {
    const said = reading.find(["ship", "wormhole"]);
    reading.use(...said);
    takeUnits(
      scan,
      unitsNamed(scan, targets).filter((own) => !own.negated && !is(own, "infantry", "PDS", "space dock")),
    );
    return said.length ? !said.some(({ negated }) => negated) : undefined;
  }
  if (condition === "the combat was won") {
    reading.allow(["combat", "strategyTokens", "instead"]);
    return reading.has("combat") && /^(lost|los(e|ing))$/i.test(reading.find("gone")[0]?.text ?? "")
      ? !reading.flag("gone")
      : reading.flag("win");
  }
  if (condition !== "its unit is in the combat") return undefined;
  reading.allow(["combat", "ship"]);
  const units = unitsNamed(scan, targets);
  const present = takeUnits(scan, units);
  if (present.some((own) => own === unit)) return true;
  return present.length || units.some((own) => is(own, unit ?? "")) ? false : undefined;
}

export function infantryOf(scan: Scan): number | undefined {
  scan.reading.allow(["giveUp", "remove", "destroy", "discount"]);
  const single = scan.reading.find("infantry").find((own) => /^an$/.test(scan.word(own.start - 1)));
  scan.reading.use(single);
  const amount = single ? 1 : scan.reading.amount("infantry");
  scan.reading.allow("infantry");
  return amount;
}
