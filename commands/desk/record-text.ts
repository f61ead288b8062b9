import type { Citation } from "../../community/citations.js";
import type { Book } from "../../rules-index/library/book.js";
import { LABEL_BREAK } from "../../rules-index/library/resolve.js";
import type { Authority } from "../../rules-index/section.js";
import type { Answer } from "../framework/command.js";
import { bold, line, type Span } from "../framework/view.js";
import { AUTHORITY_LABELS } from "../lookup/section-text.js";
import type { Standing } from "./citations.js";

export function memberSpan(userId: string | null): Span {
  return userId === null ? "someone unnamed" : { mention: "user", id: userId };
}

/** "Made by @judge, 3 May". */
export function byline(action: string, { judgeId, at }: { judgeId: string | null; at: string }): Span[] {
  return [`${action} by `, memberSpan(judgeId), ", ", { date: at }];
}

/** The document, edition and authority that stored words came from. */
export function sourcesOf(book: Book | undefined, citations: Citation[]): string[] {
  const titleOf = (document: string): string => book?.editions.find(({ name }) => name === document)?.title ?? document;
  const sources = citations.map(
    ({ document, edition, authority }) =>
      `${titleOf(document)} (${edition})${LABEL_BREAK}${AUTHORITY_LABELS[authority as Authority] ?? authority}`,
  );
  return [...new Set(sources)];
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
