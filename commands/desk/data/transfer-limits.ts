import { Failure } from "../../../base/failure.js";
import { shortened } from "../../../base/phrasing.js";
import { formatBytes } from "../../../rules-index/limits.js";

const MB = 1024 * 1024;
/** Unpacked. The bot works on a file for Discord while it serves others, so that limit is the lower. */
export const MOST_BYTES = { discord: 32 * MB, terminal: 500 * MB };
/** What Discord takes for one file on any server. */
export const SENDABLE_BYTES = 10 * MB;
export const PLAIN_BYTES = SENDABLE_BYTES / 2;

export function refusal(file: { name: string }, reason: string, code = "bad-export"): Failure {
  return new Failure(code, `${shortened(file.name, 80)} ${reason} Nothing was imported.`);
}

export function overLimit(file: { name: string }, mostBytes: number): Failure {
  return refusal(
    file,
    `is over the limit of ${formatBytes(mostBytes)}, unpacked. The bot's operator can import up to ${formatBytes(MOST_BYTES.terminal)} with: tablejudge data import FILE --server ID.`,
    "too-large",
  );
}
