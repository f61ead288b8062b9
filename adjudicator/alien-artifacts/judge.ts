import { packagePath } from "../../base/package-path.js";
import type { Family } from "../core/family.js";
import type { Judge } from "../core/judge.js";
import { Lexicon, readWording } from "../reader/lexicon.js";
import { hasWords } from "../reader/word-order.js";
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

const OTHER_PLAYER = /opp|player|friend|buddy|^(he|she|his)$/i;

const NOT_NOW = /\b(lost my|plan to|last game|used to)\b/;

/** The families keep one set of facts, so they cannot tell the asker's ships and cards from another player's. */
function ofOnePlayer(family: Family): Family {
  return {
    ...family,
    read(reading) {
      const others = reading.find(["them", "their"]).filter(({ text }) => OTHER_PLAYER.test(text));
      const owning = others.some(({ end }) => !/^(say|claim|think|insist|argue|reckon)/.test(reading.wordAt(end)));
      const given = others.some(({ start }) => /^(gives?|to)$/.test(reading.wordAt(start - 1)));
      if (given || (owning && reading.has(["me", "my"]))) reading.doubt("Ask about one player's cards at a time.");
      if (hasWords(reading.tagged, NOT_NOW, "stated")) reading.doubt("It is not clear how things stand now.");
      const understanding = family.read?.(reading);
      reading.insistOnStatements();
      return understanding;
    },
  };
}

let lexicon: Lexicon | undefined;

export const judge: Judge = {
  families: [cards, exactly, offensive, mission, sale, settle, points, produce, setup, spend].map(ofOnePlayer),
  lexicon() {
    lexicon ??= new Lexicon(readWording(packagePath("data", "alien-artifacts", "wording.yaml")));
    return lexicon;
  },
};
