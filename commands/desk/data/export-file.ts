import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { recordsOf } from "../../../community/archive.js";
import { recordsSchema } from "../../../community/archive-format.js";
import { Community } from "../../../community/community.js";
import { booksSchema, exportBooks } from "../../../rules-index/store/server-books.js";
import type { Database } from "../../../storage/database.js";
import type { View } from "../../framework/view.js";
import { rulingsMarkdown } from "./markdown.js";
import { overLimit, PLAIN_BYTES, refusal } from "./transfer-limits.js";

const FORMAT = "tablejudge-export";
const VERSION = 1;

const header = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const exportSchema = recordsSchema.extend({ ...header.shape, books: booksSchema });

type Export = z.output<typeof exportSchema>;
type File = NonNullable<View["files"]>[number];

export interface Offered {
  name: string;
  bytes: Uint8Array;
  /** The most that it may unpack into. */
  mostBytes: number;
}

export function exportFiles(database: Database, serverId: string, { mayPack }: { mayPack: boolean }): File[] {
  const exported: Export = database.snapshot(() => ({
    format: FORMAT,
    version: VERSION,
    ...recordsOf(new Community(database).of(serverId)),
    books: exportBooks(database, serverId),
  }));
  const fileOf = (ending: string, text: string, description: string): File => {
    const name = `tablejudge-${serverId}${ending}`;
    const bytes = Buffer.from(text);
    if (!mayPack || bytes.length <= PLAIN_BYTES) return { name, bytes, description };
    return { name: `${name}.gz`, bytes: gzipSync(bytes), description };
  };
  return [
    fileOf(".json", JSON.stringify(exported, null, 1), "Everything, for /data import"),
    fileOf("-rulings.md", rulingsMarkdown(exported), "The rulings and house rules, to read"),
  ];
}

function unpacked(file: Offered): Uint8Array {
  const { bytes, mostBytes } = file;
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: mostBytes });
  } catch (error) {
    throw (error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE"
      ? overLimit(file, mostBytes)
      : refusal(file, "is damaged, and cannot be unpacked. Export it again.");
  }
}

function textOf(file: Offered): string {
  const bytes = unpacked(file);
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

export function readExport(file: Offered): Export {
  const json = jsonOf(textOf(file));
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
