import { listed } from "../../../base/phrasing.js";
import { blocked, met, open, remark, type Step } from "../../core/step.js";
import {
  addressOf,
  describeScope,
  EFFECTS,
  isUnnamed,
  isWithin,
  TECHNOLOGIES,
  technologyNamed,
} from "../facts/catalogue.js";
import type { Effect, Technology } from "../facts/schema.js";
import { describeNeeds, nameOf } from "./explain.js";
import { planFor } from "./plan.js";
import { type Position, whyNotFor } from "./position.js";
import type { Bill } from "./price.js";
import { idleHoldings } from "./shortfall.js";
import { OPEN_POINTS, type OpenPoint, sourcesFor } from "./sources.js";

/** The limits that a way to research sets on what is researched. */
export function stepsOfWay(
  way: Effect,
  bill: Bill,
  targets: readonly Technology[],
  givenUp: string | undefined,
  before: Position,
): Step[] {
  const { only, returns } = bill.terms;
  const cite = addressOf(way);
  const steps = [...bill.steps];
  for (const target of targets.filter((own) => only && !isWithin(own, only))) {
    const text = `${way.name} allows only ${describeScope(only ?? {})}, and ${target.name} is not one.`;
    const skipsAlone = { ...before, technologies: before.technologies.map((own) => ({ ...own, colour: undefined })) };
    const readings = "On one reading a skip makes a technology count as having none; on the other only print counts.";
    const contested = only?.noPrerequisites && planFor([target], { ...skipsAlone, effects: [] });
    steps.push(contested ? open(`${text} The rules leave skips open. ${readings}`, cite) : blocked(text, cite));
  }
  const returned = givenUp ? technologyNamed(givenUp) : undefined;
  if (returned && returns && !isWithin(returned, returns)) {
    steps.push(blocked(`${way.name} gives up only ${describeScope(returns)}, and ${returned.name} is not one.`, cite));
  }
  if (returned && returns && targets.includes(returned)) {
    steps.push(blocked(`${way.name} must research a technology other than the one given up.`, cite));
  }
  if (returned) steps.push(remark(`${returned.name} is given up first, so it no longer counts.`, cite));
  return [
    ...steps,
    ...(way.type === "strategy card" ? [] : [remark(`Prerequisites apply to ${way.name}.`, cite, "Technology note 1")]),
  ];
}

/** A way that gives up a technology, where the question does not say which: some choice may do, or none. */
export function stepsOfReturning(way: Effect, bill: Bill, targets: readonly Technology[], position: Position): Step[] {
  const options = position.technologies.filter((own) => isWithin(own, bill.terms.returns));
  const spare = options.filter((option) =>
    planFor(targets, {
      ...position,
      technologies: position.technologies.toSpliced(position.technologies.indexOf(option), 1),
    }),
  );
  const names = listed([...new Set(spare.map((own) => (isUnnamed(own) ? `a ${own.colour}` : own.name)))], "or");
  return spare.length
    ? [met(`Give up ${names} for ${way.name}; the rest is enough.`, addressOf(way))]
    : [blocked(`${way.name} gives up a technology first, and none can be spared.`, addressOf(way), "90.12")];
}

/** The asker means to use these, so one that can do nothing for the target is a no, even if the rest would do. */
export function stepsOfUsing(names: readonly string[], target: Technology, position: Position): Step[] {
  if (!names.length) return [];
  const foreign = [...TECHNOLOGIES, ...EFFECTS]
    .filter(({ name }) => names.includes(name))
    .flatMap((card) => {
      const reason = whyNotFor(card, position.faction);
      return reason ? blocked(reason, addressOf(card)) : [];
    });
  if (foreign.length) return foreign;
  const sources = sourcesFor(target, position, Object.keys(OPEN_POINTS) as OpenPoint[]).map(({ from }) => from);
  const held = [
    ...position.planets,
    ...position.technologies,
    ...position.effects.filter(({ covers }) => covers.length),
  ];
  const idle = held.filter(({ name }) => names.includes(name) && !sources.some((source) => source.name === name));
  const useless = idle.filter((thing) => !("freesSpecialties" in thing && thing.freesSpecialties));
  if (!useless.length) return [];
  const reasons = idleHoldings(target, position, new Set(held.filter((thing) => !useless.includes(thing))));
  const text = `${describeNeeds(target)}, and ${listed(useless.map(nameOf))} can cover none of that.`;
  return [blocked(text, "90.12", ...(reasons[0]?.cites ?? [])), ...reasons];
}
