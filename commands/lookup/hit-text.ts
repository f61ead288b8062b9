import { shortened } from "../../base/phrasing.js";
import type { Hit } from "../../rules-index/search/types.js";
import { bold, line, type Paragraph, type Span } from "../framework/view.js";
import { nameOf, sectionJson } from "./section-text.js";

const EXCERPT_LENGTH = 240;
const LEAD_IN = 50;

/** The stretch of the passage that holds the most matches, begun and ended between words. */
function excerptBounds({ passage, marks }: Hit): [number, number] {
  if (passage.length <= EXCERPT_LENGTH) return [0, passage.length];
  const starts = [0, ...marks.slice(0, 40).map(({ start }) => Math.max(0, start - LEAD_IN))];
  const held = (from: number): number =>
    marks.filter(({ start, end }) => start >= from && end <= from + EXCERPT_LENGTH).length;
  const best = Math.min(
    starts.reduce((a, b) => (held(b) > held(a) ? b : a)),
    passage.length - EXCERPT_LENGTH,
  );
  const space = passage.indexOf(" ", best);
  const from = best > 0 && space >= 0 && space < best + LEAD_IN ? space + 1 : best;
  const limit = from + EXCERPT_LENGTH;
  const lastSpace = passage.lastIndexOf(" ", limit);
  return [from, limit >= passage.length ? passage.length : lastSpace > limit - LEAD_IN ? lastSpace : limit];
}

function markedExcerpt(hit: Hit): Span[] {
  const [from, to] = excerptBounds(hit);
  const text = hit.passage.replaceAll("\n", " ");
  const spans: Span[] = from > 0 ? ["…"] : [];
  let at = from;
  for (const { start, end } of hit.marks) {
    if (start < at || end > to) continue;
    spans.push(text.slice(at, start), { style: "match", text: text.slice(start, end) });
    at = end;
  }
  return [...spans, text.slice(at, to) + (to < text.length ? "…" : "")];
}

export function hitParagraph(hit: Hit): Paragraph {
  const name = nameOf(hit.section);
  const trail = hit.trail
    .filter((title) => !name.includes(title))
    .slice(-2)
    .join(" › ");
  return line(bold(shortened(name, 100)), trail && ` (${shortened(trail, 80)})`, "\n", ...markedExcerpt(hit));
}

export function hitJson(hit: Hit): Record<string, unknown> {
  return { ...sectionJson(hit.section), text: hit.passage, trail: hit.trail };
}
