import type { SectionKind } from "./document.js";

/**
 * Whose words these are. `rule` and `note` are a book's own. The rest are ours: a `digest` restates a rule in full,
 * a `summary` stands for a whole topic, and a `card` gives a card's facts.
 */
export type Authority = "rule" | "note" | "digest" | "summary" | "card";

export interface Section {
  /** Never reused, and never changed once stored. */
  id: number;
  parentId: number | null;
  address: string;
  numbered: boolean;
  title: string | null;
  text: string;
  kind: SectionKind;
  terms: string[];
  page: number | null;
  document: string;
  edition: string;
  editionId: number;
  authority: Authority;
}

export function isOurWords(section: Pick<Section, "authority">): boolean {
  return section.authority !== "rule" && section.authority !== "note";
}
