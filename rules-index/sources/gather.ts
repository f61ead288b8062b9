import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Failure, messageOf } from "../../base/failure.js";
import type { SourceFile } from "../document.js";
import { checkCount, checkSize, LIMITS } from "../limits.js";
import { download } from "./download.js";
import { isHidden, roleOf, stemOf } from "./file-role.js";
import { type Gathered, groupIntoDocuments } from "./group.js";
import { linkedStylesheets } from "./site.js";
import { type Entry, isZip, openZip } from "./zip.js";

export type { Gathered };

/** The rulebooks in a file, a folder, a zip archive or at an http(s) address. For the command line only. */
export async function gatherDocuments(source: string): Promise<Gathered> {
  if (/^https?:\/\//i.test(source)) return gatherDownload(source);
  const path = resolve(source);
  try {
    if (statSync(path).isDirectory()) return groupIntoDocuments(basename(path), entriesOfFolder(path));
    return await withStylesheets({ name: basename(path), bytes: readBounded(path) }, (href) => {
      const stylesheet = join(dirname(path), href.replace(/[?#].*/, ""));
      return /\.css$/i.test(stylesheet) && existsSync(stylesheet) ? readBounded(stylesheet) : null;
    });
  } catch (cause) {
    if (!(cause instanceof Error && "syscall" in cause && "code" in cause)) throw cause;
    if (cause.code === "ENOENT") throw new Failure("not-found", `There is no file or folder ${source}.`, { cause });
    throw new Failure("unreadable", `Could not read ${source}: ${cause.message}.`, { cause });
  }
}

/** The rulebooks in one file, which may be a zip archive. Nothing is fetched, and nothing is read from disk. */
export function documentsOfFile(file: SourceFile): Gathered {
  if (file.bytes.length === 0) throw new Failure("empty", `${file.name} is empty. Save or download it again.`);
  checkSize(file.name, file.bytes.length, LIMITS.fileBytes);
  if (isZip(file.bytes)) {
    const entries = openZip(file.bytes, file.name);
    const holds = (name: string): boolean => entries.some((entry) => entry.name === name);
    if (holds("mimetype") && holds("content.xml")) {
      throw new Failure("unsupported", `${file.name} is an OpenDocument file. Save it as .docx or PDF.`);
    }
    const isOfficeFile = holds("[Content_Types].xml") || holds("word/document.xml");
    if (!isOfficeFile) return groupIntoDocuments(file.name, entries);
  } else if (/\.(tar|t?gz|7z|rar)$/i.test(file.name)) {
    throw new Failure("unsupported", `${file.name} is not a zip archive. Unpack it and import what it holds.`);
  }
  return { documents: [{ name: stemOf(file.name), files: [file] }], skipped: [] };
}

async function gatherDownload(address: string): Promise<Gathered> {
  const { name, bytes, url } = await download(address);
  // A login or error page that is served with status 200 must not replace the book.
  const promised = /\.(zip|pdf|docx)$/i.exec(name)?.[1];
  if (promised && /^\s*<(!doctype|html)/i.test(Buffer.from(bytes.subarray(0, 200)).toString())) {
    throw new Failure("download-failed", `The server sent a web page in place of ${name}. Use the file's direct link.`);
  }
  const allow = (other: URL): boolean => other.origin === url.origin;
  return withStylesheets({ name, bytes }, async (href) => {
    const target = URL.canParse(href, url.href) ? new URL(href, url) : null;
    return target && allow(target) ? (await download(target.href, { allow, maxBytes: LIMITS.textBytes })).bytes : null;
  });
}

/** A page that is imported by itself brings the stylesheets of its own site. */
async function withStylesheets(
  file: SourceFile,
  load: (href: string) => Promise<Uint8Array | null> | Uint8Array | null,
): Promise<Gathered> {
  const gathered = documentsOfFile(file);
  if (roleOf(file.name) !== "page") return gathered;
  for (const href of linkedStylesheets(file)) {
    const name = `${href.replace(/[?#].*/, "").replace(/\.css$/i, "")}.css`;
    try {
      const bytes = await load(href);
      if (bytes) gathered.documents[0]?.files.push({ name, bytes });
    } catch (error) {
      gathered.skipped.push({ name, reason: messageOf(error) });
    }
  }
  return gathered;
}

function readBounded(path: string): Uint8Array {
  checkSize(basename(path), statSync(path).size, LIMITS.fileBytes);
  return readFileSync(path);
}

function entriesOfFolder(root: string): Entry[] {
  const entries: Entry[] = [];
  let size = 0;
  const read = (name: string): Uint8Array => {
    const bytes = readBounded(join(root, name));
    size += bytes.length;
    checkSize(basename(root), size, LIMITS.unpackedBytes);
    return bytes;
  };
  const walk = (folder: string): void => {
    for (const item of readdirSync(join(root, folder), { withFileTypes: true })) {
      const name = folder + item.name;
      if (isHidden(item.name)) continue;
      // A link to a file is followed. One to a folder is not, since it could lead in a circle.
      if (item.isDirectory()) walk(`${name}/`);
      else if (statSync(join(root, name), { throwIfNoEntry: false })?.isFile()) {
        entries.push({ name, read: () => read(name) });
      }
      checkCount(basename(root), entries.length, LIMITS.entries, "files");
    }
  };
  walk("");
  return entries;
}
