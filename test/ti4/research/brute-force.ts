import fc from "fast-check";
import { FACTIONS, PLANETS, TECHNOLOGIES } from "../../../adjudicator/ti4/facts/catalogue.js";

// The rules a second time, by card name and by trying everything. Only colours, prerequisites and owners are shared.

const technology = (name) => TECHNOLOGIES.find((row) => row.name === name);
const specialties = (name) => PLANETS.find((row) => row.name === name).specialties;
const COLOURS = ["blue", "green", "red", "yellow"];
const TEAMS = { Biotic: "green", Cybernetic: "yellow", Propulsion: "blue", Warfare: "red" };
const TEAM_NAMES = Object.keys(TEAMS).map((team) => `Research Team: ${team}`);

export function isBarred({ faction, owns }, name) {
  const target = technology(name);
  const replaced = TECHNOLOGIES.some((row) => row.faction === faction && row.replaces === name);
  const foreign = target.faction && target.faction !== faction;
  return Boolean(faction === "Nekro Virus" || !target.researchable || owns.includes(name) || foreign || replaced);
}

/** Each thing's ways to be used in one research: what it exhausts, and the colours that each of its symbols can be. */
function choicesOf({ faction, owns, planets, exhausted, effects }, target) {
  const linked = effects.includes("The Quantumcore")
    ? COLOURS
    : effects.includes("Breakthrough")
      ? FACTIONS.find((row) => row.name === faction).synergy
      : [];
  const as = (colour) => (linked.includes(colour) ? linked : [colour]);
  const ready = (name) => [...owns, ...effects, ...planets].includes(name) && !exhausted.includes(name);
  const card = (name, symbols) => (ready(name) ? [[{ exhausts: name, symbols }]] : []);
  return [
    ...owns.flatMap((name) => (technology(name).colour ? [[{ symbols: [as(technology(name).colour)] }]] : [])),
    ...planets.map((name) => [
      ...(owns.includes("Psychoarchaeology") ? specialties(name).map((colour) => ({ symbols: [as(colour)] })) : []),
      ...(ready(name) ? [{ exhausts: name, symbols: specialties(name).map(as) }] : []),
    ]),
    ...(faction === "Universities of Jol-Nar" && !target.unit ? [[{ symbols: [COLOURS] }]] : []),
    ...(effects.includes("Brother Omar") ? [[{ symbols: [["green"]] }]] : []),
    ...(target.unit ? card("AI Development Algorithm", [COLOURS]) : []),
    ...card("The Prophet's Tears", [COLOURS]),
    ...card("Inheritance Systems", [COLOURS, COLOURS, COLOURS, COLOURS]),
    ...Object.entries(TEAMS).flatMap(([team, colour]) => card(`Research Team: ${team}`, [[colour]])),
  ];
}

/** For every legal way to research it, what that way exhausts. */
export function waysToResearch(position, name) {
  if (isBarred(position, name)) return [];
  const target = technology(name);
  const things = choicesOf(position, target);
  const ways = new Map();
  const cover = (wanted, taken) => {
    if (!wanted.length) {
      const exhausts = [...new Set(taken.flatMap(({ way }) => way.exhausts ?? []))].sort();
      ways.set(exhausts.join(), exhausts);
      return;
    }
    for (const thing of things) {
      for (const way of thing) {
        if (taken.some((use) => use.thing === thing && use.way !== way)) continue;
        const symbol = way.symbols.findIndex(
          (colours, i) => colours.includes(wanted[0]) && !taken.some((use) => use.way === way && use.symbol === i),
        );
        const all = way.symbols.length === 2 ? [0, 1] : [symbol];
        for (const i of all) {
          const free = way.symbols[i]?.includes(wanted[0]) && !taken.some((use) => use.way === way && use.symbol === i);
          if (free) cover(wanted.slice(1), [...taken, { thing, way, symbol: i }]);
        }
      }
    }
  };
  cover(target.prerequisites, []);
  return [...ways.values()];
}

export function owning(position, name, exhausts = []) {
  return { ...position, owns: [...position.owns, name], exhausted: [...position.exhausted, ...exhausts] };
}

/** Whether the target can be had within this many researches, with everything readied before each. */
export function reachableWithin(position, name, researches, seen = new Set()) {
  const readied = { ...position, exhausted: [] };
  if (researches < 1 || seen.has(readied.owns.toSorted().join())) return false;
  seen.add(readied.owns.toSorted().join());
  if (waysToResearch(readied, name).length) return true;
  return (
    researches > 1 &&
    TECHNOLOGIES.some(
      (row) =>
        row.colour &&
        waysToResearch(readied, row.name).length &&
        reachableWithin(owning(readied, row.name), name, researches - 1, seen),
    )
  );
}

export const namesFor = (faction) =>
  TECHNOLOGIES.filter((row) => !row.faction || row.faction === faction).map(({ name }) => name);

const some = (names, most) => fc.shuffledSubarray(names, { maxLength: most });
const SPECIALTY_PLANETS = PLANETS.filter((row) => row.specialties.length).map(({ name }) => name);

/** The cards that bend rules, and the planets with two specialties, come up far more often than at a table. */
export const positions = fc
  .constantFrom(...FACTIONS.map(({ name }) => name), "Universities of Jol-Nar", "L1Z1X Mindnet", "Yin Brotherhood")
  .chain((faction) => {
    const bending = ["AI Development Algorithm", "Psychoarchaeology", "Inheritance Systems"];
    return fc.record({
      faction: fc.constant(faction),
      owns: fc.tuple(
        some(namesFor(faction), 3),
        some(
          bending.filter((name) => namesFor(faction).includes(name)),
          2,
        ),
      ),
      planets: fc.tuple(some(SPECIALTY_PLANETS, 2), some(["Tiamat", "Olergodt"], 1)),
      effects: some(["Breakthrough", "The Prophet's Tears", "The Quantumcore", "Brother Omar", ...TEAM_NAMES], 2),
      spent: fc.array(fc.nat(11), { maxLength: 3 }),
      targets: fc.shuffledSubarray(namesFor(faction), { minLength: 2, maxLength: 2 }),
    });
  })
  .map(({ faction, effects, spent, targets, ...lists }) => {
    const [owns, planets] = [lists.owns, lists.planets].map((pair) => [...new Set(pair.flat())]);
    const exhausted = [...planets, ...owns, ...effects].filter((_, i) => spent.includes(i));
    return { position: { faction, only: true, owns, planets, effects, exhausted }, targets };
  });
