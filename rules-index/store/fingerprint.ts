import { createHash } from "node:crypto";
import type { SourceFile } from "../document.js";

/** The same for the same contents, whatever the files are called. */
export function fingerprintOf(files: readonly SourceFile[]): string {
  const hash = createHash("sha256");
  for (const { bytes } of files) hash.update(`${bytes.length}:`).update(bytes);
  return hash.digest("hex");
}
