import type { Judge } from "../core/judge.js";
import { abilityFamilies } from "./abilities/families.js";
import { cardEntries } from "./facts/cards.js";
import { assimilation, tokenRemoval } from "./families/assimilation.js";
import { cardScope } from "./families/card-scope.js";
import { gain } from "./families/gain.js";
import { pointFamilies } from "./families/points.js";
import { prerequisiteSource } from "./families/prerequisite-source.js";
import { prerequisites } from "./families/prerequisites.js";
import { research } from "./families/research.js";
import { researchCost } from "./families/research-cost.js";
import { researchLexicon } from "./reading/lexicon.js";
import { technologyJudge } from "./technology-judge.js";

const technologyFamilies = [
  research,
  gain,
  researchCost,
  cardScope,
  prerequisites,
  prerequisiteSource,
  assimilation,
  tokenRemoval,
];

export const judge: Judge = {
  families: [...technologyFamilies, ...pointFamilies, ...abilityFamilies],
  lexicon: researchLexicon,
  cards: cardEntries,
  technology: technologyJudge,
};
