import type { Block } from "../block.js";
import { cleanCharacters } from "../decode.js";
import { symbol, wingding } from "../symbol-fonts.js";
import { type Format, formatOf, type Styles } from "./styles.js";
import { child, descendants, type Element, valueAt } from "./xml.js";

export interface Run {
  /** A soft line break is a run of its own, "\n". */
  text: string;
  format: Format;
}

/** What a paragraph holds. */
export interface Content {
  runs: Run[];
  hidden: string;
  /** Whether any of it is part of a contents list or an index that Word generates. */
  generated: boolean;
  anchors: string[];
  links: NonNullable<Block["links"]>;
  /** Text boxes and notes, which are read after the paragraph. */
  asides: { label?: string; content: Element }[];
}

const CHARACTERS = new Map(Object.entries({ tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" }));
/** Deleted text, properties, a ruby's reading, and the copy of a drawing that is kept for old versions of Word. */
const PASSED_OVER = new Set(["del", "moveFrom", "pPr", "rPr", "sdtPr", "rt", "Fallback"]);

/** Reads paragraphs one after another. It keeps track of fields, since one may span many paragraphs. */
export class RunReader {
  private readonly fields: { instruction: string; showing: boolean }[] = [];
  private noteCount = 0;

  /** @param notes Footnotes and endnotes, by "footnote 2". */
  constructor(
    private readonly styles: Styles,
    private readonly notes: Map<string, Element>,
  ) {}

  read(paragraph: Element, format: Format): Content {
    const content: Content = { runs: [], hidden: "", generated: false, anchors: [], links: [], asides: [] };
    for (const element of paragraph.children) this.visit(element, format, content);
    return content;
  }

  private visit(element: Element, inherited: Format, content: Content): void {
    const { name, attributes } = element;
    if (PASSED_OVER.has(name)) return;
    const text = this.textOf(element, content);
    if (text !== undefined) {
      if (this.fields.some(({ showing }) => !showing)) return;
      content.generated ||= this.fields.some(({ instruction }) => /^\s*(TOC|INDEX)\b/.test(instruction));
      if (inherited.hidden) content.hidden += text;
      else content.runs.push({ text, format: inherited });
      return;
    }

    const field = this.fields.at(-1);
    if (name === "instrText" && field) field.instruction += element.text;
    if (name === "fldChar" && attributes.fldCharType === "begin") this.fields.push({ instruction: "", showing: false });
    if (name === "fldChar" && attributes.fldCharType === "separate" && field) field.showing = true;
    if (name === "fldChar" && attributes.fldCharType === "end") this.fields.pop();
    if (name === "bookmarkStart" && attributes.name) content.anchors.push(attributes.name);

    const properties = child(element, "rPr");
    const styleId = valueAt(properties, "rStyle");
    const format = properties
      ? { ...inherited, ...(styleId && this.styles.named(styleId).format), ...formatOf(undefined, properties) }
      : inherited;
    const start = content.runs.length;
    for (const one of element.children) this.visit(one, format, content);
    if (name === "hyperlink" && attributes.anchor) {
      const words = content.runs.slice(start).map((run) => run.text);
      content.links.push({ text: words.join("").trim(), target: `#${attributes.anchor}` });
    }
  }

  /** What a leaf shows, or undefined for an element that only holds others. */
  private textOf(element: Element, { asides }: Content): string | undefined {
    const { name, attributes } = element;
    switch (name) {
      case "t":
        return cleanCharacters(element.text).replaceAll("\n", " ");
      case "sym": {
        const code = Number.parseInt(attributes.char ?? "", 16) & 0xff;
        return (
          (attributes.font === "Symbol" && symbol(code)) ||
          (attributes.font === "Wingdings" && wingding(code)) ||
          "\uFFFD"
        );
      }
      case "footnoteReference":
      case "endnoteReference": {
        const key = `${name.replace("Reference", "")} ${attributes.id}`;
        const note = this.notes.get(key);
        if (!note) return "";
        this.notes.delete(key);
        const label = `[note ${++this.noteCount}]`;
        asides.push({ label, content: note });
        return ` ${label}`;
      }
      case "drawing":
      case "pict":
      case "object": {
        for (const content of descendants(element, "txbxContent")) asides.push({ content });
        const [picture] = [...descendants(element, "docPr"), ...descendants(element, "shape")];
        const description = (picture?.attributes.descr || picture?.attributes.alt || picture?.attributes.title)?.trim();
        return description ? ` [${description.replace(/\s+/g, " ")}] ` : " ";
      }
      default:
        return CHARACTERS.get(name);
    }
  }
}
