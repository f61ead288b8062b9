/** What every format's reader yields, and all that the outliner sees. */
export interface Block {
  /** An aside stands apart from the running text, as a sidebar or a footnote does. Its numbers are no rule's. */
  kind: "heading" | "paragraph" | "item" | "quote" | "table" | "aside";
  /** Plain text. A typed number stays at its start. A table is a line a row, cells parted by " | ". */
  text: string;
  /** A heading's rank (1 is the highest), or how deeply an item or paragraph is nested (0 is not at all). */
  level: number;
  /** A label that is not in `text`: a list's own marker, a CSS counter, or Word's automatic number. */
  marker?: string;
  /** The words at the start of `text` that are set off in bold, italics or small capitals. */
  lead?: string;
  /** Broken off only because its line starts like a label: if that is no label, it continues the block before. */
  mayContinue?: boolean;
  page?: number;
  /** Ids that links can point at, and the links in `text`. */
  anchors?: string[];
  links?: { text: string; target: string }[];
}

export interface ReadFile {
  blocks: Block[];
  title?: string;
  /** The number that a page's own stylesheet prints before each of its rules: "90" for 90.1, 90.2. */
  chapter?: string;
  /** Text that the reader dropped, with the reason ("running head", "page number"). */
  leftOut: { reason: string; text: string }[];
  warnings: string[];
}
