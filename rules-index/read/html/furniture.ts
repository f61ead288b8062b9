import { textIn } from "./elements.js";
import { attribute, type Placed } from "./selector.js";
import type { Declarations } from "./stylesheet.js";

/** Icon fonts draw the word "link" as a picture, and wikis put "[edit]" in each heading. */
const CONTROL =
  /^(?:material-(?:icons|symbols)[\w-]*|(?:mw-)?editsection|sr-only|visually-?hidden|screen-reader-text|headerlink)$/;
const LONGEST_CONTROL = 60;

/** A hidden box can be a folded chapter, and a button the heading that unfolds it, so those are read. */
function isControl({ element, classes }: Placed, style: Declarations): boolean {
  const isHidden = style.display === "none" && /^(?:span|a)$/.test(element.tagName);
  const isButton = element.tagName === "button";
  if (!isHidden && !isButton && !classes.some((name) => CONTROL.test(name))) return false;
  const text = textIn(element);
  return isButton ? /^\P{L}*$|^(?:copy|share|link|permalink|edit)\b/iu.test(text) : text.length <= LONGEST_CONTROL;
}

/** What an element is, if it belongs to the site and not to the book. */
export function furnitureIn(placed: Placed, style: Declarations): string | undefined {
  if (isControl(placed, style)) return "icon or button";
  const { element, classes, parent } = placed;
  if (!/^(?:div|nav|footer|ul|ol|p)$/.test(element.tagName)) return undefined;
  const names = [element.tagName, attribute(element, "role"), attribute(element, "id"), ...classes];
  if (names.some((name) => /^(?:nav|navigation|navbar|breadcrumbs?)$/.test(name ?? ""))) return "navigation";
  const closesPart = /^(?:blockquote|section|figure|li)$/.test(parent?.element.tagName ?? "");
  return !closesPart && names.some((name) => name === "footer" || name === "contentinfo") ? "page footer" : undefined;
}
