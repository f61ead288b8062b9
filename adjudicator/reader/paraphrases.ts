import { addToGroup } from "../../base/grouped.js";
import { type Token, tokenise } from "./tokens.js";

interface Paraphrase {
  typed: string[];
  plain: Token[];
}

/** Whether a term takes in the tokens from `start` up to `end`, and more besides. */
type InsideTerm = (start: number, end: number) => boolean;

/** A capital letter amid lower case makes it a name: "Yo", "Em". */
function isName({ raw }: Token, before: Token | undefined): boolean {
  return /^\p{Lu}\p{Ll}+$/u.test(raw) && before !== undefined && before.kind !== "mark";
}

/** A form's "skips: none" says "no skips". */
function withFieldsDenied(tokens: Token[]): Token[] {
  for (const [at, { word }] of tokens.entries()) {
    const [field, colon, next] = [tokens[at - 2], tokens[at - 1], tokens[at + 1]];
    const standsAlone = (tokens[at - 3]?.kind ?? "mark") === "mark" && (next?.kind ?? "mark") === "mark";
    if (word === "none" && colon?.word === ":" && field && standsAlone) {
      tokens.splice(at - 2, 3, ...tokenise("no", { quoted: false }), field);
    }
  }
  return tokens;
}

/** Chat's shorthand and idioms, put into the plain words that the reader knows before it looks for terms. */
export class Paraphrases {
  private readonly byFirstWord = new Map<string | undefined, Paraphrase[]>();

  /** With no `plain` words, the phrase is dropped. */
  add(phrase: string, plain: string): void {
    const typed = tokenise(phrase, { quoted: false }).map(({ word }) => word);
    addToGroup(this.byFirstWord, typed[0], { typed, plain: tokenise(plain, { quoted: false }) });
    this.byFirstWord.get(typed[0])?.sort((a, b) => b.typed.length - a.typed.length);
  }

  apply(tokens: readonly Token[], insideTerm: InsideTerm): Token[] {
    const said: Token[] = [];
    for (let at = 0; at < tokens.length; ) {
      const [token, before] = [tokens[at] as Token, said.at(-1)];
      const found = this.byFirstWord
        .get(token.word)
        ?.find(({ typed }) => typed.every((word, i) => tokens[at + i]?.word === word));
      if (!found || token.midQuote || isName(token, before) || insideTerm(at, at + found.typed.length)) {
        said.push(token);
        at++;
        continue;
      }
      said.push(...found.plain);
      at += found.typed.length;
      // An aside takes its own comma with it.
      const stoodAlone = !found.plain.length && (before?.kind ?? "mark") === "mark";
      if (stoodAlone && /^[,:-]$/.test(tokens[at]?.word ?? "")) at++;
    }
    return withFieldsDenied(said);
  }
}
