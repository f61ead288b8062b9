import { posix } from "node:path";

export type FileRole = "page" | "stylesheet" | "document" | "readme" | { skip: string };

const BY_EXTENSION: [RegExp, FileRole][] = [
  [/^(html?|xhtml|shtml|php|inc)$/, "page"],
  [/^css$/, "stylesheet"],
  [/^(txt|text|md|markdown|mdx|rst|adoc|pdf|docx|docm|)$/, "document"],
  [/^(png|jpe?g|gif|svg|webp|ico|bmp|tiff?|avif)$/, { skip: "a picture" }],
  [/^([mc]?js|tsx?|py|sh|bat|ps1|rb)$/, { skip: "a script" }],
  [/^(zip|tar|gz|tgz|7z|rar)$/, { skip: "an archive inside the source; import it by itself" }],
  [/^(doc|odt|rtf|pages)$/, { skip: "a format that cannot be read; save it as .docx or PDF" }],
];
const LICENCE = /^((un)?licen[cs]es?|copying|copyright|notice|ofl)([-_. ](mit|apache|l?gpl|cc|ogl|v?\d).*)?$/;
const HOUSEKEEPING =
  /^(contributing|contributors|authors|code[-_]of[-_]conduct|codeowners|changelog|robots|humans|ads|cname|version|404|makefile|dockerfile|gemfile|procfile|cmakelists|_redirects|_headers)$/;
const PAGE_FRAME = /^_?(head|header|foot|footer|tail|prefix|suffix|nav|navbar|menu|sidebar|config)$/;

/** Folders and files that are passed over without a word: hidden ones, and those that programs leave behind. */
export function isHidden(name: string): boolean {
  return /^(\.(?!\.?$)|~\$|(__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$)/.test(name);
}

export function stemOf(path: string): string {
  const name = posix.basename(path);
  return name.replace(/\.[a-z][a-z\d]{0,7}$/i, "") || name;
}

/** What a file in a folder or archive is, to judge by its path. */
export function roleOf(path: string): FileRole {
  const stem = stemOf(path).toLowerCase();
  const extension = posix
    .basename(path)
    .slice(stem.length + 1)
    .toLowerCase();
  const role = BY_EXTENSION.find(([pattern]) => pattern.test(extension))?.[1] ?? { skip: "not a document" };
  if (role !== "page" && role !== "document") return role;
  if (LICENCE.test(stem)) return { skip: "a licence" };
  if (HOUSEKEEPING.test(stem)) return { skip: "not rules" };
  if (/_files\//.test(path)) return { skip: "saved by a browser beside a page" };
  return /^read[-_ ]?me\b/.test(stem) ? "readme" : role;
}

/** A head or tail that pages share, even where no include line that we can follow names it. */
export function isPageFrame(path: string): boolean {
  return /\.inc$/i.test(path) || PAGE_FRAME.test(stemOf(path).toLowerCase());
}
