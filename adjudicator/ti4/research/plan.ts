import type { Planet, Technology } from "../facts/schema.js";
import { type Cover, coversOf, positionAfter, usesOf } from "./cover.js";
import type { Position } from "./position.js";
import { OPEN_POINTS, type OpenPoint } from "./sources.js";
import { paletteOf } from "./symbols.js";

/** One research of a plan, with the position that it starts from. */
export interface Stage {
  cover: Cover;
  position: Position;
}

export const total = (plan: readonly Stage[], of: "burden" | "resources"): number =>
  plan.reduce((sum, { cover }) => sum + cover[of], 0);

/** What would be left of each two-specialty planet that gave only one of them. */
function unusedSpecialties(cover: Cover): Planet[] {
  return usesOf(cover).uses.flatMap(({ source: { from, exhausts, palettes }, colours }) => {
    if (!("specialties" in from) || !exhausts || colours.length >= from.specialties.length) return [];
    const used = palettes.findIndex((palette) => palette & paletteOf(colours));
    return { ...from, specialties: from.specialties.filter((_, i) => i !== used) };
  });
}

/** The way to research the targets one after the other that gives up least, with at most `budget` resources for it. */
export function planFor(
  [target, ...later]: readonly Technology[],
  position: Position,
  budget = Number.POSITIVE_INFINITY,
  generous: readonly OpenPoint[] = [],
): Stage[] | undefined {
  if (!target) return [];
  let best: Stage[] | undefined;
  for (const cover of coversOf(target, position, generous)) {
    if (best && cover.burden >= total(best, "burden")) break;
    if (cover.resources > budget) continue;
    const after = later.length ? positionAfter(cover, position) : position;
    const left = later.length && generous.includes("splitPlanet") ? unusedSpecialties(cover) : [];
    const rest = planFor(later, { ...after, planets: [...after.planets, ...left] }, budget - cover.resources, generous);
    const plan = rest && [{ cover, position }, ...rest];
    if (plan && (!best || total(plan, "burden") < total(best, "burden"))) best = plan;
  }
  return best;
}

/** For targets that have no plan: the open points that would give them one. Empty if the answer does not turn on any. */
export function decisivePoints(targets: readonly Technology[], position: Position, budget?: number): OpenPoint[] {
  let points = Object.keys(OPEN_POINTS) as OpenPoint[];
  if (!planFor(targets, position, budget, points)) return [];
  for (const point of points) {
    const others = points.filter((other) => other !== point);
    if (planFor(targets, position, budget, others)) points = others;
  }
  return points;
}
