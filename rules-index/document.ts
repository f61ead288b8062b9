/** One file of a document, as it was given. `name` is its path inside the folder or archive. */
export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** One rulebook: a single file, or the pages and stylesheets of a site. */
export interface SourceDocument {
  /** The file's name without its extension, or the site's folder. */
  name: string;
  files: SourceFile[];
}

export interface ParseOptions {
  /** The number of the chapter that an excerpt comes from: with "90", its item 12 is rule 90.12. */
  prefix?: string;
  onProgress?: (done: number, total: number) => void;
}

/** A `note` comments on the rules (a FAQ answer, an erratum, a card's rulings); `matter` is credits, licence or index. */
export type SectionKind = "rule" | "glossary" | "note" | "matter";

export interface ParsedSection {
  /** Unique in its document. The printed number ("90.12b"), or else words ("Twist", "Technology note 3"). */
  address: string;
  /** Whether `address` is a number that the book's readers cite. */
  numbered: boolean;
  /** The parent's position in the document's list of sections, which is always an earlier one. */
  parent: number | null;
  title: string | null;
  /** Its own words as plain text, a line a paragraph, with its examples; a table is a line a row, cells parted by " | ". */
  text: string;
  kind: SectionKind;
  /** Other names that lead here: the terms that it defines. */
  terms: string[];
  /** Addresses in the same document that it refers to. */
  references: string[];
  page: number | null;
}

export interface ImportReport {
  /** Numbers that the sequence skips, and numbers that are printed twice. */
  gaps: string[];
  repeats: string[];
  deadReferences: { from: string; to: string }[];
  /** Every piece of the source that is in no section, with the reason ("contents list", "running head"). */
  leftOut: { reason: string; text: string }[];
  warnings: string[];
}

export interface ParsedDocument {
  /** What the book calls itself, if it says. */
  title: string | null;
  /** The version or date that the book prints, if any. */
  edition: string | null;
  /** In reading order, a parent before its children. */
  sections: ParsedSection[];
  report: ImportReport;
}
