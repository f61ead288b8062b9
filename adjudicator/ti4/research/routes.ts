import { addToGroup } from "../../../base/grouped.js";
import type { Leg } from "../../core/technology-judge.js";
import { TECHNOLOGIES } from "../facts/catalogue.js";
import type { Technology } from "../facts/schema.js";
import { barsOnResearching } from "./bars.js";
import { type Cover, coversOf, gapOf } from "./cover.js";
import { describeSpending, nameOf, stepsOfCover } from "./explain.js";
import type { Position } from "./position.js";
import { withCard } from "./shortfall.js";

const MOST_ROUTES = 3;

interface Move {
  cover: Cover;
  position: Position;
  alternatives: Technology[];
}

/**
 * Technologies of one colour that bend no rule lead to the same things, and researching one leaves the others in reach.
 * So the search need only try one of each kind.
 */
const kindOf = (own: Technology): string => (own.covers.length ? own.name : String(own.colour));

function movesFrom(position: Position, pool: readonly Technology[]): Move[] {
  const byKind = new Map<string, Cover[]>();
  for (const technology of pool.filter((own) => !position.technologies.includes(own))) {
    const [cover] = coversOf(technology, position);
    if (cover) addToGroup(byKind, kindOf(technology), cover);
  }
  return [...byKind.values()].map((covers) => {
    const [cover, ...others] = covers.toSorted((a, b) => a.burden - b.burden) as [Cover, ...Cover[]];
    const alternatives = others.filter(({ burden }) => burden === cover.burden).map(({ target }) => target);
    return { cover, position, alternatives };
  });
}

function legOf({ cover, position, alternatives }: Move, route: readonly Move[], now: Position): Leg {
  const waiting = cover.spent.filter(({ exhausts, from }) => exhausts && now.exhausted.has(from));
  const steps = stepsOfCover(cover, position);
  const wait = waiting.map(({ from }) => ` First ready ${nameOf(from)}.`).join("");
  const how =
    steps.length > 1
      ? steps
          .slice(1)
          .map(({ text }) => text)
          .join(" ")
      : "No prerequisites.";
  return {
    technology: cover.target.name,
    how: `${how}${wait}`,
    alternatives: alternatives
      .filter((other) => !route.some((move) => move.cover.target === other))
      .filter((other) => describeSpending(coversOf(other, position)[0] as Cover) === describeSpending(cover))
      .map(({ name }) => name),
    cites: [...new Set(steps.flatMap(({ cites }) => cites))],
  };
}

/** The routes with the fewest researches, given that everything readies before each one. */
export function routesTo(target: Technology, now: Position): Leg[][] {
  const pool = TECHNOLOGIES.filter(
    (own) =>
      own.colour &&
      own !== target &&
      (!own.faction || own.faction === now.faction?.name) &&
      !barsOnResearching(own, now).length,
  ).sort((a, b) => a.prerequisites.length - b.prerequisites.length);
  const burdenOf = (route: readonly Move[]): number => route.reduce((sum, { cover }) => sum + cover.burden, 0);
  let frontier = [{ position: { ...now, exhausted: new Set() } as Position, route: [] as Move[] }];
  // Each research can add a symbol, so a route that has fallen behind that pace is not among the shortest.
  const longest = gapOf(target, frontier[0]?.position ?? now);
  const shortcut = pool.some(({ covers }) => covers.some(({ symbols }) => symbols));
  for (let length = 0; frontier.length; length++) {
    const routes = frontier.flatMap(({ position, route }) => {
      const [cover] = coversOf(target, position);
      return cover ? [[...route, { cover, position, alternatives: [] }]] : [];
    });
    if (routes.length) {
      return routes
        .sort((a, b) => burdenOf(a) - burdenOf(b))
        .slice(0, MOST_ROUTES)
        .map((route) => route.map((move) => legOf(move, route, now)));
    }
    const reached = new Map<string, (typeof frontier)[number]>();
    for (const { position, route } of frontier) {
      for (const move of movesFrom(position, pool)) {
        const next = { position: withCard(position, move.cover.target), route: [...route, move] };
        if (!shortcut && gapOf(target, next.position) + length > longest) continue;
        const key = next.route
          .map(({ cover }) => kindOf(cover.target))
          .sort()
          .join();
        const known = reached.get(key);
        if (!known || burdenOf(next.route) < burdenOf(known.route)) reached.set(key, next);
      }
    }
    frontier = [...reached.values()];
  }
  return [];
}
