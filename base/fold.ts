/** Lower case without accents or apostrophes, so that the ways of typing one word compare equal. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’‘`ʼ]/gu, "");
}

export function foldedWords(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Letters and digits alone: "Jol-Nar", "jol nar" and "JolNar" share one key. */
export function nameKey(text: string): string {
  return foldedWords(text).join("");
}
