import { listed, shortened } from "../../../base/phrasing.js";
import { assumed, blocked, met, needs, open, type Step } from "../../core/step.js";
import {
  ANOTHER_FACTION,
  addressOf,
  EFFECTS,
  isInPlay,
  isTechnology,
  upgradeOf,
  whyNotInPlay,
} from "../facts/catalogue.js";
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

export function stepsOfStrangers(strangers: readonly string[]): Step[] {
  if (!strangers.length) return [];
  const names = listed(strangers.map((name) => `"${shortened(name, 60)}"`));
  return [open(`I do not know ${names} as bearing on technology, so I cannot tell what it changes.`)];
}

export function barOfPurging(target: Technology, purged: readonly string[] = []): Step[] {
  const cites = EFFECTS.filter(({ purges }) => purges).map(addressOf);
  return purged.includes(target.name) ? [blocked(`${target.name} was purged, and is gone for good.`, ...cites)] : [];
}

/** A faction technology, asked about with no faction named. */
export function questionAboutOwner(targets: readonly Technology[], position: Position): Step[] {
  const target = targets.find(({ faction }) => faction);
  if (!target?.faction) return [];
  const text = `${target.name} is a faction technology of ${target.faction}`;
  if (position.faction) return [met(`${text}.`, "90.11")];
  const held = [...position.technologies, ...position.effects];
  const clue = held.find((card) => card.faction && (isTechnology(card) || card.type === "faction ability"));
  if (clue?.faction === target.faction) return [assumed(`The faction is ${target.faction}, to judge by ${clue.name}.`)];
  const choices = [target.faction, ANOTHER_FACTION.name];
  return [needs({ fact: "faction", choices }, `${text}. Which faction is asking?`, "90.11")];
}
