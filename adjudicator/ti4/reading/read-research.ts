import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import type { Mention } from "../../reader/tagging.js";
import {
  ANOTHER_FACTION,
  abilitiesOf,
  cardNamed,
  effectNamed,
  factionNamed,
  technologyNamed,
  WAYS_TO_GAIN,
  WAYS_TO_RESEARCH,
} from "../facts/catalogue.js";
import type { Card, Effect, Technology } from "../facts/schema.js";
import type { ResearchFacts } from "../families/research.js";
import { doubtDealings, doubtMood } from "./cautions.js";
import { conditionOf, infantryOf, purseOf, readPolarity, takeUnits, unitsNamed, wayOf } from "./circumstances.js";
import { type Holdings, holdingsOf } from "./holdings.js";
import { Players } from "./players.js";
import { soleSource } from "./read-source.js";
import { is, Scan } from "./scan.js";
import { aimOf, echoesOf, purposeAim, swapAim, technologyOf } from "./targets.js";

type Given = Partial<ResearchFacts>;

/** Words that only retell how prerequisites work, or when. */
const RETELLING =
  "together alliance prerequisite meet ignore count enough ordinal then reachable factionTech unitUpgrade colourWord exhaust fromDeck";

const RETURNING = WAYS_TO_RESEARCH.filter(({ researches }) => researches?.returns).map(({ name }) => name);

function readCaptures(scan: Scan, targets: readonly Mention[]): Given {
  const marks = scan.reading.find("captured");
  if (!marks.length && !scan.reading.has("Riftmeld")) return {};
  const units = unitsNamed(scan, targets);
  const captured = takeUnits(scan, units).filter(() => !marks.some((mark) => mark.negated && units.length === 1));
  const none = [...marks, ...scan.reading.find(["unitWord", "ship"])].filter(({ negated }) => negated);
  if (units.length || none.length) scan.reading.use(...marks, ...none);
  scan.reading.allow(["giveUp", "unitWord", "ship"]);
  return { captured: units.length || none.length ? captured : undefined };
}

/** What the cards that are in play make it worth reading. */
function readForCards(scan: Scan, cards: readonly Card[], _holdings: Holdings, targets: readonly Mention[]): Given {
  const { reading } = scan;
  const effects = cards.filter((card): card is Effect => "type" in card);
  const rules = cards.flatMap(({ covers }) => covers);
  const given: Given = readCaptures(scan, targets);
  if (effects.some(({ discount }) => discount === "one for each infantry")) given.infantry = infantryOf(scan);
  else if (rules.some((rule) => rule.if === "another player owns it")) {
    const infantry = reading.find("infantry").filter((own) => !targets.includes(own));
    const none = infantry.some(({ negated }) => negated);
    takeUnits(scan, infantry);
    reading.allow(["giveUp", "remove", "destroy", "reinforcements"]);
    if (none) given.othersOwn = [];
    else if (infantry.length) given.offersInfantry = true;
  }
  if (
    effects.some(({ discount }) => discount === "a specialty planet pays") &&
    reading.has(["pay", "instead", "resources"])
  ) {
    given.paysWithPlanet = true;
    reading.disregard(["instead", "resources", "pay", "spend"]);
  }
  if (effects.some(({ aftermath, gains }) => aftermath && !gains)) reading.disregard(["ship", "destroy"]);
  if (effects.some(({ discount }) => discount)) reading.allow("discount");
  if (effects.some(({ type }) => type === "commander")) scan.allow("strategyTokens fleetToken note");
  if (effects.some(({ type }) => type === "breakthrough") && reading.has("win")) scan.allow("win combat");
  if (scan.reading.has("facility")) reading.allow("place");
  if (effects.some(({ type }) => type === "agent")) reading.allow(["agent", "copy"]);
  if (effects.some(({ type }) => type === "hero")) reading.allow("hero");
  if (effects.some(({ purges }) => purges)) reading.allow("gain");
  return given;
}

/** "Can Muaat use Inheritance Systems" and "the Cabal has captured ..." bring in an ability that is not named. */
function cardsInPlay({ position }: Holdings): Card[] {
  const faction = position.faction ? factionNamed(position.faction) : undefined;
  const named = [
    ...(position.effects ?? []),
    ...(position.owns ?? []).filter((name) => technologyNamed(name).covers.length),
  ];
  return [...named.map(cardNamed), ...abilitiesOf(faction)];
}

function factionAsking(scan: Scan, players: Players, target: Technology | undefined): string | undefined {
  const other = scan.reading
    .find(["faction", "otherFaction"])
    .find((own) => (is(own, "faction") ? own.negated && is(own, target?.faction ?? "") : target?.faction));
  scan.reading.use(other);
  return players.faction ?? (other && ANOTHER_FACTION.name);
}

export function readResearch(reading: Reading): Understanding<ResearchFacts> | undefined {
  const scan = new Scan(reading);
  const byGaining =
    reading
      .find("gain")
      .some((verb) => !scan.isPast(verb) && verb.clause.role === "stated" && is(scan.governed(verb), "tech")) ||
    reading.has(["gain", "copy", "valefar", "Technological Singularity", "Galactic Threat"], { role: "asked" }) ||
    scan.names(WAYS_TO_GAIN.map(({ name }) => name).filter((name) => name !== "Radical Advancement"));
  const paying = scan.names("Specialized Compounds") && !reading.has("research", { role: "asked" }) ? ["pay"] : [];
  const direct =
    aimOf(scan, byGaining ? ["research"] : ["research", "get", "upgrade", "unlocked", ...paying]) ??
    (reading.has(RETURNING) ? swapAim(scan, []) : undefined);
  const indirect = direct || byGaining ? undefined : purposeAim(scan);
  const aim = direct ?? indirect;
  if (!aim) return undefined;
  const players = new Players(scan, aim.pivot);
  // The Nekro Virus "gets" technologies in its own way.
  if (
    !is(aim.pivot, "research") &&
    players.faction &&
    abilitiesOf(factionNamed(players.faction)).some((own) => own.forbidsResearch)
  )
    return undefined;
  readPolarity(scan, aim.pivot);
  doubtMood(scan, aim.pivot);
  doubtDealings(scan, players, aim.targets);
  if (is(aim.pivot, "gap") && reading.tagged.form !== "open") return undefined;
  const [technology, next, ...more] = aim.targets.map((target) => technologyOf(scan, target, players.faction));
  if (more.length) reading.doubt("Ask about at most two researches in a row.");
  if (aim.targets.some(({ negated, clause }) => negated && clause.role === "asked"))
    reading.doubt("It is not clear what a yes would mean.");
  const target = technology ? technologyNamed(technology) : undefined;
  const echoes = echoesOf(scan, aim.targets);
  const captives = reading.has("captured") ? unitsNamed(scan, echoes) : [];
  const holdings = holdingsOf(scan, players, {
    pivot: aim.pivot,
    targets: [...echoes, ...captives, ...(aim.given ? [aim.given] : [])],
    wanted: target?.prerequisites ?? [],
    technology,
  });
  const { position, othersOwn, purged } = holdings;
  const whole = reading.has("same") || scan.words.some((word) => /^(both|all|every)$/.test(word));
  if (indirect && !next && !whole && soleSource(position)) return undefined;
  if (indirect && !whole && reading.has(["count", "meet"]) && target?.prerequisites.length !== 1) {
    reading.doubt("Ask whether it can be researched, or name one thing that is to go towards it.");
  }
  const alone = indirect && whole && !next && !position.owns?.length;
  if (indirect && whole) scan.allow("same");
  const returned = aim.given ? scan.name(aim.given, "technology") : holdings.returned;
  const way = wayOf(scan, position.effects ?? []);
  const cards = cardsInPlay(holdings);
  if (
    cards.some(({ gains }) => gains) &&
    scan.names(
      cards.filter(({ gains }) => gains).map(({ name }) => name),
      { role: "asked" },
    )
  ) {
    reading.doubt("That card gains a technology, which is not researching it: ask whether it can be gained.");
  }
  const byCards = readForCards(scan, cards, holdings, echoes);
  const conditionMet = way && conditionOf(scan, way, target?.unit, echoes);
  const purse = purseOf(scan);
  const wilds = way?.covers.some(({ symbols }) => symbols === "the planet's resources");
  const planetResources = wilds ? (purse.resources ?? reading.amount("resources")) : undefined;
  if (wilds) reading.allow(["hazardous", "get", "gain", "deck"]);
  // "By paying 2 resources" retells a card's own price, and says nothing of what there is to spend.
  const retold = reading
    .find(["pay", "spend"])
    .some(
      (verb) =>
        !verb.negated &&
        cards.some(({ covers }) =>
          covers.some((rule) => rule.resources && rule.resources === scan.governed(verb, "more")?.amount),
        ),
    );
  const freeOnly = reading.has("free") && !reading.find(["resources", "broke"]).length && way;
  const owned = position.owns?.includes(technology ?? "");
  if (owned || purged || returned || next || position.exhausted || position.planets?.length === 1)
    reading.allow(["again", "same"]);
  if (way?.researches?.returns || purged) reading.allow(["purge", "giveUp", "instead"]);
  for (const verb of reading.find(["research", "get", "gain"])) {
    if (verb !== aim.pivot && (!verb.negated || is(scan.governed(verb), "tech"))) reading.use(verb);
  }
  for (const need of reading.find("must", { role: "stated" })) if (!need.negated) reading.use(need);
  for (const noun of reading.find("prerequisite")) {
    const number = scan.at(scan.governorAt(noun, "more", "ordinal"));
    const retells = is(scan.at(scan.governorAt(noun, "number", "more", "ordinal")), "ignore", "skip", "meet", "must");
    if (is(number, "number") && retells) reading.use(number);
  }
  scan.allow(RETELLING);
  // "Without the prerequisites" retells a card that has none, or asks what can be done with no technology to meet them.
  const unmet = reading.find(["prerequisite", "meet"]).filter((own) => own.negated && own !== aim.pivot);
  const bare = unmet.length > 0 && Boolean(target?.prerequisites.length) && !position.owns?.length && !position.faction;
  if (
    bare ||
    position.only ||
    !target?.prerequisites.length ||
    cards.some(({ name, covers }) => covers.length && reading.has(name))
  )
    reading.use(...unmet);
  if (next) reading.allow(["same", "number"], { role: "asked" });
  const reuses =
    reading.has("again") ||
    reading.find("same").some((own) => is(scan.governed(own, "colour"), "skip", "planetWord")) ||
    /\b(for|on) both\b/.test(scan.words.join(" "));
  if (position.exhausted) reading.allow("vote", { role: "stated" });
  reading.use(
    ...reading.find("instead", { role: "asked" }).filter((own) => !own.negated && own.end === own.clause.end),
  );
  scan.allow("actionPhase");
  scan.allowScenery();
  scan.doubtStrangers();
  const effects = position.effects?.filter((name) => {
    const effect = effectNamed(name);
    return !WAYS_TO_RESEARCH.includes(effect) || effect.type === "breakthrough" || effect.synergy;
  });
  return {
    facts: {
      technology,
      next,
      reusesSkip:
        (next && reuses && Boolean(position.planets ?? position.effects ?? reading.has("exhaust"))) || undefined,
      wantsGap: (reading.tagged.form === "open" && scan.take("gap")) || undefined,
      eitherOrder: aim.unordered || undefined,
      ...position,
      only: position.only ?? (bare || alone || undefined),
      using: indirect && !next ? holdings.offered : undefined,
      faction: factionAsking(scan, players, target),
      effects: effects?.length ? effects : undefined,
      via: way?.name,
      conditionMet,
      ...{ tradeGoods: purse.tradeGoods, strategyTokens: purse.strategyTokens },
      resources:
        wilds || retold || (freeOnly && !next && way.researches?.price.resources === undefined)
          ? undefined
          : purse.resources,
      planetResources,
      othersOwn,
      purged: way?.purges || !way?.researches?.returns ? purged : undefined,
      returned: returned ?? (way?.researches?.returns ? purged?.[0] : undefined),
      ...Object.fromEntries(Object.entries(byCards).filter(([, value]) => value !== undefined)),
    },
  };
}
