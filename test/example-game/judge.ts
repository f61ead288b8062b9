import type { Judge } from "../../adjudicator/core/judge.js";
import { Lexicon, readWording } from "../../adjudicator/reader/lexicon.js";
import { dataPath } from "./data-path.js";
import { lamp } from "./lamp.js";
import { sail } from "./sail.js";

const lexicon = new Lexicon(readWording(dataPath("wording.yaml")));

export const judge: Judge = { families: [sail, lamp], lexicon: () => lexicon };
