import type { ParsedDocument, SourceDocument, SourceFile } from "../document.js";
import type { Gathered } from "../sources/gather.js";

export interface ParsedUpload {
  documents: { source: SourceDocument; parsed: ParsedDocument }[];
  skipped: Gathered["skipped"];
}

export interface Job {
  file: SourceFile;
  prefix: string | undefined;
  memoryBytes: number;
}

export type Reply =
  | { kind: "progress"; done: number; total: number }
  | { kind: "parsed"; upload: ParsedUpload }
  | { kind: "failure"; code: string; message: string }
  | { kind: "fault"; stack: string };
