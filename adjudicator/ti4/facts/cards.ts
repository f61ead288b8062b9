import { capitalised, listed } from "../../../base/phrasing.js";
import type { CardEntry } from "../../core/judge.js";
import { describeSymbols } from "../research/symbols.js";
import {
  addressOf,
  addressOfFaction,
  BREAKTHROUGH,
  COLOUR_NAMES,
  EFFECTS,
  EXPANSIONS,
  FACTIONS,
  factionNamed,
  TECHNOLOGIES,
  technologyNamed,
} from "./catalogue.js";
import type { Card, Effect, Faction, Technology } from "./schema.js";

const namesOf = (cards: readonly Card[]): string => listed(cards.map(({ name }) => name));
const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

function origin({ expansion, removedBy }: Pick<Card, "expansion" | "removedBy">): string {
  const nameOf = (id?: string): string | undefined => EXPANSIONS.find((box) => box.id === id)?.name;
  return `From ${nameOf(expansion) ?? "the base game"}${removedBy ? `; left out with ${nameOf(removedBy)}` : ""}.`;
}

function ownerOf({ faction }: Card): string[] {
  return faction ? [addressOfFaction(factionNamed(faction))] : [];
}

function technologyEntry(technology: Technology): CardEntry {
  const { name, nicknames, colour, unit, prerequisites, faction, replaces, researchable } = technology;
  const kind = colour ? `${colour} (${COLOUR_NAMES[colour]}) technology` : unit ? `${unit} unit upgrade` : "technology";
  const replacements = TECHNOLOGIES.filter((other) => other.replaces === name);
  const barred = listed(replacements.map((other) => `${other.faction} (${other.name})`));
  const facts = sentences(
    `${capitalised(kind)}${colour ? "" : ", with no color"}.`,
    researchable ? `Prerequisites: ${describeSymbols(prerequisites) || "none"}.` : "It cannot be researched.",
    faction ? `A faction technology of ${faction}${replaces ? `, in place of ${replaces}` : ""}.` : undefined,
    !faction && (barred ? `Open to all but those with their own version: ${barred}.` : "Open to every faction."),
    origin(technology),
  );
  return {
    address: addressOf(technology),
    title: name,
    text: `${facts}\n\n${technology.text}`,
    nicknames,
    references: [...ownerOf(technology), ...(replaces ? [technologyNamed(replaces)] : replacements).map(addressOf)],
  };
}

function factionEntry(faction: Faction): CardEntry {
  const { name, nicknames, starts, choice, breakthrough, synergy } = faction;
  const technologies = TECHNOLOGIES.filter((own) => own.faction === name);
  const effects = EFFECTS.filter((own) => own.faction === name);
  return {
    address: addressOfFaction(faction),
    title: name,
    text: sentences(
      `Starting technologies: ${listed(starts) || choice?.rule || "none"}.`,
      `Faction technologies: ${namesOf(technologies)}.`,
      `Breakthrough: ${breakthrough}, with ${synergy.length ? `synergy between ${listed(synergy)}` : "no synergy"}.`,
      effects.length > 0 && `Also bearing on technology: ${namesOf(effects)}.`,
      faction.note,
      origin(faction),
    ),
    nicknames,
    references: [...new Set([...starts.map(technologyNamed), ...technologies, ...effects, BREAKTHROUGH])].map(
      addressOf,
    ),
  };
}

function effectEntry(effect: Effect): CardEntry {
  const { name, nicknames, type, faction, researches } = effect;
  return {
    address: addressOf(effect),
    title: name,
    text: `${capitalised(type)}${faction ? ` of ${faction}` : ""}. ${origin(effect)}\n\n${effect.text}`,
    nicknames,
    references: [...ownerOf(effect), ...(researches?.rule ? [researches.rule] : [])],
  };
}

export function cardEntries(): CardEntry[] {
  return [...TECHNOLOGIES.map(technologyEntry), ...FACTIONS.map(factionEntry), ...EFFECTS.map(effectEntry)];
}
