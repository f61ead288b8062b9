import { child, childrenNamed, type Element, integerOf, valueAt } from "./xml.js";

/** What a style, or direct formatting, says. What it leaves open is absent, so that spreading one over another inherits. */
export interface Format {
  /** 0 is the highest; 9 is body text. */
  outline?: number;
  list?: string;
  listLevel?: number;
  /** Where the first line starts, in twentieths of a point. */
  indent?: number;
  bold?: boolean;
  italic?: boolean;
  smallCaps?: boolean;
  hidden?: boolean;
  /** In half points. */
  size?: number;
}

export interface Style {
  id: string;
  /** In lower case. Built-in styles have their English names here, in whatever language Word shows them. */
  name: string;
  format: Format;
}

export function formatOf(paragraph: Element | undefined, run: Element | undefined): Format {
  const flag = (name: string): boolean | undefined =>
    child(run, name) && !/^(0|false|off)$/.test(valueAt(run, name) ?? "");
  const { left, start, hanging } = child(paragraph, "ind")?.attributes ?? {};
  const edge = integerOf(left ?? start);
  const format: Format = {
    outline: integerOf(valueAt(paragraph, "outlineLvl")),
    list: valueAt(paragraph, "numPr", "numId"),
    listLevel: integerOf(valueAt(paragraph, "numPr", "ilvl")),
    indent: edge === undefined ? undefined : edge - (integerOf(hanging) ?? 0),
    bold: flag("b"),
    italic: flag("i"),
    smallCaps: flag("smallCaps"),
    hidden: flag("vanish"),
    size: integerOf(valueAt(run, "sz")),
  };
  return Object.fromEntries(Object.entries(format).filter(([, value]) => value !== undefined));
}

export class Styles {
  private readonly definitions: Map<string | undefined, Element>;
  private readonly resolved = new Map<string, Style>();
  private readonly defaults: Format;
  private readonly normal: string;

  constructor(part: Element | undefined) {
    const styles = childrenNamed(part, "style");
    this.definitions = new Map(styles.map((style) => [style.attributes.styleId, style]));
    this.defaults = { size: 20, ...formatOf(undefined, child(part, "docDefaults", "rPrDefault", "rPr")) };
    const isNormal = ({ attributes }: Element): boolean =>
      attributes.type === "paragraph" && /^(1|true)$/.test(attributes.default ?? "");
    this.normal = styles.find(isNormal)?.attributes.styleId ?? "";
  }

  ofParagraph(id: string = this.normal): Style {
    const style = this.named(id);
    return { ...style, format: { ...this.defaults, ...style.format } };
  }

  named(id: string, depth = 0): Style {
    const known = this.resolved.get(id);
    if (known) return known;
    const definition = this.definitions.get(id);
    const name = (valueAt(definition, "name") ?? id).toLowerCase();
    const base = valueAt(definition, "basedOn");
    const rank = /^heading ?([1-9])$/.exec(name)?.[1];
    const format = {
      ...(base && depth < 20 ? this.named(base, depth + 1).format : {}),
      ...formatOf(child(definition, "pPr"), child(definition, "rPr")),
      ...(rank ? { outline: Number(rank) - 1 } : {}),
    };
    this.resolved.set(id, { id, name, format });
    return { id, name, format };
  }
}
