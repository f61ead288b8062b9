export type TextFormat = "html" | "stylesheet" | "markdown" | "text";

export function binaryFormat(bytes: Uint8Array): "pdf" | "word" | undefined {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  if (/(?:^|[\r\n\xBF])\s*%PDF-\d/.test(head)) return "pdf";
  // The second mark is that of old and of encrypted Word files, which the Word reader refuses by name.
  return head.startsWith("PK\x03\x04") || head.startsWith("\xD0\xCF\x11\xE0") ? "word" : undefined;
}

function occurrences(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** Judged by content, since extensions are often wrong. Only a few stars or links need the name to say Markdown too. */
export function textFormat(text: string, name: string): TextFormat {
  const sample = text.slice(0, 200_000);
  const lines = occurrences(sample, /\S[^\n]*/g);
  const headings = occurrences(sample, /^ {0,3}#{1,6}[ \t]+\S|\S *\n(?:={3,}|-{3,}) *$/gm);
  const tags = occurrences(sample, /<(?:p|li|h[1-6]|div|br|tr|ol|ul|dt|pre|article|section|header)(?:\s[^<>]*)?\/?>/gi);
  const code = sample.replace(/<\?[^?]*\?>/g, "");
  if (/<(?:!doctype html|html|body)[\s>]/i.test(sample.slice(0, 2000)) && !/^\s*#/.test(sample)) return "html";
  if (tags === 0 && occurrences(code, /[\w)"'%];?\s{0,20}\}/g) > lines / 30 && /\{\s*[a-z-]+\s*:[^{}]+\}/.test(code)) {
    if (occurrences(code, /[a-z]{2} [a-z]{2,} [a-z]{2,}[.,] /g) <= lines / 30) return "stylesheet";
  }
  const hashes = occurrences(sample, /^ {0,3}#{1,6}[ \t]+\S|^#{2,6}[\p{L}\d[*]/gmu);
  if (hashes > 2 && !/^\s*<\?/.test(sample) && /\]\(|^ {0,3}#{2,6} /m.test(sample)) return "markdown";
  if (tags > headings * 3 && (tags > lines / 4 || /^\s*</.test(sample))) return "html";
  if (/^\s*<\?php/.test(sample)) return "html";
  const inline = occurrences(sample, /\*\*[^*\n]{1,200}\*\*|\]\([^()\s]{1,200}\)|^\|? ?:?-{3,}:? ?\|/gm);
  const markedLines = occurrences(
    sample,
    /^ *(?:[-*+] +)?(?:(\*\*|__)[^*_\n]{1,200}\1|\*\d[\w.]{1,12}\* |[\w.]{1,12}\\[.)] |\\[[(])|^\|? ?:?-{3,}:? ?\|/gm,
  );
  const isNamed = /\.(?:md|markdown)$/i.test(name);
  const isMarked = markedLines > Math.max(lines / 50, 1) || (isNamed && inline > lines / 50);
  // A few lines of plain text can start with "# " too, but none with "## ".
  return hashes > lines / (/^#{2,6}[^#]/m.test(sample) || isNamed ? 500 : 50) || isMarked ? "markdown" : "text";
}
