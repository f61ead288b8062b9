import { blocked, type Step } from "../../core/step.js";
import { addressOf, isInPlay, upgradeOf, whyNotInPlay } from "../facts/catalogue.js";
import type { Technology } from "../facts/schema.js";
import type { Position } from "./position.js";

/** What keeps a technology from a player however they would come by it. No skip lifts any of these. */
export function barOnHaving(technology: Technology, position: Position): Step | undefined {
  const { faction, technologies, expansions } = position;
  const { name, unit } = technology;
  if (!isInPlay(technology, expansions)) return blocked(whyNotInPlay(technology, expansions), addressOf(technology));
  if (technologies.includes(technology)) {
    return blocked(`${name} is already owned, so it is no longer in the technology deck.`, "90.1", "90.4");
  }
  if (!faction) return undefined;
  if (technology.faction && technology.faction !== faction.name) {
    const text = `${name} is a faction technology of ${technology.faction}, and no other faction's deck has it.`;
    return blocked(text, "90.11", addressOf(technology));
  }
  const own = unit && !technology.faction ? upgradeOf(unit, faction) : undefined;
  if (own?.replaces !== name) return undefined;
  const text = `${faction.name} has its own upgrade, ${own.name}, and so can never have the generic ${name}.`;
  return blocked(text, "Technology note 3", addressOf(own));
}

/** What keeps the player from researching anything. */
export function barOnAnyResearch({ effects }: Position): Step | undefined {
  const ban = effects.find(({ forbidsResearch }) => forbidsResearch);
  return ban && blocked(`${ban.faction} never researches (${ban.name}): ${ban.forbidsResearch}.`, addressOf(ban));
}

export function barsOnResearching(technology: Technology, position: Position): Step[] {
  const locked = technology.researchable
    ? undefined
    : blocked(`${technology.name} cannot be researched by anyone.`, addressOf(technology));
  return [barOnAnyResearch(position), barOnHaving(technology, position), locked].filter((bar) => bar !== undefined);
}
