import type { Paragraph, Span, Tone, View } from "../commands/framework/view.js";

const WIDEST = 100;

const STYLE_CODES = {
  bold: "1",
  italic: "3",
  code: "36",
  match: "1;33",
  added: "32",
  removed: "31;9",
  dim: "2",
} as const;
const TONE_CODES: Record<Tone, string> = { plain: "1", good: "1;32", bad: "1;31", caution: "1;33" };

export interface Screen {
  colour: boolean;
  /** Infinity in a pipe, where whoever reads can wrap. */
  width: number;
}

export function screenOf(stream: NodeJS.WriteStream): Screen {
  const colour = stream.isTTY === true && stream.hasColors();
  return {
    colour,
    width: stream.isTTY && stream.columns ? Math.min(stream.columns, WIDEST) : Number.POSITIVE_INFINITY,
  };
}

/** A rulebook's text must not be able to send the terminal commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}

function paint(screen: Screen, codes: string | undefined, text: string): string {
  return screen.colour && codes && text.trim() ? `\x1b[${codes}m${text}\x1b[0m` : text;
}

export function styled(screen: Screen, style: keyof typeof STYLE_CODES, text: string): string {
  return paint(screen, STYLE_CODES[style], printable(text));
}

function plainText(span: Span, screen: Screen): string {
  if (typeof span === "string") return span;
  if ("date" in span) return span.date.slice(0, 10);
  if ("mention" in span) return `${span.mention === "channel" ? "#" : "@"}${span.id}`;
  if (screen.colour) return span.text;
  if (span.style === "added") return `{+${span.text}+}`;
  return span.style === "removed" ? `[-${span.text}-]` : span.text;
}

function paragraphText({ kind, spans, indent = 0 }: Paragraph, screen: Screen): string {
  const margin = "  ".repeat(indent) + (kind === "quote" ? "  │ " : "");
  const own = { text: undefined, heading: STYLE_CODES.bold, quote: STYLE_CODES.dim, small: STYLE_CODES.dim }[kind];
  let text = "";
  let column = 0;
  for (const span of spans) {
    const codes = typeof span === "object" && "style" in span ? STYLE_CODES[span.style] : own;
    for (const piece of printable(plainText(span, screen)).match(/\n|[^\S\n]+|\S+/g) ?? []) {
      const overflows = column > 0 && /\s$/.test(text) && margin.length + column + piece.length >= screen.width;
      if (piece === "\n" || overflows) {
        text = `${text.trimEnd()}\n${margin}`;
        column = 0;
      }
      if (piece === "\n") continue;
      text += paint(screen, codes, piece);
      column += piece.length;
    }
  }
  return (kind === "heading" ? "\n" : "") + margin + text;
}

export function viewText({ title, tone = "plain", body, footer }: View, screen: Screen): string {
  const closing: Paragraph[] = footer ? [{ kind: "small", spans: [footer] }] : [];
  const paragraphs = [...body, ...closing].map((paragraph) => paragraphText(paragraph, screen));
  return `${[paint(screen, TONE_CODES[tone], printable(title)), ...paragraphs].join("\n")}\n`;
}
