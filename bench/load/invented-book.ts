import { seededPicker } from "../../test/support/seeded.js";

const RULES_A_CHAPTER = 20;
const SYLLABLES = ["ka", "lor", "min", "tes", "van", "dru", "pel", "sho", "rin", "gat", "bel", "nor", "qui", "zan"];

/** A numbered rulebook of made-up words, about 200 bytes a rule. */
export function inventedBook(title: string, rules: number): string {
  const pick = seededPicker(0);
  const word = (): string => pick(SYLLABLES) + pick(SYLLABLES) + pick(SYLLABLES);
  const lines = [`# ${title}`];
  for (let at = 0; at < rules; at++) {
    const chapter = Math.floor(at / RULES_A_CHAPTER) + 1;
    if (at % RULES_A_CHAPTER === 0) lines.push(`## ${chapter}. The ${word()}`);
    lines.push(`${chapter}.${(at % RULES_A_CHAPTER) + 1} A player may ${Array.from({ length: 18 }, word).join(" ")}.`);
  }
  return lines.join("\n\n");
}
