import { toLetters, toRoman } from "../../outline/numerals.js";
import { attribute, type Element } from "./selector.js";
import type { Declarations } from "./stylesheet.js";

export function formatCounter(value: number, style = "decimal"): string {
  if (/^(?:disc|circle|square)/.test(style)) return "•";
  if (style === "decimal-leading-zero") return String(value).padStart(2, "0");
  const [, letterCase, system] = /^(lower|upper)-(\w+)/.exec(style) ?? [];
  if (!system || value < 1 || value >= 4000) return String(value);
  const text =
    system === "roman" ? toRoman(value) : toLetters(value, system === "greek" ? "αβγδεζηθικλμνξοπρστυφχψω" : undefined);
  return letterCase === "upper" ? text.toUpperCase() : text;
}

function pairs(list: string | undefined, fallback: number): [string, number][] {
  if (!list || list === "none") return [];
  return [...list.matchAll(/([a-z_][\w-]*)(?:\s+(-?\d{1,9}))?/gi)].map(([, name = "", value]) => [
    name,
    value ? Number(value) : fallback,
  ]);
}

const CONTENT = /"([^"]*)"|'([^']*)'|(counters?|attr|url)\(((?:"[^"]*"|'[^']*'|[^()"'])*)\)/g;

function unescapeString(text: string): string {
  return text.replace(/\\([\da-f]{1,6}) ?/gi, (_, code) =>
    String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)),
  );
}

/** CSS counters, as a browser keeps them while it walks a page. */
export class Counters {
  /** For each name, its nested counters, outermost first. */
  private readonly live = new Map<string, { value: number; depth: number }[]>();
  private readonly madeAt: string[][] = [];

  /** A counter lasts through its element's later siblings, and replaces one that an earlier sibling made. */
  reset(name: string, value: number, depth: number): void {
    const nested = this.live.get(name) ?? [];
    this.live.set(name, nested);
    if (nested.at(-1)?.depth === depth) nested.pop();
    else this.madeAt[depth] = [...(this.madeAt[depth] ?? []), name];
    nested.push({ value, depth });
  }

  change(name: string, depth: number, update: (value: number) => number): void {
    if (!this.live.get(name)?.length) this.reset(name, 0, depth);
    const counter = this.live.get(name)?.at(-1);
    if (counter) counter.value = update(counter.value);
  }

  apply(style: Declarations, depth: number): void {
    for (const [name, value] of pairs(style["counter-reset"], 0)) this.reset(name, value, depth);
    for (const [name, by] of pairs(style["counter-increment"], 1)) this.change(name, depth, (value) => value + by);
    for (const [name, value] of pairs(style["counter-set"], 0)) this.change(name, depth, () => value);
  }

  /** Ends the counters that were made at this depth. */
  close(depth: number): void {
    for (const name of this.madeAt[depth] ?? []) this.live.get(name)?.pop();
    this.madeAt[depth] = [];
  }

  /** What a `content` property prints. */
  print(content: string, element: Element): string {
    const parts = [...content.matchAll(CONTENT)].map(([, double, single, call, inner = ""]) => {
      if (!call) return unescapeString(double ?? single ?? "");
      const [name = "", ...options] = inner.match(/"[^"]*"|'[^']*'|[\w-]+/g) ?? [];
      if (call === "url") return "";
      if (call === "attr") return attribute(element, name) ?? "";
      const values = this.live.get(name)?.map(({ value }) => value) ?? [];
      if (call === "counter") return formatCounter(values.at(-1) ?? 0, options[0]);
      return values.map((value) => formatCounter(value, options[1])).join(options[0]?.slice(1, -1) ?? ".");
    });
    return parts.join("").trim();
  }
}
