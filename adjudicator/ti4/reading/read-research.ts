import { shortened } from "../../../base/phrasing.js";
import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import {
  ANOTHER_FACTION,
  copiesTechnologies,
  effectNamed,
  factionNamed,
  isTechnology,
  technologyNamed,
  WAYS_TO_GAIN,
  WAYS_TO_RESEARCH,
} from "../facts/catalogue.js";
import type { Card, Technology } from "../facts/schema.js";
import type { ResearchFacts } from "../families/research.js";
import { type PositionFacts, whyNotFor } from "../research/position.js";
import { type Aim, aimOf, cardAim, purposeAim, swapAim } from "./aims.js";
import { cardsInPlay, readCardTalk } from "./card-talk.js";
import { doubtDealings, doubtMood } from "./cautions.js";
import { conditionOf, readPolarity, unitsNamed, wayOf } from "./circumstances.js";
import { type Holdings, holdingsOf } from "./holdings.js";
import { Players } from "./players.js";
import { soleSource } from "./read-source.js";
import { Scan } from "./scan.js";
import { COPIER } from "./taking.js";
import { echoesOf, passOverTurnedDown, technologyOf } from "./targets.js";
import { verblessAim } from "./verbless.js";
import { WORDS } from "./words.js";

type Given = Partial<ResearchFacts>;

/** Ideas that only retell how prerequisites work, or when. */
const RETELLING =
  "prerequisite meet ignore count enough together multiple alliance ordinal then reachable factionTech unitUpgrade colourWord exhaust fromDeck actionPhase";

const RESEARCHING = WAYS_TO_RESEARCH.map(({ name }) => name);
const RETURNING = WAYS_TO_RESEARCH.filter(({ researches }) => researches?.returns).map(({ name }) => name);
/** A technology that gains others is more often just one of those owned. */
const GAINING = WAYS_TO_GAIN.filter((way) => !isTechnology(way)).map(({ name }) => name);

/** Where the talk is of gaining, a plain "get" is no research. `indirect` is "can I use A for B?". */
function researchAim(scan: Scan): (Aim & { indirect?: true }) | undefined {
  const { reading } = scan;
  const gaining =
    scan.names(GAINING) ||
    (reading.has("note") && !reading.has("alliance")) ||
    reading.has(["gain", "copy", "valefar", "Technological Singularity", "Galactic Threat"], { role: "asked" }) ||
    reading.find("gain", { role: "stated" }).some((verb) => !scan.isPast(verb) && is(scan.governed(verb), "tech"));
  const paying = scan.names("Specialized Compounds") && !reading.has("research", { role: "asked" }) ? ["pay"] : [];
  const verbs = gaining ? ["research"] : ["research", "get", "goFor", "upgrade", "unlocked", ...paying];
  const direct = aimOf(scan, verbs) ?? verblessAim(scan) ?? (scan.names(RETURNING) ? swapAim(scan, []) : undefined);
  if (direct || gaining) return direct;
  const indirect = purposeAim(scan);
  if (indirect) return { ...indirect, indirect: true };
  const byCard = cardAim(scan, RESEARCHING);
  return byCard?.targets[0]?.clause.role === "asked" ? byCard : undefined;
}

function factionAsking(scan: Scan, players: Players, target: Technology | undefined): string | undefined {
  const other = scan.reading
    .find(["faction", "otherFaction"])
    .find((own) => (is(own, "faction") ? own.negated && is(own, target?.faction ?? "") : target?.faction));
  scan.reading.use(other);
  return players.faction ?? (other && ANOTHER_FACTION.name);
}

/** "Can Gral cover both blues?" asks whether it is enough by itself. With one thing and no "both", it is another family's. */
function readIndirect(scan: Scan, { position, offered }: Holdings, target: Technology | undefined): Given | undefined {
  const isRest = scan.reading
    .find(["colour", "prerequisite"])
    .some(({ start }) => WORDS.remaining.has(scan.word(start - 1)));
  const whole = scan.take("same") || scan.says(WORDS.whole);
  if (!whole && soleSource(position)) return undefined;
  if (!whole && !isRest && scan.reading.has(["count", "meet"]) && target?.prerequisites.length !== 1) {
    scan.reading.doubt("Ask whether it can be researched, or name one thing that is to go towards it.");
  }
  return { using: offered, ...(whole && !position.owns?.length && { only: true }) };
}

/** "Without the prerequisites" retells a card that has none, or asks what can be done with no technology to meet them. */
function readUnmet(scan: Scan, aim: Aim, position: PositionFacts, cards: readonly Card[], target?: Technology): Given {
  const { reading } = scan;
  const unmet = reading.find(["prerequisite", "meet"]).filter((own) => own.negated && own !== aim.pivot);
  const hasNone = !target?.prerequisites.length;
  const bare = unmet.length > 0 && !hasNone && !position.owns?.length && !position.faction;
  if (bare || hasNone || position.only || cards.some(({ name, covers }) => covers.length && reading.has(name))) {
    reading.use(...unmet);
  }
  return bare ? { only: true } : {};
}

function readSequence(scan: Scan, aim: Aim, position: PositionFacts): Given {
  const { reading } = scan;
  const reuses =
    scan.take("again") ||
    reading.take("same").some((own) => is(scan.governed(own, "colour"), "skip", "planetWord")) ||
    /\b(for|on) both\b/.test(scan.text);
  reading.use(...reading.find("number", { role: "asked" }).filter(({ amount }) => amount === 2));
  const spends = Boolean(position.planets ?? position.effects) || reading.has("exhaust");
  return { ...(reuses && spends && { reusesSkip: true }), ...(aim.unordered && { eitherOrder: true }) };
}

/** Accounts for the words that restate the rules or the facts, and change neither. */
function allowRetelling(
  scan: Scan,
  aim: Aim,
  { technology = "", faction, owns, planets, exhausted, purged, returned, only }: Given,
): void {
  const { reading } = scan;
  const starts = faction ? factionNamed(faction).starts : [];
  if (
    owns?.includes(technology) ||
    starts.includes(technology) ||
    purged ||
    returned ||
    exhausted ||
    planets?.length === 1
  )
    scan.allow("again same");
  if (purged || returned || scan.names(RETURNING)) scan.allow("purge giveUp instead");
  if (only) scan.allow("inherent");
  if (exhausted) reading.allow("vote", { role: "stated" });
  const verbs = reading.find(["research", "get", "gain"]).filter((verb) => verb !== aim.pivot);
  reading.use(...verbs.filter((verb) => !verb.negated || is(scan.governed(verb), "tech")));
  reading.allow("must", { role: "stated" });
  // "The yellow I need"
  reading.use(
    ...reading
      .find("must")
      .filter(
        (own) =>
          !own.negated && is(scan.at(own.start - 2), "colour", "prerequisite") && is(scan.at(own.start - 1), "side"),
      ),
  );
  // A copy takes nothing from its owner.
  const copies = reading
    .find("copy", { role: "stated" })
    .filter((verb) => is(scan.governed(verb, "faction"), "technology"));
  if (reading.has(COPIER)) reading.use(...copies.filter(({ negated }) => !negated));
  for (const noun of reading.find("prerequisite")) {
    const retells = is(scan.governor(noun, "number", "more", "ordinal"), "ignore", "skip", "meet", "must");
    if (retells) reading.use(...reading.find("number", { before: noun, within: 1 }));
  }
  reading.use(
    ...reading.find("instead", { role: "asked" }).filter((own) => !own.negated && own.end === own.clause.end),
  );
  scan.allow(RETELLING);
  scan.allowScenery();
}

/** The card that allows the research is `via`, and is one of the effects too only if it also gives synergy. */
function readWay(scan: Scan, holdings: Holdings, aim: Aim, echoes: Aim["targets"], target?: Technology): Given {
  const { position, purged } = holdings;
  const way = wayOf(scan, position.effects ?? []);
  const effects = position.effects?.filter((name) => {
    const effect = effectNamed(name);
    return !WAYS_TO_RESEARCH.includes(effect) || effect.type === "breakthrough" || effect.synergy;
  });
  const returns = way?.researches?.returns;
  const returned = aim.given ? scan.name(aim.given, "technology") : holdings.returned;
  return {
    via: way?.name,
    effects: effects?.length ? effects : undefined,
    conditionMet: way && conditionOf(scan, way, target?.unit, echoes),
    purged: returns ? undefined : purged,
    returned: returned ?? (returns && purged?.[0]),
  };
}

/** "Can Sol research Time Travel?" is understood well enough to say what is wrong with it. */
function readUnknownTarget(scan: Scan): Understanding<ResearchFacts> | undefined {
  const { reading } = scan;
  const [verb] = reading.find("research", { role: "asked" });
  const name = verb && scan.at(verb.end);
  if (!name || !is(name, "name") || scan.isPossessive(name)) return undefined;
  const { faction } = new Players(scan, verb);
  reading.use(...scan.mentions);
  reading.doubt(`No technology is called "${shortened(name.text, 60)}".`);
  return { facts: { faction } };
}

export function readResearch(reading: Reading): Understanding<ResearchFacts> | undefined {
  const scan = new Scan(reading);
  const aim = researchAim(scan);
  if (!aim) return readUnknownTarget(scan);
  if (is(aim.pivot, "gap") && reading.tagged.form !== "open") return undefined;
  const players = new Players(scan, aim.pivot);
  const faction = players.faction ? factionNamed(players.faction) : undefined;
  // The Nekro Virus "gets" technologies in its own way.
  if (!is(aim.pivot, "research") && copiesTechnologies(faction)) return undefined;
  readPolarity(scan, aim.pivot);
  doubtMood(scan, aim);
  doubtDealings(scan, players, aim.targets);
  const [technology, next, ...more] = aim.targets.map((target) => technologyOf(scan, target, players.faction));
  if (more.length) reading.doubt("Ask about at most two researches in a row.");
  if (scan.names(GAINING, { role: "asked" }))
    reading.doubt("That card gains a technology: ask whether it can be gained.");

  const target = technology ? technologyNamed(technology) : undefined;
  for (const own of aim.targets) passOverTurnedDown(scan, own);
  const echoes = echoesOf(scan, aim.targets);
  const notHeld = [
    ...echoes,
    ...(reading.has("captured") ? unitsNamed(scan, echoes) : []),
    ...(aim.given ? [aim.given] : []),
  ];
  const wanted = target?.prerequisites ?? [];
  const holdings = holdingsOf(scan, players, {
    pivot: aim.pivot,
    targets: notHeld,
    wanted,
    technology,
    canAskBack: true,
  });
  const { position, othersOwn, partial, unsure } = holdings;
  const use = aim.indirect && !next ? readIndirect(scan, holdings, target) : {};
  if (!use) return undefined;
  const cards = cardsInPlay(position);
  const foreign = cards.filter((card) => reading.has(card.name, { role: "asked" }) && whyNotFor(card, faction));
  const byWay = readWay(scan, holdings, aim, echoes, target);
  const way = byWay.via ? effectNamed(byWay.via) : undefined;
  const facts: Given = {
    technology,
    next,
    ...position,
    faction: factionAsking(scan, players, target),
    othersOwn,
    partial,
    unsure,
    using: foreign.length ? foreign.map(({ name }) => name) : undefined,
    wantsGap: is(aim.pivot, "gap") || undefined,
    ...byWay,
    ...readCardTalk(scan, cards, { way, targets: echoes, twoInARow: Boolean(next) }),
    ...readUnmet(scan, aim, position, cards, target),
    ...(next ? readSequence(scan, aim, position) : use),
  };
  allowRetelling(scan, aim, facts);
  scan.doubtStrangers();
  return { facts };
}
