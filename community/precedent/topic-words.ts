import { termsOf } from "../../base/words.js";

/** Words that carry a question without saying what it is about. Negation is among them: a ruling settles both ways. */
const SCAFFOLDING = `a about actually again all allowed already also am an and any anyone anything are as at be because
  been being both but by can cannot could did do does doing during each else even ever for from get had happen has have
  he her here hey him his how i id if ill im in into is it its ive judge just legal legally let may me mean might mine
  must my need no not now of off ok okay on onto or other our out own please possible question quick really rule ruling
  say shall she should so some someone something still such than thanks that thats the their them then there these they
  think this those to true try up us want was way we were what whats when whenever where whether which while who whose
  why will with would yes you your able`;

let scaffolding: Set<string> | undefined;

/** The distinct terms that say what a text is about. */
export function topicTerms(text: string): string[] {
  scaffolding ??= new Set(termsOf(SCAFFOLDING));
  return [...new Set(termsOf(text))].filter((term) => !scaffolding?.has(term));
}
