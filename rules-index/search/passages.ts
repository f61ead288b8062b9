import type { Section } from "../section.js";

/** A numbered rule is cited as one thing, so it stays whole for longer than prose does. */
const LONGEST_WHOLE = { numbered: 3500, prose: 1600 };
const PASSAGE_LENGTH = 900;

export interface Span {
  start: number;
  end: number;
}

/** The parts of a section's text that can each be a hit: all of it, or else runs of whole paragraphs or sentences. */
export function passageSpans({ text, numbered }: Section): Span[] {
  if (text.length <= LONGEST_WHOLE[numbered ? "numbered" : "prose"])
    return text ? [{ start: 0, end: text.length }] : [];
  const spans: Span[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.length - start <= PASSAGE_LENGTH * 1.3 ? text.length : start + cutPoint(text, start);
    spans.push({ start, end });
    start = end;
    while (/\s/.test(text[start] ?? "")) start++;
  }
  return spans;
}

function cutPoint(text: string, start: number): number {
  const window = text.slice(start, start + PASSAGE_LENGTH);
  for (const boundary of [/^.+(?=\n)/s, /^.+(?:[.!?](?= )|[。！？])/s, /^.+(?= )/s]) {
    const length = boundary.exec(window)?.[0].length ?? 0;
    if (length > PASSAGE_LENGTH / 4) return length;
  }
  return /[\ud800-\udbff]$/.test(window) ? window.length - 1 : window.length;
}
