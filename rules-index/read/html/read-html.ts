import { parse } from "parse5";
import { checkCount, LIMITS } from "../../limits.js";
import { readLabel, startsLikeLabel } from "../../outline/label.js";
import { couldBeTitle } from "../../outline/prose.js";
import type { Block, ReadFile } from "../block.js";
import { readText } from "../text/read-text.js";
import { BlockWriter, type Setting } from "./block-writer.js";
import { Counters, formatCounter } from "./counters.js";
import {
  BLOCKS,
  elementsIn,
  isElement,
  type Node,
  pictureText,
  sourceIn,
  tableRows,
  textIn,
  UNSEEN,
} from "./elements.js";
import { furnitureIn } from "./furniture.js";
import { joinLooseLines } from "./loose-lines.js";
import { dropPrintedFurniture } from "./printed-pages.js";
import { attribute, type Element, type Placed } from "./selector.js";
import { BODY_SETTING, settingInside } from "./setting.js";
import { cascade, type Declarations, type ElementStyle, parseStylesheet, type StyleRule } from "./stylesheet.js";

const LISTS = new Set(["ol", "ul", "menu"]);

function startsLine({ display = "", position }: Declarations): boolean {
  return /^(?:block|flex|grid)$/.test(display) || position === "absolute";
}

/** Plain text that is shown with its own line ends. */
function isPreformatted(element: Element, style: Declarations): boolean {
  if (/^(?:pre|xmp|textarea)$/.test(element.tagName)) return true;
  const isKept = /^pre/.test(style["white-space"] ?? "") && element.tagName === "div";
  return (
    isKept &&
    /\S\n+\s*\S/.test(sourceIn(element)) &&
    ![...elementsIn(element)].some(({ tagName }) => BLOCKS.has(tagName))
  );
}

class PageReader {
  readonly writer = new BlockWriter();
  readonly leftOut: ReadFile["leftOut"] = [];
  private readonly counters = new Counters();

  constructor(private readonly styleOf: (placed: Placed) => ElementStyle) {}

  readChildren(nodes: Node[], parent: Placed | null, setting: Setting, depth: number): void {
    checkCount("This page", depth, LIMITS.nesting, "levels of nesting");
    let previous: Placed | null = null;
    for (const node of nodes) {
      if (isElement(node)) {
        previous = { element: node, classes: attribute(node, "class")?.split(/\s+/) ?? [], parent, previous };
        if (!UNSEEN.has(node.tagName)) this.readElement(previous, setting, depth);
      } else if ("value" in node) this.writer.write(node.value, setting);
    }
    this.counters.close(depth);
  }

  private readElement(placed: Placed, outer: Setting, depth: number): void {
    const { element } = placed;
    const { tagName } = element;
    const { writer } = this;
    const style = this.styleOf(placed);
    const furniture = furnitureIn(placed, style[""]);
    if (furniture) {
      this.leftOut.push({ reason: furniture, text: textIn(element) });
      return;
    }
    const isBlock = BLOCKS.has(tagName) || (outer.kind !== "heading" && startsLine(style[""]));
    if (isBlock) writer.end();
    if (LISTS.has(tagName)) writer.settleMarker(Math.max(outer.lists - 1, 0));
    const setting = settingInside(element, style[""], outer, writer.blocks.length === 0);
    const id = attribute(element, "id") ?? (tagName === "a" ? attribute(element, "name") : undefined);
    if (id) writer.anchor(id);
    this.count(element, style, setting, depth);
    if (isPreformatted(element, style[""])) this.readPlainText(element);
    else if (!this.readWhole(element, setting)) this.readChildren(element.childNodes, placed, setting, depth + 1);
    this.counters.close(depth + 1);
    if (isBlock) writer.end();
    if (tagName === "li") writer.settleMarker(Math.max(setting.lists - 1, 0));
  }

  /** Works out the marker that a browser would draw before the element. */
  private count(element: Element, style: ElementStyle, setting: Setting, depth: number): void {
    const { counters, writer } = this;
    const numberIn = (name: string): number => Number.parseInt(attribute(element, name)?.slice(0, 9) ?? "", 10);
    if (LISTS.has(element.tagName)) {
      counters.reset("list-item", Number.isNaN(numberIn("start")) ? 0 : numberIn("start") - 1, depth + 1);
    }
    counters.apply(style[""], depth);
    if (element.tagName === "li") {
      counters.change("list-item", depth, (value) => (Number.isNaN(numberIn("value")) ? value + 1 : numberIn("value")));
      const isCounted = !/none/.test(setting.listStyle) && formatCounter(1, setting.listStyle) !== "•";
      writer.openItem(isCounted ? counters.print(`counter(list-item, ${setting.listStyle}) "."`, element) : "");
      writer.mark(attribute(element, "data-typed") ?? counters.print(style.marker.content ?? "", element));
    }
    const { content } = style.before;
    if (!content || /^(?:none|normal)$/.test(content)) return;
    counters.apply(style.before, depth + 1);
    const printed = counters.print(content, element);
    if (!/[\p{L}\p{N}]/u.test(printed)) return;
    if (writer.isEmpty && /counter|attr/.test(content)) writer.mark(printed);
    else writer.write(`${printed} `, setting);
  }

  private readPlainText(element: Element): void {
    const { blocks, leftOut } = readText(sourceIn(element));
    for (const block of blocks) this.writer.blocks.push(block);
    for (const piece of leftOut) this.leftOut.push(piece);
  }

  /** Reads an element that is not taken apart into its children, and says whether it was one. */
  private readWhole(element: Element, setting: Setting): boolean {
    const { writer } = this;
    switch (element.tagName) {
      case "br":
        if (setting.kind === "heading") writer.write(" ", setting);
        else writer.end(true);
        return true;
      case "img":
        writer.write(pictureText(element), setting);
        return true;
      case "table": {
        const rows = tableRows(element);
        if (rows) writer.blocks.push({ kind: "table", text: rows.join("\n"), level: 0 });
        return rows !== null;
      }
      case "a": {
        const target = attribute(element, "href");
        if (target === undefined) return false;
        const text = textIn(element);
        // The "¶" or "#" beside a heading links to the heading itself.
        if (/^[#¶§🔗]?$/u.test(text)) return true;
        if (writer.link(text, target) === "as it is") return false;
        writer.write(` (${text})`, setting);
        return true;
      }
      default:
        return false;
    }
  }
}

/** On a page without heading tags, short lines in larger type than the rest are its headings. */
function withLargeTypeAsHeadings({ blocks, fontSizes }: BlockWriter): Block[] {
  if (blocks.filter(({ kind }) => kind === "heading").length > 1) return blocks;
  const amounts = new Map<number, number>();
  for (const [{ text }, size] of fontSizes) amounts.set(size, (amounts.get(size) ?? 0) + text.length);
  const bodySize = [...amounts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? Infinity;
  const larger = [...amounts.keys()].filter((size) => size > bodySize * 1.08).sort((a, b) => b - a);
  for (const [block, size] of fontSizes) {
    if (block.kind === "paragraph" && size > bodySize * 1.08 && couldBeTitle(block.text.replace(/^\S*\d\S* /, ""))) {
      Object.assign(block, { kind: "heading", level: Math.min(larger.indexOf(size), 5) + 2 });
    }
  }
  // A page that was converted from a PDF has a paragraph for each line of a heading.
  return blocks.filter((block, at) => {
    const before = blocks[at - 1];
    const isNumbered = before?.kind === "heading" && Boolean(readLabel(before.text)?.rest);
    if (!isNumbered || fontSizes.get(before) !== fontSizes.get(block) || startsLikeLabel(block.text)) return true;
    if (block.marker || block.text.length > before.text.length * 1.5 || !larger.includes(fontSizes.get(block) ?? 0))
      return true;
    before.text += ` ${block.text}`;
    return false;
  });
}

/** The fixed number in `content: "90." counter(item)`, if the page's own rules have just one. */
function chapterIn(rules: StyleRule[]): string | undefined {
  const numbers = rules.flatMap(
    ({ declarations }) => /^["'](\d+|[A-Z])[.-]["']\s*counter\(/.exec(declarations.content ?? "")?.[1] ?? [],
  );
  return new Set(numbers).size === 1 ? numbers[0] : undefined;
}

/** @param linkedRules Gives the rules of the stylesheets that the page links to. */
export function readHtml(html: string, linkedRules: (addresses: string[]) => StyleRule[] = () => []): ReadFile {
  const page = parse(html);
  const elements = [...elementsIn(page)];
  const tagged = (name: string): Element[] => elements.filter(({ tagName }) => tagName === name);
  const links = tagged("link").filter((link) => /stylesheet/i.test(attribute(link, "rel") ?? ""));
  const ownRules = tagged("style").flatMap((style) => parseStylesheet(sourceIn(style)));
  const reader = new PageReader(
    cascade([...linkedRules(links.map((link) => attribute(link, "href") ?? "")), ...ownRules]),
  );
  reader.readChildren(page.childNodes, null, BODY_SETTING, 0);
  const [title] = tagged("title").map(textIn);
  const { writer, leftOut } = reader;
  return {
    blocks: joinLooseLines(dropPrintedFurniture(withLargeTypeAsHeadings(writer), leftOut)),
    title: title || undefined,
    chapter: chapterIn(ownRules),
    leftOut,
    warnings: [],
  };
}
