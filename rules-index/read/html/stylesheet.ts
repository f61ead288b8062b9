import { grouped } from "../../../base/grouped.js";
import { attribute, matches, type Placed, parseSelector, type Selector } from "./selector.js";

export type Declarations = Record<string, string | undefined>;

export interface StyleRule {
  selector: Selector;
  declarations: Declarations;
}

export type ElementStyle = Record<Selector["pseudo"], Declarations>;

/** The properties that decide an element's number, whether it starts a line, and whether it looks like a heading. */
const WANTED =
  /^(?:counter-(?:reset|set|increment)|content|display|position|white-space|list-style(?:-type)?|font-(?:size|weight|style|variant))$/;

function parseDeclarations(source: string): Declarations {
  const declarations: Declarations = {};
  for (const declaration of source.match(/(?:"[^"]*"|'[^']*'|[^;"'])+/g) ?? []) {
    const colon = declaration.indexOf(":");
    const property = declaration.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = declaration
      .slice(colon + 1)
      .replace("!important", "")
      .trim();
    if (WANTED.test(property)) declarations[property === "list-style" ? "list-style-type" : property] = value;
  }
  return declarations;
}

/** Reads the rules that apply on a wide screen. Those for phones or for print are passed over. */
export function parseStylesheet(css: string): StyleRule[] {
  const rules: StyleRule[] = [];
  const open: string[] = [];
  let skipping = 0;
  let text = "";
  const isConditional = (prelude: string): boolean =>
    /^@(?!media (?:only )?(?:all|screen|(?:screen and )?\(min-width[^()]*\))$|layer|supports)/.test(prelude);
  for (const [token] of css.matchAll(/\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|[^{}"'/]+|[\s\S]/g)) {
    if (token === "{") {
      const prelude = text
        .slice(text.lastIndexOf(";") + 1)
        .replace("<!--", "")
        .trim();
      open.push(prelude);
      if (isConditional(prelude)) skipping++;
    } else if (token === "}") {
      const prelude = open.pop() ?? "";
      const declarations = skipping ? {} : parseDeclarations(text);
      if (isConditional(prelude)) skipping--;
      for (const source of Object.keys(declarations).length > 0 ? prelude.split(",") : []) {
        const selector = source.length < 500 ? parseSelector(source) : null;
        if (selector) rules.push({ selector, declarations });
      }
    }
    if (token === "{" || token === "}") text = "";
    else if (!token.startsWith("/*")) text += token;
  }
  return rules;
}

/** Returns the function that gives an element's style under these rules. */
export function cascade(rules: StyleRule[]): (placed: Placed) => ElementStyle {
  const ranked = rules.toSorted((a, b) => a.selector.specificity - b.selector.specificity);
  const byKey = grouped(ranked.entries(), ([, { selector }]) => selector.key);
  return (placed) => {
    const { element, classes } = placed;
    const style: ElementStyle = { "": {}, before: {}, marker: {} };
    if (byKey.size > 0) {
      const keys = ["*", element.tagName, `#${attribute(element, "id")}`, ...classes.map((name) => `.${name}`)];
      const applying = keys.flatMap((key) => byKey.get(key) ?? []).filter(([, rule]) => matches(rule.selector, placed));
      for (const [, { selector, declarations }] of applying.sort(([a], [b]) => a - b)) {
        Object.assign(style[selector.pseudo], declarations);
      }
    }
    const inline = attribute(element, "style");
    if (inline) Object.assign(style[""], parseDeclarations(inline));
    return style;
  };
}
