import type { Family } from "../../core/family.js";
import { ability } from "./ability.js";
import { action } from "./action.js";
import { and } from "./and.js";
import { cannot } from "./cannot.js";
import { component } from "./component.js";
import { cost } from "./cost.js";
import { duration } from "./duration.js";
import { frequency } from "./frequency.js";
import { abilityLexicon } from "./lexicon.js";
import { may } from "./may.js";
import { order } from "./order.js";
import { thenWord } from "./then.js";
import { timing } from "./timing.js";
import { unit } from "./unit.js";

/** Without its quotation marks, an ability's text would be read as the asker's own statements. */
function withOwnWords(family: Family): Family {
  return {
    ...family,
    lexicon: abilityLexicon,
    read: (reading) => (reading.tagged.droppedQuotes || reading.has("research") ? undefined : family.read?.(reading)),
  };
}

export const abilityFamilies: Family[] = [
  ability,
  timing,
  order,
  cannot,
  cost,
  thenWord,
  and,
  may,
  duration,
  frequency,
  action,
  component,
  unit,
].map(withOwnWords);
