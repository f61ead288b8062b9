import type { Answer } from "../framework/command.js";
import { bold, line, type Span } from "../framework/view.js";
import type { Standing } from "./citations.js";

export function memberSpan(userId: string | null): Span {
  return userId === null ? "someone unnamed" : { mention: "user", id: userId };
}

/** "Made by @judge, 3 May". */
export function byline(action: string, { judgeId, at }: { judgeId: string | null; at: string }): Span[] {
  return [`${action} by `, memberSpan(judgeId), ", ", { date: at }];
}

export function reviewNotes(standings: Standing[]): Span[] {
  const reasons = standings.flatMap(({ review }) => review ?? []);
  return reasons.length ? [" ", bold(`Needs review: ${reasons.join("; ")}.`)] : [];
}

/** `address` is where the rule is today, and `cited` is the rule as it then stood. */
export function standingJson({ address, citation, review }: Standing): Record<string, unknown> {
  const { game: _, words, ...cited } = citation;
  return { address, cited: { ...cited, text: words }, review: review ?? null };
}

export function nothingListed(result: Answer["result"], message: string): Answer {
  return { empty: true, result, view: { title: "Nothing found", tone: "caution", body: [line(message)] } };
}
