import { capitalised, counted, listed } from "../../../base/phrasing.js";
import { met, type Step } from "../../core/step.js";
import { addressOf, isUnnamed, UNNAMED_PLANETS } from "../facts/catalogue.js";
import { type Card, COLOURS, type Planet, type Technology } from "../facts/schema.js";
import { type Cover, type Use, usesOf } from "./cover.js";
import type { Position } from "./position.js";
import { type Source, synergyOf } from "./sources.js";
import { describeSymbols, paletteOf } from "./symbols.js";

export function nameOf(thing: Card | Planet): string {
  if (UNNAMED_PLANETS.some(({ name }) => name === thing.name)) return `a ${thing.name.toLowerCase()} planet`;
  return "prerequisites" in thing && isUnnamed(thing) ? `a ${thing.name.toLowerCase()}` : thing.name;
}

export function describeNeeds({ name, prerequisites }: Technology): string {
  return prerequisites.length ? `${name} needs ${describeSymbols(prerequisites)}` : `${name} has no prerequisites`;
}

/** "exhaust Gral", "exhaust Inheritance Systems and pay 2 resources". */
function costOf({ from, rule, exhausts }: Source): string {
  return listed([
    ...(exhausts ? [`exhaust ${nameOf(from)}`] : []),
    ...(rule?.resources ? [`pay ${counted(rule.resources, "resource")}`] : []),
    ...(rule?.pays ? [`return ${rule.pays} for ${from.name}`] : []),
  ]);
}

export function describeSpending({ spent }: Pick<Cover, "spent">): string {
  return listed(spent.map(costOf)).replace(/(?<=^exhaust .*)(, | and )exhaust /g, "$1");
}

function stepFor({ source, colours }: Use, position: Position): Step {
  const { from, rule, printed, burden } = source;
  const recoloured = paletteOf(colours) & ~printed ? synergyOf(position)?.effect : undefined;
  const symbols = `${describeSymbols(colours)}${recoloured ? ", through synergy" : ""}`;
  const synergy = recoloured ? [addressOf(recoloured)] : [];
  const name = capitalised(nameOf(from));
  if ("specialties" in from) {
    const freer = burden ? undefined : position.technologies.find(({ freesSpecialties }) => freesSpecialties);
    if (!freer) return met(`Exhaust ${nameOf(from)} for ${symbols}.`, "90.14", "90.12c", ...synergy);
    const state = position.exhausted.has(from) ? "although it is exhausted" : "without being exhausted";
    return met(`${name} covers ${symbols}, ${state} (${freer.name}).`, addressOf(freer), "90.14", "90.12c", ...synergy);
  }
  if (!rule) {
    const state = position.exhausted.has(from) ? ", exhausted or not" : "";
    return met(`${name} counts as ${symbols}${state}.`, ...synergy, "90.12", "90.7a");
  }
  const what = rule.symbols === "all" ? "every prerequisite" : symbols;
  const text = burden ? `${capitalised(costOf(source))} to ignore ${what}.` : `${name} covers ${what}.`;
  return met(text, addressOf(from), "90.12c");
}

export function stepsOfUses(uses: readonly Use[], position: Position): Step[] {
  const plain = uses.filter(
    ({ source, colours }) => "prerequisites" in source.from && !source.rule && source.printed === paletteOf(colours),
  );
  const unnamed = plain.filter(({ source }) => isUnnamed(source.from as Technology));
  const owned = [
    ...plain.flatMap((use) => (unnamed.includes(use) ? [] : `${use.source.from.name} (${use.colours[0]})`)),
    ...COLOURS.flatMap((colour) => {
      const count = unnamed.filter(({ colours }) => colours[0] === colour).length;
      return count ? counted(count, `${colour} technology`, `${colour} technologies`) : [];
    }),
  ];
  const together = plain.length > 1 ? [met(`Owned: ${listed(owned)}.`, "90.12", "90.7a")] : [];
  const steps = [
    ...together,
    ...uses.filter((use) => !together.length || !plain.includes(use)).map((use) => stepFor(use, position)),
  ];
  return steps.map((step, i) =>
    steps.findIndex(({ text }) => text === step.text) < i
      ? { ...step, text: step.text.replace(/^A |(?<=^Exhaust )a /, (article) => `${article.trim()}nother `) }
      : step,
  );
}

export function stepsOfCover(cover: Cover, position: Position): Step[] {
  return [
    met(`${describeNeeds(cover.target)}.`, "90.12", "90.8a", addressOf(cover.target)),
    ...stepsOfUses(usesOf(cover).uses, position),
  ];
}
