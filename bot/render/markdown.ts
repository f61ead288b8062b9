import type { Paragraph, Span } from "../../commands/framework/view.js";

const ZERO_WIDTH_SPACE = "\u200b";
/** Discord drops ordinary spaces at the start of a line. */
const INDENT = "\u2003";
const DEEPEST_INDENT = 4;

const MARKS = { bold: "**", match: "**", italic: "*", added: "__", removed: "~~" };
const MENTIONS = { user: "@", role: "@&", channel: "#" };
const PREFIXES = { text: "", heading: "", quote: "> ", small: "-# " };

/** Besides the marks themselves: @everyone, an emoji's :name:, and links, inside which a backslash would show. */
const SPECIAL = /[\\*_~|`[<]|@(?=everyone|here)|:(?=\/\/|(?!\d+:)[\w+-]{1,50}:)/g;

const MAY_BE_SPECIAL = /[\\*_~|`[<@:]/;

/** Half of a surrogate pair makes Discord refuse the whole request. */
export function wellFormed(text: string): string {
  return /[\ud800-\udfff]/.test(text) ? text.replace(/\p{Surrogate}/gu, "\ufffd") : text;
}

/** For text within a line. */
export function escaped(text: string): string {
  return wellFormed(MAY_BE_SPECIAL.test(text) ? text.replace(SPECIAL, "\\$&") : text);
}

function withoutBlockMarks(line: string): string {
  const before = /^\s*(?:(?=[#>+-])|\d+(?=\.))/.exec(line)?.[0];
  return before === undefined ? line : `${before}\\${line.slice(before.length)}`;
}

/** Marks only take effect when they touch the text. */
function between(mark: string, text: string): string {
  const core = text.trim();
  if (!core) return text;
  const start = text.indexOf(core);
  return `${text.slice(0, start)}${mark}${core}${mark}${text.slice(start + core.length)}`;
}

export function isSnowflake(id: string): boolean {
  return /^\d{1,20}$/.test(id);
}

function spanMarkdown(span: Span): string {
  if (typeof span === "string") return escaped(span);
  if ("mention" in span) {
    return isSnowflake(span.id) ? `<${MENTIONS[span.mention]}${span.id}>` : escaped(span.id.slice(0, 50));
  }
  if ("date" in span) {
    const seconds = Math.floor(Date.parse(span.date) / 1000);
    return Number.isNaN(seconds) ? escaped(span.date.slice(0, 50)) : `<t:${seconds}:D>`;
  }
  if (span.style !== "code") return between(MARKS[span.style], escaped(span.text));
  // Nothing can be escaped inside code.
  return /[`\\]/.test(span.text) ? escaped(span.text) : between("`", wellFormed(span.text));
}

function joined(spans: Span[]): string {
  let line = "";
  let afterMark = false;
  for (const span of spans) {
    const next = spanMarkdown(span);
    if (!next) continue;
    const styled = typeof span !== "string";
    // Two marks that touch would read as a third.
    line += afterMark && styled && /^[*_~`]/.test(next) ? ZERO_WIDTH_SPACE + next : next;
    afterMark = styled && /[*_~`]$/.test(next);
  }
  return line;
}

/** Neighbours of one style become one span, so that a mark split between them is still seen and escaped. */
function merged(spans: Span[]): Span[] {
  const result: Span[] = [];
  for (const span of spans) {
    const last = result.at(-1);
    if (typeof span === "string" && typeof last === "string") result[result.length - 1] = last + span;
    else if (isStyled(span) && isStyled(last) && span.style === last.style) {
      result[result.length - 1] = { style: span.style, text: last.text + span.text };
    } else result.push(span);
  }
  return result;
}

export function isStyled(span: Span | undefined): span is Extract<Span, { style: string }> {
  return typeof span === "object" && "style" in span;
}

function emboldened(span: Span): Span {
  if (typeof span === "string") return { style: "bold", text: span };
  return isStyled(span) && span.style === "match" ? { style: "bold", text: span.text } : span;
}

/** One line of a paragraph. The spans hold no line break. */
export function lineMarkdown({ kind, indent = 0 }: Paragraph, spans: Span[]): string {
  const text = withoutBlockMarks(joined(merged(kind === "heading" ? spans.map(emboldened) : spans))).trimEnd();
  if (!text) return kind === "quote" ? `> ${ZERO_WIDTH_SPACE}` : "";
  return PREFIXES[kind] + INDENT.repeat(Math.max(0, Math.min(indent, DEEPEST_INDENT))) + text;
}
