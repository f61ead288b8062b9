import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { copiesTechnologies, factionNamed, isTechnology, technologyNamed, WAYS_TO_GAIN } from "../facts/catalogue.js";
import type { Card } from "../facts/schema.js";
import type { GainFacts } from "../families/gain.js";
import { aimOf, cardAim, swapAim } from "./aims.js";
import { doubtMood } from "./cautions.js";
import { purseOf, readPolarity, takeUnits, unitsNamed } from "./circumstances.js";
import { type Holdings, holdingsOf } from "./holdings.js";
import { Players } from "./players.js";
import { Scan } from "./scan.js";
import { echoesOf, technologyOf } from "./targets.js";

const WAY_NAMES = WAYS_TO_GAIN.map(({ name }) => name);

function conditionOf(
  scan: Scan,
  players: Players,
  way: Card,
  technology: string,
  holdings: Holdings,
  targets: readonly Mention[],
): boolean | undefined {
  const { reading } = scan;
  const condition = way.gains?.if;
  if (condition === "a ship is in the scar") {
    const units = takeUnits(scan, unitsNamed(scan, targets));
    const ships = reading.flag("ship") ?? (units.some((unit) => !/infantry|PDS|dock/.test(unit)) || undefined);
    const grounded = reading.take(["groundForce", "mech"]).length > 0 || units.length > 0;
    return ships ?? (grounded ? false : undefined);
  }
  if (!condition) return undefined;
  if (condition === "a neighbor owns it" && reading.flag("neighbor") === false) return false;
  const theirs = reading
    .find(["gain", "get", "giveUp"])
    .filter((verb) => (scan.isPast(verb) || /s$/.test(verb.text)) && !players.owns(verb));
  const otherWay = reading.find(WAY_NAMES).some((own) => !is(own, way.name) && own.clause.role === "stated");
  if (condition === "the other player researched it" && (otherWay || theirs.some((verb) => is(verb, "gain", "giveUp"))))
    return false;
  const named = reading.find(technology, { role: "stated" }).filter((own) => !players.owns(own));
  const holders = named.flatMap((own) => players.factionHolding(own) ?? []);
  if (way.faction && !isTechnology(way) && way.helps && holders.some((faction) => faction !== way.faction))
    return false;
  const merelyOwned = named.length > 0 && !reading.has(["research", "get"], { role: "stated" });
  const stale = /\b(last|previous) (round|turn)|earlier|ago\b/.test(scan.text);
  if (condition === "the other player researched it" && (merelyOwned || stale))
    reading.doubt("Say whether it has just been researched.");
  return holdings.othersOwn?.includes(technology);
}

/** With no card that gains, planets or an effect in the main clause suggest that "gain" is loose talk for research. */
function soundsLikeResearch(reading: Reading, { position: { effects = [], owns, planets } }: Holdings): boolean {
  return Boolean(planets) || effects.some((name) => reading.has(name, { role: "asked" }) && !owns?.includes(name));
}

export function readGain(reading: Reading): Understanding<GainFacts> | undefined {
  const scan = new Scan(reading);
  if (reading.has("valefar")) return undefined;
  const byCard = scan.names([...WAY_NAMES, "hero", "note"]) || reading.find("gain").some((verb) => !scan.isPast(verb));
  const aim =
    (byCard ? swapAim(scan, WAY_NAMES) : undefined) ??
    aimOf(scan, byCard ? ["gain", "get", "copy"] : ["gain"]) ??
    cardAim(scan, WAY_NAMES);
  if (!aim || reading.has("research", { role: "asked", before: aim.targets[0] })) return undefined;
  const players = new Players(scan, aim.pivot);
  readPolarity(scan, aim.pivot);
  doubtMood(scan, aim);
  const technology = technologyOf(scan, aim.targets[0] as Mention, players.faction);
  if (!technology) return undefined;
  if (aim.targets.length > 1) reading.doubt("Ask about one technology at a time.");
  const targets = [...echoesOf(scan, aim.targets), ...(aim.given ? [aim.given] : [])];
  const holdings = holdingsOf(scan, players, { pivot: aim.pivot, targets, wanted: [], technology });
  const held = [...(holdings.position.effects ?? []), ...(holdings.position.owns ?? [])];
  const ways = WAYS_TO_GAIN.filter(({ name }) => held.includes(name));
  const inQuestion = ways.filter(({ name }) => reading.has(name, { role: "asked" }));
  const [way, ...others] = inQuestion.length ? inQuestion : ways;
  if (others.length) reading.doubt("It is not clear which card gives the technology.");
  if (!way && players.faction && copiesTechnologies(factionNamed(players.faction))) return undefined;
  if (!way && (!reading.find("gain").length || soundsLikeResearch(reading, holdings))) {
    reading.doubt("Ask whether it can be researched, or name the card that gains it.");
  }
  const conditionMet = way && conditionOf(scan, players, way, technology, holdings, targets);
  const purse = purseOf(scan);
  reading.disregard(["prerequisite", "meet", "fleetToken"]);
  for (const noun of reading.find("prerequisite")) reading.use(...reading.find("number", { before: noun, within: 0 }));
  scan.allow(
    "gain get copy ignore factionTech unitUpgrade then ordinal purge exhaust note agenda vote colourWord fromDeck",
  );
  reading.allow("research", { role: "stated" });
  reading.allow("must", { role: "stated" });
  if (conditionMet === false) reading.allow("giveUp", { role: "stated" });
  if (holdings.position.owns?.includes(technology) || holdings.purged) reading.allow("again");
  if (way?.gains?.matchesSpecialty) reading.allow(["destroy", "unitWord", "ship"]);
  scan.allow(`${way?.gains?.phase ?? "action"}Phase`);
  scan.allowScenery();
  scan.doubtStrangers();
  const effects = holdings.position.effects?.filter((name) => !WAY_NAMES.includes(name));
  const owns = holdings.position.owns?.filter(
    (name) =>
      !(way && isTechnology(way) && name === way.name) ||
      technologyNamed(name).colour === technologyNamed(technology).colour,
  );
  return {
    facts: {
      technology,
      via: way?.name,
      conditionMet,
      returned: aim.given ? scan.name(aim.given, "technology") : holdings.returned,
      purged: holdings.purged,
      ...holdings.position,
      owns: owns?.length ? owns : undefined,
      effects: effects?.length ? effects : undefined,
      ...purse,
    },
  };
}
