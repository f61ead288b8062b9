import type { Member } from "../../test/stand-in/member.js";
import type { Stage } from "../../test/stand-in/stage.js";
import { seededPicker } from "../../test/support/seeded.js";
import { terminal } from "./measured-bot.js";

const FACTIONS = [
  "Sol",
  "Jol-Nar",
  "Hacan",
  "Muaat",
  "Nekro",
  "Xxcha",
  "Saar",
  "Arborec",
  "Yssaril",
  "Mentak",
  "Naalu",
];
const TECHNOLOGIES = [
  "War Sun",
  "Gravity Drive",
  "Carrier II",
  "Fleet Logistics",
  "Assault Cannon",
  "Hyper Metabolism",
  "Dreadnought II",
  "Transit Diodes",
  "Light/Wave Deflector",
];
const COLOURS = ["red", "blue", "green", "yellow"];

export interface Entry {
  address: string;
  title: string | null;
  text: string;
}

/** One thing that a member does. */
export type Errand = (member: Member) => Promise<unknown>;

export async function entriesOf(stage: Stage): Promise<Entry[]> {
  const lines = (await terminal(stage, "sections", "--game", "ti4")).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** Of 20 errands: 6 look-ups, 5 completions, 4 searches, 3 questions and 2 research checks, drawn from the whole book. */
export function mixedErrands(entries: Entry[]): () => Errand {
  const pick = seededPicker(0);
  const titles = entries.flatMap(({ title }) => title ?? []);
  const wordLists = entries.map(({ text }) => text.match(/[a-z]{4,}/gi) ?? []).filter((words) => words.length > 5);
  const words = (count: number, from = pick(wordLists)): string =>
    Array.from({ length: count }, () => pick(from)).join(" ");
  const run =
    (command: string, options: Record<string, string>): Errand =>
    (member) =>
      member.run(command, options);
  const complete =
    (typed: string): Errand =>
    (member) =>
      member.suggest("rule", "ref", typed);
  const kinds: [share: number, make: () => Errand][] = [
    [4, () => run("rule", { ref: pick(entries).address })],
    [2, () => run("rule", { ref: pick(titles) })],
    [5, () => complete(pick(titles).slice(0, pick([2, 3, 4, 6, 9])))],
    [4, () => run("search", { query: words(3) })],
    [
      2,
      () =>
        run("ask", { question: `Can ${pick(FACTIONS)} research ${pick(TECHNOLOGIES)} with a ${pick(COLOURS)} skip?` }),
    ],
    [1, () => run("ask", { question: `What happens with ${words(4)}?` })],
    [2, () => run("research", { faction: pick(FACTIONS), technology: pick(TECHNOLOGIES), planets: pick(COLOURS) })],
  ];
  const makers = kinds.flatMap(([share, make]) => Array.from({ length: share }, () => make));
  return () => pick(makers)();
}

/** The same mix, drawn again and again from a fixed number of errands, as when many tables ask about the same rules. */
export function repeatedErrands(entries: Entry[], distinct: number): () => Errand {
  const errands = Array.from({ length: distinct }, mixedErrands(entries));
  const pick = seededPicker(0);
  return () => pick(errands);
}

export interface Run {
  answered: number;
  /** Late, or refused by the stand-in. */
  missed: number;
  perSecond: number;
  /** Until the first answer. */
  medianMs: number;
  p99Ms: number;
  slowestMs: number;
}

const IN_FLIGHT = 32;

/** Keeps 32 errands in flight, each for the next member in turn, for as long as `goOn` says. */
export async function drive(
  members: Member[],
  nextErrand: () => Errand,
  goOn: (sent: number) => boolean,
): Promise<Run> {
  const waits: number[] = [];
  let sent = 0;
  let missed = 0;
  const started = performance.now();
  const lane = async (): Promise<void> => {
    while (goOn(sent)) {
      const member = members[sent++ % members.length] as Member;
      try {
        await nextErrand()(member);
        waits.push(member.last?.firstMs ?? 0);
      } catch (thrown) {
        if (missed++ === 0) console.error(String(thrown));
      }
    }
  };
  await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  const perSecond = (waits.length * 1000) / (performance.now() - started);
  waits.sort((a, b) => a - b);
  const at = (share: number): number => waits[Math.floor((waits.length - 1) * share)] ?? 0;
  return { answered: waits.length, missed, perSecond, medianMs: at(0.5), p99Ms: at(0.99), slowestMs: at(1) };
}

export function printTable(rows: Record<string, object>): void {
  const rounded = (row: object): object =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, Number(value.toFixed(value < 10 ? 2 : 0))]));
  console.table(Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, rounded(row)])));
}
