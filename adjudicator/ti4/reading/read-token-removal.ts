import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import type { RemovalFacts } from "../families/assimilation.js";
import { readPolarity } from "./circumstances.js";
import { Scan } from "./scan.js";
import { COPIER, TOKENS } from "./taking.js";
import { WORDS } from "./words.js";

const COPIED = ["Floating Factory II", "Prototype War Sun II"];
const DOCKS = ["Floating Factory II", "space dock"];
const WAR_SUNS = ["Prototype War Sun II", "War Sun", "war sun"];

/** The word that asks whether the units stay, go, or land on a planet. */
function fateAsked(scan: Scan, docks: boolean): { pivot: Mention; fate: "stay" | "go" | "land" } | undefined {
  const main = (terms: string[]): Mention | undefined =>
    scan.reading.find(terms, { role: "asked" }).find((verb) => {
      const ofCopy = is(scan.governed(verb, "faction"), "strategyTokens", "copy", ...COPIED, ...TOKENS);
      return !ofCopy && !scan.lead(verb).some((word) => /^(after|by)$/.test(word));
    });
  const landing = scan.reading
    .find("planetWord", { role: "asked" })
    .find((own) => docks && !own.negated && /^(on|onto|to)$/.test(scan.governingWord(own, "eligible")));
  const [staying, going] = [
    main(["keep", "floating"]),
    main(["gone", "remove", "giveUp", "destroy", "reinforcements"]),
  ];
  if (landing && !staying) return { pivot: landing, fate: "land" };
  if (staying && going) return undefined;
  return staying ? { pivot: staying, fate: "stay" } : going && { pivot: going, fate: "go" };
}

function ownsGeneric(scan: Scan, pivot: Mention): boolean | undefined {
  const { reading } = scan;
  const owned = reading.find("War Sun").find((own) => {
    const at = scan.governorAt(own, "generic");
    const said = own.negated || WORDS.having.has(scan.word(at)) || /^(with|without)$/.test(scan.word(at));
    return said && !scan.isPlural(own);
  });
  const mark = reading.find("generic")[0] ?? owned;
  if (!mark) return undefined;
  const denials = scan.mentions.filter(
    (own) => own.clause === mark.clause && own.negated && own !== pivot && own.start <= mark.start && !is(own, "copy"),
  );
  reading.use(mark, ...denials);
  return !denials.length;
}

export function readTokenRemoval(reading: Reading): Understanding<RemovalFacts> | undefined {
  const docks = reading.find(DOCKS).length > 0;
  const isCopy = reading.find([COPIER, ...TOKENS]).length > 0 || (reading.has("strategyTokens") && reading.has(COPIED));
  if (!isCopy || docks === reading.find(WAR_SUNS).length > 0) return undefined;
  const scan = new Scan(reading);
  const asked = fateAsked(scan, docks);
  const stops = reading.find("copy").filter((verb) => verb.negated || is(scan.at(verb.start - 1), "prevent"));
  const moves = reading
    .find(["move", "remove", "gone", "giveUp"])
    .some((verb) => verb !== asked?.pivot && !verb.negated);
  if (!asked || !(moves || stops.length || scan.words.includes("off"))) return undefined;
  const { pivot, fate } = asked;
  reading.setAside(...stops.flatMap((verb) => reading.find("prevent", { before: verb, within: 0 })));
  readPolarity(scan, pivot);
  if (fate !== "stay") reading.turnRound();
  reading.use(...reading.find([...DOCKS, ...WAR_SUNS, "copy"]));
  reading.allow(TOKENS);
  scan.allow("faction strategyTokens move remove gone giveUp reinforcements keep tech upgrade unitUpgrade factionTech");
  scan.allow("more different technology letter must place unitWord eligible floating then research gain get only");
  scan.doubtStrangers();
  if (!docks) return { facts: { units: "war suns", ownsGeneric: ownsGeneric(scan, pivot) } };
  const [planet] = reading.find("planetWord").filter((own) => own !== pivot);
  const planetFree = planet && !planet.negated && !scan.at(planet.start - 1)?.negated;
  reading.disregard(["planetWord", "eligible"]);
  if (fate === "land" && planetFree === false) reading.doubt("With no planet there, ask whether the dock stays.");
  const inPlace = fate === "land" || reading.has("floating", { role: "asked" }) || scan.words.includes("where");
  return { facts: { units: "space docks", planetFree, inPlace: inPlace || undefined } };
}
