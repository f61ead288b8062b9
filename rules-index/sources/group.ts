import { posix } from "node:path";
import { Failure } from "../../base/failure.js";
import { addToGroup } from "../../base/grouped.js";
import type { SourceDocument, SourceFile } from "../document.js";
import { checkCount, LIMITS } from "../limits.js";
import { isHidden, isPageFrame, roleOf, stemOf } from "./file-role.js";
import { assemblePages } from "./site.js";
import type { Entry } from "./zip.js";

export interface Gathered {
  documents: SourceDocument[];
  skipped: { name: string; reason: string }[];
}

type Skip = (name: string, reason: string) => void;

const byName = new Intl.Collator("en", { numeric: true }).compare;
const PROGRAM_MANIFEST = /\/(pubspec\.yaml|CMakeLists\.txt|Cargo\.toml|build\.gradle|go\.mod)$/;

/** Sorts the files of a folder or archive into rulebooks. */
export function groupIntoDocuments(source: string, everything: Entry[]): Gathered {
  const skipped: Gathered["skipped"] = [];
  const skip: Skip = (name, reason) => skipped.push({ name, reason });
  const { folder, entries } = withinTopFolder(source, everything);
  const programs = entries.flatMap(({ name }) => (PROGRAM_MANIFEST.test(name) ? [`${posix.dirname(name)}/`] : []));

  const found: Record<"page" | "stylesheet" | "document" | "readme", SourceFile[]> = {
    page: [],
    stylesheet: [],
    document: [],
    readme: [],
  };
  for (const { name, read } of entries) {
    checkCount(source, name.split("/").length - 1, LIMITS.folderDepth, "folders within folders");
    const role = programs.some((program) => name.startsWith(program)) ? { skip: "part of a program" } : roleOf(name);
    if (typeof role === "object") {
      skip(name, role.skip);
      continue;
    }
    const bytes = read();
    if (bytes.length === 0) skip(name, "empty");
    else found[role].push({ name, bytes });
  }

  const documents = [...siteOf(folder, found.page, found.stylesheet, skip), ...booksOf(folder, found.document)];
  // A repository that holds nothing else keeps its rules in its README.
  const readme = documents.length === 0 ? found.readme.shift() : undefined;
  if (readme) documents.push({ name: folder, files: [readme] });
  for (const { name } of found.readme) skip(name, "a README");
  if (documents.length === 0) {
    const example = skipped[0] ? ` (${skipped[0].name} is ${skipped[0].reason})` : "";
    throw new Failure("empty", `${source} holds no rulebook${example}. Give a text, Markdown, HTML, PDF or Word file.`);
  }
  return { documents: namedApart(documents), skipped };
}

/** An archive usually wraps one folder, and GitHub names that after the repository and branch: `tirules-master`. */
function withinTopFolder(source: string, everything: Entry[]): { folder: string; entries: Entry[] } {
  const entries = everything
    .map(({ name, read }) => ({ name: posix.join("/", name).slice(1), read }))
    .filter(({ name }) => !name.split("/").some(isHidden))
    .sort((a, b) => byName(a.name, b.name));
  const top = /^[^/]+\//.exec(entries[0]?.name ?? "")?.[0] ?? "";
  const wrapped = top !== "" && entries.every(({ name }) => name.startsWith(top));
  const folder = wrapped ? top.slice(0, -1) : source.replace(/(?<=.)\.zip$/i, "");
  return {
    folder: folder.replace(/(?<=.)-(master|main|HEAD|gh-pages|[\da-f]{40})$/, ""),
    entries: wrapped ? entries.map(({ name, read }) => ({ name: name.slice(top.length), read })) : entries,
  };
}

function siteOf(folder: string, files: SourceFile[], stylesheets: SourceFile[], skip: Skip): SourceDocument[] {
  const assembled = assemblePages(files);
  const frames = assembled.pages.filter(({ name }) => assembled.pages.length > 2 && isPageFrame(name));
  const pages = assembled.pages.filter((page) => !frames.includes(page));
  for (const name of [...assembled.included, ...frames.map((frame) => frame.name)]) skip(name, "part of other pages");
  const [first] = pages;
  if (!first) {
    for (const { name } of stylesheets) skip(name, "a stylesheet");
    return [];
  }
  const alone = pages.length === 1 && stemOf(first.name).toLowerCase() !== "index";
  return [{ name: alone ? stemOf(first.name) : folder, files: [...pages, ...stylesheets] }];
}

/** Three or more numbered Markdown files side by side are the chapters of one book. Any other file is a book. */
function booksOf(folder: string, files: SourceFile[]): SourceDocument[] {
  const chapters = new Map<string, SourceFile[]>();
  for (const file of files) {
    if (!/^((chapter|ch|part|section)[-_ ]?)?\d{1,3}(?!\d).*\.(md|markdown)$/i.test(posix.basename(file.name)))
      continue;
    const place = posix.dirname(file.name);
    addToGroup(chapters, place, file);
  }
  const books = [...chapters]
    .filter(([, parts]) => parts.length >= 3)
    .map(([place, parts]) => ({ name: place === "." ? folder : posix.basename(place), files: parts }));
  const bound = new Set(books.flatMap((book) => book.files));
  const loose = files.filter((file) => !bound.has(file));
  return [...books, ...loose.map((file) => ({ name: stemOf(file.name), files: [file] }))];
}

/** Documents of one name would replace each other, so those are named by their paths. */
function namedApart(documents: SourceDocument[]): SourceDocument[] {
  const counts = new Map<string, number>();
  for (const { name } of documents) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return documents.map(({ name, files }) => ({
    name: counts.get(name.toLowerCase()) === 1 ? name : (files[0]?.name ?? name),
    files,
  }));
}
