import { type DestinationStream, type Logger, pino } from "pino";
import type { Settings } from "./settings.js";

export type Log = Logger;

/** Shorter values are numbers and flags, and removing them would only garble the message. */
const SHORTEST_SECRET = 4;

export function createLog({ logLevel, token }: Settings, destination: DestinationStream): Log {
  return pino(
    {
      level: logLevel,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      hooks: { streamWrite: (line) => (token.length > 8 ? line.replaceAll(token, "[token]") : line) },
    },
    destination,
  );
}

/**
 * Only these fields are logged, because discord.js's errors also carry the request's address and body. An error's
 * message can quote its input, so what the member typed is taken out.
 */
export function describeError(thrown: unknown, typed: string[] = []): object {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const message = typed
    .filter((text) => text.length >= SHORTEST_SECRET)
    .reduce((text, secret) => text.replaceAll(secret, "[removed]"), error.message);
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    message,
    stack: error.stack?.match(/(?<=^ {4}at ).*/gm)?.slice(0, 8),
  };
}
