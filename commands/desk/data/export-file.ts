import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { shortened } from "../../../base/phrasing.js";
import { recordsOf } from "../../../community/archive.js";
import { recordsSchema } from "../../../community/archive-format.js";
import type { Server } from "../../../community/community.js";
import { formatBytes } from "../../../rules-index/limits.js";
import { booksSchema, exportBooks } from "../../../rules-index/store/server-books.js";
import type { App } from "../../app.js";
import type { Upload } from "../../framework/options.js";

const FORMAT = "tablejudge-export";
const VERSION = 1;
const MB = 1024 * 1024;
/** Unpacked. The bot works on a file for Discord while it serves others, so that limit is the lower. */
export const MOST_BYTES = { discord: 32 * MB, terminal: 500 * MB };

const header = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const exportSchema = recordsSchema.extend({ ...header.shape, books: booksSchema });

export type Export = z.output<typeof exportSchema>;

export function exportOf({ database }: App, server: Server): Export {
  return database.snapshot(() => ({
    format: FORMAT,
    version: VERSION,
    ...recordsOf(server),
    books: exportBooks(database, server.id),
  }));
}

function refusal(file: Upload, reason: string, code = "bad-export"): Failure {
  return new Failure(code, `${shortened(file.name, 80)} ${reason} Nothing was imported.`);
}

async function textOf(file: Upload, mostBytes: number): Promise<string> {
  const tooLarge = refusal(
    file,
    `is over the limit of ${formatBytes(mostBytes)}, unpacked. The bot's operator can import up to ${formatBytes(MOST_BYTES.terminal)} with: tablejudge data import FILE --server ID.`,
    "too-large",
  );
  if (file.size > mostBytes) throw tooLarge;
  let bytes = await file.read();
  if (bytes[0] === 0x1f && bytes[1] === 0x8b) {
    bytes = await promisify(gunzip)(bytes, { maxOutputLength: mostBytes }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ERR_BUFFER_TOO_LARGE"
        ? tooLarge
        : refusal(file, "is damaged, and cannot be unpacked. Export it again.");
    });
  }
  // An editor may have saved it as UTF-16, or put a mark before UTF-8. Any other encoding would change members' words.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refusal(file, "is not UTF-8 text. Give the JSON file as /data export made it.");
  }
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readExport(file: Upload, atTerminal: boolean): Promise<Export> {
  const json = jsonOf(await textOf(file, MOST_BYTES[atTerminal ? "terminal" : "discord"]));
  const version = header.safeParse(json).data?.version;
  if (version === undefined)
    throw refusal(file, "is not an export, or is cut short. Give the JSON file that /data export makes.");
  if (version > VERSION)
    throw refusal(file, "is from a newer tablejudge. The bot's operator needs to upgrade this one.");
  const parsed = exportSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw refusal(file, `has a fault at ${issue?.path.join(".")}: ${issue?.message}. Mend it, or export it again.`);
}
