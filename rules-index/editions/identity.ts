import { nameKey } from "../../base/fold.js";
import type { Database } from "../../storage/database.js";
import { type Edition, sectionsOfEdition } from "../store/editions.js";
import { signatureOf, type Worded } from "./wording.js";

const VERSION =
  /\b(v|version|rev|ed|edition)[ .]?\d+(\.\d+)*\b|\b\d+(st|nd|rd|th)( ed\w*)?\b|\b(19|20)\d\d([-. ]?\d\d){0,2}\b|\(\d+\)$/gi;
const FEWEST_SHARED = 3;

function withoutVersion(name: string): string {
  return nameKey(name.replaceAll("_", " ").replace(VERSION, ""));
}

export function isMostlyTheSame(a: readonly Worded[], b: readonly Worded[]): boolean {
  if (Math.min(a.length, b.length) < Math.max(a.length, b.length) / 2) return false;
  const known = new Set(a.map(signatureOf));
  const shared = b.filter((section) => known.has(signatureOf(section))).length;
  return shared >= Math.max(FEWEST_SHARED, Math.max(a.length, b.length) / 2);
}

/** The stored document that a file is an edition of: one of the same name, dates and versions aside, or of mostly the same text. */
export function documentContinued(
  database: Database,
  stored: readonly Edition[],
  name: string,
  sections: readonly Worded[],
): Edition | undefined {
  return (
    stored.find((edition) => edition.name.toLowerCase() === name.toLowerCase()) ??
    stored.find((edition) => withoutVersion(name) && withoutVersion(edition.name) === withoutVersion(name)) ??
    stored.find((edition) => isMostlyTheSame(sectionsOfEdition(database, edition), sections))
  );
}
