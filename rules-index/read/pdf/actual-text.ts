import { inflateSync } from "node:zlib";
import { grouped } from "../../../base/grouped.js";
import { LIMITS } from "../../limits.js";

/** A span of one glyph, with the text that it stands for. */
const SPAN =
  /\/ActualText ?(?:\(([^\\()]{1,8})\)|<FEFF((?:[\dA-F]{4}){1,8})>) ?>> ?BDC[^<>[(]{0,200}<([\dA-F]{2,4})> ?Tj\s+EMC/gi;
const LONGEST_DICTIONARY = 600;

/**
 * Browsers and Google Docs leave ligatures and small capitals out of a font's mapping, and say what each stands for
 * where it is drawn. pdf.js drops those remarks, so they are read from the file's own streams.
 */
export class ActualTexts {
  private byCode: Map<number, { text: string }[]> | undefined;

  constructor(private readonly file: Uint8Array) {}

  /** The text of the next span that draws this code. Fonts share codes, so the order tells them apart. */
  take(code: number): string | undefined {
    this.byCode ??= grouped([...spansOf(this.file)].reverse(), (span) => span.code);
    return this.byCode.get(code)?.pop()?.text;
  }
}

function* spansOf(file: Uint8Array): Generator<{ code: number; text: string }> {
  for (const stream of streamsOf(Buffer.from(file.buffer, file.byteOffset, file.byteLength))) {
    if (!stream.includes("/ActualText")) continue;
    for (const [, plain, wide = "", code = ""] of stream.toString("latin1").matchAll(SPAN)) {
      yield { code: Number.parseInt(code, 16), text: plain ?? Buffer.from(wide, "hex").swap16().toString("utf16le") };
    }
  }
}

/** The streams that may draw a page. Those that cannot be unpacked are passed over: pdf.js reports the damage. */
function* streamsOf(file: Buffer): Generator<Buffer> {
  let allowance: number = LIMITS.unpackedBytes;
  for (let from = 0; allowance > 0; ) {
    const keyword = file.indexOf("stream", from);
    const end = keyword < 0 ? -1 : file.indexOf("endstream", keyword);
    if (end < 0) return;
    const dictionary = file.toString("latin1", Math.max(from, keyword - LONGEST_DICTIONARY), keyword).split(" obj");
    const stored = file.subarray(keyword + (file[keyword + 6] === 0x0d ? 8 : 7), end);
    from = end + "endstream".length;
    const own = dictionary.at(-1) ?? "";
    if (/\/Subtype ?\/(?!Form)|\/Length1/.test(own)) continue;
    try {
      const stream = own.includes("/FlateDecode") ? inflateSync(stored, { maxOutputLength: LIMITS.textBytes }) : stored;
      allowance -= stream.length;
      yield stream;
    } catch {
      allowance -= LIMITS.textBytes;
    }
  }
}
