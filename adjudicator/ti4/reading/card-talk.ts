import type { Mention } from "../../reader/tagging.js";
import { abilitiesOf, cardNamed, factionNamed, technologyNamed } from "../facts/catalogue.js";
import type { Card, Effect } from "../facts/schema.js";
import type { ResearchFacts } from "../families/research.js";
import type { PositionFacts } from "../research/position.js";
import { infantryOf, purseOf, takeUnits, unitsNamed } from "./circumstances.js";
import type { Scan } from "./scan.js";

// Units, prices and the like mean something in a question on research only where a card in play gives them a meaning.

type Given = Partial<ResearchFacts>;

/** The ideas that come up in retelling what a type of card does. */
const TALK_BY_TYPE: Record<string, string> = {
  agent: "agent copy",
  commander: "strategyTokens fleetToken note",
  hero: "hero",
};

/** With the faction's abilities, which "the Cabal has captured ..." brings in without naming. */
export function cardsInPlay({ faction, effects = [], owns = [] }: PositionFacts): Card[] {
  const named = [...effects, ...owns.filter((name) => technologyNamed(name).covers.length)];
  return [...named.map(cardNamed), ...abilitiesOf(faction ? factionNamed(faction) : undefined)];
}

function readCaptures(scan: Scan, targets: readonly Mention[]): Given {
  const { reading } = scan;
  const marks = reading.find("captured");
  if (!marks.length && !scan.names("Riftmeld")) return {};
  const units = unitsNamed(scan, targets);
  const captured = takeUnits(scan, units).filter(() => !marks.some((mark) => mark.negated && units.length === 1));
  const none = [...marks, ...reading.find(["unitWord", "ship"])].filter(({ negated }) => negated);
  const lost = units.some(
    (unit) => scan.word(unit.start - 1) === "my" && /^(was|got|is|were)$/.test(scan.word(unit.end)),
  );
  if (lost || reading.find("giveUp").some((verb) => scan.isPast(verb)))
    reading.doubt("It is not clear which units are held captive.");
  scan.allow("giveUp unitWord ship");
  if (!units.length && !none.length) return {};
  reading.use(...marks, ...none);
  return { captured };
}

function readInfantry(scan: Scan, cards: readonly Card[], targets: readonly Mention[]): Given {
  if (cards.some((card) => "type" in card && card.discount === "one for each infantry"))
    return { infantry: infantryOf(scan) };
  if (!cards.some(({ covers }) => covers.some((rule) => rule.if === "another player owns it"))) return {};
  const infantry = scan.reading.find("infantry").filter((own) => !targets.includes(own));
  takeUnits(scan, infantry);
  scan.allow("giveUp remove destroy reinforcements");
  // With no infantry to return, it makes no difference what others own.
  if (infantry.some(({ negated }) => negated)) return { othersOwn: [] };
  return infantry.length ? { offersInfantry: true } : {};
}

function readPurse(scan: Scan, cards: readonly Card[], way: Effect | undefined, twoInARow: boolean): Given {
  const { reading } = scan;
  const { resources, tradeGoods, strategyTokens } = purseOf(scan);
  if (way?.covers.some(({ symbols }) => symbols === "the planet's resources")) {
    scan.allow("hazardous get gain deck");
    return { tradeGoods, strategyTokens, planetResources: resources ?? reading.amount("resources") };
  }
  // "By paying 2 resources" and "the free research" retell a price, and say nothing of what there is to spend.
  const prices = cards.flatMap(({ covers }) => covers.map((rule) => rule.resources));
  const retold = reading
    .find(["pay", "spend"])
    .some((verb) => !verb.negated && prices.includes(scan.governed(verb, "more")?.amount || -1));
  const isFree = way && !twoInARow && way.researches?.price.resources === undefined;
  const onlyFree = isFree && reading.has("free") && !reading.find(["resources", "broke"]).length;
  return { tradeGoods, strategyTokens, resources: retold || onlyFree ? undefined : resources };
}

export function readCardTalk(
  scan: Scan,
  cards: readonly Card[],
  asked: { way?: Effect; targets: readonly Mention[]; twoInARow: boolean },
): Given {
  const { reading } = scan;
  const effects = cards.filter((card): card is Effect => "type" in card);
  const byPlanet =
    effects.some(({ discount }) => discount === "a specialty planet pays") &&
    reading.has(["pay", "instead", "resources"]);
  if (byPlanet) reading.disregard(["instead", "resources", "pay", "spend"]);
  for (const { type, discount, aftermath, gains, purges } of effects) {
    scan.allow(`${TALK_BY_TYPE[type] ?? ""} ${discount ? "discount" : ""} ${purges ? "gain" : ""}`);
    if (aftermath && !gains) reading.disregard(["ship", "destroy", ...(reading.find("ship").length ? ["gone"] : [])]);
    if (type === "breakthrough" && reading.has("win")) scan.allow("win combat");
  }
  if (reading.has("facility")) scan.allow("place");
  return {
    ...readCaptures(scan, asked.targets),
    ...readInfantry(scan, cards, asked.targets),
    ...readPurse(scan, cards, asked.way, asked.twoInARow),
    ...(byPlanet && { paysWithPlanet: true }),
  };
}
