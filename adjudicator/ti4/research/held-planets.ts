import { UNNAMED_PLANETS } from "../facts/catalogue.js";
import { planetNamed } from "../facts/names.js";
import type { Card, Planet } from "../facts/schema.js";

export const isUnnamedPlanet = (name: string): boolean => UNNAMED_PLANETS.some((planet) => planet.name === name);

/** "Saudor" also names "Saudor with Propulsion Research Facility". */
export const namesPlanet = (name: string, full: string): boolean => full === name || full.startsWith(`${name} with `);

/** A colour that is stated takes the place of the seat's planets of that colour, and what is exhausted is held. */
export function planetsOf(
  stated: readonly string[],
  seated: readonly string[],
  exhausted: readonly string[],
): Planet[] {
  const kept = seated.filter(
    (name) => !stated.some((own) => isUnnamedPlanet(own) && sharesSpecialty(planetNamed(own), planetNamed(name))),
  );
  const held = [...stated, ...kept];
  const implied = exhausted.filter((name, i) => {
    const fitting = held.filter((own) => (isUnnamedPlanet(name) ? standsFor(name, own) : own === name)).length;
    return exhausted.slice(0, i).filter((earlier) => earlier === name).length >= fitting;
  });
  const names = [...held, ...implied];
  return names
    .filter((name, i) => isUnnamedPlanet(name) || names.indexOf(name) === i)
    .filter((name) => !names.some((full) => full !== name && namesPlanet(name, full)))
    .map(planetNamed);
}

const sharesSpecialty = (a: Planet, b: Planet): boolean => a.specialties.some((own) => b.specialties.includes(own));
export const standsFor = (unnamed: string, name: string): boolean =>
  sharesSpecialty(planetNamed(unnamed), planetNamed(name));

export function exhaustedAmong(held: readonly (Card | Planet)[], names: readonly string[]): Set<Card | Planet> {
  const exhausted = new Set<Card | Planet>();
  for (const name of names.toSorted((a, b) => Number(isUnnamedPlanet(a)) - Number(isUnnamedPlanet(b)))) {
    const ready = held.filter((own) => !exhausted.has(own));
    const found =
      ready.find((own) => namesPlanet(name, own.name)) ??
      ready.find((own) => "specialties" in own && isUnnamedPlanet(name) && standsFor(name, own.name));
    if (found) exhausted.add(found);
  }
  return exhausted;
}
