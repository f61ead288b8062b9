import { capitalised } from "../../../base/phrasing.js";
import type { Records } from "../../../community/archive-format.js";
import { type Citation, wordsOf } from "../../../community/citations.js";
import { type Revision, type RulingRecord, stands } from "../../../community/rulings.js";

/** Members' text stays text: no heading, list, link, tag or mention of theirs takes effect. */
function escaped(text: string): string {
  return text
    .split(/\s*[\r\n]\s*/)
    .map((row) => row.trim().replace(/[\\`*_[\]<>#|~&@]|^[-+=]|(?<=^\d+)[.)](?!\S)/g, "\\$&"))
    .filter(Boolean)
    .join("\\\n");
}

function byline({ judgeId, at }: Pick<Revision, "judgeId" | "at">): string {
  return `${judgeId === null ? "" : `by member ${escaped(judgeId)} `}on ${at.slice(0, 10)}`;
}

function quoted(citation: Citation): string {
  const { address, document, edition } = citation;
  return `**${escaped(address)}** (${escaped(`${document}, ${edition}`)}) ${escaped(wordsOf(citation))}`.replace(
    /^/gm,
    "> ",
  );
}

function earlier(revision: Revision): string {
  const { action, question, answer, reason } = revision;
  const reworded = action === "made" || action === "amended";
  const said = [
    ...(reworded ? [`Question: ${question}`, `Answer: ${answer}`] : []),
    ...(reason ? [`Reason: ${reason}`] : []),
  ];
  return `- ${[`${capitalised(action)} ${byline(revision)}.`, ...said.map(escaped)].join("\\\n").replaceAll("\n", "\n  ")}`;
}

function rulingBlocks({ number, game, history }: RulingRecord): string[] {
  return history
    .slice(-1)
    .flatMap((last) => [
      `## Ruling ${number}${stands(last) ? "" : " (overturned)"}`,
      `**Question:** ${escaped(last.question)}`,
      `**Answer:** ${escaped(last.answer)}`,
      `${capitalised(last.action)} ${byline(last)}, for ${escaped(game)}.`,
      ...last.citations.map(quoted),
      ...(history.length > 1 ? ["History:", history.map(earlier).join("\n")] : []),
    ]);
}

export function rulingsMarkdown({ rulings, houseRules }: Records): string {
  const amendments = houseRules.flatMap((rule) => [
    `## House rule ${rule.number}`,
    escaped(rule.text),
    `Set ${byline(rule)}, for ${escaped(rule.citation.game)}. It amends:`,
    quoted(rule.citation),
  ]);
  const blocks = [
    "# Rulings",
    ...(rulings.length ? rulings.flatMap(rulingBlocks) : ["There are none yet."]),
    ...(amendments.length ? ["# House rules", ...amendments] : []),
  ];
  return `${blocks.join("\n\n")}\n`;
}
