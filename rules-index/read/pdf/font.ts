import { cleanCharacters } from "../decode.js";
import { symbol, wingding } from "../symbol-fonts.js";

/** What pdf.js tells of a font when asked for its extra properties. A font that failed to load has none of it. */
export interface LoadedFont {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  composite?: boolean;
  isType3Font?: boolean;
  fontMatrix?: number[];
  widths?: Record<number, number>;
  differences?: string[];
  defaultEncoding?: string[];
  /** It has `firstChar` where the file gives no mapping, and pdf.js passes codes off as characters. */
  toUnicode?: { firstChar?: number };
}

export const UNDECODED = "\uFFFD";

const GLYPH_NAMES = new Map(
  Object.entries({
    ...Object.fromEntries(
      "zero one two three four five six seven eight nine".split(" ").map((name, i) => [name, `${i}`]),
    ),
    ...{ space: " ", period: ".", comma: ",", colon: ":", semicolon: ";", hyphen: "-", slash: "/", plus: "+" },
    ...{ parenleft: "(", parenright: ")", bracketleft: "[", bracketright: "]", question: "?", exclam: "!" },
    ...{ quoteleft: "‘", quoteright: "’", quotedblleft: "“", quotedblright: "”", quotesingle: "'", quotedbl: '"' },
    ...{ endash: "–", emdash: "—", bullet: "•", percent: "%", ampersand: "&", equal: "=", minus: "−", section: "§" },
    ...{ ff: "ff", fi: "fi", fl: "fl", ffi: "ffi", ffl: "ffl", Th: "Th" },
  }),
);
const NOT_TEXT = /[\p{Cc}\p{Co}\p{Cs}\uFFFD-\uFFFF]|^$/u;
/** Until the whole file is read, a glyph that is not yet known stands as its code in this private plane. */
const FIRST_STAND_IN = 0xf0000;
export const STAND_IN = /[\u{F0000}-\u{FFFFF}]/gu;
const TRUETYPE_SPACE = 3;

export function codeOfStandIn(standIn: string): number {
  return (standIn.codePointAt(0) ?? 0) - FIRST_STAND_IN;
}

export class Font {
  /** Without the tag of its subset. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  /** A glyph's width in text space, for each unit of the width that pdf.js gives. */
  readonly widthUnit: number;
  /** The height of the type at size 1, which is 1 unless the font draws its own glyphs at a scale of its own. */
  readonly scale: number = 1;
  /** The glyphs that the book uses, by their codes. */
  readonly named = new Map<number, { text: string; width: number }>();
  readonly unnamed = new Map<number, { uses: number; width: number }>();

  constructor(private readonly loaded: LoadedFont) {
    this.name = (loaded.name ?? "").replace(/^[A-Z]{6}\+/, "");
    this.bold =
      Boolean(loaded.bold || loaded.black) ||
      /bold|black|heavy|demi|[-,](bd|blk|medi(?!um)|sb|b$)|^(cm|sf)(ss)?bx/i.test(this.name);
    this.italic = Boolean(loaded.italic) || /ital|obli|kursiv|slant|it$|^(cm|sf)(bx)?(ti|sl|mi)/i.test(this.name);
    this.widthUnit = loaded.fontMatrix?.[0] ?? 0.001;
    if (loaded.isType3Font) {
      const widths = Object.values(loaded.widths ?? {}).filter((width) => width > 0);
      const mean = Math.abs(this.widthUnit * widths.reduce((sum, width) => sum + width, 0)) / widths.length;
      if (mean < 0.2 || mean > 1.5) this.scale = 2 * mean;
    }
  }

  get family(): string {
    return this.name.replace(/[-,].*/, "");
  }

  /** Tesseract, and so OCRmyPDF, writes what it reads in a font that draws nothing. */
  get isOcrLayer(): boolean {
    return this.name === "GlyphLessFont";
  }

  /** Whether the file gives this font no mapping from glyphs to characters. */
  get isUnmapped(): boolean {
    return Boolean(this.loaded.composite) && this.loaded.toUnicode?.firstChar !== undefined;
  }

  /** The text of a glyph, or a stand-in if the file does not say. `actual` is what the page says that it is. */
  decode(code: number, unicode: string, width: number, actual?: string): string {
    const known = this.named.get(code);
    if (known) return known.text;
    const text = this.recover(code, actual && NOT_TEXT.test(unicode) ? actual : unicode);
    if (text !== null) this.named.set(code, { text, width });
    else this.unnamed.set(code, { uses: (this.unnamed.get(code)?.uses ?? 0) + 1, width });
    return text ?? String.fromCodePoint(FIRST_STAND_IN + (code & 0xffff));
  }

  private recover(code: number, unicode: string): string | null {
    const { composite, differences, defaultEncoding } = this.loaded;
    if (this.isUnmapped && unicode === String.fromCharCode(code)) return code === TRUETYPE_SPACE ? " " : null;
    // macOS names a glyph by every character that uses it.
    if (/^[\t\n\r \u00A0\uF020]+$/.test(unicode)) return " ";
    if (/^-[\u00AD\u2010]+$/.test(unicode)) return "-";
    if (/^[\u200C\u202A-\u202E]$/.test(unicode)) return "";
    // Ghostscript swaps the bytes of a ligature's letters.
    if (unicode.length > 1 && /^[昀椀氀琀樀]+$/.test(unicode))
      return Buffer.from(unicode, "utf16le").swap16().toString("utf16le");
    if (/wingdings/i.test(this.name) && /^[!-\xFF\p{Co}]$/u.test(unicode))
      return wingding(unicode.charCodeAt(0) & 0xff) ?? null;
    if (!NOT_TEXT.test(unicode)) return unicode === "\u00AD" ? unicode : cleanCharacters(unicode);
    // Adobe's old private codes for small capitals and old-style figures.
    if (/^[\uF721-\uF77A]$/.test(unicode)) return String.fromCharCode(unicode.charCodeAt(0) - 0xf700);
    const sign = /^[\uF020-\uF0FF]$/.test(unicode) && (unicode === "\uF0B7" || /^symbol/i.test(this.name));
    if (sign) return symbol(unicode.charCodeAt(0) & 0xff) ?? null;
    if (composite) return null;
    // A font of pictures, or a subset whose codes were dealt out anew, may declare an encoding that it does not follow.
    const isRenumbered = [...this.named].some(
      ([other, { text }]) => /^[a-z]$/.test(text) && text.charCodeAt(0) !== other,
    );
    const usualName = isRenumbered || /\p{Co}/u.test(unicode) ? undefined : defaultEncoding?.[code];
    return textOfGlyphName(differences?.[code] || usualName || "");
  }
}

/** Reads names such as `one.oldstyle`, `f_f_i` and `uni2013`. */
function textOfGlyphName(name: string): string | null {
  const parts = name
    .replace(/\..*|(oldstyle|small)$/, "")
    .split("_")
    .map((part) => {
      if (/^uni[\dA-F]{4}$/.test(part)) return String.fromCharCode(Number.parseInt(part.slice(3), 16));
      return /^[A-Za-z]$/.test(part) ? part : (GLYPH_NAMES.get(part) ?? UNDECODED);
    });
  return NOT_TEXT.test(parts.join("")) ? null : parts.join("");
}
