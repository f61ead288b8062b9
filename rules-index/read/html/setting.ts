import type { Setting } from "./block-writer.js";
import { BLOCKS, elementsIn, textIn } from "./elements.js";
import { attribute, type Element } from "./selector.js";
import type { Declarations } from "./stylesheet.js";

export const BODY_SETTING: Setting = {
  kind: "paragraph",
  level: 0,
  lists: 0,
  listStyle: "disc",
  emphasised: false,
  fontSize: 16,
};

const LIST_TYPES: Record<string, string> = {
  a: "lower-alpha",
  A: "upper-alpha",
  i: "lower-roman",
  I: "upper-roman",
  1: "decimal",
};
const FONT_TAG_SIZES = [10, 13, 16, 18, 24, 32, 48];
const NAMED_SIZES: Record<string, number> = { small: 13, medium: 16, large: 18, "x-large": 24, "xx-large": 32 };

function fontSizeOf(element: Element, style: Declarations, outer: number): number {
  const declared = style["font-size"] ?? "";
  const [, amount, unit = ""] = /^(\d*\.?\d+)(px|pt|em|rem|%)$/.exec(declared) ?? [];
  const pixels: Record<string, number> = { px: 1, pt: 4 / 3, em: outer, rem: 16, "%": outer / 100 };
  if (amount) return Math.round(Number(amount) * (pixels[unit] ?? 1));
  if (Object.hasOwn(NAMED_SIZES, declared)) return NAMED_SIZES[declared] ?? outer;
  const size = element.tagName === "font" ? attribute(element, "size") : undefined;
  if (size) return FONT_TAG_SIZES[Number(size) + (/^[+-]/.test(size) ? 2 : -1)] ?? outer;
  return element.tagName === "big" || declared === "larger" ? outer * 1.2 : outer;
}

/** A page's banner outranks its h1 headings, so h1 is level 2. */
function headingLevel(element: Element, isFirst: boolean): number | undefined {
  const { tagName } = element;
  if (/^h[1-6]$/.test(tagName)) return Number(tagName[1]) + 1;
  if (attribute(element, "role") === "heading") return (Number(attribute(element, "aria-level")) || 2) + 1;
  if (tagName === "dt" || tagName === "summary") return 8;
  if (tagName !== "header" || !isFirst) return undefined;
  for (const inner of elementsIn(element)) if (BLOCKS.has(inner.tagName)) return undefined;
  return textIn(element).length <= 100 ? 1 : undefined;
}

/** @param isFirst Whether no text comes before the element. */
export function settingInside(element: Element, style: Declarations, outer: Setting, isFirst: boolean): Setting {
  const { tagName } = element;
  const setting = { ...outer, fontSize: fontSizeOf(element, style, outer.fontSize) };
  const level = headingLevel(element, isFirst);
  if (level) Object.assign(setting, { kind: "heading", level });
  else if (tagName === "blockquote") setting.kind = "quote";
  if (tagName === "ol" || tagName === "ul" || tagName === "menu") {
    setting.lists++;
    setting.listStyle = tagName === "ol" ? "decimal" : "disc";
  }
  const type = tagName === "ol" || tagName === "li" ? attribute(element, "type") : undefined;
  const declared = /none|disc|circle|square|decimal[\w-]*|(?:lower|upper)-\w+/.exec(
    style["list-style-type"] ?? "",
  )?.[0];
  setting.listStyle = declared ?? LIST_TYPES[type?.charAt(0) ?? ""] ?? setting.listStyle;
  const font = `${style["font-weight"]} ${style["font-style"]} ${style["font-variant"]}`;
  if (/bold|[6-9]00|italic|small-caps/.test(font)) setting.emphasised = true;
  else if (/^(?:b|strong|i|em|dfn|u)$/.test(tagName)) setting.emphasised = style["font-weight"] !== "normal";
  return setting;
}
