import { packagePath } from "../../base/package-path.js";
import type { Judge } from "../core/judge.js";
import { Lexicon, readWording } from "../reader/lexicon.js";
import { cards } from "./cards.js";
import { exactly } from "./exactly.js";
import { mission } from "./mission.js";
import { offensive } from "./offensive.js";
import { points } from "./points.js";
import { produce } from "./produce.js";
import { sale } from "./sale.js";
import { settle } from "./settle.js";
import { setup } from "./setup.js";
import { spend } from "./spend.js";

let lexicon: Lexicon | undefined;

export const judge: Judge = {
  families: [cards, exactly, offensive, mission, sale, settle, points, produce, setup, spend],
  lexicon() {
    lexicon ??= new Lexicon(readWording(packagePath("data", "alien-artifacts", "wording.yaml")));
    return lexicon;
  },
};
