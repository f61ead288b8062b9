import { packagePath } from "../../../base/package-path.js";
import { Lexicon, type Meaning, readWording } from "../../reader/lexicon.js";
import { type Token, tokenise } from "../../reader/tokens.js";
import { takeApart } from "./ability-text.js";

/** The words of the rules themselves, which are terms only in quotation marks. */
const QUOTED_WORDS: [name: string, form: RegExp][] = [
  ["cannot", /^(you )?(can ?not|can't)$/],
  ["may", /^(you )?may$/],
  ["then", /^then$/],
  ["and", /^and$/],
  ["cost marker", /^(to|;)$/],
  ["Action", /^action$/],
  ["outcome", /^(for|against|elect.*)$/],
];

/** What a longer quotation shows at a glance. */
const FEATURES: [name: string, form: RegExp][] = [
  ["when", /^when\b/],
  ["after", /^after\b/],
  ["before", /^before\b/],
  ["trigger", /^(at the |(the )?(start|end) of|when\b|after\b|before\b)/],
  ["Action", /^action ?:/],
  ["cannot", /\b(cannot|can't)\b/],
  [
    "stated duration",
    /\b(until|for the (rest|remainder|duration)|(for|during) (this|that|the)|this (combat|round|turn))\b/,
  ],
  ["this system", /\bthis system\b/],
  ["this planet", /\bthis planet\b/],
  ["own limit", /\b(once per|exhaust|purge|discard this)\b/],
];

function namesIn(table: typeof FEATURES, text: string): string[] {
  return table.filter(([, form]) => form.test(text)).map(([name]) => name);
}

function quoted(names: readonly string[]): Meaning[] {
  return names.map((name) => ({ kind: "quote", name, background: false }));
}

/** "No may" and "the cannot" speak of the word itself. */
function isNamed(tokens: readonly Token[], at: number): boolean {
  return /^(no|without|the|my|his|her|their)$/.test(tokens[at - 1]?.word ?? "");
}

/** In "his card says my ships cannot move" the word is the card's, and no negation of the asker's. */
function citesCannot(tokens: readonly Token[], at: number): boolean {
  if (tokens[at]?.word !== "can" || tokens[at + 1]?.word !== "not") return false;
  if (isNamed(tokens, at)) return true;
  const lead = tokens.slice(Math.max(0, at - 4), at).map(({ word }) => word);
  return /\b(says?|said|reads)( (?!and|but|if|so)\w+)*$/.test(lead.join(" "));
}

/** Gives a quotation the meanings that its words have: a rule's word, a timing, a term, or an ability's whole text. */
class AbilityLexicon extends Lexicon {
  override match(tokens: readonly Token[], at: number): ReturnType<Lexicon["match"]> {
    const token = tokens[at];
    if (citesCannot(tokens, at)) return { length: 2, meanings: quoted(["cannot"]) };
    if (token?.word === "may" && isNamed(tokens, at)) return { length: 1, meanings: quoted(["may"]) };
    if (token?.kind !== "quote") return super.match(tokens, at);
    const text = token.raw.toLowerCase().replace(/(?<=.)[\s.,:?…]+$/, "");
    const words = namesIn(QUOTED_WORDS, text);
    if (words.length) return { length: 1, meanings: quoted(words) };
    const inner = tokenise(text, { quoted: false });
    const term = super.match(inner, 0);
    if (term?.length === inner.length && !/^(when|after|before)$/.test(text))
      return { length: 1, meanings: term.meanings };
    const features = namesIn(FEATURES, text);
    const isText = takeApart(text).parts.some(({ verb }) => verb);
    return {
      length: 1,
      meanings: quoted(isText ? ["ability text", ...features] : features.length ? features : ["other words"]),
    };
  }
}

let lexicon: Lexicon | undefined;

export function abilityLexicon(): Lexicon {
  lexicon ??= new AbilityLexicon(readWording(packagePath("data", "ti4", "wording", "abilities.yaml")));
  return lexicon;
}

/** Terms that any question about an ability may mention. */
export const ABILITY_CONTEXT = ["ability", "resolve", "word", "holder", "name", "mean", "some", "already"];
