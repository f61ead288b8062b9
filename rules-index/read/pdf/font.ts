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
const PENDING = 0xf0000;
/** Most TrueType fonts keep ASCII in order from glyph 3, the space. */
const USUAL_GLYPH_OFFSET = 29;

export class Font {
  /** Without the tag of its subset. */
  readonly name: string;
  readonly bold: boolean;
  readonly italic: boolean;
  /** A glyph's width in text space, for each unit of the width that pdf.js gives. */
  readonly widthUnit: number;
  /** The height of the type at size 1, which is 1 unless the font draws its own glyphs at a scale of its own. */
  readonly scale: number = 1;
  private readonly known = new Map<number, string>();
  private readonly pending = new Map<number, number>();
  private usualOrder: boolean | undefined;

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

  /** The text of a glyph, or a stand-in for `resolve` to replace. */
  decode(code: number, unicode: string): string {
    const text = this.known.get(code) ?? this.recover(code, unicode);
    if (text !== null) {
      this.known.set(code, text);
      return text;
    }
    this.pending.set(code, (this.pending.get(code) ?? 0) + 1);
    return String.fromCodePoint(PENDING + (code & 0xffff));
  }

  /** Replaces stand-ins, once every glyph of the font has been seen. */
  resolve(text: string): string {
    if (this.pending.size === 0) return text;
    return text.replace(/[\u{F0000}-\u{FFFFF}]/gu, (standIn) => this.infer((standIn.codePointAt(0) ?? 0) - PENDING));
  }

  private recover(code: number, unicode: string): string | null {
    const { composite, toUnicode, differences, defaultEncoding } = this.loaded;
    if (composite && toUnicode?.firstChar !== undefined && unicode === String.fromCharCode(code)) return null;
    if (/^[\t\n\r]$/.test(unicode) && !differences?.[code] && !(code > 32 && !composite)) return " ";
    if (/wingdings|webdings/i.test(this.name) && /^[!-\xFF\p{Co}]$/u.test(unicode)) return "•";
    if (!NOT_TEXT.test(unicode)) return unicode.replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"));
    // Adobe's old private codes for small capitals and old-style figures, and the bullet of Word's Symbol font.
    if (/^[\uF721-\uF77A]$/.test(unicode)) return String.fromCharCode(unicode.charCodeAt(0) - 0xf700);
    if (unicode === "\uF0B7") return "•";
    if (composite) return null;
    // A font of pictures may declare an ordinary encoding, so a private code is believed over the default one.
    return textOfGlyphName(differences?.[code] || (/\p{Co}/u.test(unicode) ? "" : defaultEncoding?.[code]) || "");
  }

  private infer(code: number): string {
    if (this.known.size === 0 || this.loaded.toUnicode?.firstChar !== undefined) {
      this.usualOrder ??= this.readsInUsualOrder();
      return this.usualOrder && code >= 3 && code <= 97 ? String.fromCharCode(code + USUAL_GLYPH_OFFSET) : UNDECODED;
    }
    // Between the glyphs for 0 and 2, or next to those for 2 and 3, lies the glyph for 1.
    const votes = [-2, -1, 1, 2].flatMap((step) => {
      const near = this.known.get(code + step);
      return near?.length === 1 ? [String.fromCharCode(near.charCodeAt(0) - step)] : [];
    });
    const [vote = ""] = votes;
    return votes.length >= 2 && votes.every((other) => other === vote) && /[\dA-Za-z]/.test(vote) ? vote : UNDECODED;
  }

  /** Whether the usual order of glyphs gives letters with as many vowels, and as few rare ones, as a language has. */
  private readsInUsualOrder(): boolean {
    const count = (pattern: RegExp): number =>
      [...this.pending].reduce(
        (sum, [code, uses]) => sum + (pattern.test(String.fromCharCode(code + USUAL_GLYPH_OFFSET)) ? uses : 0),
        0,
      );
    const letters = count(/[a-z]/i);
    return (
      letters >= 30 &&
      letters > 0.6 * count(/\S/) &&
      count(/[aeiou]/i) > 0.31 * letters &&
      count(/[jqxz]/i) < 0.04 * letters
    );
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
