import { counted, shortened } from "../../base/phrasing.js";
import type { ParsedDocument } from "../../rules-index/document.js";
import { line, type Paragraph, small } from "../framework/view.js";
import type { Skipped } from "./shelving.js";

const MOST_LISTED = 8;

function sample(items: readonly string[]): string {
  const more = items.length > MOST_LISTED ? `, and ${items.length - MOST_LISTED} more` : "";
  return items.slice(0, MOST_LISTED).join(", ") + more;
}

function leftOutByReason({ report }: ParsedDocument): string[] {
  const pieces = new Map<string, { count: number; first: string }>();
  for (const { reason, text } of report.leftOut) {
    const { count = 0, first = text } = pieces.get(reason) ?? {};
    pieces.set(reason, { count: count + 1, first });
  }
  return [...pieces].map(
    ([reason, { count, first }]) => `${reason} (${counted(count, "piece")}, such as "${shortened(first, 40)}")`,
  );
}

/** What was found, and everything about it that deserves a second look. */
export function reportParagraphs(parsed: ParsedDocument): Paragraph[] {
  const { sections, report } = parsed;
  const kinds = [
    counted(sections.filter(({ numbered }) => numbered).length, "numbered rule"),
    counted(sections.filter(({ kind }) => kind === "glossary").length, "glossary entry", "glossary entries"),
    counted(sections.filter(({ kind }) => kind === "note").length, "note"),
  ].filter((kind) => !kind.startsWith("0"));
  const findings: [string, string[]][] = [
    ["Gaps in the numbering", report.gaps],
    ["Numbers printed twice", report.repeats],
    ["References that lead nowhere", report.deadReferences.map(({ from, to }) => `${from} → ${to}`)],
    ["Left out", leftOutByReason(parsed)],
  ];
  return [
    line(`${counted(sections.length, "section")}${kinds.length ? `: ${kinds.join(", ")}` : ""}.`),
    ...findings.map(([what, items]) => line(`${what}: ${items.length ? sample(items) : "none"}.`)),
    ...report.warnings.slice(0, MOST_LISTED).map((warning) => line(`Warning: ${warning}`)),
  ];
}

export function skippedParagraphs(skipped: readonly Skipped[]): Paragraph[] {
  return skipped.length ? [small(`Skipped: ${sample(skipped.map(({ name, reason }) => `${name} (${reason})`))}.`)] : [];
}
