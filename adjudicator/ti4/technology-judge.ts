import { describeFacts } from "../core/adjudicate.js";
import { parseFacts } from "../core/form.js";
import type { Step } from "../core/step.js";
import type { Surroundings } from "../core/surroundings.js";
import type { Described, Prospect, TechnologyCard, TechnologyJudge, TypedPosition } from "../core/technology-judge.js";
import {
  addressOf,
  copiesTechnologies,
  EFFECTS,
  EXPANSIONS,
  factionNamed,
  isInPlay,
  isUnnamed,
  sideFor,
  startingOptions,
  TECHNOLOGIES,
  technologyNamed,
} from "./facts/catalogue.js";
import { resolveName, suggestNames } from "./facts/names.js";
import type { Card, Planet, Technology } from "./facts/schema.js";
import { research } from "./families/research.js";
import { barOnAnyResearch, barOnHaving, barsOnResearching, stepsOfStrangers } from "./research/bars.js";
import { coversOf } from "./research/cover.js";
import { describeSpending } from "./research/explain.js";
import { decisivePoints } from "./research/plan.js";
import { ownedByOthers, type Position, settingOf } from "./research/position.js";
import { routesTo } from "./research/routes.js";
import { describeGap } from "./research/shortfall.js";

function cardOf(technology: Technology): TechnologyCard {
  const { name, colour, unit, prerequisites, faction } = technology;
  const group = colour ?? (unit ? "unit upgrade" : "colorless");
  return { name, address: addressOf(technology), group, prerequisites, faction };
}

function described(typed: TypedPosition, surroundings: Surroundings): Described & { position: Position; doubt?: Step } {
  const facts = parseFacts(research, { ...typed });
  const { position, seat, notes, strangers } = settingOf(facts, surroundings);
  return {
    position: { ...position, othersOwn: ownedByOthers(seat, surroundings) },
    doubt: stepsOfStrangers(strangers)[0],
    faction: position.faction?.name,
    read: describeFacts(research, facts),
    assumed: notes.map(({ text }) => text),
  };
}

function shortName(thing: Card | Planet): string {
  const [nickname] = thing.nicknames;
  return nickname && thing.name.length > 12 ? nickname : thing.name.replace(/ (specialty|with .*)$/, " skip");
}

function prospectOf(technology: Technology, position: Position): Prospect {
  const as = (standing: Prospect["standing"], detail = "", brief = detail): Prospect => ({
    ...cardOf(technology),
    standing,
    detail,
    brief,
  });
  if (position.technologies.includes(technology)) return as("owned");
  if (barOnAnyResearch(position)) return as("short");
  const [cover] = coversOf(technology, position);
  if (cover?.burden)
    return as("spending", describeSpending(cover), cover.spent.map(({ from }) => shortName(from)).join(" + "));
  if (cover) return as("free");
  if (decisivePoints([technology], position).length) return as("open", "the rules leave it open");
  const gap = describeGap(technology, position);
  return as("short", `short by ${gap}`, `lacks ${gap.replaceAll(" and ", ", ").replaceAll(" or ", "/")}`);
}

export const technologyJudge: TechnologyJudge = {
  expansions: EXPANSIONS.map(({ id, name }) => ({ id, name })),
  research,
  resolve: (kinds, typed, surroundings) => resolveName(kinds, typed, { expansions: surroundings?.expansions }),
  suggest: (kinds, typed, surroundings) => suggestNames(kinds, typed, surroundings?.expansions),
  cardOf: (name) => cardOf(technologyNamed(name)),

  startOf(name, surroundings) {
    const faction = factionNamed(name);
    const options = startingOptions(faction).filter((option) => isInPlay(option, surroundings?.expansions));
    const choice = faction.choice && { ...faction.choice, options: options.map((option) => option.name) };
    return { fixed: [...faction.starts], choice };
  },

  canExhaust(name) {
    const card = [...TECHNOLOGIES, ...EFFECTS].find((row) => row.name === name);
    return !card || card.exhausts || card.covers.some(({ exhausts }) => exhausts);
  },

  barOnGaining(seat, name, surroundings) {
    const { position } = settingOf({}, { expansions: surroundings?.expansions, table: { own: seat, others: [] } });
    const technology = sideFor(technologyNamed(name), position.faction);
    // A copy is held like any other technology, whichever faction it came from.
    const copied = technology.faction && technology.copyable && copiesTechnologies(position.faction);
    return barOnHaving(technology, copied ? { ...position, faction: undefined } : position);
  },

  survey(typed, surroundings) {
    const { position, doubt, ...description } = described(typed, surroundings);
    const owned = position.technologies.filter((technology) => !isUnnamed(technology));
    const unowned = TECHNOLOGIES.filter(
      (own) =>
        own.researchable && (!own.faction || own.faction === position.faction?.name) && !barOnHaving(own, position),
    );
    const order = ({ colour, unit }: Technology): string => colour ?? (unit ? "z" : "zz");
    const prospects = [...owned, ...unowned]
      .sort(
        (a, b) =>
          order(a).localeCompare(order(b)) ||
          a.prerequisites.length - b.prerequisites.length ||
          a.name.localeCompare(b.name),
      )
      .map((technology) => prospectOf(technology, position));
    return {
      ...description,
      prospects: doubt ? [] : prospects,
      cites: ["90.7a", "90.7b", "90.11", "90.12", "90.14", "90.15"],
      bar: doubt ?? barOnAnyResearch(position),
    };
  },

  routesTo(name, typed, surroundings) {
    const { position, doubt, ...description } = described(typed, surroundings);
    const target = sideFor(technologyNamed(resolveName(["technology"], name).name), position.faction);
    const bar = barsOnResearching(target, position)[0] ?? doubt;
    const routes = bar ? [] : routesTo(target, position);
    const owner =
      target.faction && !position.faction ? [`The faction is ${target.faction}, whose technology it is.`] : [];
    return {
      ...description,
      assumed: [...description.assumed, ...owner, "Every planet and card readies between one research and the next."],
      technology: target.name,
      routes,
      bar,
    };
  },
};
