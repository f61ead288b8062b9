import { Failure } from "../../../base/failure.js";
import type { Block, ReadFile } from "../block.js";
import { LineJoiner } from "../line-joiner.js";
import { blocksOf } from "./blocks.js";
import { UNDECODED } from "./font.js";
import { removeFurniture } from "./furniture.js";
import { textOf } from "./geometry.js";
import { markIcons } from "./icons.js";
import { linesOf } from "./lines.js";
import { type ExtractedPdf, extractPdf } from "./pages.js";
import { linesIn } from "./paragraphs.js";
import { piecesInOrder } from "./reading-order.js";
import { recoverGlyphs } from "./recovery.js";
import { typographyOf } from "./typography.js";

/** glyphs → words → lines → columns → paragraphs and tables → blocks. */
export async function readPdf(
  bytes: Uint8Array,
  onProgress?: (done: number, total: number) => void,
): Promise<ReadFile> {
  const pdf = await extractPdf(bytes, onProgress);
  const allWords = pdf.sheets.flatMap((sheet) => sheet.words);
  const hasInferences = recoverGlyphs(allWords);
  const hasIcons = markIcons(allWords);
  const pages = pdf.sheets.map(({ words, ...sheet }) => ({ ...sheet, lines: linesOf(words, sheet.number) }));
  const typography = typographyOf(pages.flatMap((page) => page.lines));
  const furniture = removeFurniture(pages, typography.size);

  const pieces = piecesInOrder(pages, typography);
  const lines = pieces.flatMap(linesIn);
  const joiner = new LineJoiner(lines.map((line) => textOf(line.words)));
  const blocks = blocksOf(pieces, typography, joiner);

  const withText = new Set(pages.filter((page) => page.lines.length > 0).map((page) => page.number));
  const textless = Array.from({ length: pdf.pageCount }, (_, i) => i + 1).filter((page) => !withText.has(page));
  refuseIfUnreadable(blocks, pdf, textless.length);
  const warnings = [
    ...onPages(pdf.unreadable, "Damage to the file kept text from being read"),
    ...onPages(
      textless.filter((page) => !pdf.unreadable.includes(page)),
      "There is no text, or only a picture of it that would need OCR,",
    ),
    ...onPages(pagesWith(blocks, /\uFFFD/), `Characters that could not be decoded are marked ${UNDECODED}`),
    ...onPages(pagesWith(blocks, /[\p{sc=Hebrew}\p{sc=Arabic}]{3}/u), "Right-to-left text may be out of order"),
    ...(hasInferences
      ? ["Some characters are not named in the file, and were worked out from their font and spelling."]
      : []),
    ...(hasIcons ? ["Icons are shown as the letters that the file stores for them, in square brackets."] : []),
  ];
  return { blocks, leftOut: [...furniture, ...pdf.leftOut], warnings };
}

function refuseIfUnreadable(
  blocks: Block[],
  { pageCount, unreadable, hasDrawing }: ExtractedPdf,
  textless: number,
): void {
  const text = blocks.map((block) => block.text).join("");
  if (unreadable.length > pageCount / 2) {
    throw new Failure("damaged", "This PDF is damaged: most of its pages cannot be read. Download or save it again.");
  }
  if (!hasDrawing) throw new Failure("empty", "This PDF's pages are blank or damaged. Download or save it again.");
  const advice = "Run it through OCR (OCRmyPDF, for one) and import the result.";
  // A scan may still have a typed cover or a stamp.
  if (text === "" || (textless >= 0.75 * pageCount && text.length < 100 * pageCount)) {
    throw new Failure(
      "needs-ocr",
      `This PDF has no text to read: it is a scan, or its pages are pictures, and needs OCR. ${advice}`,
    );
  }
  if (text.split(UNDECODED).length > 0.3 * text.length) {
    throw new Failure("needs-ocr", `This PDF's fonts do not say which letters they draw, so it needs OCR. ${advice}`);
  }
}

function pagesWith(blocks: Block[], pattern: RegExp): number[] {
  return [...new Set(blocks.flatMap(({ text, page }) => (page && pattern.test(text) ? [page] : [])))];
}

function onPages(pages: number[], what: string): string[] {
  if (pages.length === 0) return [];
  const more = pages.length > 12 ? ` and ${pages.length - 12} more` : "";
  return [`${what} on ${pages.length === 1 ? "page" : "pages"} ${pages.slice(0, 12).join(", ")}${more}.`];
}
