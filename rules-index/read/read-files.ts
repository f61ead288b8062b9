import { Failure } from "../../base/failure.js";
import type { ParseOptions, SourceFile } from "../document.js";
import { checkSize, LIMITS } from "../limits.js";
import type { NamedFile } from "../outline/pages.js";
import type { ReadFile } from "./block.js";
import { decodeText } from "./decode.js";
import { binaryFormat, type TextFormat, textFormat } from "./format.js";
import { readText } from "./text/read-text.js";

type Progress = ParseOptions["onProgress"];

interface Identified extends SourceFile {
  format: TextFormat | "pdf" | "word" | "binary";
  text: string;
}

const LICENCE = /(?:^|\/)(?:licen[sc]e|copying)(?:\.\w+)?$/i;

function identify(file: SourceFile): Identified {
  const binary = binaryFormat(file.bytes);
  if (!binary) checkSize(file.name, file.bytes.length, LIMITS.textBytes);
  const text = binary ? null : decodeText(file.bytes);
  return { ...file, format: binary ?? (text === null ? "binary" : textFormat(text, file.name)), text: text ?? "" };
}

async function readOne({ name, bytes, format, text }: Identified, onProgress: Progress): Promise<ReadFile> {
  if (format === "pdf") return (await import("./pdf/read-pdf.js")).readPdf(bytes, onProgress);
  if (format === "word") return (await import("./word/read-word.js")).readWord(bytes);
  if (format === "markdown") return (await import("./markdown.js")).readMarkdown(text);
  if (format === "text") return readText(text);
  throw new Failure(
    "unreadable",
    `${name} is damaged, or is not a kind of file that can be read. Use plain text, Markdown, HTML, PDF or Word (.docx).`,
  );
}

function textsOf(files: Identified[], wanted: TextFormat): Map<string, string> {
  return new Map(files.filter(({ format }) => format === wanted).map(({ name, text }) => [name, text]));
}

/** Reads each file of a document by what it holds. Its stylesheets, pictures and licence are not rules. */
export async function readFiles(sources: SourceFile[], onProgress: Progress): Promise<NamedFile[]> {
  const files = sources.map(identify);
  const pages = textsOf(files, "html");
  const site = pages.size > 0 ? new (await import("./html/site.js")).Site(pages, textsOf(files, "stylesheet")) : null;
  const read: NamedFile[] = [];
  for (const [at, file] of files.entries()) {
    const { name, format, text } = file;
    const isAlone = files.length === 1;
    const passOver = (reason: string, words: string): void => {
      read.push({ name, blocks: [], leftOut: [{ reason, text: words }], warnings: [] });
    };
    if (!isAlone && (format === "stylesheet" || site?.isFragment(name))) continue;
    if (!isAlone && LICENCE.test(name)) passOver("licence", text);
    else if (!isAlone && (format === "binary" || (site && format !== "html")))
      passOver("file that is not a page", name);
    else if (site) read.push({ name, ...site.read(text) });
    else read.push({ name, ...(await readOne(file, isAlone ? onProgress : undefined)) });
    if (!isAlone) onProgress?.(at + 1, files.length);
  }
  return read;
}
