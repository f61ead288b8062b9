import type { Reading, Side } from "../../reader/reading.js";
import { is, type Mention } from "../../reader/tagging.js";
import { actorsIn, cardsIn, isPassive, LOCATIONS, SHIPS, sitesIn, UNITS } from "./cards.js";
import { opposite } from "./players.js";

export interface Combatants {
  attacker?: Mention;
  target?: Mention;
}

/** Who attacks whom. One that the verb's clause leaves to "it" is found among the other cards, by whose it is. */
export function combatantsOf(reading: Reading, verb: Mention): Combatants {
  const cards = actorsIn(reading).filter((card) => is(card, [...UNITS, ...SHIPS, ...LOCATIONS]));
  const sameClause = cards.filter(
    ({ clause }) => clause === verb.clause || (clause.role === "asked" && verb.clause.role === "asked"),
  );
  const aimedAt = cardsIn(reading, { after: verb, within: 6 }).find(
    () => !/^(it|from|with)$/.test(reading.wordAt(verb.end)),
  );
  const wielded = sameClause.find(
    (card) => card.start > verb.start && reading.wordBefore(card, ["keyword"]) === "with",
  );
  const named = sameClause.find(({ start }) => start < verb.start) ?? wielded;
  const object = aimedAt === named ? undefined : aimedAt;
  const elsewhere = (side: Side | undefined, taken?: Mention): Mention | undefined => {
    const others = cards.filter((card) => !sameClause.includes(card) && card !== taken);
    const fitting = others.filter((card) => !side || reading.sideOf(card) !== opposite(side));
    const unlike = fitting.filter((card) => card.meanings[0] !== taken?.meanings[0]);
    return (
      fitting.find((card) => side && reading.sideOf(card) === side) ??
      unlike[0] ??
      (side ? undefined : fitting.find((card) => reading.sideOf(card) === "mine"))
    );
  };
  const [player] = reading.find(["me", "them"], { before: verb, clause: verb.clause });
  const acting =
    is(player, "me") || reading.wordAt(verb.start - 1) === "mine" ? "mine" : opposite(object && reading.sideOf(object));
  const subject = named ?? elsewhere(acting, object);
  const other = object ?? elsewhere(opposite(subject && reading.sideOf(subject)), subject);
  reading.use(...[subject, other].filter((card) => !card?.negated));
  return isPassive(reading, verb) ? { attacker: other, target: subject } : { attacker: subject, target: other };
}

/** Whether a Fighter is on its own in the Space Band. A place belongs to the card named last before it. */
export function isLoose(reading: Reading, fighter: Mention, other?: Mention): boolean | undefined {
  const actors = actorsIn(reading);
  const side = reading.sideOf(fighter) ?? opposite(other && reading.sideOf(other));
  const isIt = (card?: Mention): boolean =>
    card === fighter ||
    (card !== undefined &&
      is(card, "Fighter") &&
      card.clause !== fighter.clause &&
      (!side || reading.sideOf(card) !== opposite(side)) &&
      card !== other);
  const belongs = (place: Mention): boolean => {
    const next = actors.find(({ start }) => start === place.end);
    const earlier = actors.filter(({ start }) => start < place.start);
    const inClause = earlier.findLast(({ clause }) => clause === place.clause);
    return isIt(next ?? inClause ?? earlier.findLast((card) => !is(card, "Capital Ship")));
  };
  const hosts = [
    ...reading.find(["hosted", "deploy", "occupy"]),
    ...sitesIn(reading).filter((site) => reading.wordBefore(site) !== "from"),
  ].filter(belongs);
  const inSpace = reading.find(["loose", "Space Band"]).filter(belongs);
  reading.use(...hosts, ...inSpace);
  if ([...hosts, ...inSpace].some(({ unsure }) => unsure)) return undefined;
  if (hosts.some(({ negated }) => negated) || inSpace.some((place) => is(place, "loose"))) return true;
  if (hosts.some((host) => !is(host, "deploy")) || reading.has("together")) return false;
  return inSpace[0] && !inSpace[0].negated;
}
