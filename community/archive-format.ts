import { z } from "zod";
import { DISPUTE_STATUSES } from "./disputes.js";
import { RULING_ACTIONS } from "./rulings.js";
import { SETTING_NAMES } from "./settings.js";
import { LONGEST, MOST_CITATIONS } from "./text-limits.js";

const id = z.string().min(1).max(100);
const number = z.int().min(1).max(1_000_000_000);
const instant = z.iso.datetime().transform((text) => new Date(text).toISOString());
const text = (longest: number): z.ZodString => z.string().min(1).max(longest);
const names = z.array(id).max(500);

const citation = z.object({
  game: id,
  address: z.string().min(1),
  document: z.string(),
  edition: z.string(),
  authority: id,
  title: z.string().nullable(),
  words: z.string(),
});

const revision = z.object({
  action: z.enum(RULING_ACTIONS),
  question: text(LONGEST.question),
  answer: text(LONGEST.answer),
  reason: text(LONGEST.reason).nullable(),
  citations: z.array(citation).max(MOST_CITATIONS),
  judgeId: id.nullable(),
  at: instant,
});

const dispute = z.object({
  number,
  key: id,
  game: id,
  channelId: id,
  askerId: id.nullable(),
  question: text(LONGEST.question),
  finding: z.object({
    verdict: id,
    answer: z.string(),
    steps: z.array(z.string()),
    facts: z.array(z.string()),
    cited: z.array(citation).max(MOST_CITATIONS),
    near: z.array(citation).max(MOST_CITATIONS),
  }),
  pinged: z.boolean(),
  openedAt: instant,
  status: z.enum(DISPUTE_STATUSES),
  closerId: id.nullable(),
  closedAt: instant.nullable(),
  rulingNumber: number.nullable(),
});

const seat = z.object({
  userId: id.nullable(),
  faction: id,
  technologies: names,
  planets: names,
  exhausted: names,
  effects: names,
  choosing: z.boolean(),
});

const move = z.object({ game: id, seats: z.array(seat), summary: z.string(), at: instant, undoable: z.boolean() });

/** A server's records as its export holds them. docs/stored-data.md describes each part. */
export const recordsSchema = z.object({
  server: id,
  lastNumbers: z.object({
    ruling: number.or(z.literal(0)),
    houseRule: number.or(z.literal(0)),
    dispute: number.or(z.literal(0)),
  }),
  settings: z.array(z.object({ name: z.enum(SETTING_NAMES), scope: z.string().max(100), value: z.string().max(1000) })),
  rulings: z.array(z.object({ number, game: id, history: z.array(revision).min(1) })),
  houseRules: z.array(
    z.object({ number, citation, text: text(LONGEST.houseRule), judgeId: id.nullable(), at: instant }),
  ),
  disputes: z.array(dispute),
  tables: z.array(z.object({ channelId: id, moves: z.array(move) })),
});

export type Records = z.output<typeof recordsSchema>;
