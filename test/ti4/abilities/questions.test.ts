import { expect, it } from "vitest";
import { ask } from "../../../adjudicator/ask.js";
import { abilityFamilies } from "../../../adjudicator/ti4/abilities/families.js";
import { judge } from "../../../adjudicator/ti4/judge.js";
import { itAnswers, itIsNotMisled, readQuestions } from "../../support/rulings.js";

const questions = readQuestions(new URL("questions.txt", import.meta.url));
const abilitiesAlone = { ...judge, families: abilityFamilies };

itAnswers(judge, questions);
itIsNotMisled(abilitiesAlone, questions);

it.each([
  "Can I research Gravity Drive again after my ability triggers?",
  "Does my faction ability let me skip a prerequisite?",
  "Must I resolve the ability to exhaust a specialty planet?",
])("leaves to the research family: %s", (question) => {
  expect(ask(abilitiesAlone, question)).toMatchObject({ verdict: "unknown", read: [] });
});
