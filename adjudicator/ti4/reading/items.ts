import { is, type Mention } from "../../reader/tagging.js";
import { COMMANDER, EFFECTS, effectNamed } from "../facts/catalogue.js";
import type { Colour, Effect } from "../facts/schema.js";
import { colourItem, INITIALS, itemsOfInitials } from "./colours.js";
import type { Players } from "./players.js";
import { merged } from "./said-twice.js";
import { meaningOf, type Scan } from "./scan.js";
import { WORDS } from "./words.js";

export type State = "exhausted" | "readied" | "absent" | "purged" | "returned";

/** A thing that the question says somebody holds, or does not. */
export interface Item {
  list: "owns" | "planets" | "effects";
  name: string;
  /** Set for "two blues" and "a red skip". */
  colour?: Colour;
  count: number;
  /** Every place that speaks of it, in order. */
  mentions: Mention[];
  own: boolean;
  state?: State;
  /** How many of `count` are exhausted, where not all are. */
  spent?: number;
  /** "Another blue": on top of the starting technologies. */
  extra?: boolean;
}

const VERBS_OF_HOLDING = ["research", "gain", "get", "unlocked", "more", "generic", "starting", "number"];

/** A "not" reaches a thing through its verb or adjective, and on through "or". */
function isDenied(scan: Scan, mention: Mention, pivot: Mention | undefined, earlier: readonly Item[]): boolean {
  if (mention.negated) return !scan.isAfterCannot(mention);
  const instead = scan.governor(mention);
  if (instead && is(instead, "instead") && is(mention, "technology", "planet")) {
    scan.reading.use(instead);
    return true;
  }
  for (
    let at = scan.governorAt(mention), found = scan.at(at);
    found && found !== pivot && is(found, ...VERBS_OF_HOLDING);
  ) {
    if (found.negated) {
      scan.reading.use(found);
      return true;
    }
    at = scan.governorAt(found);
    found = scan.at(at);
  }
  const last = earlier.at(-1);
  return (
    last?.state === "absent" &&
    /^n?or$/.test(scan.governingWord(mention, "number")) &&
    last.mentions.at(-1)?.clause === mention.clause
  );
}

/** "my hero", "their agent", "Yin's Alliance": the card of that type, where it is one that bears on technology. */
function leaderNamed(scan: Scan, mention: Mention, players: Players): string | undefined {
  const role = is(mention, "note") ? "promissory note" : meaningOf(mention);
  const type = is(mention, "alliance", COMMANDER.name) ? "commander" : role;
  const adjacent = scan.at(mention.start - 1);
  const lender =
    type === "commander" && scan.reading.find("alliance").length
      ? scan.reading.find("faction").find((own) => scan.name(own, "faction") !== players.faction)
      : undefined;
  const named = is(adjacent, "faction") ? adjacent : lender;
  const faction = named ? scan.name(named, "faction") : players.factionHolding(mention);
  const card = EFFECTS.find((effect) => effect.type === type && faction && effect.faction === faction);
  return card?.name ?? (is(mention, COMMANDER.name) ? COMMANDER.name : undefined);
}

function namedItem(scan: Scan, mention: Mention, players: Players): Pick<Item, "list" | "name"> | undefined {
  if (is(mention, "technology")) return { list: "owns", name: scan.name(mention, "technology") };
  if (is(mention, "planet", "facility")) {
    return { list: "planets", name: scan.name(mention, is(mention, "planet") ? "planet" : "facility") };
  }
  if (!is(mention, "effect", "leader", "alliance", "note")) return undefined;
  const byRole = is(mention, "leader", "alliance", "note", COMMANDER.name);
  const name = byRole ? leaderNamed(scan, mention, players) : scan.name(mention, "effect");
  return name ? { list: "effects", name } : undefined;
}

/** An agenda or the strategy card gives a technology whoever plays it; a relic or an action card only to its holder. */
function servesAnyone({ helps, researches, gains, type }: Effect): boolean {
  return Boolean(helps || ((researches || gains) && !/^(relic|action card|exploration card)$/.test(type)));
}

/** "Jol-Nar still holds their Research Agreement", "Muaat gave their note to Sol", "Sol was elected for it". */
function goesToAnother(scan: Scan, players: Players, mention: Mention, { type, gains }: Effect): boolean {
  if (!gains || (type !== "promissory note" && type !== "agenda")) return false;
  const at = scan.governorAt(mention, "faction");
  const recipient = scan.word(mention.end) === "to" ? scan.mentionFrom(mention.end + 1) : undefined;
  if (recipient && is(recipient, "faction", "them")) return !players.isAsker(recipient);
  const isHeld = WORDS.havingByAnother.has(scan.word(at)) || scan.word(at - 1) === "elected";
  return isHeld && !players.does(at);
}

/** Everything that the question mentions holding, apart from the `targets` that it asks about. */
export function itemsOf(scan: Scan, players: Players, pivot: Mention | undefined, targets: readonly Mention[]): Item[] {
  const items: Item[] = [];
  for (const mention of scan.mentions) {
    if (targets.includes(mention) || mention.unsure) continue;
    if (is(mention, "colour")) {
      const item = colourItem(scan, mention, isDenied(scan, mention, pivot, items));
      if (item) items.push({ ...item, own: players.owns(mention) });
      continue;
    }
    const initials = is(mention, "eachColour") ? "BGRY" : is(mention, "name") && INITIALS.exec(mention.text)?.[0];
    if (initials && !mention.negated && !/^(needs?|is|requires?)$/.test(scan.word(mention.start - 1))) {
      items.push(...itemsOfInitials(initials, mention).map((item) => ({ ...item, own: players.owns(mention) })));
      scan.reading.use(mention);
    }
    const named = namedItem(scan, mention, players);
    if (!named) continue;
    const effect = named.list === "effects" ? effectNamed(named.name) : undefined;
    const shared = effect?.type === "commander" && scan.reading.has("alliance");
    const own =
      shared ||
      (effect && servesAnyone(effect) && !goesToAnother(scan, players, mention, effect)) ||
      players.owns(mention);
    const state = isDenied(scan, mention, pivot, items) ? "absent" : undefined;
    scan.reading.use(mention);
    items.push({ ...named, count: 1, mentions: [mention], own, state });
  }
  return merged(scan, items);
}
