import type { DefaultTreeAdapterTypes } from "parse5";
import { collapse } from "./block-writer.js";
import { attribute, type Element } from "./selector.js";

export type Node = DefaultTreeAdapterTypes.Node;

export const UNSEEN = new Set(["head", "script", "style", "template", "noscript", "svg", "select", "iframe", "title"]);
export const BLOCKS = new Set(
  "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr li main menu nav ol p pre section summary table td th tr ul".split(
    " ",
  ),
);

export function isElement(node: Node): node is Element {
  return "tagName" in node;
}

/** The nodes inside `root` in document order, not entering those that `enters` refuses. */
function* nodesIn(root: Node, enters: (element: Element) => boolean): Generator<Node> {
  const waiting: Node[] = "childNodes" in root ? root.childNodes.toReversed() : [];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    if (isElement(node) && enters(node)) for (const child of node.childNodes.toReversed()) waiting.push(child);
  }
}

export function* elementsIn(root: Node, enters: (element: Element) => boolean = () => true): Generator<Element> {
  for (const node of nodesIn(root, enters)) if (isElement(node)) yield node;
}

export function pictureText(image: Element): string {
  const alternative = attribute(image, "alt")?.trim();
  return alternative ? `[${alternative}]` : "";
}

export function sourceIn(root: Node): string {
  return [...nodesIn(root, () => true)]
    .map((node) => ("value" in node ? node.value : node.nodeName === "br" ? "\n" : ""))
    .join("");
}

export function textIn(root: Node): string {
  const parts = [...nodesIn(root, ({ tagName }) => !UNSEEN.has(tagName))].map((node) => {
    if (!isElement(node)) return "value" in node ? node.value : "";
    if (node.tagName === "img") return pictureText(node);
    return BLOCKS.has(node.tagName) || node.tagName === "br" ? " " : "";
  });
  return collapse(parts.join(""));
}

/** A table's rows, or null for a table that only lays out the page. */
export function tableRows(table: Element): string[] | null {
  for (const { tagName } of elementsIn(table)) if (/^(?:table|h[1-6]|ol)$/.test(tagName)) return null;
  const rows = [...elementsIn(table)]
    .filter(({ tagName }) => tagName === "tr" || tagName === "caption")
    .map((row) => (row.tagName === "tr" ? row.childNodes.filter(isElement).map(textIn) : [textIn(row)]))
    .filter((cells) => cells.some(Boolean));
  if (rows.every((cells) => cells.length < 2) || rows.some((cells) => cells.some((cell) => cell.length > 3000)))
    return null;
  const holdsParagraphs = (cell: Element): boolean =>
    cell.childNodes.filter((node) => /^(?:p|ul|div)$/.test(node.nodeName)).length > 1;
  if (
    rows.every((cells) => cells.length <= 2) &&
    [...elementsIn(table)].some((each) => each.tagName === "td" && holdsParagraphs(each))
  )
    return null;
  return rows.map((cells) => cells.join(" | ").trim());
}
