import { is, type Mention } from "../../reader/tagging.js";
import { COMMANDER, EFFECTS, effectNamed, unnamedPlanet, unnamedTechnology } from "../facts/catalogue.js";
import { planetNamed, withFacility } from "../facts/names.js";
import { COLOURS, type Colour, type Effect } from "../facts/schema.js";
import type { Players } from "./players.js";
import { ADJECTIVES, meaningOf, type Scan } from "./scan.js";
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

function countOf(scan: Scan, mention: Mention, noun: Mention | undefined): number | undefined {
  const at = scan.governorAt(mention, ...ADJECTIVES.slice(1), "again");
  const number = scan.at(at);
  if (is(number, "number") && number?.clause === mention.clause) {
    scan.reading.use(number);
    return number.amount;
  }
  const lead = scan.words.slice(Math.max(0, at), mention.start);
  if (scan.word(at) === "each" && scan.at(at - 1)?.amount === 1) scan.reading.use(scan.at(at - 1));
  if (lead.some((word) => WORDS.pair.has(word))) return 2;
  return scan.isPlural(mention) ||
    (noun && scan.isPlural(noun) && !is(scan.at(at - 1), "colour") && !is(scan.at(mention.end + 1), "colour"))
    ? undefined
    : 1;
}

/** The noun that a colour describes. In "red and yellow skips" the colours share it. */
function nounOf(scan: Scan, colour: Mention): Mention | undefined {
  const next = scan.at(colour.end);
  if (is(next, "skip", "planetWord", "prerequisite", "Breakthrough", "tech")) return next;
  const following = scan.at(colour.end + Number(/^(and|or|[,/])$/.test(scan.word(colour.end))));
  const shared = following && is(following, "colour") && !scan.isPlural(colour) ? nounOf(scan, following) : undefined;
  return shared && (is(shared, "prerequisite", "Breakthrough") || scan.isPlural(shared)) ? shared : undefined;
}

/** "needs two blue", "for the second red", "counts as green": about the prerequisites, not about what is held. */
function isComment(scan: Scan, colour: Mention, noun: Mention | undefined): boolean {
  const at = scan.governorAt(colour, "number", "more", "me", "ordinal");
  const previous = /^(and|,)$/.test(scan.word(at)) ? scan.at(at - 1) : undefined;
  if (previous && is(previous, "colour") && !is(noun, "skip", "planetWord"))
    return isComment(scan, previous, nounOf(scan, previous));
  if (is(noun, "prerequisite"))
    return (
      !WORDS.having.has(scan.word(at)) ||
      /^(it|which|that)$/.test(scan.word(at - 1)) ||
      is(scan.at(at - 1), "technology")
    );
  if (is(noun, "skip", "planetWord")) return false;
  // "Antimass (blue)", "Carrier II takes two blues"
  if ((scan.word(at) === "(" || is(scan.at(at), "get", "cost")) && is(scan.at(at - 1), "technology")) return true;
  const listsAll = /^(is|are)$/.test(scan.word(at)) && (is(scan.at(at - 1), "tech") || at === colour.clause.start);
  // In "a red skip 2 blues", "skip" is the noun before, and no verb.
  const skips = is(scan.at(at), "skip") && !is(scan.at(at - 1), "colour");
  return (
    !listsAll && (skips || WORDS.beforeSymbol.has(scan.word(at)) || is(scan.at(at), "must", "ignore", "meet", "count"))
  );
}

function colourItem(scan: Scan, mention: Mention, denied: boolean): Omit<Item, "own"> | undefined {
  const { reading } = scan;
  const noun = nounOf(scan, mention);
  reading.use(mention, is(noun, "Breakthrough") ? undefined : noun);
  if (is(noun, "Breakthrough")) return undefined;
  const count = countOf(scan, mention, noun);
  if (isComment(scan, mention, noun)) {
    const about = scan.governingWord(mention, "number", "more");
    if (mention.negated || (/^(missing|short)$/.test(about) && scan.lead(mention).includes("am"))) {
      reading.doubt("Say what is owned, rather than what is missing.");
    }
    return undefined;
  }
  const bare = !noun && !scan.isPlural(mention) && /^(playing|am|play|plays)$/.test(scan.word(mention.start - 1));
  if (bare) reading.doubt(`It is not clear what "${mention.text}" stands for.`);
  if (count === undefined && !denied) reading.doubt(`Say how many "${mention.text}".`);
  const colour = scan.name(mention, "colour") as Colour;
  const isPlanet = is(noun, "skip", "planetWord");
  const lead = scan.words.slice(Math.max(0, scan.governorAt(mention, ...ADJECTIVES, "ordinal")), mention.start);
  return {
    list: isPlanet ? "planets" : "owns",
    name: isPlanet ? unnamedPlanet(colour) : unnamedTechnology(colour),
    colour,
    count: count ?? 1,
    mentions: noun && noun.start === mention.end ? [mention, noun] : [mention],
    state: denied || count === 0 ? "absent" : undefined,
    extra: lead.some((word) => WORDS.adding.has(word)),
  };
}

/** "BBY": two blues and a yellow. */
function itemsOfInitials(initials: string, mention: Mention): Omit<Item, "own">[] {
  return COLOURS.flatMap((colour) => {
    const count = [...initials.toLowerCase()].filter((letter) => colour.startsWith(letter)).length;
    return count ? { list: "owns", name: unnamedTechnology(colour), colour, count, mentions: [mention] } : [];
  });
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

const isFacility = (item: Item): boolean => is(item.mentions[0], "facility");

/** "Tiamat gives two yellow skips", "Olergodt has a red and a yellow specialty": what a planet has, and no more planets. */
function describes(scan: Scan, planet: Item, later: Item): boolean {
  if (planet.list !== "planets" || planet.colour || !later.colour || later.state) return false;
  const { specialties } = planetNamed(planet.name);
  const gap = scan.between(planet.mentions[0] as Mention, later.mentions[0] as Mention).join(" ");
  const tells = /^(, )?(which )?(has|gives|provides|is|with its|counts as)\b|^, a double$|^\(/.test(gap);
  const continues = planet.mentions.length > 1 && specialties.length > 1;
  const isOwn = specialties.filter((colour) => colour === later.colour).length >= later.count;
  return tells && isOwn && !/[.?!)]/.test(gap) && (continues || !gap.includes("and"));
}

/** "Gral, my blue skip", "Wellon with a facility on it", "two blues (Antimass and Sling Relay)": one thing, said twice. */
function absorb(scan: Scan, earlier: Item, later: Item, items: readonly Item[]): boolean {
  const gap = scan.between(earlier.mentions.at(-1) as Mention, later.mentions[0] as Mention);
  if (describes(scan, earlier, later)) return true;
  if (earlier.list !== later.list || earlier.state !== later.state || later.extra) return false;
  if (earlier.list === "planets" && isFacility(earlier) !== isFacility(later) && !earlier.colour && !later.colour) {
    const after = scan.words.slice(later.mentions[0]?.end, later.mentions[0]?.clause.end);
    const attaches = [...gap, ...after.slice(0, 3)].some((word) => WORDS.attaching.has(word));
    if (!attaches || (gap.includes("and") && !after.includes("it"))) return false;
    earlier.name = isFacility(later) ? withFacility(earlier.name, later.name) : withFacility(later.name, earlier.name);
    return true;
  }
  const [unnamed, named] = earlier.colour ? [earlier, later] : [later, earlier];
  if (earlier.list !== "planets" || !unnamed.colour || named.colour || gap.includes("and") || gap.includes("plus"))
    return false;
  const inList =
    gap.join(" ") === ", a" &&
    items.indexOf(later) < items.length - 1 &&
    scan.word(later.mentions.at(-1)?.end ?? 0) !== ",";
  if (inList || !planetNamed(named.name).specialties.includes(unnamed.colour) || unnamed.count > 1) return false;
  Object.assign(earlier, { name: named.name, colour: undefined });
  return true;
}

function merged(scan: Scan, found: readonly Item[]): Item[] {
  const items: Item[] = [];
  for (const item of found) {
    const last = items.at(-1);
    const refersBack =
      item.list === "planets" && /^(the|that|this)$/.test(scan.word((item.mentions[0]?.start ?? 0) - 1));
    const same =
      items.find((other) => other.own === item.own && other.name === item.name && (!item.colour || refersBack)) ??
      (refersBack && item.colour
        ? items.find(
            (other) => other.list === "planets" && planetNamed(other.name).specialties.includes(item.colour as Colour),
          )
        : undefined) ??
      (last && absorb(scan, last, item, found) ? last : undefined);
    if (!same) items.push(item);
    else {
      same.mentions.push(...item.mentions);
      // A commander is shared only if both the note is held and it is unlocked.
      const isShared = same.mentions.some((own) => is(own, "alliance"));
      if (isShared) same.state ??= item.state;
      else if (same.state !== item.state) scan.reading.doubt(`It is not clear whether ${item.name} is held.`);
    }
  }
  return items;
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
    const initials = is(mention, "eachColour")
      ? "BGRY"
      : is(mention, "name") && /^[BGRY]{2,6}$/.exec(mention.text)?.[0];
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
