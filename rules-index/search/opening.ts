import { isOurWords } from "../section.js";
import type { Entry } from "./entries.js";
import { spacedWords, standingOf } from "./name-list.js";
import type { Query } from "./query.js";
import type { SearchIndex } from "./search-index.js";

const ASKS_FOR_A_DETAIL = /^(?:can|is|are|do|does|who|when|where|which|how (?:many|much|often)) /;
/** "Haste is a static ability." does not say what haste does. */
const ONLY_CLASSIFIES = /^[^.]{1,40} (?:is|are) an? [^.]{1,90}\.$/;

/** The passages that come first for a query that is only a name, or asks only what that thing is or does. */
export function openingOf(index: SearchIndex, { subjects, words }: Query): number[] {
  if (subjects.length === 0) return [];
  const { corpus, traitsOf } = index;
  const asked = words.map(({ form }) => form).join(" ");
  const standing = ({ place }: Entry): number => {
    const section = corpus.tree.at(place);
    // "Poisoned" and "Poisons" are one name to the index, and may be two entries.
    const isAsTyped = ` ${asked} `.includes(`${spacedWords(section.title ?? "")} `);
    return (isOurWords(section) ? 200 : 0) + standingOf(section) * 20 + (isAsTyped ? 0 : 10) + corpus.tree.depth(place);
  };
  const [entry] = subjects.filter(({ count }) => count > 0).sort((a, b) => standing(a) - standing(b));
  if (!entry || ASKS_FOR_A_DETAIL.test(asked)) return [];
  if (corpus.tree.at(entry.place).kind === "glossary") return definitionOf(index, entry);
  const opening = [entry.first, entry.first + 1].slice(0, entry.count).filter((one) => !traitsOf(one).isPointer);
  const first = corpus.textOf(corpus.passage(entry.first));
  return /\b(?:do|does|works?)\b/.test(asked) && ONLY_CLASSIFIES.test(first) ? opening.reverse() : opening;
}

/** A glossary's entry, after the rule that it cites first if that rule uses the word. */
function definitionOf({ corpus, citations }: SearchIndex, { place, first }: Entry): number[] {
  const [rule] = citations.from(first);
  if (rule === undefined) return [first];
  const citesChapterFirst = /^\D*\d+(?!\.?\d)/.test(corpus.textOf(corpus.passage(first)));
  const usesTheWord = corpus.bodies.count(rule, [...corpus.titles.row(place)]) > 0;
  return usesTheWord && !citesChapterFirst ? [rule, first] : [first, rule];
}
