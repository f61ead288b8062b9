import { stripVTControlCharacters } from "node:util";

function hasMark(bytes: Uint8Array, ...mark: number[]): boolean {
  return mark.every((byte, at) => bytes[at] === byte);
}

/** Without a mark, UTF-16 shows in its spaces and digits: every other byte of them is zero. */
function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (hasMark(bytes, 0xff, 0xfe)) return "utf-16le";
  if (hasMark(bytes, 0xfe, 0xff)) return "utf-16be";
  const sample = bytes.subarray(0, 4096);
  const zeros = (parity: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) < sample.length / 20 || Math.min(even, odd) > Math.max(even, odd) / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function count(text: string, pattern: RegExp): number {
  return text.length - text.replace(pattern, "").length;
}

function decodeLegacy(bytes: Uint8Array): string {
  // Without `stream`, Node 20 turns the curly quotes and dashes of Windows-1252 into control characters.
  const decodeAs = (encoding: string): string => new TextDecoder(encoding).decode(bytes, { stream: true });
  const western = decodeAs("windows-1252");
  const head = western.slice(0, 4096);
  const declared = /<meta[^>]{0,200}charset=["']?((?!utf)[\w-]+)/i.exec(head)?.[1];
  try {
    if (declared) return decodeAs(declared);
  } catch {
    return western;
  }
  return count(head, /[À-ÿ]/g) > 2 * count(head, /[a-z]/gi) + 20 ? decodeAs("windows-1251") : western;
}

function decodeCharacters(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const utf8 = new TextDecoder().decode(bytes);
  const damaged = count(utf8, /\uFFFD/g);
  // A stray byte does not stop a file from being UTF-8.
  return damaged === 0 || damaged * 4 < count(utf8, /[^\p{ASCII}]/gu) ? utf8 : decodeLegacy(bytes);
}

/** Drops what is invisible, and turns special spaces and ligatures into plain ones. Tabs and page breaks stay. */
export function cleanCharacters(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?|[\v\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00AD\u200B\u200E\u200F\u2060\uFEFF]|(?<=\p{ASCII})[\u200C\u200D]|[^\P{Cc}\n\t\f]/gu, "")
    .replace(/[^\P{Zs} ]/gu, " ")
    .replace(/[ﬀ-ﬆ０-９．]/g, (character) => character.normalize("NFKC"))
    .normalize("NFC");
}

/** The text in a file, however it was saved, or null if it holds something else. */
export function decodeText(bytes: Uint8Array): string | null {
  const text = decodeCharacters(bytes);
  const sample = stripVTControlCharacters(text.slice(0, 65536));
  const unreadable = count(sample, /[^\P{Cc}\n\r\t\f\v]|[\uFFFD\p{Cn}]/gu);
  return unreadable > sample.length / 40 + 1 ? null : cleanCharacters(text);
}
