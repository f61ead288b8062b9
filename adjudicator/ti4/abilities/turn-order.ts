import { z } from "zod";
import { nameKey } from "../../../base/fold.js";
import { listed } from "../../../base/phrasing.js";
import { needs, open, remark, type Step } from "../../core/step.js";
import { TIMING_WORDS } from "./timing.js";

export const PHASES = ["action phase", "strategy phase", "agenda phase", "status phase"] as const;
export const STATUS_PHASE = open(
  "These rules give an order for the action, strategy and agenda phases, and none for the status phase.",
  "1.19",
  "1.20",
);

const name = z.string().trim().min(1).max(60);
const names = z.array(name).max(12);

export const windowFacts = {
  phase: z.enum(PHASES).describe("Which phase is it?"),
  players: names.min(1).describe("Who wants to resolve an ability? Part the names with commas."),
  timings: names
    .optional()
    .describe('If their timing words differ, which has each? Such as "Ann when, Bob after".')
    .meta({ label: "Timing words" }),
  active: name.describe("Who is the active player?").meta({ label: "Active player" }),
  initiative: names.describe(
    "What is each one's initiative number, the active player's too? Such as \"Ann 6, Bob 2\".",
  ),
  speaker: name.describe("Who is the speaker?"),
  seating: names.describe("How do they sit, clockwise, the speaker included?").meta({ label: "Seats, clockwise" }),
  last: name.optional().describe("Who has just resolved an ability?").meta({ label: "Just resolved" }),
};

export type Window = z.output<z.ZodObject<typeof windowFacts>>;

/** `order` is absent where the steps say why there is none. */
export interface Sequence {
  order?: string[];
  steps: Step[];
}

export function ruleFor(phase: Window["phase"]): string {
  return phase === "action phase" ? "1.19" : "1.20";
}

export function isSame(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** The 6 of "Ann 6", or the "when" of "Bob: when". */
function entryOf(entries: readonly string[], player: string): string | undefined {
  const pairs = entries.map((entry) => entry.match(/^(.*?)[\s:=(]+(\w+)\)?$/) ?? []);
  return pairs.find(([, owner = ""]) => isSame(owner, player))?.[2]?.toLowerCase();
}

function placeOf(window: Window, player: string): number | undefined {
  if (window.phase === "action phase") {
    const entry = entryOf(window.initiative, player) ?? "";
    return /^\d+$/.test(entry) ? Number(entry) : undefined;
  }
  const seat = window.seating.findIndex((seated) => isSame(seated, player));
  return seat < 0 ? undefined : seat;
}

/** The players in turn from `lead`. Numbers and seats are read only where they can change the order. */
function inTurn(window: Window, players: readonly string[], lead: string): Sequence {
  const leader = players.filter((player) => isSame(player, lead));
  const rest = players.filter((player) => !isSame(player, lead));
  if (rest.length < 2) return { order: [...leader, ...rest], steps: [] };
  const byInitiative = window.phase === "action phase";
  const places = new Map([lead, ...rest].map((player) => [player, placeOf(window, player)]));
  const unplaced = [...places.keys()].filter((player) => places.get(player) === undefined);
  const fact = byInitiative ? "initiative" : "seating";
  if (unplaced.length)
    return {
      steps: [
        needs({ fact }, `Give the ${fact} of everyone: it is missing for ${listed(unplaced)}.`, ruleFor(window.phase)),
      ],
    };
  if (new Set(places.values()).size < places.size)
    return { steps: [needs({ fact }, "No two players share an initiative number. What is each one's?", "1.19")] };
  const place = (player: string): number => places.get(player) ?? 0;
  const sorted = rest.toSorted((a, b) => place(a) - place(b));
  const wrapped = sorted.filter((player) => place(player) < place(lead));
  const implied = remark("Going on from the highest initiative to the lowest is implied, not spelt out.", "1.19");
  return {
    order: [...leader, ...sorted.slice(wrapped.length), ...wrapped],
    steps: byInitiative && wrapped.length ? [implied] : [],
  };
}

function byTiming(window: Window): string[][] | undefined {
  const players = window.players.filter((player, i, all) => all.findIndex((other) => isSame(other, player)) === i);
  const { timings } = window;
  if (!timings?.length) return [players];
  const groups = TIMING_WORDS.map((word) => players.filter((player) => entryOf(timings, player) === word));
  const owners = new Set(timings.map((entry) => nameKey(entry.replace(/\w+\)?$/, ""))));
  return groups.flat().length === players.length && owners.size === timings.length
    ? groups.filter((group) => group.length)
    : undefined;
}

/** The order of one time round. With `firstOnly`, only its first place can be relied on, and less is asked. */
export function sequenceOf(window: Window, { firstOnly = false } = {}): Sequence {
  const groups = byTiming(window);
  if (!groups)
    return {
      steps: [needs({ fact: "timings" }, 'Give each player one timing word: "before", "when" or "after".', "1.16")],
    };
  const steps =
    groups.length > 1
      ? [remark('For one event, "before" resolves first, then "when", then "after".', "1.14", "1.15", "1.16")]
      : [];
  const order: string[] = [];
  for (const group of firstOnly ? groups.slice(0, 1) : groups) {
    if (group.length === 1 && groups.length > 1) {
      order.push(...group);
      continue;
    }
    if (window.phase === "status phase") return { steps: [STATUS_PHASE] };
    const byInitiative = window.phase === "action phase";
    const lead = byInitiative ? window.active : window.speaker;
    const opens = firstOnly && group.some((player) => isSame(player, lead));
    const turn = opens ? { order: [lead], steps: [] } : inTurn(window, group, lead);
    const basis = byInitiative
      ? `in initiative order, from the active player (${lead})`
      : `clockwise, from the speaker (${lead})`;
    const said = remark(`In the ${window.phase}, players take turns ${basis}.`, ruleFor(window.phase));
    steps.push(...(steps.some(({ text }) => text === said.text) ? [] : [said]), ...turn.steps);
    if (!turn.order) return { steps };
    order.push(...turn.order);
  }
  return { order, steps };
}
