import { z } from "zod";
import { defineFamily } from "../../core/family.js";
import { blocked, met, open, type Step } from "../../core/step.js";
import type { Surroundings } from "../../core/surroundings.js";
import { addressOf, BREAKTHROUGH, isUnnamed, technologyNamed } from "../facts/catalogue.js";
import { resolveName } from "../facts/names.js";
import type { Technology } from "../facts/schema.js";
import { readSource } from "../reading/read-source.js";
import { barsOnResearching } from "../research/bars.js";
import { describeNeeds, nameOf } from "../research/explain.js";
import { nameFact, positionFacts, seatFacts, settingOf } from "../research/position.js";
import { idleHoldings } from "../research/shortfall.js";
import { OPEN_POINTS, type OpenPoint, sourcesFor } from "../research/sources.js";

const facts = z.object({
  source: z
    .string()
    .overwrite((typed) => resolveName(["planet", "technology", "effect"], typed, { standIns: true }).name)
    .describe("Which planet, technology or card is to be used?"),
  technology: nameFact("technology", true)
    .describe("For which technology, or which color of prerequisite?")
    .meta({ label: "For" }),
  ignoring: z.boolean().optional().describe("Must it ignore a prerequisite, rather than count as its color?"),
  ...positionFacts,
  ...seatFacts,
});

export type SourceFacts = z.output<typeof facts>;

/** Both coloured and an upgrade, so that no card is ruled out by the kind of technology. */
function anyWithPrerequisite(unnamed: Technology): Technology {
  return {
    ...unnamed,
    name: "That technology",
    prerequisites: unnamed.colour ? [unnamed.colour] : [],
    unit: "flagship",
  };
}

function rule(watched: SourceFacts, surroundings: Surroundings): Step[] {
  const given = { ...watched };
  const named = technologyNamed(given.technology);
  const target = isUnnamed(named) ? anyWithPrerequisite(named) : named;
  const planets = [...(given.planets ?? []), given.source];
  const { position, notes } = settingOf({ ...given, planets }, surroundings);
  const bars = barsOnResearching(target, position);
  if (bars.length) return [...bars, ...notes];
  const held = [...position.planets, ...position.technologies, ...position.effects];
  const thing = held.find(({ name }) => name === given.source);
  // Any blue will show what "a blue" can do, where a starting technology has taken its place.
  const meant =
    thing ?? position.technologies.find(({ colour }) => given.source.toLowerCase().startsWith(`${colour} `));
  const [source] = sourcesFor(target, position).filter(
    ({ from, rule }) => from === meant && (!given.ignoring || rule || "specialties" in from),
  );
  const what = meant ? nameOf(meant) : given.source;
  const point = source
    ? undefined
    : (Object.keys(OPEN_POINTS) as OpenPoint[]).find((own) =>
        sourcesFor(target, position, [own]).some(({ from }) => from === meant),
      );
  if (point) return [open(`The rules leave this open. ${OPEN_POINTS[point]}`, addressOf(BREAKTHROUGH)), ...notes];
  if (!source) {
    const reasons = idleHoldings(target, position, new Set(held.filter((other) => other !== meant)));
    return [
      blocked(`${describeNeeds(target)}, and ${what} covers none of that.`, "90.12", ...(reasons[0]?.cites ?? [])),
      ...reasons,
      ...notes,
    ];
  }
  const { from } = source;
  const cites =
    "specialties" in from ? ["90.14", "90.12c"] : source.rule ? [addressOf(from), "90.12c"] : ["90.7a", "90.12"];
  return [
    met(`${describeNeeds(target)}, and ${what} can go towards that. The rest must be met too.`, ...cites),
    ...notes,
  ];
}

export const prerequisiteSource = defineFamily({
  id: "prerequisite-source",
  title: "Can this go towards that technology's prerequisites?",
  restsOn: ["90.7a", "90.14"],
  facts,
  rule,
  read: readSource,
});
