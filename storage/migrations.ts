import { community } from "./schema/community.js";
import { rulebooks } from "./schema/rulebooks.js";
import { storedCalls } from "./schema/stored-calls.js";

/**
 * The database's format version is the length of this list. A released entry is never edited: a change is a new entry
 * at the end. The first makes the whole schema.
 */
export const MIGRATIONS: readonly string[] = [
  [
    rulebooks,
    community,
    storedCalls,
    // One line for each area's tables.
  ].join("\n"),
];
