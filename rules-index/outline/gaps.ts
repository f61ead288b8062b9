import type { Draft } from "./draft.js";
import { lowestValue, step, toLetters } from "./numerals.js";

/** A longer jump is a book leaving room, not a lost rule. */
const LONGEST_GAP = 5;

/** The numbers that are skipped before or between the rules of one parent. */
function gapsAmong(rules: Draft[]): string[] {
  return rules.flatMap((rule, at) => {
    const parts = rule.head?.label?.parts ?? [];
    const earlier = rules[at - 1]?.head?.label?.parts;
    const [last, before] = [parts.at(-1), earlier?.at(-1)];
    const stem = last && rule.number?.endsWith(last.text) ? rule.number.slice(0, -last.text.length) : undefined;
    if (!last || stem === undefined || (last.form !== "digit" && last.text.length > 1)) return [];
    const isSibling = before && rules[at - 1]?.number === stem + before.text;
    const isDecimal = last.text.length > 1 && rule.parent?.number === rule.number?.slice(0, -1);
    if (!isSibling && (at > 0 || !stem || isDecimal)) return [];
    const missing = (isSibling ? step(before, last) : lowestValue(last)) - 1;
    if (missing < 1 || missing > LONGEST_GAP) return [];
    const value = last.values.digit ?? last.values.letter ?? 0;
    return Array.from({ length: missing }, (_, nth) => {
      const skipped = value - missing + nth;
      if (last.form === "digit")
        return stem + String(skipped).padStart(last.text.startsWith("0") ? last.text.length : 1, "0");
      return stem + (last.form === "upper" ? toLetters(skipped).toUpperCase() : toLetters(skipped));
    });
  });
}

export function findGaps(drafts: Draft[]): string[] {
  const printed = new Set(drafts.map(({ number }) => number));
  const gaps = drafts.flatMap(({ children }) => gapsAmong(children.filter(({ number }) => number)));
  return [...new Set(gaps)].filter((number) => !printed.has(number));
}
