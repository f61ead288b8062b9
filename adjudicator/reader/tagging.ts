import { type Clause, headOf, type Layout, layOut } from "./clauses.js";
import type { Lexicon, Meaning } from "./lexicon.js";
import { stemOf, type Token, tokenise } from "./tokens.js";

/** A term, number, quotation or name in the question. Besides the lexicon's kinds there are `number`, `quote` and `name`. */
export interface Mention {
  /** More than one where a phrase stands for several things. */
  meanings: Meaning[];
  /** As typed; for a quotation, without its marks. */
  text: string;
  /** Its tokens are `start` up to `end`. */
  start: number;
  end: number;
  clause: Clause;
  amount?: number;
  negated: boolean;
  /** The word that negates it, with "cannot" for the "not" of "can not". */
  negator?: string;
  /** Under "not sure whether", so it states nothing. */
  unsure: boolean;
}

export interface Tagged extends Layout {
  tokens: Token[];
  mentions: Mention[];
  /** Words that the lexicon does not have, by position. */
  strangers: number[];
  /** The text holds a quotation, and its words were read as if they were the asker's own. */
  droppedQuotes: boolean;
  repairs: { typed: string; read: string }[];
}

type Span = Pick<Mention, "meanings" | "start" | "end">;

/** How many words a negation can reach across to find its term. */
const NEGATION_REACH = 5;

export function means(mention: Pick<Mention, "meanings">, term: string): boolean {
  return mention.meanings.some(({ kind, name }) => kind === term || name === term);
}

/** Whether there is a mention, and it means any of these. */
export function is(mention: Mention | undefined, ...terms: (string | readonly string[])[]): boolean {
  const fits = (found: Mention, some: string | readonly string[]): boolean =>
    typeof some === "string" ? means(found, some) : some.some((term) => means(found, term));
  return mention !== undefined && terms.some((some) => fits(mention, some));
}

function builtIn(kind: string, name: string, start: number, end = start + 1): Span {
  return { meanings: [{ kind, name, background: false }], start, end };
}

function looksLikeName(tokens: readonly Token[], at: number, lexicon: Lexicon): boolean {
  const token = tokens[at];
  if (token?.kind !== "word" || lexicon.isFiller(token) || lexicon.match(tokens, at)) return false;
  const opensSentence = at === 0 || /^[.?!]$/.test(tokens[at - 1]?.word ?? "");
  const capitalisedElsewhere = tokens.some(
    (other, i) => i !== at && other.word === token.word && /^\p{Lu}/u.test(other.raw),
  );
  const acts = /^(\w+ed|told|said|has)$/.test(tokens[at + 1]?.word ?? "");
  return token.possessive || (/^\p{Lu}/u.test(token.raw) && (!opensSentence || capitalisedElsewhere || acts));
}

function findSpans(tokens: readonly Token[], lexicon: Lexicon): Span[] {
  const spans: Span[] = [];
  for (let at = 0; at < tokens.length; at = Math.max(at + 1, spans.at(-1)?.end ?? 0)) {
    const token = tokens[at] as Token;
    const match = lexicon.match(tokens, at);
    if (match) spans.push({ meanings: match.meanings, start: at, end: at + match.length });
    else if (token.kind === "number" || token.kind === "quote") spans.push(builtIn(token.kind, token.raw, at));
    else if (looksLikeName(tokens, at, lexicon)) {
      let end = at + 1;
      while (!tokens[end - 1]?.possessive && looksLikeName(tokens, end, lexicon)) end++;
      spans.push(builtIn("name", textOf(tokens, at, end).replace(/'s?$/i, ""), at, end));
    }
  }
  return spans;
}

function textOf(tokens: readonly Token[], start: number, end: number): string {
  const own = tokens.slice(start, end);
  // The second half of a contraction has no text of its own.
  return own.flatMap(({ raw }) => raw || []).join(" ") || (own[0]?.word ?? "");
}

/** Hands each "not" to the next term of its clause, and on through "or". One with no term in reach stays a mention. */
function applyNegations(mentions: Mention[], tokens: readonly Token[]): Mention[] {
  const words = tokens.map(({ word }) => word);
  const isTarget = (mention: Mention): boolean =>
    !["side", "negation", "can", "qualifier"].some((term) => means(mention, term));
  return mentions.filter((negation, i) => {
    if (!means(negation, "negation")) return true;
    const { clause } = negation;
    // "Can't I ...?" asks the same as "Can I ...?".
    if (clause.role === "asked" && negation.start === headOf(words, clause) + 1 && !tokens[negation.start]?.raw) {
      return false;
    }
    // In "X does not let my ship move" it is the question that is negated, not the ship.
    const permission = mentions[i + 1];
    if (
      clause.role === "asked" &&
      permission?.start === negation.end &&
      /^(let|allow|permit)s?$/.test(words[negation.end] ?? "")
    ) {
      permission.negated = true;
      return false;
    }
    const refuses = clause.role === "asked" && words[negation.start - 1] === "can";
    // Even a light verb takes a "can't", or "can't use it in my turn" would deny the turn.
    const isRefused = (mention: Mention): boolean =>
      refuses && mention.start === negation.end && means(mention, "qualifier");
    const following = mentions
      .slice(i + 1)
      .filter((mention) => mention.clause === clause && (isTarget(mention) || isRefused(mention)));
    let last = following[0];
    const between = words.slice(negation.end, last?.start);
    if (!last || between.length > NEGATION_REACH || between[0] === "and") return true;
    last.negated = !last.negated;
    last.negator = words[negation.start - 1] === "can" ? "cannot" : words[negation.start];
    for (const next of following.slice(1)) {
      const link = words.slice(last.end, next.start);
      if (link[0] !== "or" || link.length > 2) break;
      next.negated = last.negated;
      last = next;
    }
    return false;
  });
}

function applyDoubts(mentions: readonly Mention[], clauses: readonly Clause[], tokens: readonly Token[]): void {
  for (const doubt of mentions.filter((mention) => means(mention, "unsure"))) {
    const next = clauses[clauses.indexOf(doubt.clause) + 1];
    const continues = next?.sentence === doubt.clause.sentence && /^(if|whether)$/.test(next.opener ?? "");
    // "It is red or blue, no idea."
    const previous = clauses[clauses.indexOf(doubt.clause) - 1];
    const trails =
      !continues &&
      doubt.end === doubt.clause.end &&
      previous?.sentence === doubt.clause.sentence &&
      tokens.slice(previous.start, previous.end).some(({ word }) => word === "or");
    const doubted = continues ? next : trails ? previous : undefined;
    for (const mention of mentions) {
      if (mention.clause === doubt.clause ? mention.start > doubt.start : mention.clause === doubted) {
        mention.unsure = mention.clause.role === "stated";
      }
    }
  }
}

/** Finds what a text mentions, and where. It knows no family. */
export function tag(text: string, lexicon: Lexicon, { quoted }: { quoted: boolean }): Tagged {
  const repairs: Tagged["repairs"] = [];
  const tokens = lexicon.inPlainWords(tokenise(text, { quoted })).map((token) => {
    const word = lexicon.repair(token);
    if (word === undefined) return token;
    repairs.push({ typed: token.raw, read: word });
    return { ...token, word, stem: stemOf(word) };
  });
  const spans = findSpans(tokens, lexicon);
  const layout = layOut(
    tokens,
    (at) => Boolean(tokens[at]?.midQuote) || spans.some(({ start, end }) => start < at && at < end),
  );
  const clauseAt = (at: number): Clause | undefined => layout.clauses.find(({ start, end }) => start <= at && at < end);
  const found = spans.flatMap((span): Mention[] => {
    const clause = clauseAt(span.start);
    const amount = means(span, "number") ? Number(tokens[span.start]?.word) : undefined;
    const text = textOf(tokens, span.start, span.end);
    // Spreading `span` here costs a twentieth of a whole ruling.
    const { meanings, start, end } = span;
    return clause ? [{ meanings, start, end, text, clause, amount, negated: false, unsure: false }] : [];
  });
  const mentions = applyNegations(found, tokens);
  applyDoubts(mentions, layout.clauses, tokens);
  const strangers = [...tokens.keys()].filter((at) => {
    const token = tokens[at] as Token;
    const covered = spans.some(({ start, end }) => start <= at && at < end);
    return token.kind === "word" && !covered && !lexicon.isFiller(token) && clauseAt(at) !== undefined;
  });
  const droppedQuotes =
    !quoted && /["“”„«‘’`ʼ']/.test(text) && tokenise(text, { quoted: true }).some(({ kind }) => kind === "quote");
  return { ...layout, tokens, mentions, strangers, droppedQuotes, repairs };
}
