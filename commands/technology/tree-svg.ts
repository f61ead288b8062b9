import type { Prospect } from "../../adjudicator/core/technology-judge.js";
import { capitalised, shortened } from "../../base/phrasing.js";
import { STANDING_LABELS } from "./standings.js";

/** Two columns, since a phone shows the picture about 360 points wide. */
const WIDTH = 840;
const MARGIN = 16;
const CELL = { width: (WIDTH - 3 * MARGIN) / 2, height: 68, gap: 8 };
const HEADING_HEIGHT = 50;
const PAPER = "#14171f";

const HUES: Record<string, string> = { blue: "#6db6ff", green: "#63d68b", red: "#ff8578", yellow: "#ffd84d" };
const NO_HUE = "#c9ced9";

/** Each standing has its own mark, border and brightness, so none depends on telling colours apart. */
const LOOKS: Record<Prospect["standing"], { mark: string; box: string; ink: string; weight: string }> = {
  owned: { mark: "✔", box: 'fill="#eef1f7"', ink: PAPER, weight: "bold" },
  free: { mark: "▶", box: 'fill="#323a4d" stroke="#fff" stroke-width="4"', ink: "#fff", weight: "bold" },
  spending: {
    mark: "↻",
    box: 'fill="#232836" stroke="#fff" stroke-width="3" stroke-dasharray="11 7"',
    ink: "#fff",
    weight: "normal",
  },
  open: {
    mark: "?",
    box: 'fill="#232836" stroke="#fff" stroke-width="2" stroke-dasharray="2 5"',
    ink: "#fff",
    weight: "normal",
  },
  short: { mark: "✗", box: 'fill="#1d212c"', ink: "#99a1b3", weight: "normal" },
};

/** The width of an average letter of DejaVu Sans, in font sizes. */
const LETTER_WIDTH: Record<string, number> = { normal: 0.56, bold: 0.64 };

const escaped = (words: string): string => words.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function text(x: number, y: number, size: number, ink: string, words: string, more = ""): string {
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${ink}" ${more}>${escaped(words)}</text>`;
}

function symbol(x: number, y: number, colour: string): string {
  const letter = text(x, y + 6, 17, PAPER, colour.charAt(0).toUpperCase(), 'font-weight="bold" text-anchor="middle"');
  return `<circle cx="${x}" cy="${y}" r="12" fill="${HUES[colour] ?? NO_HUE}"/>${letter}`;
}

function box(x: number, y: number, height: number, standing: Prospect["standing"]): string {
  const look = LOOKS[standing];
  const mark = text(x + 25, y + height / 2 + 9, 26, look.ink, look.mark, 'font-weight="bold" text-anchor="middle"');
  return `<rect x="${x}" y="${y}" width="${CELL.width}" height="${height}" rx="10" ${look.box}/>${mark}`;
}

function cell(x: number, y: number, { name, standing, prerequisites, brief, faction }: Prospect): string {
  const { ink, weight } = LOOKS[standing];
  const [left, room] = [x + 48, CELL.width - 56];
  const label = faction ? `${name} ★` : name;
  const size = Math.min(25, Math.floor(room / (label.length * (LETTER_WIDTH[weight] ?? 1))));
  const symbolsWidth = prerequisites.length * 27 + 4;
  const note = shortened(brief, Math.floor((room - symbolsWidth) / 10));
  const nameLine = prerequisites.length || brief ? 29 : 43;
  return [
    box(x, y, CELL.height, standing),
    text(left, y + nameLine, size, ink, label, `font-weight="${weight}"`),
    ...prerequisites.map((colour, i) => symbol(left + 12 + i * 27, y + 49, colour)),
    text(left + symbolsWidth, y + 56, 19, ink, note),
  ].join("");
}

const columnAt = (column: number): number => MARGIN + column * (CELL.width + MARGIN);

function groupHeading(x: number, y: number, group: string): string {
  const hue = HUES[group];
  const label = text(x + (hue ? 34 : 2), y + 35, 26, hue ?? NO_HUE, capitalised(group), 'font-weight="bold"');
  return (hue ? symbol(x + 14, y + 26, group) : "") + label;
}

/** Colours stand side by side, each a column by depth; any other group runs across both columns. */
export function treeSvg(title: string, prospects: readonly Prospect[]): string {
  const parts = [text(MARGIN, 48, 36, "#fff", title, 'font-weight="bold"')];
  let top = 68;
  const legend = (Object.keys(LOOKS) as Prospect["standing"][]).filter(
    (standing) => standing !== "open" || prospects.some((prospect) => prospect.standing === standing),
  );
  for (const [i, standing] of legend.entries()) {
    const [x, y] = [columnAt(i % 2), top + Math.floor(i / 2) * 48];
    parts.push(box(x, y, 40, standing), text(x + 48, y + 28, 22, LOOKS[standing].ink, STANDING_LABELS[standing]));
  }
  top += Math.ceil(legend.length / 2) * 48 + 4;
  const step = CELL.height + CELL.gap;
  let [column, bottom] = [0, top];
  for (const group of new Set(prospects.map((prospect) => prospect.group))) {
    const members = prospects.filter((prospect) => prospect.group === group);
    const span = HUES[group] ? 1 : 2;
    if (column + span > 2) [column, top] = [0, bottom];
    parts.push(groupHeading(columnAt(column), top, group));
    for (const [i, member] of members.entries()) {
      parts.push(cell(columnAt(column + (i % span)), top + HEADING_HEIGHT + Math.floor(i / span) * step, member));
    }
    bottom = Math.max(bottom, top + HEADING_HEIGHT + Math.ceil(members.length / span) * step);
    column += span;
  }
  parts.push(text(MARGIN, bottom + 24, 20, NO_HUE, "Lettered dots are prerequisites. ★ marks a faction technology."));
  const size = `width="${WIDTH}" height="${bottom + 42}"`;
  const paper = `<rect ${size} fill="${PAPER}"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans">${paper}${parts.join("")}</svg>`;
}
