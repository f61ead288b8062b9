import { is, type Mention } from "../../reader/tagging.js";
import { BREAKTHROUGH, factionNamed, technologyNamed } from "../facts/catalogue.js";
import type { Colour } from "../facts/schema.js";
import type { PositionFacts } from "../research/position.js";
import { doubtAlternatives } from "./cautions.js";
import { unframedMention } from "./frames.js";
import { type Item, itemsOf } from "./items.js";
import type { Players } from "./players.js";
import { ADJECTIVES, type Scan } from "./scan.js";
import { applyStates } from "./states.js";
import { isDigit, WORDS } from "./words.js";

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

/** "My only blue is Antimass" says nothing of the other colours. */
function isSoleOfColour(scan: Scan, { list, colour, mentions: [first] }: Item): boolean {
  const lead = first ? scan.words.slice(Math.max(0, first.start - 2), first.start).join(" ") : "";
  return list === "owns" && colour !== undefined && /^(my|our|their|his|her|the) only$/.test(lead);
}

/** "only Sarween Tools", "just two blues", "my only tech", but not "only added" or "just a red skip". */
function limitsTechnologies(scan: Scan, at: number, technologies: readonly Item[]): boolean {
  let next = at + 1;
  while (WORDS.afterOnly.has(scan.word(next)) || isDigit(scan.word(next))) next++;
  const mention = scan.at(next);
  const trailing = !mention || mention.clause !== scan.at(at)?.clause;
  if (is(mention, "tech", "unitUpgrade")) return true;
  const follows = technologies.some(({ mentions }) => mentions.some(({ end }) => end <= at && at - end < 3));
  return (
    technologies.some((item) => mention && item.mentions.includes(mention) && !isSoleOfColour(scan, item)) ||
    (trailing && follows && scan.word(at) !== "just")
  );
}

/** Whether the technologies listed are all that there are, with no starting ones besides. */
function saysOnly(scan: Scan, players: Players, technologies: readonly Item[]): boolean {
  const { reading } = scan;
  const named = technologies.reduce((sum, { count }) => sum + count, 0);
  const byNoun = reading.find("tech").map((noun) => {
    const before = scan.governor(noun);
    if (!players.owns(noun)) return false;
    if (is(before, "number") && (before?.amount === 0 || before?.amount === named)) {
      reading.use(before);
      return true;
    }
    const denial = noun.negated ? noun : is(before, "more") && before?.negated ? before : undefined;
    const verb =
      !denial && is(before, "research", "get", "gain") && before?.negated && scan.isPast(before) ? before : undefined;
    reading.use(denial, verb);
    return denial !== undefined && (denial === noun || named > 0);
  });
  const limiters = [...scan.words.keys()].filter(
    (at) => scan.word(at) === "just" || (is(scan.at(at), "only") && scan.at(at)?.end === at + 1),
  );
  const bare = (at: number): boolean => /^(else|all|it|alone)$/.test(scan.word(at));
  const byWord = limiters.some((at) => (bare(at) ? named > 0 : limitsTechnologies(scan, at, technologies)));
  const added = technologies.some(
    ({ mentions }) =>
      mentions.some((own) => scan.lead(own).some((word) => /^(added|researched|plus)$/.test(word))) ||
      scan.words.some((word) => word.startsWith("addition")),
  );
  const nothing = reading
    .find("negation")
    .find((own) => scan.word(own.start) === "nothing" && /^(with|have|has|own|owns)$/.test(scan.word(own.start - 1)));
  reading.use(nothing);
  return byNoun.includes(true) || (byWord && !added) || nothing !== undefined;
}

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

/** Reads who holds what. */
export function holdingsOf(scan: Scan, players: Players, asked: Asked): Holdings {
  const { reading } = scan;
  const all = itemsOf(scan, players, asked.pivot, asked.targets);
  applyStates(scan, all, scan.names("Specialized Compounds"));
  const items = all.filter(({ own }) => own);
  doubtAlternatives(scan, items);
  const unsure = unsureAmong(scan, players, items, asked.canAskBack);
  const held = items.filter(({ state }) => !state || state === "exhausted" || state === "readied");
  const technologies = withoutRepeats(
    scan,
    items.filter(({ list, state }) => list === "owns" && state !== "absent"),
  ).filter(({ state }) => state !== "returned" && state !== "purged");
  const soleColours = items.filter((item) => isSoleOfColour(scan, item));
  const starts = reading.take("start");

  for (const start of starts) reading.use(...reading.find("number", { before: start, within: 0 }));
  const counted = reading
    .find("starting")
    .flatMap((own) => reading.find("number", { after: own, within: 0 }))
    .filter((own) => !scan.at(own.end) || scan.at(own.end)?.clause !== own.clause || is(scan.at(own.end), "tech"));
  // "The two technologies they begin with"
  counted.push(
    ...reading
      .find("starting")
      .flatMap((own) =>
        reading.find("number", { before: own, within: 2 }).filter(({ end }) => is(scan.at(end), "tech")),
      ),
  );
  reading.use(...counted);
  const fromStart = starts.length + counted.length > 0;
  const only = saysOnly(scan, players, technologies) && !fromStart && !reading.has("starting");
  const [limit] = reading.find("only", { role: "asked" });
  const outside = technologies.some(({ mentions }) =>
    mentions.every(({ clause }) => clause.role === "stated" && clause.sentence !== limit?.clause.sentence),
  );
  if (only && limit && outside && is(scan.governed(limit), "technology"))
    reading.doubt("It is not clear which technologies are to count.");
  scan.allow("only starting tech planetWord cardWord more generic");
  const faction = players.faction ? factionNamed(players.faction) : undefined;
  const topped = (faction?.starts ?? []).filter((name) =>
    technologies.some((own) => own.extra && own.colour === technologyNamed(name).colour),
  );
  const names = (list: readonly Item[]): string[] => list.flatMap(({ name, count }) => repeated(name, count));
  const absent = items.filter(({ state }) => state === "absent");
  const noneWanted = absent.some(
    ({ list, colour, name }) =>
      list === "owns" && (colour ? asked.wanted.includes(colour) : faction?.starts.includes(name)),
  );
  const noSkips = reading.find("skip").some((own) => own.negated && players.owns(own));
  if (
    noSkips &&
    held.some(({ list, colour, mentions }) => list === "planets" && colour && is(mentions[1], "planetWord"))
  ) {
    reading.doubt("It is not clear which planets have a specialty.");
  }
  const nothingAdded = reading.find(["more", "research"]).some((own) => own.negated && is(scan.governed(own), "tech"));
  const owns = [...(only ? [] : topped), ...names(technologies)];
  const inState = (state: Item["state"]): Item[] => items.filter((item) => item.state === state && !item.colour);
  const theirs = all.filter(({ own, list, colour }) => !own && list === "owns" && !colour);
  const { asker: hasIt, others: haveIt } = whoHasIt(scan, players, all);
  if (hasIt && asked.technology) owns.push(asked.technology);
  const sheetOnly = asked.targets.some((own) => own.clause.role === "stated" && is(own, "unit") && !players.owns(own));
  if (sheetOnly) reading.disregard(["upgrade", "unitUpgrade"], { role: "stated" });
  const [returned, ...moreReturned] = inState("returned").filter(({ list }) => list === "owns");
  if (
    moreReturned.length ||
    items.some(({ state, colour }) => colour && (state === "returned" || state === "purged"))
  ) {
    reading.doubt("Name the one technology that is given up.");
  }
  const othersOwn = [
    ...names(theirs.filter(({ state }) => state !== "absent")),
    ...(haveIt && asked.technology ? [asked.technology] : []),
  ];
  return {
    position: {
      faction: players.faction,
      owns: owns.length || fromStart || noneWanted || (nothingAdded && !only) ? owns : undefined,
      only: only || undefined,
      planets: orNothing(names(held.filter(({ list }) => list === "planets"))) ?? (noSkips ? [] : undefined),
      replacesSeat: LISTS_ALL.test(scan.text) || undefined,
      someoneElse: (!faction && players.isSomeoneElse) || undefined,
      effects: orNothing(names(held.filter(({ list }) => list === "effects"))),
      exhausted: orNothing(
        held.flatMap(({ name, count, state, spent, list, colour }) =>
          list === "owns" && colour ? [] : repeated(name, spent ?? (state === "exhausted" ? count : 0)),
        ),
      ),
      readied: orNothing(inState("readied").map(({ name }) => name)),
      lacks: orNothing([...absent.filter(({ extra }) => !extra), ...soleColours].map(({ name }) => name)),
      synergy: faction ? undefined : statedSynergy(scan),
    },
    othersOwn: theirs.length || haveIt !== undefined || sheetOnly ? othersOwn : undefined,
    purged: orNothing(all.filter(({ state, list }) => state === "purged" && list === "owns").map(({ name }) => name)),
    returned: returned?.name,
    unsure: orNothing(unsure),
    partial: (!only && OPEN_ENDED.test(scan.text)) || undefined,
    offered: orNothing(
      held
        .filter(({ mentions }) =>
          mentions.some((own) => own.clause.role === "asked" && own.start < (asked.targets.at(-1)?.start ?? 0)),
        )
        .map(({ name }) => name),
    ),
  };
}
