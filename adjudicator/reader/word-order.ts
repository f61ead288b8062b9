import type { Clause } from "./clauses.js";
import { type Mention, means, type Tagged } from "./tagging.js";

/** Whether the unbroken run around a mention goes "speed 5 range 2" rather than "5 speed 2 range". */
export function numbersFollowTerms({ mentions }: Tagged, mention: Mention): boolean {
  const endOfRun = (step: 1 | -1): Mention => {
    let last = mention;
    for (;;) {
      const next = mentions[mentions.indexOf(last) + step];
      const touches = next && (next.start === last.end || next.end === last.start);
      if (!touches || means(next, "number") === means(last, "number")) return last;
      last = next;
    }
  };
  return !means(endOfRun(-1), "number") && means(endOfRun(1), "number");
}

/** Whether a participle only says which one is meant, as in "the attached card". */
export function describesNoun({ tokens, mentions }: Tagged, { start, end, clause }: Mention): boolean {
  const afterArticle = /^(the|my|their)$/.test(tokens[start - 1]?.word ?? "");
  const isParticiple = end === start + 1 && /[^e]ed$/.test(tokens[start]?.word ?? "");
  const nounFollows =
    tokens[end]?.word === "card" ||
    mentions.some(
      (next) => next.start === end && next.clause === clause && (means(next, "type") || means(next, "noun")),
    );
  return afterArticle && isParticiple && nounFollows;
}

/** Whether any clause, or any in one role, has these words in a row. A quotation taken whole has none. */
export function hasWords({ clauses, tokens }: Tagged, words: RegExp, role?: Clause["role"]): boolean {
  const textOf = ({ start, end }: Clause): string =>
    tokens
      .slice(start, end)
      .map(({ word }) => word)
      .join(" ");
  return clauses.some((clause) => (!role || clause.role === role) && words.test(textOf(clause)));
}
