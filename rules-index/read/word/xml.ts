import { SaxesParser } from "saxes";
import { Failure } from "../../../base/failure.js";
import { checkCount, LIMITS } from "../../limits.js";

/** Names are without their prefixes, which differ between the programs that write Word files. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  children: Element[];
  text: string;
}

const CHUNK = 1 << 16;

/** @param onBodyChild Takes each child of `body` as it ends, so that a long book is never in memory as one tree. */
export function parseXml(bytes: Uint8Array, onBodyChild?: (element: Element) => void): Element {
  const root: Element = { name: "", attributes: {}, children: [], text: "" };
  const open = [root];
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  const parser = new SaxesParser({ position: false, xmlns: false });
  parser.on("opentag", (tag) => {
    checkCount("This Word file", open.length, LIMITS.nesting, "levels of nesting");
    const attributes: Element["attributes"] = {};
    for (const name in tag.attributes) attributes[local(name)] = tag.attributes[name] ?? "";
    open.push({ name: local(tag.name), attributes, children: [], text: "" });
  });
  parser.on("closetag", () => {
    const [element, parent] = [open.pop(), open.at(-1)];
    if (element && onBodyChild && parent?.name === "body") onBodyChild(element);
    else if (element) parent?.children.push(element);
  });
  const addText = (text: string): void => {
    (open.at(-1) ?? root).text += text;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("error", (cause) => {
    throw new Failure("damaged", "This Word file is damaged. Open it in a word processor and save it again.", {
      cause,
    });
  });

  const decoder = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8");
  for (let at = 0; at < bytes.length; at += CHUNK)
    parser.write(decoder.decode(bytes.subarray(at, at + CHUNK), { stream: true }));
  parser.close();
  return root.children[0] ?? root;
}

export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => parent?.children.find((one) => one.name === name), element);
}

export function childrenNamed(element: Element | undefined, name: string): Element[] {
  return element?.children.filter((one) => one.name === name) ?? [];
}

/** The outermost elements of that name, at any depth. */
export function descendants(element: Element, name: string): Element[] {
  return element.children.flatMap((one) => (one.name === name ? [one] : descendants(one, name)));
}

export function valueAt(element: Element | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val;
}

export function integerOf(value: string | undefined): number | undefined {
  return value !== undefined && /^-?\d{1,9}(\.\d+)?$/.test(value) ? Math.trunc(Number(value)) : undefined;
}
