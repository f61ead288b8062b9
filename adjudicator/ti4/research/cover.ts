import type { Colour, Technology } from "../facts/schema.js";
import type { Position } from "./position.js";
import { type OpenPoint, type Source, sourcesFor } from "./sources.js";
import { assign, type Palette, paletteOf, shortfall } from "./symbols.js";

/** One way to meet a technology's prerequisites. */
export interface Cover {
  target: Technology;
  /** The sources that cost nothing, used or not. */
  free: Source[];
  spent: Source[];
  burden: number;
  resources: number;
}

export interface Use {
  source: Source;
  colours: Colour[];
}

const symbolsOf = ({ prerequisites }: Technology): Palette[] => prerequisites.map((colour) => paletteOf([colour]));

/** A planet serves once in a research, so exhausting it takes the place of using it for free. */
function together(free: readonly Source[], spent: readonly Source[]): Source[] {
  const replaced = (source: Source): boolean =>
    "specialties" in source.from && spent.some(({ from }) => from === source.from);
  return [...free.filter((source) => !replaced(source)), ...spent];
}

function gapLeft(symbols: readonly Palette[], free: readonly Source[], spent: readonly Source[]): number {
  return shortfall(
    symbols,
    together(free, spent).flatMap(({ palettes }) => palettes),
  );
}

/** Planets of the same specialties are interchangeable. */
function areTwins(a: Source, b: Source): boolean {
  return !a.rule && !b.rule && a.printed === b.printed && a.palettes.length === b.palettes.length;
}

/** Every way to meet the prerequisites in which each thing spent helps, the one that gives up least first. */
export function coversOf(target: Technology, position: Position, generous: readonly OpenPoint[] = []): Cover[] {
  const symbols = symbolsOf(target);
  const sources = sourcesFor(target, position, generous);
  const free = sources.filter(({ burden }) => !burden);
  const costly = sources.filter(({ burden }) => burden);
  const covers: Cover[] = [];
  const extend = (spent: Source[], rest: readonly Source[], gap: number): void => {
    if (!gap) {
      const burden = spent.reduce((sum, source) => sum + source.burden, 0);
      const resources = spent.reduce((sum, { rule }) => sum + (rule?.resources ?? 0), 0);
      covers.push({ target, free, spent, burden, resources });
      return;
    }
    for (const [i, source] of rest.entries()) {
      if (rest.slice(0, i).some((earlier) => areTwins(earlier, source))) continue;
      const left = gapLeft(symbols, free, [...spent, source]);
      if (left < gap) extend([...spent, source], rest.slice(i + 1), left);
    }
  };
  if (!gapLeft(symbols, free, costly)) extend([], costly, gapLeft(symbols, free, []));
  return covers.sort((a, b) => a.burden - b.burden);
}

/** How many symbols stay unmet with everything spent. */
export function gapOf(target: Technology, position: Position): number {
  const { free, spent } = utmost(target, position);
  return gapLeft(symbolsOf(target), free, spent);
}

/** All that the position has towards the target, enough or not. */
export function utmost(target: Technology, position: Position): Pick<Cover, "target" | "free" | "spent"> {
  const sources = sourcesFor(target, position);
  const spent = sources.filter(({ burden }) => burden).sort((a, b) => a.burden - b.burden);
  return { target, free: sources.filter(({ burden }) => !burden), spent };
}

/** Which source meets which symbols, and the symbols that none meets. */
export function usesOf(cover: Pick<Cover, "target" | "free" | "spent">): { uses: Use[]; unmet: Colour[] } {
  const { prerequisites } = cover.target;
  const wanted = paletteOf(prerequisites);
  // An owned technology in its own colour is the plainest account, so it is tried before synergy and abilities.
  const obliqueness = ({ rule, printed, burden }: Source): number => (burden ? 3 : rule ? 2 : printed & wanted ? 0 : 1);
  const everything = cover.spent.find(({ rule }) => rule?.symbols === "all");
  const sources = everything ? [everything] : together(cover.free, cover.spent);
  const supply = sources
    .sort((a, b) => obliqueness(a) - obliqueness(b))
    .flatMap((source) => source.palettes.map((palette) => ({ source, palette })));
  const metBy = assign(
    symbolsOf(cover.target),
    supply.map(({ palette }) => palette),
  );
  const uses = sources.map((source) => ({
    source,
    colours: prerequisites.filter((_, at) => supply[metBy[at] ?? -1]?.source === source),
  }));
  return {
    uses: uses.filter(({ colours }) => colours.length),
    unmet: prerequisites.filter((_, at) => metBy[at] === -1),
  };
}

/** The position once the research is done: the card is owned, and what it used up is gone. */
export function positionAfter(cover: Cover, position: Position): Position {
  const { target, spent } = cover;
  const returnsUnit = spent.some(({ rule }) => rule?.if === "its unit is captured");
  const returned = position.captured?.findIndex((unit) => returnsUnit && unit === target.unit);
  return {
    ...position,
    technologies: [...position.technologies, target],
    exhausted: new Set([...position.exhausted, ...spent.flatMap(({ exhausts, from }) => (exhausts ? [from] : []))]),
    captured: position.captured?.filter((_, i) => i !== returned),
  };
}
