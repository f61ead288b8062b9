import { Failure } from "../base/failure.js";

const MB = 1024 * 1024;

/** What an import accepts. docs/limits.md states each of these, and a test keeps the two alike. */
export const LIMITS = {
  fileBytes: 150 * MB,
  unpackedBytes: 300 * MB,
  /** One text, Markdown or HTML file, or all the text that a PDF or Word file yields. */
  textBytes: 32 * MB,
  entries: 20_000,
  pages: 1_500,
  folderDepth: 24,
  /** Elements within elements, in HTML and Word files. */
  nesting: 256,
  sections: 100_000,
  /** Fetched for a single page. */
  stylesheets: 10,
  redirects: 5,
  downloadMs: 120_000,
  uploadBytes: 50 * MB,
  uploadDocuments: 50,
  uploadMs: 120_000,
  uploadMemoryBytes: 1024 * MB,
  uploadsWaiting: 8,
} as const;

export function formatBytes(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / 1024)} kB` : `${Math.ceil((bytes / MB) * 10) / 10} MB`;
}

export function tooLarge(what: string, limit: string): Failure {
  return new Failure("too-large", `${what} is over the limit of ${limit}. Split it, or leave out what is not rules.`);
}

export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes > limit) throw tooLarge(`${what} (${formatBytes(bytes)})`, formatBytes(limit));
}

/** @param unit What is counted, in the plural: "pages". */
export function checkCount(what: string, count: number, limit: number, unit: string): void {
  if (count > limit) throw tooLarge(what, `${limit.toLocaleString("en")} ${unit}`);
}
