import { capitalised } from "../../../base/phrasing.js";
import { assumed, blocked, met, open, type Step } from "../../core/step.js";
import { addressOf } from "../facts/catalogue.js";
import type { Effect, Planet, Technology } from "../facts/schema.js";
import { nameOf } from "./explain.js";
import { planFor } from "./plan.js";
import type { Position } from "./position.js";

export interface PlanetPayment {
  /** The position without the planet that pays, which is no skip in the same research. */
  position: Position;
  planet?: Planet;
  steps: Step[];
}

/** Paying for the last of the targets with a specialty planet, in place of resources. */
export function payWithPlanet(card: Effect, targets: readonly Technology[], position: Position): PlanetPayment {
  const { colour, name } = targets.at(-1) as Technology;
  const cite = addressOf(card);
  const refused = (step: Step): PlanetPayment => ({ position, steps: [step] });
  if (!colour) return refused(blocked(`${card.name} cannot pay for ${name}, which has no color.`, cite, "90.7b"));
  if (!position.planets.length) return refused(assumed(`A readied ${colour} specialty planet pays for ${name}.`));
  const matching = position.planets.filter(({ specialties }) => specialties.includes(colour));
  const without = (planet: Planet): Position => ({
    ...position,
    planets: position.planets.filter((other) => other !== planet),
  });
  const readied = matching.filter((planet) => !position.exhausted.has(planet));
  const planet = readied.find((payer) => planFor(targets, without(payer)));
  const freer = position.technologies.find(({ freesSpecialties }) => freesSpecialties);
  if (!planet && freer && matching.length && planFor(targets, position)) {
    const readings = `On one reading ${freer.name} lets a planet pay through ${card.name} without being exhausted, and still be a skip; on the other it does not.`;
    return refused(open(`The rules leave this open. ${readings}`, cite, addressOf(freer)));
  }
  const payer = planet ?? readied[0];
  if (!payer) {
    return refused(
      blocked(`${card.name} needs a readied ${colour} specialty for ${name}; synergy does not help.`, cite),
    );
  }
  const text = `${capitalised(nameOf(payer))} is exhausted in place of resources, so it is not also a skip.`;
  return { position: without(payer), planet: payer, steps: [met(text, cite)] };
}
