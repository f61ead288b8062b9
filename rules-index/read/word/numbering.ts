import { toRoman } from "../../outline/numerals.js";
import { type Format, formatOf, type Styles } from "./styles.js";
import { child, childrenNamed, type Element, integerOf, valueAt } from "./xml.js";

export interface AutomaticNumber {
  /** As Word shows it: "4.2", "(b)", "Article III". */
  marker: string;
  level: number;
  indent: number | undefined;
}

interface List {
  levels: (Element | undefined)[];
  /** Lists that are made from one definition count together. */
  counters: (number | undefined)[];
  /** Where a level starts again, the first time that this list uses it. */
  restarts: Map<number, number>;
}

const LEVELS = 9;

/** After z Word goes on aa, bb, cc. */
function lettered(alphabet: string): (count: number) => string {
  return (count) => alphabet.charAt((count - 1) % alphabet.length).repeat(Math.ceil(count / alphabet.length));
}

const LATIN = "abcdefghijklmnopqrstuvwxyz";
const RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя";
const WRITERS = new Map<string, (count: number) => string>([
  ["decimal", String],
  ["decimalZero", (count) => String(count).padStart(2, "0")],
  ["lowerLetter", lettered(LATIN)],
  ["upperLetter", lettered(LATIN.toUpperCase())],
  ["russianLower", lettered(RUSSIAN)],
  ["russianUpper", lettered(RUSSIAN.toUpperCase())],
  ["lowerRoman", toRoman],
  ["upperRoman", (count) => toRoman(count).toUpperCase()],
  ["none", () => ""],
  ["bullet", () => ""],
]);

/** Counts paragraphs as Word does. Its numbers are stored nowhere: they exist only while a page is shown. */
export class Numbering {
  /** Ways of writing numbers that were met, and are shown in figures instead. */
  readonly unknownFormats = new Set<string>();
  private readonly lists = new Map<string | undefined, List>();

  constructor(part: Element | undefined, styles: Styles) {
    const definitions = new Map(childrenNamed(part, "abstractNum").map((one) => [one.attributes.abstractNumId, one]));
    const instances = new Map(childrenNamed(part, "num").map((one) => [one.attributes.numId, one]));
    const definitionOf = (id: string | undefined): Element | undefined =>
      definitions.get(valueAt(instances.get(id), "abstractNumId"));
    const counters = new Map<Element | undefined, List["counters"]>();

    for (const [id, instance] of instances) {
      const link = valueAt(definitionOf(id), "numStyleLink");
      const definition = (link && definitionOf(styles.named(link).format.list)) || definitionOf(id);
      const list: List = { levels: [], counters: counters.get(definition) ?? [], restarts: new Map() };
      counters.set(definition, list.counters);
      for (const level of childrenNamed(definition, "lvl")) list.levels[levelOf(level.attributes.ilvl)] = level;
      for (const override of childrenNamed(instance, "lvlOverride")) {
        const index = levelOf(override.attributes.ilvl);
        list.levels[index] = child(override, "lvl") ?? list.levels[index];
        const start = integerOf(valueAt(override, "startOverride"));
        if (start !== undefined) list.restarts.set(index, start);
      }
      this.lists.set(id, list);
    }
  }

  /** Counts one more paragraph, and gives its number if it has one. */
  next(format: Format, styleId: string): AutomaticNumber | undefined {
    const list = format.list === undefined || format.list === "0" ? undefined : this.lists.get(format.list);
    if (!list) return undefined;
    const { levels, counters, restarts } = list;
    const level = levelOf(String(format.listLevel ?? levels.findIndex((one) => valueAt(one, "pStyle") === styleId)));
    const definition = levels[level];
    if (!definition) return undefined;

    for (let i = 0; i < LEVELS; i++) {
      const start = integerOf(valueAt(levels[i], "start")) ?? 0;
      if (i > level) {
        if (level < (integerOf(valueAt(levels[i], "lvlRestart")) ?? i)) counters[i] = undefined;
        continue;
      }
      const count = counters[i];
      counters[i] = restarts.get(i) ?? (count === undefined ? start : count + Number(i === level));
      restarts.delete(i);
    }

    const isLegal = child(definition, "isLgl") !== undefined;
    const marker = (valueAt(definition, "lvlText") ?? "").slice(0, 100).replace(/%([1-9])/g, (_, digit: string) => {
      const kind = kindOf(levels[Number(digit) - 1]);
      return this.write(counters[Number(digit) - 1] ?? 0, isLegal && kind !== "decimalZero" ? "decimal" : kind);
    });
    const { indent } = formatOf(child(definition, "pPr"), undefined);
    return { marker: kindOf(definition) === "bullet" ? "•" : marker.trim(), level, indent };
  }

  private write(count: number, kind: string): string {
    const writer = WRITERS.get(kind);
    if (!writer) this.unknownFormats.add(kind);
    return writer && count >= Number(kind !== "decimalZero") && count < 4000 ? writer(count) : String(count);
  }
}

function levelOf(value: string | undefined): number {
  return Math.min(LEVELS - 1, Math.max(0, integerOf(value) ?? 0));
}

function kindOf(level: Element | undefined): string {
  return valueAt(level, "numFmt") ?? valueAt(level, "AlternateContent", "Fallback", "numFmt") ?? "decimal";
}
