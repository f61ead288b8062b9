import { isInPlay, isWithin } from "../facts/catalogue.js";
import type { Card, Colour, CoverRule, Effect, Planet, Technology } from "../facts/schema.js";
import type { Position } from "./position.js";
import { ANY_COLOUR, type Palette, paletteOf } from "./symbols.js";

/** The points that the rules leave open and that bear on prerequisites, each with its two readings. */
export const OPEN_POINTS = {
  bothSpecialties:
    "On one reading a planet with two specialties gives both without being exhausted; on the other it gives only one.",
  splitPlanet:
    "On one reading a planet with two specialties can give one to each of two researches; on the other it is spent by the first.",
  recolouredCard:
    "On one reading synergy changes the color that a commander or a Research Team covers; on the other it changes only technologies and specialties.",
  colourlessUpgrades:
    "On one reading synergy between all colors lets unit upgrades count as a color too; on the other they stay colorless.",
} as const;

export type OpenPoint = keyof typeof OPEN_POINTS;

/** One thing that can meet or ignore prerequisites in a research. */
export interface Source {
  from: Card | Planet;
  /** For a card's ability, as against its colour. */
  rule?: CoverRule;
  /** One entry for each symbol that it can cover. */
  palettes: Palette[];
  /** The colours that it has without synergy. */
  printed: Palette;
  exhausts: boolean;
  /** How much using it gives up, for comparing ways; 0 if nothing. */
  burden: number;
}

/** A planet comes before a card, one colour before any, and what must be paid for comes last. */
const BURDEN = { planet: 10, oneColour: 9, anyColour: 12, lent: 3, paid: 40 };

export function synergyOf({ effects, faction, synergy }: Position): { effect: Effect; colours: Palette } | undefined {
  const effect = effects.find((own) => own.synergy === "all") ?? effects.find((own) => own.synergy);
  if (!effect) return undefined;
  return { effect, colours: effect.synergy === "all" ? ANY_COLOUR : paletteOf(faction?.synergy ?? synergy ?? []) };
}

export function conditionHolds(rule: CoverRule, target: Technology, position: Position): boolean {
  const { othersOwn = [], captured = [], technologies } = position;
  if (rule.if === "another player owns it") return othersOwn.includes(target);
  if (rule.if === "its unit is captured") return captured.some((unit) => unit === target.unit);
  return !rule.if || [...othersOwn, ...technologies].some(({ unit }) => unit === target.unit);
}

function burdenOf(card: Card, rule: CoverRule): number {
  if (rule.resources || rule.pays) return BURDEN.paid;
  const lent = "helps" in card && card.helps === "others" ? BURDEN.lent : 0;
  return rule.exhausts ? (rule.colour ? BURDEN.oneColour : BURDEN.anyColour) + lent : 0;
}

/** Everything that the position could use towards the target, taking the `generous` reading of those open points. */
export function sourcesFor(target: Technology, position: Position, generous: readonly OpenPoint[] = []): Source[] {
  const { technologies, planets, effects, exhausted } = position;
  const synergy = synergyOf(position)?.colours ?? 0;
  const widened = (colour: Colour): Palette => paletteOf([colour]) | (paletteOf([colour]) & synergy ? synergy : 0);
  const free = { exhausts: false, burden: 0 };
  const sources: Source[] = [];
  for (const from of technologies) {
    if (from.colour)
      sources.push({ from, palettes: [widened(from.colour)], printed: paletteOf([from.colour]), ...free });
    else if (from.unit && synergy === ANY_COLOUR && generous.includes("colourlessUpgrades")) {
      sources.push({ from, palettes: [ANY_COLOUR], printed: 0, ...free });
    }
  }
  const freed = technologies.some(({ freesSpecialties }) => freesSpecialties);
  for (const from of planets) {
    const [palettes, printed] = [from.specialties.map(widened), paletteOf(from.specialties)];
    const whole = palettes.length < 2 || generous.includes("bothSpecialties");
    if (freed)
      sources.push({ from, palettes: whole ? palettes : [palettes.reduce((a, b) => a | b)], printed, ...free });
    if (!exhausted.has(from) && !(freed && whole)) {
      sources.push({ from, palettes, printed, exhausts: true, burden: BURDEN.planet + palettes.length - 1 });
    }
  }
  for (const from of [...technologies, ...effects]) {
    for (const rule of from.covers) {
      if (!isWithin(target, rule.only) || !isInPlay(rule, position.expansions)) continue;
      if ((rule.exhausts && exhausted.has(from)) || !conditionHolds(rule, target, position)) continue;
      const printed = rule.colour ? paletteOf([rule.colour]) : ANY_COLOUR;
      const palette = rule.colour && generous.includes("recolouredCard") ? widened(rule.colour) : printed;
      const count = rule.symbols === "all" ? target.prerequisites.length : rule.symbols ? position.planetResources : 1;
      const palettes = Array<Palette>(count ?? 0).fill(palette);
      sources.push({ from, rule, palettes, printed, exhausts: rule.exhausts, burden: burdenOf(from, rule) });
    }
  }
  const wanted = paletteOf(target.prerequisites);
  return sources.filter(({ palettes }) => palettes.some((palette) => palette & wanted));
}
