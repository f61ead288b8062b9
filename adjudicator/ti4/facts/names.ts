import { editDistance } from "../../../base/edit-distance.js";
import { Failure } from "../../../base/failure.js";
import { foldedWords } from "../../../base/fold.js";
import { addToGroup } from "../../../base/grouped.js";
import { listed, shortened } from "../../../base/phrasing.js";
import type { Thing, ThingKind } from "../../core/technology-judge.js";
import {
  ANOTHER_FACTION,
  BREAKTHROUGH,
  EFFECTS,
  EXPANSIONS,
  FACILITIES,
  FACTIONS,
  isInPlay,
  PLANETS,
  TECHNOLOGIES,
  UNNAMED_PLANETS,
  UNNAMED_TECHNOLOGIES,
  whyNotInPlay,
} from "./catalogue.js";
import type { Planet } from "./schema.js";

const MOST_SUGGESTIONS = 25;
const MOST_CANDIDATES = 6;

type Row = Pick<Planet, "name" | "nicknames" | "expansion" | "removedBy">;

interface Entry extends Thing {
  row: Row;
  /** The words of its name, and of each nickname. */
  spellings: string[][];
  /** It stands for a thing that has not been named, so it is no answer where one must be. */
  standIn: boolean;
}

const NUMERALS = new Map(Object.entries({ i: "1", ii: "2", iii: "3" }));

function wordsOf(text: string): string[] {
  const words = foldedWords(text).map((word, i, all) => (i === all.length - 1 && NUMERALS.get(word)) || word);
  return words[0] === "the" && words.length > 1 ? words.slice(1) : words;
}

/** A faction's breakthrough that has no row of its own is just its breakthrough. */
export const BREAKTHROUGH_NAMES = FACTIONS.flatMap(({ breakthrough }) => breakthrough ?? []).filter(
  (name) => ![...EFFECTS, ...TECHNOLOGIES].some((card) => card.name === name),
);

function entriesOf(kind: ThingKind, rows: readonly Row[], standIn = false): Entry[] {
  return rows.map((row) => {
    const spellings = [row.name, ...row.nicknames, ...(row === BREAKTHROUGH ? BREAKTHROUGH_NAMES : [])].map(wordsOf);
    return { kind, name: row.name, row, spellings, standIn };
  });
}

const ENTRIES = [
  ...entriesOf("faction", FACTIONS),
  ...entriesOf("faction", [ANOTHER_FACTION], true),
  ...entriesOf("technology", TECHNOLOGIES),
  ...entriesOf("technology", UNNAMED_TECHNOLOGIES, true),
  ...entriesOf("planet", [...UNNAMED_PLANETS, ...PLANETS, ...FACILITIES]),
  ...entriesOf("effect", EFFECTS),
  ...entriesOf("expansion", EXPANSIONS),
];

const ENTRIES_BY_KEY = new Map<string, Entry[]>();
for (const entry of ENTRIES) {
  for (const key of new Set(entry.spellings.map((words) => words.join("")))) {
    addToGroup(ENTRIES_BY_KEY, key, entry);
  }
}

/** Each typed word starts a word of the spelling. */
function isBegunBy(spelling: readonly string[], typed: readonly string[]): boolean {
  return (
    spelling.join("").startsWith(typed.join("")) ||
    typed.every((part) => spelling.some((word) => word.startsWith(part)))
  );
}

/** Those within a typo or two, the nearest only. A numeral is never a typo: Cruiser I is not Cruiser II. */
function misspelt(entries: readonly Entry[], typed: readonly string[], slack = 0): Entry[] {
  const key = typed.join("");
  const numeral = (words: readonly string[]): string | undefined => words.join("").match(/\d$/)?.[0];
  const most = (key.length < 5 ? 0 : key.length < 10 ? 1 : 2) + slack;
  const distances = entries.map(({ spellings }) =>
    Math.min(
      ...spellings.map((words) =>
        slack || numeral(words) === numeral(typed) ? editDistance(key, words.join(""), most) : most + 1,
      ),
    ),
  );
  const least = Math.min(most, ...distances);
  return entries.filter((_, i) => distances[i] === least);
}

function candidatesFor(kinds: readonly ThingKind[], typed: readonly string[], standIns: boolean): Entry[] {
  const wanted = (entry: Entry): boolean => kinds.includes(entry.kind) && (standIns || !entry.standIn);
  const exact = (ENTRIES_BY_KEY.get(typed.join("")) ?? []).filter(wanted);
  const kind = kinds.find((first) => exact.some((entry) => entry.kind === first));
  if (kind) return exact.filter((entry) => entry.kind === kind);
  if (typed.join("").length < 4) return [];
  const entries = ENTRIES.filter(wanted);
  const begun = entries.filter(({ spellings }) => spellings.some((spelling) => isBegunBy(spelling, typed)));
  return begun.length ? begun : misspelt(entries, typed);
}

interface NameOptions {
  /** Refuse what these expansions do not have. */
  expansions?: string[];
  /** Accept "blue" for a technology. */
  standIns?: boolean;
}

/** "Saudor with Propulsion Research Facility" is one planet. */
const ATTACHED = /^(.+?)\s*(?:\bwith\b(?: an?| the)?|[+(])\s*(.+?)\)?$/i;

export const withFacility = (planet: string, facility: string): string => `${planet} with ${facility}`;

function attachedPlanet(typed: string): Thing | undefined {
  const [, planet = "", attachment = ""] = ATTACHED.exec(typed) ?? [];
  const [host, ...otherHosts] = candidatesFor(["planet"], wordsOf(planet), false);
  const words = wordsOf(attachment);
  const [facility, ...others] = candidatesFor(
    ["planet"],
    words.includes("facility") ? words : [...words, "facility"],
    false,
  );
  const fits = PLANETS.some((row) => row === host?.row) && FACILITIES.some((row) => row === facility?.row);
  if (!host || !facility || !fits || otherHosts.length || others.length) return undefined;
  return { kind: "planet", name: withFacility(host.name, facility.name) };
}

function unknownName(kinds: readonly ThingKind[], typed: string): Failure {
  const words = wordsOf(typed);
  const entries = ENTRIES.filter((entry) => kinds.includes(entry.kind) && !entry.standIn);
  const begun = entries.filter(({ name }) => words.length > 0 && isBegunBy(wordsOf(name), words));
  const near = (begun.length ? begun : misspelt(entries, words, 2)).slice(0, MOST_CANDIDATES);
  const basic = words.at(-1) === "1" && near.some(({ name }) => name.endsWith(" II"));
  const names = near.map(({ name }) => name);
  return new Failure(
    "unknown-name",
    [
      `No ${kinds[0]} is called "${shortened(typed, 60)}".`,
      ...(basic ? ["A unit printed on a faction sheet is not a technology."] : []),
      near.length ? `Did you mean ${listed(names, "or")}?` : "Check the spelling, or pick one of the suggestions.",
    ].join(" "),
  );
}

/** Where a name is that of several kinds of thing, the first of `kinds` wins. */
export function resolveName(kinds: readonly ThingKind[], typed: string, options: NameOptions = {}): Thing {
  const attached = kinds.includes("planet") && /with|[+(]/i.test(typed) ? attachedPlanet(typed) : undefined;
  if (attached) return attached;
  const all = candidatesFor(kinds, wordsOf(typed), options.standIns ?? false);
  const inPlay = all.filter(({ row }) => isInPlay(row, options.expansions));
  const [entry] = inPlay;
  if (inPlay.length > 1) {
    const names = inPlay.slice(0, MOST_CANDIDATES).map(({ name }) => name);
    const choices = listed(inPlay.length > MOST_CANDIDATES ? [...names, "others"] : names, "or");
    throw new Failure("ambiguous-name", `"${shortened(typed, 60)}" could be ${choices}. Which did you mean?`);
  }
  const repeatable = UNNAMED_PLANETS.some((row) => row === entry?.row);
  if (entry) return { kind: entry.kind, name: entry.name, ...(repeatable ? { repeatable } : {}) };
  throw all[0] ? new Failure("not-in-play", whyNotInPlay(all[0].row, options.expansions)) : unknownName(kinds, typed);
}

export function suggestNames(kinds: readonly ThingKind[], typed: string, expansions?: string[]): string[] {
  const words = wordsOf(typed);
  const key = words.join("");
  const entries = ENTRIES.filter(
    (entry) => kinds.includes(entry.kind) && !entry.standIn && isInPlay(entry.row, expansions),
  );
  const ranked = [
    ...entries.filter(({ spellings }) => spellings.some((spelling) => spelling.join("") === key)),
    ...entries.filter(({ spellings }) => spellings[0]?.join("").startsWith(key)),
    // "Carrier I" is on its way to "Carrier II", so the words count as they were typed too.
    ...entries.filter(
      ({ name, spellings }) =>
        spellings.some((spelling) => isBegunBy(spelling, words)) || isBegunBy(foldedWords(name), foldedWords(typed)),
    ),
  ];
  const found = ranked.length ? ranked : misspelt(entries, words, 1);
  return [...new Set(found.map(({ name }) => name))].slice(0, MOST_SUGGESTIONS);
}

/** The planet of a full name, as a new object, since a position can hold two of "Red specialty". */
export function planetNamed(name: string): Planet {
  const facility = FACILITIES.find((row) => name.endsWith(row.name));
  const hostName = facility ? name.slice(0, -withFacility("", facility.name).length) : name;
  const host = [...PLANETS, ...UNNAMED_PLANETS].find((row) => row.name === hostName);
  const specialties = host?.specialties.length || !facility ? (host?.specialties ?? []) : [facility.specialty];
  return { name, nicknames: [], specialties, expansion: facility?.expansion ?? host?.expansion };
}
