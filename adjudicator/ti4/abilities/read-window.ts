import type { Clause } from "../../reader/clauses.js";
import { ASKED, type Reading, STATED } from "../../reader/reading.js";
import { type Mention, means } from "../../reader/tagging.js";
import { hasWords } from "../../reader/word-order.js";
import { labelOf } from "./parties.js";
import { type Person, peopleIn, personBefore, SOMEONE } from "./people.js";
import { TIMING_WORDS } from "./timing.js";
import { PHASES, type Window } from "./turn-order.js";

const ROLES = { "active player": "the active player", speaker: "the speaker" } as const;

/** "Ann is the speaker", "the speaker is Ann", "Ann (active)". */
function holderOf(reading: Reading, people: readonly Person[], role: Mention): Person | undefined {
  const words = (from: number, to: number): string =>
    reading.tagged.tokens
      .slice(from, to)
      .map(({ word }) => word)
      .join(" ");
  const before = personBefore(people, role);
  const said = before && words(before.end, role.start);
  if (
    said !== undefined &&
    /^(\d+ )?(\(|,? ?(who )?(is|am|are|as|being))?( ?(not|also|still|currently|now|the))*$/.test(said)
  )
    return before;
  const after = people.find(({ start }) => start >= role.end);
  if (after && /^(is|:|\(|)$/.test(words(role.end, after.start))) return after;
  return said !== undefined && /\b(and|but) (is|am)( not)?( the)?$|^(has|have|hold|holds)( the)?$|^\(.*,$/.test(said)
    ? before
    : undefined;
}

/** Who has a role. One that is mentioned with no name, as in "the speaker has a card too", becomes a player itself. */
function readRole(reading: Reading, people: Person[], role: keyof typeof ROLES): string | undefined {
  const mentions = reading.find(role).filter(({ unsure }) => !unsure);
  reading.use(...reading.find(role));
  const stated = mentions.filter(({ negated }) => !negated);
  const holders = new Set(stated.flatMap((mention) => holderOf(reading, people, mention)?.name ?? []));
  if (holders.size > 1) reading.doubt(`It is not clear who ${ROLES[role]} is.`);
  const alone = new Set(people.map(({ name }) => name)).size < 2;
  const standsAlone = stated.some(({ start, end, clause }) => {
    const isSubject = start === clause.start && /^(has|had|is|wants)$/.test(reading.wordAt(end));
    return isSubject || (reading.wordAt(start - 1) === "the" && !/^(is|am)$/.test(reading.wordAt(start - 2)));
  });
  const [name = (alone && mentions.length) || standsAlone ? ROLES[role] : undefined] = holders;
  if (!name) return undefined;
  // "Ann is the speaker and I'm not."
  const denials = reading.find("negation", STATED).filter(({ end, clause }) => end === clause.end);
  reading.passOver(
    ...denials.filter(
      (not) =>
        personBefore(people, not)?.name !== name &&
        stated.some(({ clause }) => clause.sentence === not.clause.sentence),
    ),
  );
  const unnamed = mentions.filter((mention) => mention.negated || !holderOf(reading, people, mention));
  people.push(...unnamed.map(({ start, end, clause }) => ({ name, start, end, clause })));
  people.sort((a, b) => a.start - b.start);
  return name;
}

/** "It's my turn", "on Bob's turn". */
function onTurn(reading: Reading, people: readonly Person[]): string | undefined {
  const { tokens } = reading.tagged;
  const own = people.filter(
    ({ start, end, clause }) =>
      clause.role === "stated" &&
      /^(turn|tactical)$/.test(tokens[end]?.word ?? "") &&
      /^(is|its|on|during|,)$/.test(tokens[start - 1]?.word ?? ","),
  );
  return own.length === 1 ? own[0]?.name : undefined;
}

function readInitiative(reading: Reading, people: readonly Person[]): string[] | undefined {
  const { tokens } = reading.tagged;
  const entries = reading.find("number").flatMap((number) => {
    const spelt = /^\D/.test(number.text) && !reading.has("initiative", { before: number, within: 1 });
    const counts =
      spelt ||
      /^(of|play|abilit|card)/.test(tokens[number.end]?.word ?? "") ||
      /^(all|us)$/.test(tokens[number.start - 1]?.word ?? "");
    const owner = personBefore(people, number);
    if (counts || owner) reading.use(number);
    return counts || !owner || number.unsure ? [] : [{ name: owner.name, amount: number.amount }];
  });
  if (new Set(entries.map(({ name }) => name)).size < entries.length)
    reading.doubt("It is not clear whose initiative is which.");
  return entries.length ? entries.map(({ name, amount }) => `${name} ${amount}`) : undefined;
}

/** The longest plain list of players, where the question speaks of seats. */
function seatsListed(reading: Reading, people: readonly Person[]): Person[] {
  if (!reading.has("clockwise")) return [];
  const runs: Person[][] = [];
  for (const [i, person] of people.entries()) {
    const between = reading.tagged.tokens
      .slice(people[i - 1]?.end, person.start)
      .map(({ word }) => word)
      .join(" ");
    const repeated = runs.at(-1)?.some(({ name }) => name === person.name);
    if (i && !repeated && /^(\( .* \))? ?[,/-]? ?(and|then|and then)?$/.test(between)) runs.at(-1)?.push(person);
    else runs.push([person]);
  }
  const [longest = []] = runs.toSorted((a, b) => b.length - a.length);
  return longest.length > 2 ? longest : [];
}

/** "I sit left of the speaker" or "on the speaker's right" places one player, which is enough if there is one other. */
function seatsBeside(
  reading: Reading,
  people: readonly Person[],
  speaker: string,
  players: readonly string[],
): string[] | undefined {
  const [side] = reading.take(["to the left", "to the right"], { role: "stated" });
  if (!side) return undefined;
  const inClause = people.filter(({ clause }) => clause === side.clause);
  const owner = inClause.find(({ end }) => end === side.start);
  const anchor = owner ?? inClause.find(({ start }) => start >= side.end);
  const neighbour = inClause.findLast((person) => person.end <= side.start && person !== owner)?.name;
  const others = players.filter((player) => player !== speaker && player !== neighbour);
  if (anchor?.name !== speaker || !neighbour || others.length !== 1) return undefined;
  return means(side, "to the left") ? [speaker, neighbour, ...others] : [speaker, ...others, neighbour];
}

/** Those who are said to have an ability to resolve, or else everyone named. "Both" of three is unknown. */
function contenders(reading: Reading, people: readonly Person[], seats: readonly Person[]): string[] | undefined {
  const { clauses, tokens } = reading.tagged;
  const saying = reading
    .find(["want", "ability", "window", "trigger"])
    .map(({ clause }) => clause)
    .filter(({ role }) => role === "stated");
  // "Pat and I both want ..." is split before its "and".
  const wanting = clauses.filter(
    (clause, i) =>
      saying.includes(clause) ||
      (saying.includes(clauses[i + 1] as Clause) &&
        tokens[clause.end]?.word === "and" &&
        clause.end - clause.start === 1),
  );
  const named = new Set(
    people.filter((person) => wanting.includes(person.clause) && !seats.includes(person)).map(({ name }) => name),
  );
  const everyone = [...new Set(people.map(({ name }) => name))];
  const byName = everyone.filter((name) => !Object.values<string>(ROLES).includes(name));
  if (byName.length === 2 && reading.has("both")) return byName;
  const all = wanting.some((clause) =>
    tokens.slice(clause.start, clause.end).some(({ word }) => /^(all|everyone|everybody)$/.test(word)),
  );
  if (named.size > 1 && !all && !reading.has(TIMING_WORDS)) return [...named];
  if (everyone.length > 2 && reading.has("both")) return undefined;
  return everyone.length > 1 ? everyone : [...everyone, SOMEONE];
}

function readTimings(reading: Reading, people: readonly Person[]): string[] | undefined {
  const words = reading.find(TIMING_WORDS);
  if (!words.length || labelOf(words, TIMING_WORDS)) return undefined;
  return words.map((word) => `${personBefore(people, word)?.name} ${labelOf([word], TIMING_WORDS)}`);
}

export function readPhase(reading: Reading): Window["phase"] | undefined {
  const phase = reading.oneOf(PHASES);
  const onlyAction =
    (reading.has("active player") || hasWords(reading.tagged, /\btactical action\b/)) &&
    !reading.has("speaker") &&
    !reading.find(["phase", "unsure"]).length;
  return phase ?? (onlyAction ? "action phase" : undefined);
}

/** The table as the question describes it, and the players that its main clause names. */
export function readWindow(reading: Reading): { window: Partial<Window>; asked: Person[]; people: Person[] } {
  const people = peopleIn(reading);
  const active = readRole(reading, people, "active player") ?? onTurn(reading, people);
  const speaker = readRole(reading, people, "speaker");
  const seats = seatsListed(reading, people);
  // In "clockwise from the speaker it is Ann, Bob and me" the count starts at the list's head, whoever is the speaker.
  const head = speaker === ROLES.speaker && !seats.some(({ name }) => name === speaker) ? [speaker] : [];
  const fromSpeaker = reading.find("speaker").some((role) => reading.has("clockwise", { before: role, within: 2 }));
  const players = contenders(reading, people, seats);
  const around = seats.length || !speaker ? undefined : seatsBeside(reading, people, speaker, players ?? []);
  const window = {
    phase: readPhase(reading),
    players,
    timings: readTimings(reading, people),
    active,
    initiative: readInitiative(reading, people),
    speaker,
    seating: seats.length ? [...(fromSpeaker ? head : []), ...seats.map(({ name }) => name)] : around,
  };
  const asked = people.filter(({ clause }) => clause.role === ASKED.role);
  return {
    window,
    people,
    asked: asked.filter(({ name }, i) => asked.findIndex((other) => other.name === name) === i),
  };
}
