import { z } from "zod";
import { Failure } from "../base/failure.js";
import { dataFolderOf, type Environment } from "../base/settings.js";

export interface Settings {
  token: string;
  apiUrl?: string;
  dataFolder: string;
  /** Without it, Discord says how many shards there are, and this process runs them all. */
  shards?: { ids: number[]; count: number };
  memberLimit: number;
  serverLimit: number;
  logLevel: string;
  health?: { port: number; host: string };
}

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(least, error).max(most, error));
}

const LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const schema = z.object({
  DISCORD_TOKEN: z
    .string("is not set. Put the bot's token in it, or in a .env file: docs/discord-setup.md shows where to get one")
    .transform((token) => token.replace(/^Bot\s+/i, ""))
    .pipe(z.string().regex(/^[!-~]+$/, "holds a space or a character that no token has. Copy it again")),
  DISCORD_API_URL: z.url({ protocol: /^https?$/, error: "must be an http or https address" }).optional(),
  TABLEJUDGE_SHARDS: z
    .string()
    .regex(/^\d{1,5}(-\d{1,5})?$/, "must be a shard or a range, such as 0-3")
    .optional(),
  TABLEJUDGE_SHARD_COUNT: wholeNumber(1, 10_000).optional(),
  TABLEJUDGE_MEMBER_LIMIT: wholeNumber(0, 1_000_000).default(300),
  TABLEJUDGE_SERVER_LIMIT: wholeNumber(0, 1_000_000).default(3_000),
  TABLEJUDGE_LOG_LEVEL: z.enum(LEVELS, `must be one of ${LEVELS.join(", ")}`).default("info"),
  TABLEJUDGE_HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  TABLEJUDGE_HEALTH_HOST: z.string().default("127.0.0.1"),
});

function shardsOf(range: string | undefined, count: number | undefined): Settings["shards"] {
  if (count === undefined) {
    if (range === undefined) return undefined;
    throw new Failure("settings", "TABLEJUDGE_SHARDS needs TABLEJUDGE_SHARD_COUNT, the total over all hosts.");
  }
  const [first = 0, last = first] = range?.split("-").map(Number) ?? [0, count - 1];
  if (first > last || last >= count) {
    throw new Failure("settings", `TABLEJUDGE_SHARDS must run upwards within 0-${count - 1}, as there are ${count}.`);
  }
  return { ids: Array.from({ length: last - first + 1 }, (_, index) => first + index), count };
}

/** A setting that is empty counts as not set. */
export function readSettings(environment: Environment): Settings {
  const given = Object.keys(schema.shape).map((name) => [name, environment[name]?.trim() || undefined]);
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (!data) {
    throw new Failure("settings", error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`).join(" "));
  }
  const port = data.TABLEJUDGE_HEALTH_PORT;
  return {
    token: data.DISCORD_TOKEN,
    apiUrl: data.DISCORD_API_URL?.replace(/(\/v\d+)?\/*$/, ""),
    dataFolder: dataFolderOf(environment),
    shards: shardsOf(data.TABLEJUDGE_SHARDS, data.TABLEJUDGE_SHARD_COUNT),
    memberLimit: data.TABLEJUDGE_MEMBER_LIMIT,
    serverLimit: data.TABLEJUDGE_SERVER_LIMIT,
    logLevel: data.TABLEJUDGE_LOG_LEVEL,
    health: port === undefined ? undefined : { port, host: data.TABLEJUDGE_HEALTH_HOST },
  };
}
