import type { Judge } from "../core/judge.js";
import { Lexicon } from "../reader/lexicon.js";
import { abilityFamilies } from "./abilities/families.js";
import { cardEntries } from "./facts/cards.js";
import { research } from "./families/research.js";
import { technologyJudge } from "./technology-judge.js";

export const judge: Judge = {
  families: [research, ...abilityFamilies],
  lexicon: () => new Lexicon(),
  cards: cardEntries,
  technology: technologyJudge,
};
