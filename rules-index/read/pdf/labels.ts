import { type Line, textOf, type Word } from "./geometry.js";

// These only find where a block may start. Whether a label is a rule's number is for the outliner to say.
const DOTTED = String.raw`(?:[A-Z]{1,3}[.-]?)?[\d\uFFFD]{1,4}(?:[.\-][\dA-Za-z\uFFFD]{1,5})+|[A-Z]{1,3}\.?\d{1,4}[a-z]?`;
const SIMPLE = String.raw`\d{1,4}[A-Za-z]{0,2}\d?|\p{L}|([a-z])\1|[ivx]{2,6}|[IVX]{2,6}[a-z]?`;
const NAMED = String.raw`\p{Lu}\p{L}{2,11}\.? (?:\d{1,4}(?:\.\d+)*[a-z]?|[IVX]{1,6}|[A-Z](?![ ]\p{L}))`;
const DOTTED_START = new RegExp(
  String.raw`^[[(§]? ?(?:${DOTTED})(?:\(\w{1,4}\))*[.:)\]]{0,2}(?= |$|(?<=\.)\p{Lu})`,
  "u",
);
const SIMPLE_START = new RegExp(
  String.raw`^(?:\(|\[(?=[\da-z]))?(?:${SIMPLE})(?:[.:)\]]{1,2}(?= |$|\p{Lu}\p{Ll})|(?<=\d[a-z]?)(?= \p{Lu}))`,
  "u",
);
const NAMED_START = new RegExp(`^(?:§ ?\\d+[a-z]?|${NAMED}(?=[.:]? \\p{Lu}| [–—-] |[.:]?$))`, "u");
const BARE = new RegExp(`^(?:${SIMPLE})$`, "u");
const BULLET = /^[•◦▪▫■□●○◆◇♦❖►▶▸‣⁃·∙➢➤➔→✓✔✦★»›]/;

export function startsWithDottedLabel(text: string): boolean {
  return DOTTED_START.test(text);
}

/** The characters at the start of `text` that look like a rule's number. */
export function labelOf(text: string): string | undefined {
  return (DOTTED_START.exec(text) ?? SIMPLE_START.exec(text) ?? NAMED_START.exec(text))?.[0];
}

/** Whether these words are nothing but a label or a bullet, which belongs to the text on its right. */
export function isMarker(words: Word[]): boolean {
  if (words.length > 4) return false;
  const text = textOf(words);
  return BARE.test(text) || labelOf(text) === text || /^(\S|\d+(\+|[-–]\d+))$/u.test(text);
}

/** How many of the line's words are a marker that a tab parts from the text. */
export function hangingWords({ words, size }: Line): number {
  const gapBefore = (i: number): number => (words[i]?.left ?? -Infinity) - (words[i - 1]?.right ?? Infinity);
  const isTab = (count: number): boolean => {
    const gap = gapBefore(count);
    const [marker, text] = [words[count - 1], words[count]];
    if (!marker || !text?.spaced) return false;
    if (gap > 0.25 * size && count === 1 && marker.size < 0.85 * text.size && /^\p{Lu}/u.test(text.text)) return true;
    if (gap < 0.42 * size) return false;
    // Justified text stretches every space alike.
    const spaces = words.slice(0, 40).flatMap((word, i) => (word.spaced && i > count ? [gapBefore(i)] : []));
    const space = Math.min(...spaces);
    if (Math.abs(gap - space) < 0.025 * size) return false;
    return spaces.length === 0 || gap > Math.min(1.5 * size, 1.5 * space) || gap < 0.9 * space;
  };
  return [4, 3, 2, 1].find((count) => isTab(count) && isMarker(words.slice(0, count))) ?? 0;
}

/** A letter or Roman numeral with no dot, which only its place before the text shows to be a label. */
export function bareLabelOf(line: Line): string | undefined {
  const text = line.words[0]?.text ?? "";
  return /^([A-Za-z]|[ivx]+|[IVX]+)$/.test(text) && hangingWords(line) === 1 ? text : undefined;
}

/** The bullet that starts the line. A dash or a letter is one only where it hangs before the text. */
export function bulletOf(line: Line): string | undefined {
  const [first, second] = line.words;
  if (!first || !second) return undefined;
  if (BULLET.test(first.text) && (second.spaced || !/^[»›→]/.test(first.text))) return first.text.charAt(0);
  const isSign = /^[-–—*o\uFFFD\p{So}]$/u.test(first.text) && (first.text !== "o" || first.font !== second.font);
  return isSign && hangingWords(line) === 1 ? first.text : undefined;
}
