import { OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
import type { ActualTexts } from "./actual-text.js";
import type { Font } from "./font.js";
import type { Box } from "./geometry.js";

/** Measured in the frame in which it stands upright. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  baseline: number;
}

/** The glyphs that one operator draws. */
export interface GlyphRun {
  glyphs: Glyph[];
  font: Font;
  size: number;
  bold: boolean;
  colour: string;
  /** Degrees clockwise, from 0 to 359. */
  angle: number;
  /** How far it is off that angle, in radians, as the lines of a scan are. */
  skew: number;
  visible: boolean;
}

export interface Drawing {
  operators: { fnArray: number[]; argsArray: unknown[] };
  /** From the page's own space to points from its top left corner. */
  view: { transform: number[]; width: number; height: number };
  fonts: Map<string, Font>;
  isLayerVisible(layer: unknown): boolean;
  actualTexts: ActualTexts;
}

type Matrix = [number, number, number, number, number, number];
type Shown = number | { originalCharCode: number; unicode: string; width: number; isSpace: boolean };

interface State {
  matrix: Matrix;
  clip: Box;
  font: Font | undefined;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
  outlined: boolean;
  colour: string;
  textMatrix: Matrix;
  /** How far along the line the pen has moved, in text space. */
  pen: number;
}

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const FILL_AND_STROKE = 2;
/** In degrees. */
const MOST_SKEW = 3;

function multiply(outer: Matrix, inner: ArrayLike<number>): Matrix {
  return Util.transform(outer, inner) as Matrix;
}

/**
 * Follows a page's drawing operators to place each glyph. The text that pdf.js extracts by itself has lost what
 * mending needs: each glyph's code, its exact place, its colour, and whether it can be seen at all.
 */
export function* glyphRuns({ operators, view, fonts, isLayerVisible, actualTexts }: Drawing): Generator<GlyphRun> {
  let state: State = {
    matrix: view.transform as Matrix,
    clip: { left: 0, top: 0, right: view.width, bottom: view.height },
    ...{ font: undefined, fontSize: 0, charSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0 },
    ...{ outlined: false, colour: "#000000", textMatrix: IDENTITY, pen: 0 },
  };
  const saved: State[] = [];
  const layers: boolean[] = [];
  let clipping = false;
  let opensSpan = false;
  const startLine = (textMatrix: Matrix): State => Object.assign(state, { textMatrix, pen: 0 });
  const move = (x: number, y: number): State => startLine(multiply(state.textMatrix, [1, 0, 0, 1, x, y]));
  const setFont = ([id, fontSize]: unknown[]): State => Object.assign(state, { font: fonts.get(String(id)), fontSize });

  for (const [i, operator] of operators.fnArray.entries()) {
    const args = (operators.argsArray[i] ?? []) as unknown[];
    const [first = 0, second = 0] = args as number[];
    switch (operator) {
      case OPS.save:
        saved.push({ ...state });
        break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        if (args[0]) state.matrix = multiply(state.matrix, args[0] as Matrix);
        clipTo(state, args[1]);
        break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd:
        state = saved.pop() ?? state;
        break;
      case OPS.transform:
        state.matrix = multiply(state.matrix, args as Matrix);
        break;
      case OPS.clip:
      case OPS.eoClip:
        clipping = true;
        break;
      case OPS.constructPath:
        if (clipping) clipTo(state, args[2]);
        clipping = false;
        break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps:
        layers.push(layers.at(-1) !== false && (args[0] !== "OC" || isLayerVisible(args[1])));
        opensSpan = args[0] === "Span" && typeof args[1] !== "number";
        break;
      case OPS.endMarkedContent:
        layers.pop();
        break;
      case OPS.beginText:
        startLine(IDENTITY);
        break;
      case OPS.setTextMatrix:
        startLine(multiply(IDENTITY, args[0] as Matrix));
        break;
      case OPS.setLeadingMoveText:
        move(first, second).leading = -second;
        break;
      case OPS.moveText:
        move(first, second);
        break;
      case OPS.nextLine:
        move(0, -state.leading);
        break;
      case OPS.setFont:
        setFont(args);
        break;
      case OPS.setGState:
        for (const [key, value] of args[0] as [string, unknown[]][]) if (key === "Font") setFont(value);
        break;
      case OPS.setHScale:
        state.stretch = first / 100;
        break;
      case OPS.setTextRenderingMode:
        state.outlined = first === FILL_AND_STROKE;
        break;
      case OPS.setFillRGBColor:
        state.colour = String(args[0]);
        break;
      case OPS.showText: {
        const shown = args[0] as Shown[];
        const [only] = shown;
        const fillsSpan = opensSpan && shown.length === 1 && operators.fnArray[i + 1] === OPS.endMarkedContent;
        const actual = fillsSpan && typeof only === "object" ? actualTexts.take(only.originalCharCode) : undefined;
        opensSpan = false;
        const run = state.font && show(state, state.font, shown, actual);
        if (run) yield layers.at(-1) === false ? { ...run, visible: false } : run;
        break;
      }
      default: {
        const parameter = PARAMETERS.get(operator);
        if (parameter) state[parameter] = first;
      }
    }
  }
}

const PARAMETERS = new Map<number, "charSpacing" | "wordSpacing" | "leading" | "rise">([
  [OPS.setCharSpacing, "charSpacing"],
  [OPS.setWordSpacing, "wordSpacing"],
  [OPS.setLeading, "leading"],
  [OPS.setTextRise, "rise"],
]);

function clipTo(state: State, bounds: unknown): void {
  if (!bounds) return;
  const box = [Infinity, Infinity, -Infinity, -Infinity];
  Util.axialAlignedBoundingBox(bounds, state.matrix, box);
  if (!box.every(Number.isFinite)) return;
  const [left = 0, top = 0, right = 0, bottom = 0] = box;
  const { clip } = state;
  state.clip = {
    left: Math.max(clip.left, left),
    top: Math.max(clip.top, top),
    right: Math.min(clip.right, right),
    bottom: Math.min(clip.bottom, bottom),
  };
}

function show(state: State, font: Font, shown: Shown[], actual?: string): GlyphRun | null {
  const { fontSize, stretch, clip } = state;
  const [a, b, c, d, x, y] = multiply(multiply(state.matrix, state.textMatrix), [1, 0, 0, 1, 0, state.rise]);
  const direction = Math.sign(fontSize * stretch);
  const exact = (Math.atan2(b * direction, a * direction) * 180) / Math.PI;
  const square = 90 * Math.round(exact / 90);
  const nearest = Math.abs(exact - square) < MOST_SKEW ? square : Math.round(exact);
  const [angle, skew] = [(nearest + 360) % 360, ((exact - nearest) * Math.PI) / 180];
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const along = (pen: number): number => (x + a * pen) * cos + (y + b * pen) * sin;
  const size = (Math.abs(fontSize * (a * d - b * c)) / Math.hypot(a, b)) * font.scale;
  const baseline = y * cos - x * sin;

  const start = state.pen;
  const glyphs: Glyph[] = [];
  for (const glyph of shown) {
    if (typeof glyph === "number") {
      state.pen -= (glyph / 1000) * fontSize * stretch;
      continue;
    }
    const width = (glyph.width || 0) * font.widthUnit * fontSize * stretch;
    const text = font.decode(glyph.originalCharCode, glyph.unicode, glyph.width, actual);
    glyphs.push({ text, left: along(state.pen), right: along(state.pen + width), baseline });
    state.pen += width + (state.charSpacing + (glyph.isSpace ? state.wordSpacing : 0)) * stretch;
  }
  if (!(size > 0) || !Number.isFinite(size + baseline + along(state.pen))) return null;

  const [x0, x1, y0, y1] = [x + a * start, x + a * state.pen, y + b * start, y + b * state.pen];
  const visible =
    Math.max(x0, x1) >= clip.left - 1 &&
    Math.min(x0, x1) <= clip.right + 1 &&
    Math.max(y0, y1) >= clip.top - 1 &&
    Math.min(y0, y1) <= clip.bottom + size / 2;
  return { glyphs, font, size, bold: font.bold || state.outlined, colour: state.colour, angle, skew, visible };
}
