import { is, type Mention } from "../../reader/tagging.js";
import { TECHNOLOGIES, WAYS_TO_GAIN } from "../facts/catalogue.js";
import type { AssimilationFacts } from "../families/assimilation.js";
import { takeUnits } from "./circumstances.js";
import type { Players } from "./players.js";
import type { Scan } from "./scan.js";
import { WORDS } from "./words.js";

// When the Nekro Virus takes a technology: after which kill or prediction, and whether it has taken one already.

const ASSIMILATORS = TECHNOLOGIES.filter(({ copies }) => copies);
export const COPIER = ASSIMILATORS[0]?.faction ?? "";
export const TOKENS = ["valefar", ...ASSIMILATORS.map(({ name }) => name)];
export const [IN_COMBAT, IN_AGENDA] = ["Technological Singularity", "Galactic Threat"];
const OTHER_WAYS = WAYS_TO_GAIN.flatMap((way) => ("type" in way ? way.name : []));
export const TAKING = ["copy", "gain", "get", "place", "trigger"];

/** The units that are destroyed, as against those whose upgrade is wanted. */
export function victimsOf(scan: Scan): Mention[] {
  return scan.reading.find(["unit", "mech", "unitWord", "ship", "groundForce"]).filter((unit) => {
    const kills = scan.reading.find("destroy", { clause: unit.clause });
    const near = kills.some((kill) => (kill.end <= unit.start ? unit.start - kill.end < 5 : kill.start - unit.end < 3));
    return near && !is(scan.at(unit.end), "upgrade", "unitUpgrade");
  });
}

export function momentOf(scan: Scan, players: Players): AssimilationFacts["moment"] {
  const { reading } = scan;
  if (reading.has(["predict", IN_AGENDA])) {
    const votedOtherwise =
      reading.flag("vote") === false || scan.words.includes("against") || scan.take(["abstain", "different"]);
    reading.allow(["predict", IN_AGENDA, "agenda", "same"]);
    if (reading.flag("wrong")) return "a wrong prediction";
    return votedOtherwise ? "a right prediction that they did not vote for" : "a right prediction";
  }
  if (scan.take(OTHER_WAYS)) return "an effect that is no faction ability";
  const [outside, inCombat] = [scan.take("outsideCombat"), scan.take(["combat", IN_COMBAT, "inCombat"])];
  const victims = victimsOf(scan);
  const nothing = reading.find("negation").find((own) => is(scan.at(own.start - 1), "destroy"));
  reading.use(nothing);
  const killed = nothing || victims.some(({ negated }) => negated) ? false : reading.flag("destroy");
  takeUnits(scan, victims);
  reading.allow(["destroy", "win"]);
  const ownLoss = victims.some(
    (unit) => scan.word(unit.start - 1) === "own" || (/^(my|our)$/.test(scan.word(unit.start - 1)) && players.speaks),
  );
  if (ownLoss || (outside && reading.find("destroy").length > 1)) reading.doubt("It is not clear which kill is meant.");
  const removed = reading
    .find("remove")
    .some((verb) => !verb.negated && !reading.has([...TOKENS, "strategyTokens"], { clause: verb.clause }));
  if (killed === false || (killed === undefined && removed && scan.take("remove"))) {
    reading.allow(["remove", "unitWord", "ship"]);
    return "a combat with no opposing unit destroyed";
  }
  if (outside) return "a kill by bombardment or space cannon";
  return inCombat || killed ? "a kill in combat" : undefined;
}

/** A second technology from one combat or agenda phase. One from the next combat is no repeat. */
export function isRepeat(scan: Scan, pivot: Mention): boolean | undefined {
  const { reading } = scan;
  const several = reading
    .find(["number", "multiple"])
    .filter((own) => (own.amount ?? 2) > 1 && is(scan.at(own.end), "tech"));
  const earlier = reading
    .find([...TAKING, "exhausted"])
    .filter((verb) => verb !== pivot && !verb.negated && scan.isPast(verb));
  const again = [...reading.find(["again", "ordinal", "more"], { role: "asked" }), ...several].filter(
    (own) => !/^first$/i.test(own.text) && !is(scan.at(own.end), "factionTech", "unitUpgrade"),
  );
  const fromEach = scan.words.includes("each") && reading.find("combat").length > 1;
  if (!again.length && !fromEach) return undefined;
  const combats = reading.find("combat");
  const kinds = new Set(
    combats.filter(({ text }) => /ground|invasion|space/i.test(text)).map(({ text }) => /space/i.test(text)),
  );
  const oneOf = (at: number): boolean => WORDS.sameOccasion.has(scan.word(at - 1));
  const sameOne = reading.find(["combat", "agenda"]).some(({ start }) => oneOf(start));
  const separate = kinds.size > 1 || reading.has("different") || combats.some((own) => scan.isPlural(own));
  const killsTwo = victimsOf(scan).length > 0 && several.length > 0;
  if (!separate && !sameOne && !killsTwo && !(earlier.length && reading.has(["combat", "agenda"]))) return undefined;
  reading.use(...again, ...earlier);
  scan.allow("same number ordinal more different then");
  return !separate;
}
