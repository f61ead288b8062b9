import type { Rule } from "./invented-book.js";

const TITLE = "Harbour Lights Rules";

const paragraphs = (rules: Rule[]) => rules.flatMap(({ label, words, more }) => [`${label} ${words}`, ...more]);
const headings = (rules: Rule[]) => rules.filter(({ isHeading, depth }) => isHeading && depth < 2);
const escaped = (text: string) => text.replaceAll("<", "&lt;");

function wrap(text: string, width: number, indent = ""): string[] {
  const lines = [""];
  for (const word of text.split(" ")) {
    const line = lines.pop() ?? "";
    if (line && line.length + word.length >= width) lines.push(line, indent + word);
    else lines.push(line ? `${line} ${word}` : word);
  }
  return lines;
}

function paged(lines: string[], pageBreak: string): string {
  const pages = [];
  for (let at = 0; at < lines.length; at += 45) {
    pages.push(["Harbour Lights, second printing", ...lines.slice(at, at + 45), "", at / 45 + 1].join("\n"));
  }
  return pages.join(pageBreak);
}

export const LAYOUTS: Record<string, (rules: Rule[]) => string> = {
  "a line a paragraph": (rules) => paragraphs(rules).join("\n"),
  "spaced, with contents": (rules) =>
    [TITLE, "Contents", ...headings(rules).map(({ label, words }) => `${label} ${words}`), ...paragraphs(rules)].join(
      "\n\n",
    ),
  "wrapped and indented": (rules) =>
    rules
      .flatMap(({ label, words, more, depth }) => [`${label} ${words}`, ...more].map((text) => ({ text, depth })))
      .map(({ text, depth }) =>
        wrap(text, 72 - depth * 3, "   ")
          .map((line) => "   ".repeat(depth) + line)
          .join("\n"),
      )
      .join("\n\n"),
  "taken from a PDF": (rules) => {
    const contents = headings(rules).map(({ label, words }, at) => `${label} ${words} ........ ${at + 2}`);
    return paged([TITLE, ...contents, ...paragraphs(rules).flatMap((text) => wrap(text, 52))], "\n\f");
  },
  "taken from a PDF, numbers on their own lines": (rules) =>
    paged(
      rules.flatMap(({ label, words, more, isHeading }) => [
        ...(isHeading || !/[\d.)]/.test(label) ? wrap(`${label} ${words}`, 80) : [label, "", ...wrap(words, 80)]),
        ...more.flatMap((text) => wrap(text, 80)),
        "",
      ]),
      "\n\n",
    ),
  Markdown: (rules) =>
    [
      `# ${TITLE}`,
      ...rules.flatMap(({ label, words, more, isHeading, depth }) => [
        isHeading ? `${"#".repeat(depth + 2)} ${label} ${words}` : `**${label}** ${words}`,
        ...more,
      ]),
    ].join("\n\n"),
  "Markdown lists": (rules) =>
    rules
      .flatMap(({ label, words, more, isHeading, depth }) => {
        if (isHeading) return [`\n${"#".repeat(depth + 1)} ${label} ${words}\n`, ...more.map((text) => `${text}\n`)];
        const indent = "    ".repeat(depth - (rules.find((rule) => !rule.isHeading)?.depth ?? 0));
        return [`${indent}${/^\d+\.$/.test(label) ? "" : "- "}${label} ${[words, ...more].join(" ")}`];
      })
      .join("\n")
      .replace(/^/, `# ${TITLE}\n\n`),
  HTML: (rules) =>
    rules
      .map(({ label, words, more, isHeading, depth }) => {
        const tag = isHeading ? `h${depth + 1}` : "p";
        return `<${tag}><span>${escaped(label)}</span> ${words}</${tag}>${more.map((text) => `<p>${text}</p>`).join("")}`;
      })
      .join("\n"),
  "HTML with no heading tags": (rules) =>
    `<html><body>${rules
      .flatMap(({ label, words, more, isHeading }) => [
        isHeading ? `<b>${label} ${words}</b>` : `${label}&nbsp;${words}`,
        ...more,
      ])
      .join("<br>\n")}`,
  "HTML table": (rules) =>
    `<table>${rules
      .map(
        ({ label, words, more }) =>
          `<tr><td>${label}</td><td>${[words, ...more].map((text) => `<p>${text}`).join("")}</td></tr>`,
      )
      .join("\n")}</table>`,
};
