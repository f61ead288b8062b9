import { checkSize, LIMITS } from "../../limits.js";
import type { Block, ReadFile } from "../block.js";
import { commonest, runsOf } from "../tally.js";
import type { Numbering } from "./numbering.js";
import type { Content, Run, RunReader } from "./runs.js";
import { formatOf, type Style, type Styles } from "./styles.js";
import { child, descendants, type Element, integerOf, valueAt } from "./xml.js";

/** A block, with what is needed to decide later whether it is a heading. */
export interface Draft {
  block: Block;
  style?: Style;
  outline?: number;
  /** Of the most of its text. */
  size?: number;
  allBold?: boolean;
}

/** Word's usual step of indent, in twentieths of a point. */
const INDENT_STEP = 360;
const RULE_NUMBER = /^(§ ?)?[A-Z]{0,3}\.?\d*([.-]\d+)+(\.?[a-z]\b|\.\d+)*\.?$/;
const ITEM_NUMBER = /^\(?(\d{1,4}|[a-z]|[ivx]+)[.)]?$/i;

/** Turns the paragraphs and tables of a document into drafts, in order. */
export class BodyReader {
  readonly leftOut: ReadFile["leftOut"] = [];
  /** The text of paragraphs whose ends a tracked change has deleted, which runs on into the next. */
  private carried: Run[] = [];
  private textSize = 0;

  constructor(
    private readonly styles: Styles,
    private readonly numbering: Numbering,
    private readonly runs: RunReader,
  ) {}

  read(element: Element): Draft[] {
    if (element.name === "p") return this.paragraph(element);
    if (element.name === "tbl") return this.table(element);
    if (element.name === "del" || element.name === "moveFrom" || element.name === "Fallback") return [];
    const drafts = element.children.flatMap((one) => this.read(one));
    if (valueAt(element, "sdtPr", "docPartObj", "docPartGallery") !== "Table of Contents") return drafts;
    for (const { block } of drafts) this.leftOut.push({ reason: "contents list", text: block.text });
    return [];
  }

  private paragraph(element: Element): Draft[] {
    const properties = child(element, "pPr");
    const style = this.styles.ofParagraph(valueAt(properties, "pStyle"));
    const direct = formatOf(properties, undefined);
    const format = { ...style.format, ...direct };
    const content = this.runs.read(element, format);
    const runs = [...this.carried, ...content.runs];
    this.textSize += textOf(content.runs).length;
    checkSize("The text of this Word file", this.textSize, LIMITS.textBytes);
    if (content.hidden.trim()) this.leftOut.push({ reason: "hidden text", text: content.hidden });
    const runsOn = child(properties, "rPr", "del") ?? child(properties, "rPr", "moveFrom");
    this.carried = runsOn ? runs : [];
    if (runsOn || (child(properties, "rPr", "vanish") && textOf(runs) === "")) return [];

    const number = this.numbering.next(format, style.id);
    if (content.generated || /^toc ?\d$/.test(style.name)) {
      if (textOf(runs)) this.leftOut.push({ reason: "contents list", text: textOf(runs) });
      return [];
    }
    const indent = Math.max(0, Math.round((direct.indent ?? number?.indent ?? format.indent ?? 0) / INDENT_STEP));
    const kind = /^(intense )?quot(e|ations)$/.test(style.name) ? "quote" : "paragraph";
    const drafts = linesOf(runs).map((line): Draft => {
      const worded = line.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
      const lead = leadOf(line);
      return {
        block: { kind, text: textOf(line), level: number ? number.level + 1 : indent, ...(lead && { lead }) },
        style,
        size: commonest(
          worded,
          (run) => run.format.size,
          (run) => run.text.length,
        ),
        allBold: worded.every((run) => run.format.bold),
      };
    });

    if (number?.marker && number.marker !== "•" && drafts.length === 0)
      drafts.push({ block: { kind, text: "", level: 0 } });
    const [first] = drafts;
    if (first) {
      first.outline = format.outline;
      if (number?.marker) Object.assign(first.block, { kind: "item", marker: number.marker, level: number.level });
      if (content.anchors.length > 0) first.block.anchors = content.anchors;
      if (content.links.length > 0) first.block.links = content.links;
    }
    return [...drafts, ...this.asides(content)];
  }

  private asides({ asides }: Content): Draft[] {
    return asides.flatMap(({ label, content }) => {
      const drafts = this.read(content);
      if (!label) return drafts;
      return [{ block: { kind: "paragraph", level: 0, text: `${label} ${drafts.map(markedText).join(" ")}` } }];
    });
  }

  private table(element: Element): Draft[] {
    const rows = descendants(element, "tr")
      .filter((row) => !child(row, "trPr", "del"))
      .map((row) =>
        descendants(row, "tc").flatMap((cell) => {
          const span = Math.min(20, integerOf(valueAt(cell, "tcPr", "gridSpan")) ?? 1);
          return [this.read(cell), ...Array.from({ length: span - 1 }, (): Draft[] => [])];
        }),
      )
      .filter((row) => row.some((cell) => cell.length > 0));
    const filled = rows.map((row) => row.filter((cell) => cell.length > 0));

    // Tables also lay out pages: a box, two columns of text, or numbers in a column beside their rules.
    const holdsHeadings = rows.flat(2).some(({ outline = 9 }) => outline < 9);
    if (holdsHeadings || filled.every((row) => row.length === 1) || holdsRules(filled))
      return filled.flatMap(flattened);
    const cellText = (cell: Draft[]): string => cell.map(markedText).join(" ").replaceAll("\n", "; ");
    const text = rows
      .map((row) =>
        row
          .map(cellText)
          .join(" | ")
          .replace(/( \| )+$/, ""),
      )
      .join("\n");
    return [{ block: { kind: "table", text, level: 0 } }];
  }
}

function markedText({ block }: Draft): string {
  return `${block.marker ?? ""} ${block.text}`.trim();
}

/** The label that a row's first cell holds, if it holds nothing else. */
function labelOf([cell = []]: Draft[][]): string {
  const text = cell.map(markedText).join(" ");
  return RULE_NUMBER.test(text) || ITEM_NUMBER.test(text) ? text : "";
}

/** One rule's number beside a sentence shows it. So do many items' numbers, which a table of dice rolls has no dots for. */
function holdsRules(rows: Draft[][][]): boolean {
  const isSentence = ({ block }: Draft): boolean => block.text.length > 40 || /\p{L}\.$/u.test(block.text);
  const labels = rows.filter((row) => row.length <= 3 && row.slice(1).flat().some(isSentence)).map(labelOf);
  const items = labels.filter((label) => /[.)]$/.test(label));
  return labels.some((label) => RULE_NUMBER.test(label)) || items.length > rows.length / 2;
}

/** A row's paragraphs in order, with a number in a cell of its own put before the text beside it. */
function flattened(row: Draft[][]): Draft[] {
  const [[number] = [], [first, ...others] = [], ...rest] = row;
  const label = labelOf(row);
  if (!first || !number || !label) return row.flat();
  const { marker, lead, ...block } = first.block;
  const text = markedText(first);
  const joined: Block = number.block.marker
    ? { ...number.block, text, ...(lead && !marker && { lead }) }
    : { ...block, text: `${label} ${text}`, ...(lead && !marker && { lead: `${label} ${lead}` }) };
  return [{ ...first, block: joined }, ...others, ...rest.flat()];
}

function textOf(runs: Run[]): string {
  return runs
    .map((run) => run.text)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}

/** A soft break starts a new block, unless it only wraps a sentence. */
function linesOf(runs: Run[]): Run[][] {
  const lines = runsOf(runs, (run) => run.text !== "\n").filter((line) => textOf(line) !== "");
  const wraps = (line: Run[], above: Run[]): boolean =>
    /^\p{Ll}+[ ,]/u.test(textOf(line)) && /[\p{L}\d,]$/u.test(textOf(above));
  return runsOf(lines, wraps).map((wrapped) => wrapped.flat());
}

function leadOf(runs: Run[]): string {
  const worded = (run: Run): boolean => /[\p{L}\p{N}]/u.test(run.text);
  // A typed number may be plain before a bold title.
  const start = runs.findIndex((run) => worded(run) && (run.format.bold || /\p{L}{2}/u.test(run.text)));
  const emphasis = (["bold", "smallCaps", "italic"] as const).find((key) => runs[start]?.format[key]);
  if (!emphasis) return "";
  const end = runs.findIndex((run, i) => i > start && run.text.trim() !== "" && !run.format[emphasis]);
  const lead = textOf(end < 0 ? runs : runs.slice(0, end));
  return lead.length <= 150 ? lead : "";
}
