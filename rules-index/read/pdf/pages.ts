import { createRequire } from "node:module";
import { dirname } from "node:path";
import { AnnotationMode, getDocument, OPS, type PDFPageProxy, VerbosityLevel } from "pdfjs-dist/legacy/build/pdf.mjs";
import { Failure } from "../../../base/failure.js";
import { grouped } from "../../../base/grouped.js";
import { checkCount, checkSize, LIMITS } from "../../limits.js";
import type { ReadFile } from "../block.js";
import { ActualTexts } from "./actual-text.js";
import { Font, type LoadedFont } from "./font.js";
import { textOf, type Word } from "./geometry.js";
import { type Drawing, type GlyphRun, glyphRuns } from "./glyphs.js";
import { isRightToLeft, mirrored } from "./right-to-left.js";
import { evenOut } from "./scans.js";
import { wordsOf } from "./words.js";

/** The words of a page that run in one direction. A page has a second sheet if much of it is printed sideways. */
export interface Sheet {
  number: number;
  width: number;
  height: number;
  words: Word[];
}

export interface ExtractedPdf {
  pageCount: number;
  sheets: Sheet[];
  unreadable: number[];
  /** Whether any page draws anything at all. */
  hasDrawing: boolean;
  leftOut: ReadFile["leftOut"];
}

const ASSETS = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));
/** Fewer glyphs than this at an angle are a tab, a watermark or a label on a picture. */
const SIDEWAYS_PASSAGE = 200;

export async function extractPdf(
  bytes: Uint8Array,
  onProgress?: (done: number, total: number) => void,
): Promise<ExtractedPdf> {
  const task = getDocument({
    data: new Uint8Array(bytes), // pdf.js takes the buffer away from its owner.
    verbosity: VerbosityLevel.ERRORS,
    cMapUrl: `${ASSETS}/cmaps/`,
    standardFontDataUrl: `${ASSETS}/standard_fonts/`,
    fontExtraProperties: true,
    isEvalSupported: false,
    useWasm: false,
    maxImageSize: 0, // Pictures are never decoded.
  });
  try {
    const pdf = await task.promise.catch(refuse);
    checkCount("This PDF", pdf.numPages, LIMITS.pages, "pages");
    const layers = await pdf.getOptionalContentConfig().catch(refuse);
    const isLayerVisible = (layer: unknown): boolean => layers.isVisible(layer);
    const extracted: ExtractedPdf = {
      pageCount: pdf.numPages,
      sheets: [],
      unreadable: [],
      hasDrawing: false,
      leftOut: [],
    };
    const fonts = new Map<string, Font>();
    const actualTexts = new ActualTexts(bytes);
    let glyphs = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const drawing = await pdf
        .getPage(number)
        .then((page) => drawingOf(page, fonts))
        .catch(() => null);
      const runs = drawing ? [...glyphRuns({ ...drawing, isLayerVisible, actualTexts })] : [];
      glyphs += runs.reduce((sum, run) => sum + run.glyphs.length, 0);
      checkSize("The text of this PDF", glyphs, LIMITS.textBytes);
      extracted.hasDrawing ||= Boolean(drawing?.operators.fnArray.length);
      if (drawing) addPage(extracted, number, drawing.view, runs);
      else extracted.unreadable.push(number);
      onProgress?.(number, pdf.numPages);
    }
    return extracted;
  } finally {
    await task.destroy();
  }
}

function refuse(cause: unknown): never {
  if (cause instanceof Error && cause.name === "PasswordException") {
    throw new Failure("encrypted", "This PDF is protected by a password. Save a copy without one.", { cause });
  }
  throw new Failure("damaged", "This PDF is damaged or cut short. Download or save it again.", { cause });
}

async function drawingOf(
  page: PDFPageProxy,
  fonts: Map<string, Font>,
): Promise<Pick<Drawing, "operators" | "view" | "fonts">> {
  const operators = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  for (const [i, operator] of operators.fnArray.entries()) {
    const id = operator === OPS.dependency ? String(operators.argsArray[i][0]) : "";
    if (fonts.has(id) || !/^g_d\d+_f\d+$/.test(id)) continue;
    fonts.set(
      id,
      new Font((await new Promise<LoadedFont | null>((resolve) => page.commonObjs.get(id, resolve))) ?? {}),
    );
  }
  const drawing = { operators: { ...operators }, view: page.getViewport({ scale: 1 }), fonts };
  page.cleanup();
  return drawing;
}

function addPage({ sheets, leftOut }: ExtractedPdf, number: number, view: Drawing["view"], runs: GlyphRun[]): void {
  const leaveOut = (reason: string, some: GlyphRun[]): void => {
    const text = textOf(wordsOf(some)).replace(/\p{Co}/gu, "\uFFFD");
    if (text) leftOut.push({ reason, text });
  };
  leaveOut(
    "not visible on the page",
    runs.filter((run) => !run.visible),
  );
  const weight = (some: GlyphRun[]): number => some.reduce((sum, run) => sum + run.glyphs.length, 0);
  const directions = [
    ...grouped(
      runs.filter((run) => run.visible),
      (run) => run.angle,
    ),
  ].sort((a, b) => weight(b[1]) - weight(a[1]));

  for (const [i, [angle, some]] of directions.entries()) {
    if (weight(some) < SIDEWAYS_PASSAGE && angle !== 0 && (i > 0 || angle % 90 !== 0)) {
      leaveOut("set at an angle", some);
      continue;
    }
    // Turn the page with its text, and measure from its new top left corner.
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const left = Math.min(0, view.width * cos) + Math.min(0, view.height * sin);
    const top = Math.min(0, view.height * cos) + Math.min(0, -view.width * sin);
    const words = wordsOf(angle === 0 && isRightToLeft(some) ? mirrored(some, view.width) : some);
    evenOut(words, some);
    for (const word of words)
      Object.assign(word, { left: word.left - left, right: word.right - left, baseline: word.baseline - top });
    const [width, height] = Math.abs(sin) > Math.abs(cos) ? [view.height, view.width] : [view.width, view.height];
    sheets.push({ number, width, height, words });
  }
}
