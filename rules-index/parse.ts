import { Failure } from "../base/failure.js";
import type { ParsedDocument, ParseOptions, SourceDocument } from "./document.js";
import { outline } from "./outline/outline.js";
import { readFiles } from "./read/read-files.js";

/** Reads a rulebook into sections. Throws a `Failure` if it is damaged, binary or empty. */
export async function parseDocument(source: SourceDocument, options: ParseOptions = {}): Promise<ParsedDocument> {
  const files = await readFiles(source.files, options.onProgress);
  const document = outline(files, options.prefix?.trim().replace(/\.$/, "") || undefined);
  if (!document.sections.some(({ title, text }) => /[\p{L}\p{N}]/u.test(`${title ?? ""}${text}`))) {
    throw new Failure("empty", `${source.name} holds no text to index. Check that it is the right file.`);
  }
  return document;
}
