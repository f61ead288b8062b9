import { is, type Mention } from "../../reader/tagging.js";
import { BREAKTHROUGH, factionNamed, technologyNamed } from "../facts/catalogue.js";
import type { Colour } from "../facts/schema.js";
import type { PositionFacts } from "../research/position.js";
import { doubtAlternatives, doubtChangesOfHands } from "./cautions.js";
import { unframedMention } from "./frames.js";
import { type Item, itemsOf } from "./items.js";
import type { Players } from "./players.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { applyStates } from "./states.js";
import { doubtTwoLists, isSoleOfColour, namesTheStart, saysOnly } from "./whole-list.js";
import { WORDS } from "./words.js";

export interface Holdings {
  position: PositionFacts;
  /** Those of the position's things that may not be held after all. */
  unsure?: string[];
  othersOwn?: string[];
  /** Those of the asker's things that the main clause itself names. */
  offered?: string[];
  /** "And some other stuff", "at least one": the list is not all there is. */
  partial?: true;
  purged?: string[];
  returned?: string;
}

interface Asked {
  pivot?: Mention;
  /** The mentions of what is asked about. */
  targets: readonly Mention[];
  technology?: string;
  /** The colours of its prerequisites: "no reds" completes the position only where red is wanted. */
  wanted: readonly Colour[];
  /** The family can rule around things that may not be held, or ask about them. */
  canAskBack?: boolean;
}

const LISTS_ALL = /\b(techs|technologies|planets|skips) (are|:)/;
const OPEN_ENDED =
  /\b(at least|among|etc|(some|few|several|various) others?|and (some |a few )?(other|more) (stuff|things|techs?|technologies)|or more)\b/;

const orNothing = <Value>(list: Value[]): Value[] | undefined => (list.length ? list : undefined);
const repeated = (name: string, count: number): string[] => Array<string>(count).fill(name);
const namesOf = (items: readonly Item[]): string[] => items.flatMap(({ name, count }) => repeated(name, count));
const eachOnce = (items: readonly Item[]): string[] | undefined => orNothing(items.map(({ name }) => name));
const isHeld = ({ state }: Item): boolean => !state || state === "exhausted" || state === "readied";

/** Two blues that are then named are the same two. */
function withoutRepeats(scan: Scan, technologies: readonly Item[]): Item[] {
  return technologies.flatMap((item) => {
    const named = technologies.filter((own) => !own.colour && technologyNamed(own.name).colour === item.colour);
    if (!item.colour || item.extra || !named.length) return item;
    const [first, last] = [item.mentions[0] as Mention, item.mentions.at(-1) as Mention];
    const lead = scan.governingWord(first, ...ADJECTIVES);
    const explained = WORDS.spellingOut.has(scan.word(last.end)) || WORDS.summingUp.has(lead);
    const previous = scan.at(scan.governorAt(first) - 1);
    const inApposition =
      lead === "," && item.count === 1 && named.some(({ mentions }) => mentions.includes(previous as Mention));
    if (inApposition && isSoleOfColour(scan, item)) return [];
    if (inApposition) scan.reading.doubt(`It is not clear whether "${first.text}" describes ${previous?.text}.`);
    const listedAfter =
      scan.word(last.end) === "," && named.every(({ mentions }) => (mentions[0]?.start ?? 0) > last.start);
    if (explained || (listedAfter && named.length === item.count)) {
      return item.count > named.length ? { ...item, count: item.count - named.length } : [];
    }
    const sameSentence = named.some(({ mentions }) => mentions[0]?.clause.sentence === first.clause.sentence);
    if (!sameSentence) scan.reading.doubt(`It is not clear whether ${named[0]?.name} is one of the "${first.text}".`);
    return item;
  });
}

function statedSynergy(scan: Scan): Colour[] | undefined {
  const [synergy] = scan.reading.find(BREAKTHROUGH.name);
  const colours = synergy ? scan.reading.find("colour", { before: synergy, within: 2 }) : [];
  const adjacent = colours.length === 2 && colours[1]?.end === synergy?.start;
  return adjacent ? colours.map((colour) => scan.name(colour, "colour") as Colour) : undefined;
}

/** Whether "it" is owned, by the asker and by others: "I already have it", "nobody has one yet". */
function whoHasIt(scan: Scan, players: Players, items: readonly Item[]): { asker?: boolean; others?: boolean } {
  const found: { asker?: boolean; others?: boolean } = {};
  for (const [at, word] of scan.words.entries()) {
    const noun =
      /^(the|that|this)$/.test(scan.word(at + 1)) && is(scan.at(at + 2), "tech", "upgrade")
        ? scan.at(at + 2)
        : undefined;
    const object =
      (noun || /^(it|that|1|this)$/.test(scan.word(at + 1))) && (WORDS.having.has(word) || word === "researches");
    const clause = scan.clauseAt(at);
    if (!object || !clause || (!noun && scan.at(at + 2)?.clause === clause && !is(scan.at(at + 2), "talk"))) continue;
    const asker = players.does(at);
    // With something else named before it, "it" may be that.
    if (
      asker &&
      (items.some(({ own, mentions }) => own && (mentions[0]?.start ?? at) < at) || scan.word(at + 1) === "1")
    )
      continue;
    const denials = scan.mentions.filter(
      (own) => own.clause === clause && (own.start <= at || own === noun) && (own.negated || is(own, "negation")),
    );
    // "I have the tech" may be the prerequisite, or the strategy card.
    if (asker && noun && !denials.length && !scan.wordsOf(clause).includes("already"))
      scan.reading.doubt(`Name the technology that "${scan.word(at + 1)} ${noun.text}" stands for.`);
    scan.reading.use(...denials, scan.at(at), scan.at(at + 1));
    found[asker ? "asker" : "others"] = !denials.length;
  }
  return found;
}

/** What is named without being plainly held. Within the main clause that may be a misread question, which gets no ruling. */
function unsureAmong(scan: Scan, players: Players, items: readonly Item[], canAskBack = false): string[] {
  return items.flatMap((item) => {
    const mention = unframedMention(scan, item, items, players.faction);
    if (!mention) return [];
    if (canAskBack && !item.colour && !item.state && mention.clause.role === "stated") return item.name;
    scan.reading.doubt(`It is not clear whether "${mention.text}" is held, and readied.`);
    return [];
  });
}

/** What the asker owns. An empty list says that there is nothing besides the starting technologies. */
function technologiesOf(
  scan: Scan,
  players: Players,
  items: readonly Item[],
  wanted: readonly Colour[],
): Pick<PositionFacts, "owns" | "only"> {
  const { reading } = scan;
  const named = items.filter(({ list }) => list === "owns");
  const technologies = withoutRepeats(
    scan,
    named.filter(({ state }) => state !== "absent"),
  ).filter(isHeld);
  const fromStart = namesTheStart(scan);
  const only = saysOnly(scan, players, technologies) && !fromStart && !reading.has("starting");
  if (only) doubtTwoLists(scan, technologies);
  const starts = players.faction ? factionNamed(players.faction).starts : [];
  // "Two blues" is a total, but "another blue" is not, so the blue that it is added to is named.
  const addedTo = starts.filter(
    (name) => !only && technologies.some(({ extra, colour }) => extra && colour === technologyNamed(name).colour),
  );
  const deniesWanted = named.some(
    ({ state, colour, name }) => state === "absent" && (colour ? wanted.includes(colour) : starts.includes(name)),
  );
  const nothingAdded = reading.find(["more", "research"]).some((own) => own.negated && is(scan.governed(own), "tech"));
  const owns = [...addedTo, ...namesOf(technologies)];
  // Each faction starts with its own, so the start says nothing without one.
  const isStated =
    owns.length > 0 || (fromStart && players.faction !== undefined) || deniesWanted || (nothingAdded && !only);
  return { owns: isStated ? owns : undefined, only: only || undefined };
}

function planetsOf(scan: Scan, players: Players, held: readonly Item[]): string[] | undefined {
  const planets = held.filter(({ list }) => list === "planets");
  const noSkips = scan.reading.find("skip").some((own) => own.negated && players.owns(own));
  if (noSkips && planets.some(({ colour, mentions }) => colour && is(mentions[1], "planetWord"))) {
    scan.reading.doubt("It is not clear which planets have a specialty.");
  }
  return planets.length || noSkips ? namesOf(planets) : undefined;
}

function exhaustedOf({ name, count, state, spent, list, colour }: Item): string[] {
  return list === "owns" && colour ? [] : repeated(name, spent ?? (state === "exhausted" ? count : 0));
}

function returnedOf(scan: Scan, items: readonly Item[]): string | undefined {
  const [returned, ...more] = items.filter(
    ({ state, list, colour }) => state === "returned" && list === "owns" && !colour,
  );
  if (more.length || items.some(({ state, colour }) => colour && (state === "returned" || state === "purged"))) {
    scan.reading.doubt("Name the one technology that is given up.");
  }
  return returned?.name;
}

/** What other players own, if the question says. `haveIt` is what it says of the technology that is asked about. */
function othersOwnOf(
  scan: Scan,
  players: Players,
  all: readonly Item[],
  { targets, technology }: Asked,
  haveIt?: boolean,
): string[] | undefined {
  const theirs = all.filter(({ own, list, colour }) => !own && list === "owns" && !colour);
  const onlyTheUnit = targets.some((own) => own.clause.role === "stated" && is(own, "unit") && !players.owns(own));
  if (onlyTheUnit) scan.reading.disregard(["upgrade", "unitUpgrade"], { role: "stated" });
  if (!theirs.length && haveIt === undefined && !onlyTheUnit) return undefined;
  return [...namesOf(theirs.filter(({ state }) => state !== "absent")), ...(haveIt && technology ? [technology] : [])];
}

/** Reads who holds what. */
export function holdingsOf(scan: Scan, players: Players, asked: Asked): Holdings {
  const all = itemsOf(scan, players, asked.pivot, asked.targets);
  applyStates(scan, all, scan.names("Specialized Compounds"));
  const items = all.filter(({ own }) => own);
  const held = items.filter(isHeld);
  doubtAlternatives(scan, items);
  doubtChangesOfHands(scan, players, all);
  const unsure = unsureAmong(scan, players, items, asked.canAskBack);
  const { owns, only } = technologiesOf(scan, players, items, asked.wanted);
  const { asker: hasIt, others: haveIt } = whoHasIt(scan, players, all);
  scan.allow("only starting tech planetWord cardWord more generic");
  const lacked = [
    ...items.filter(({ state, extra }) => state === "absent" && !extra),
    ...items.filter((item) => isSoleOfColour(scan, item)),
  ];
  const isOffered = ({ clause, start }: Mention): boolean =>
    clause.role === "asked" && start < (asked.targets.at(-1)?.start ?? 0);
  return {
    position: {
      faction: players.faction,
      owns: hasIt && asked.technology ? [...(owns ?? []), asked.technology] : owns,
      only,
      planets: planetsOf(scan, players, held),
      replacesSeat: LISTS_ALL.test(scan.text) || undefined,
      someoneElse: (!players.faction && players.isSomeoneElse) || undefined,
      effects: eachOnce(held.filter(({ list }) => list === "effects")),
      exhausted: orNothing(held.flatMap(exhaustedOf)),
      readied: eachOnce(items.filter(({ state, colour }) => state === "readied" && !colour)),
      lacks: eachOnce(lacked),
      synergy: players.faction ? undefined : statedSynergy(scan),
    },
    othersOwn: othersOwnOf(scan, players, all, asked, haveIt),
    purged: eachOnce(all.filter(({ state, list }) => state === "purged" && list === "owns")),
    returned: returnedOf(scan, items),
    unsure: orNothing(unsure),
    partial: (!only && OPEN_ENDED.test(scan.text)) || undefined,
    offered: eachOnce(held.filter(({ mentions }) => mentions.some(isOffered))),
  };
}
