import { seededRandom } from "../support/seeded.js";
import { type PdfPage, type Text, widthOf, writePdf } from "./pdf-writer.js";

export interface Chapter {
  number: string;
  title: string;
  rules: { number: string; text: string }[];
}

export interface Layout {
  columns: number;
  numbers: "plain" | "bold" | "hanging";
  /** The order in which the file draws a page. */
  drawing: "as read" | "right column first" | "row by row" | "bold last";
  justified: boolean;
  hyphenated: boolean;
  /** Points between paragraphs. */
  spacing: number;
  headingsSpan: boolean;
  runningHeads: boolean;
  /** Whether some rules are narrowed by a picture. */
  pictures: boolean;
}

const WORDS =
  "the a each any lantern keeper harbour tide ferry cargo token moves pays draws discards returns before after during unless with from beacon navigator passenger lighthouse anchorage storm round market opponent adjacent immediately two three spare coin".split(
    " ",
  );

/** The rules of a game that does not exist, which cite each other. */
export function inventBook(seed: number, chapters: number, rulesEach: number): Chapter[] {
  const random = seededRandom(seed);
  const phrase = (length: number): string =>
    Array.from({ length }, () => WORDS[random(WORDS.length)])
      .join(" ")
      .replace(/^./, (first) => first.toUpperCase());
  const citation = (): string => (random(4) ? "" : ` under rule ${1 + random(chapters)}.${1 + random(rulesEach)}`);
  const sentence = (): string => `${phrase(5 + random(12))} tokens${citation()}.`;
  return Array.from({ length: chapters }, (_, c) => ({
    number: `${c + 1}`,
    title: `${phrase(2)} rules`,
    rules: Array.from({ length: rulesEach }, (_, r) => ({
      number: `${c + 1}.${r + 1}`,
      text: Array.from({ length: 1 + random(4) }, sentence).join(" "),
    })),
  }));
}

function wrap(text: string, widthAt: (line: number) => number, hyphenated: boolean): string[] {
  const wrapped: string[] = [];
  let line = "";
  for (const word of text.split(" ")) {
    const fits = (more: string): boolean => widthOf(`${line} ${more}`.trim()) <= widthAt(wrapped.length);
    if (fits(word)) line = `${line} ${word}`.trim();
    else {
      const cut = hyphenated && word.length > 7 && fits(`${word.slice(0, 4)}-`) ? 4 : 0;
      wrapped.push(cut ? `${line} ${word.slice(0, cut)}-` : line);
      line = word.slice(cut);
    }
  }
  return [...wrapped, line];
}

/** A line to be placed: its texts are measured from the column's left edge. */
interface Row {
  texts: Omit<Text, "y">[];
  height: number;
}

function rowsOfRule({ number, text }: Chapter["rules"][number], width: number, layout: Layout): Row[] {
  const indent = layout.numbers === "hanging" ? 34 : 0;
  const startAt = (line: number): number => indent || (line === 0 ? widthOf(`${number} `) : 0);
  const narrowed = (line: number): boolean => layout.pictures && number.endsWith("3") && line >= 1 && line <= 3;
  const widthAt = (line: number): number => width * (narrowed(line) ? 0.72 : 1) - startAt(line);
  return wrap(text, widthAt, layout.hyphenated).map((line, i, all) => {
    const slack = (widthAt(i) - widthOf(line)) / Math.max(1, line.split(" ").length - 1);
    const body = { text: line, x: startAt(i), stretch: layout.justified && i < all.length - 1 ? slack : 0 };
    const label = { text: number, x: 0, font: layout.numbers === "bold" ? "Bold" : "Regular" };
    return i === 0 ? { texts: [label, body], height: 12 + layout.spacing } : { texts: [body], height: 12 };
  });
}

export function typeset(book: Chapter[], layout: Layout): Uint8Array {
  const [LEFT, TOP, BOTTOM, GUTTER] = [45, 70, 735, 18];
  const width = (510 - GUTTER * (layout.columns - 1)) / layout.columns;
  const pages: (Text & { column: number })[][] = [[]];
  let top = TOP;

  // Fills columns from `top`, and balances them on the last page.
  const pour = (rows: Row[]): void => {
    while (rows.length > 0) {
      const left = rows.reduce((sum, row) => sum + row.height, 0);
      const bottom = Math.min(BOTTOM, top + left / layout.columns + 30);
      let lowest = top;
      for (let column = 0; column < layout.columns; column++) {
        for (let y = top; rows[0] && y + rows[0].height <= bottom; ) {
          const { texts, height } = rows.shift() as Row;
          y += height;
          lowest = Math.max(lowest, y);
          for (const text of texts)
            pages.at(-1)?.push({ ...text, x: LEFT + column * (width + GUTTER) + text.x, y, column });
        }
      }
      top = rows.length > 0 || lowest > BOTTOM - 120 ? TOP : lowest;
      if (top === TOP) pages.push([]);
    }
  };

  const heading = ({ number, title }: Chapter, size: number) => ({
    text: `${number}. ${title}`,
    x: 0,
    size,
    font: "Bold",
  });
  const rules = (chapter: Chapter): Row[] => chapter.rules.flatMap((rule) => rowsOfRule(rule, width, layout));
  if (layout.headingsSpan) {
    for (const chapter of book) {
      const title = heading(chapter, 18);
      pages.at(-1)?.push({ ...title, x: 300 - widthOf(title.text, 18) / 2, y: top + 36, column: 0 });
      top += 44;
      pour(rules(chapter));
    }
  } else pour(book.flatMap((chapter) => [{ texts: [heading(chapter, 11.5)], height: 26 }, ...rules(chapter)]));

  const orders: Record<Layout["drawing"], (a: (typeof pages)[0][0], b: (typeof pages)[0][0]) => number> = {
    "as read": () => 0,
    "right column first": (a, b) => b.column - a.column,
    "row by row": (a, b) => a.y - b.y || a.x - b.x,
    "bold last": (a, b) => Number(a.font === "Bold") - Number(b.font === "Bold"),
  };
  const furniture = (page: number): PdfPage => [
    { text: "Lantern Harbour Rulebook", x: page % 2 ? 420 : LEFT, y: 40, size: 8, font: "Italic" },
    { text: `${page}`, x: 296, y: 770, size: 9 },
  ];
  return writePdf(
    pages
      .filter((texts) => texts.length > 0)
      .map((texts, i) => [...(layout.runningHeads ? furniture(i + 1) : []), ...texts.sort(orders[layout.drawing])]),
  );
}
