import type { Understanding } from "../../core/family.js";
import type { Reading } from "../../reader/reading.js";
import { is } from "../../reader/tagging.js";
import { BREAKTHROUGH, cardNamed, EFFECTS, TECHNOLOGIES, unnamedTechnology } from "../facts/catalogue.js";
import type { Colour } from "../facts/schema.js";
import type { SourceFacts } from "../families/prerequisite-source.js";
import type { PositionFacts } from "../research/position.js";
import { type Aim, purposeAim } from "./aims.js";
import { readPolarity } from "./circumstances.js";
import { holdingsOf } from "./holdings.js";
import { Players } from "./players.js";
import { Scan } from "./scan.js";
import { echoesOf, technologyOf } from "./targets.js";
import { WORDS } from "./words.js";

/** These change what other things can do, so they are not what the question asks about. */
const ENABLERS = [
  BREAKTHROUGH,
  ...EFFECTS.filter(({ synergy }) => synergy),
  ...TECHNOLOGIES.filter((own) => own.freesSpecialties),
].map(({ name }) => name);

/** The one thing that a question offers towards a technology. With a whole position, it asks for the research itself. */
export function soleSource({ owns = [], planets = [], effects = [], only }: PositionFacts): string | undefined {
  const [source, ...others] = [...owns, ...planets, ...effects].filter((name) => !ENABLERS.includes(name));
  const plain =
    source && effects.includes(source)
      ? cardNamed(source).covers.every((rule) => !rule.symbols || rule.if === "another player owns it") &&
        cardNamed(source).covers.length
      : true;
  return !only && !others.length && plain ? source : undefined;
}

/** "Can a red skip cover a blue prerequisite?", "does Omar count as a green?". */
function colourAim(scan: Scan): Aim | undefined {
  const { reading } = scan;
  const [target, ...others] = reading.find("colour", { role: "asked" }).filter((own) => {
    const at = scan.governorAt(own, "number");
    const plain = !is(scan.at(own.end), "skip", "planetWord") || scan.word(at) === "as";
    const single = !own.negated && !scan.isPlural(own) && (scan.at(own.start - 1)?.amount ?? 1) === 1;
    return plain && single && (/^(as|for|skip)$/.test(scan.word(at)) || is(scan.at(at), "meet", "ignore", "count"));
  });
  if (!target || others.length || reading.has(["research", "gain", "copy", "must", "objective"])) return undefined;
  const [verb] = reading.find(["count", "meet", "ignore", "exhaust"], { role: "asked" });
  return { pivot: verb ?? target, targets: [target] };
}

export function readSource(reading: Reading): Understanding<SourceFacts> | undefined {
  const scan = new Scan(reading);
  const aim = purposeAim(scan) ?? colourAim(scan);
  if (!aim || scan.says(WORDS.whole) || scan.words.includes("enough")) return undefined;
  const [target] = aim.targets;
  if (
    !target ||
    (scan.words.includes("the") &&
      reading.find("prerequisite").some((noun) => scan.isPlural(noun) && reading.has("meet")))
  )
    return undefined;
  const players = new Players(scan, aim.pivot);
  readPolarity(scan, aim.pivot);
  const byColour = is(target, "colour");
  const technology = byColour
    ? unnamedTechnology(scan.name(target, "colour") as Colour)
    : technologyOf(scan, target, players.faction);
  reading.use(target);
  const { position } = holdingsOf(scan, players, {
    pivot: aim.pivot,
    targets: byColour ? aim.targets : echoesOf(scan, aim.targets),
    wanted: [],
  });
  const source = soleSource(position);
  const several = reading
    .find("colour", { role: "asked" })
    .some((own) => scan.isPlural(own) || (scan.at(own.start - 1)?.amount ?? 1) > 1);
  if (!source || several) return undefined;
  const ignoring =
    reading.has("ignore") ||
    reading
      .find("skip")
      .some((own) => /^(to|can)$/.test(scan.word(own.start - 1)) || is(scan.at(own.start - 1), "technology"));
  for (const number of reading.find("number")) {
    if (number.amount === 1 && is(scan.governed(number), "prerequisite", "colour")) reading.use(number);
  }
  scan.allow("prerequisite meet ignore count apply exhaust ordinal");
  scan.doubtStrangers();
  const rest = (names?: string[]): string[] | undefined => {
    const others = names?.filter((name) => name !== source);
    return others?.length ? others : undefined;
  };
  const lists = { owns: rest(position.owns), planets: rest(position.planets), effects: rest(position.effects) };
  return { facts: { source, technology, ignoring: ignoring || undefined, ...position, ...lists } };
}
