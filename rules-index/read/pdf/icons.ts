import { grouped } from "../../../base/grouped.js";
import { shareOf } from "../tally.js";
import type { Font } from "./font.js";
import type { Word } from "./geometry.js";

/** Brackets the letters of icon fonts: an icon that is stored as "M" must not read as a word. Says if there were any. */
export function markIcons(words: Word[]): boolean {
  const glued = new Set(words.filter((word, i) => isGlued(words[i - 1], word) || isGlued(word, words[i + 1])));
  const opensLine = new Set(
    words.filter((word, i) => Math.abs((words[i - 1]?.baseline ?? Infinity) - word.baseline) > word.size / 2),
  );
  let found = false;
  for (const used of grouped(words, ({ font }) => font.family).values()) {
    const lettered = used.filter(({ text }) => /[A-Za-z]/.test(text));
    const font = used[0]?.font;
    if (!font || lettered.length === 0) continue;
    const neverSpells =
      lettered.length >= 5 &&
      lettered.length > 0.8 * used.length &&
      shareOf(lettered, ({ text }) => /^(.)\1*$/.test(text)) > 0.9 &&
      shareOf(lettered, (word) => glued.has(word) || opensLine.has(word)) < 0.5;
    if (!(isNamedForIcons(font) ? shareOf(lettered, ({ text }) => text.length > 3) < 0.2 : neverSpells && !font.italic))
      continue;
    found = true;
    for (const word of lettered) word.text = `[${word.text}]`;
  }
  return found;
}

function isNamedForIcons({ name }: Font): boolean {
  return /icon|dingbat|glyph(?!less)/i.test(name);
}

function isGlued(before: Word | undefined, after: Word | undefined): boolean {
  return (
    !!before &&
    !!after &&
    !after.spaced &&
    before.font !== after.font &&
    /^\p{L}{2}$/u.test(before.text.slice(-1) + after.text.charAt(0))
  );
}
