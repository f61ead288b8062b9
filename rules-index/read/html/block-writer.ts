import { readLabel, startsLikeLabel } from "../../outline/label.js";
import { isFinished } from "../../outline/prose.js";
import type { Block } from "../block.js";
import { cleanCharacters } from "../decode.js";

/** What an element passes down to the text inside it. */
export interface Setting {
  kind: "heading" | "paragraph" | "quote";
  level: number;
  /** How many lists it is inside. */
  lists: number;
  listStyle: string;
  emphasised: boolean;
  /** In pixels. */
  fontSize: number;
}

export function collapse(text: string): string {
  return cleanCharacters(text).replace(/\s+/g, " ").trim();
}

/** Not the "b" of "7.3b" or the "st" of "1st", which can have an element of their own too. */
const OPENS_TEXT = /^(?:["“‘„«\p{Lu}]|(?!(?:st|nd|rd|th|[ivx]+)\b)\p{Ll}{2,},? )/u;

function isWholeLabel(text: string): boolean {
  const label = readLabel(text);
  return label?.rest === "" && (label.marks !== "" || label.word !== "" || /\d/.test(text));
}

/** Gathers running text into blocks. */
export class BlockWriter {
  readonly blocks: Block[] = [];
  readonly fontSizes = new Map<Block, number>();
  private runs: string[] = [];
  private leadRuns = 0;
  private leadEnded = false;
  private setting: Setting | undefined;
  private fontSize = Infinity;
  private marker: string | undefined;
  private isDefaultMarker = false;
  private isItem = false;
  private afterLineBreak = false;
  private anchors: string[] = [];
  private links: NonNullable<Block["links"]> = [];

  get isEmpty(): boolean {
    return this.setting === undefined;
  }

  write(text: string, setting: Setting): void {
    // A number in an element of its own is parted from its text by a margin, not a space.
    const followsNumber = this.runs.length < 6 && OPENS_TEXT.test(text) && isWholeLabel(this.runs.join("").trim());
    this.runs.push(followsNumber ? ` ${text}` : text);
    if (!/\S/.test(text)) return;
    this.setting ??= setting;
    this.fontSize = Math.min(this.fontSize, setting.fontSize);
    // A plain number may stand before an emphasised title.
    const isNumber = this.leadRuns === 0 && readLabel(text.trim())?.rest === "";
    if (!setting.emphasised && !isNumber) this.leadEnded = true;
    else if (!this.leadEnded && setting.emphasised) this.leadRuns = this.runs.length;
  }

  /** A number that is a link often has no space before it, because the page's style sets it apart. */
  link(text: string, target: string): "set apart" | "as it is" {
    this.links.push({ text, target });
    const label = readLabel(text);
    const isGlued = /[\p{L}.,:;)”]$/u.test(this.runs.at(-1) ?? "");
    return isGlued && label && label.parts.length > 1 && !label.rest ? "set apart" : "as it is";
  }

  anchor(id: string): void {
    this.anchors.push(id);
  }

  /** Gives the next block a marker that the page asks for. */
  mark(marker: string): void {
    if (marker) [this.marker, this.isDefaultMarker] = [marker, false];
  }

  /** Makes the next block an item, with the marker that a browser gives it unasked. */
  openItem(marker: string): void {
    [this.isItem, this.marker, this.isDefaultMarker] = [true, marker || this.marker, marker !== ""];
  }

  /** Ends a list item, whose number stands alone if it had no text before a sub-list. */
  settleMarker(level: number): void {
    if (this.marker && this.marker !== "•") this.blocks.push({ kind: "item", text: "", level, marker: this.marker });
    [this.marker, this.isItem] = [undefined, false];
  }

  end(isLineBreak = false): void {
    const { setting } = this;
    const text = setting ? collapse(this.runs.join("")) : "";
    if (setting && text) {
      const { kind } = setting;
      const level = kind === "heading" ? setting.level : Math.max(setting.lists - 1, 0);
      const block: Block = { kind: this.isItem && kind !== "heading" ? "item" : kind, text, level };
      // An item that types its own number belongs to a list whose stylesheet, perhaps lost, hides the browser's.
      const typed = this.isDefaultMarker ? readLabel(text) : null;
      const hasOwnNumber =
        typed !== null && (typed.marks !== "" || (typed.parts.length > 1 && !/^\p{Ll}/u.test(typed.rest)));
      const isExample = this.isDefaultMarker && /^Example:/.test(text);
      if (this.marker && this.marker !== "•" && !hasOwnNumber && !isExample) block.marker = this.marker;
      if (this.leadRuns > 0) block.lead = collapse(this.runs.slice(0, this.leadRuns).join(""));
      if (this.anchors.length > 0) block.anchors = this.anchors;
      if (this.links.length > 0) block.links = this.links;
      const before = this.blocks.at(-1);
      const isWrapped = before && !isFinished(before.text) && before.text.length > 40 && before.lead !== before.text;
      if (this.afterLineBreak && isWrapped && (startsLikeLabel(text) || /^\p{Ll}/u.test(text)))
        block.mayContinue = true;
      this.blocks.push(block);
      this.fontSizes.set(block, this.fontSize);
      [this.marker, this.isItem, this.anchors, this.links] = [undefined, false, [], []];
    }
    this.afterLineBreak = isLineBreak && text !== "";
    [this.runs, this.leadRuns, this.leadEnded, this.setting, this.fontSize] = [[], 0, false, undefined, Infinity];
  }
}
