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

it.each([
  ['"Discard 1 action card, then draw 2 action cards." I have no cards to discard. Do I still draw 2?', "no", []],
  ['"Spend 3 trade goods to ready 1 planet". i have 2 tgs, can i use it?', "no", []],
  ['"Draw 1 action card and lose 1 commodity", both are possible. can i just do the draw', "no", []],
  ['"ready 1 planet and gain 1 trade good", both are possible. do i have to do both?', "yes", []],
  [
    '"Discard 1 action card and draw 2 action cards." My hand is empty. Do I draw 2 anyway?',
    "yes",
    ["The part asked about is possible in itself: yes"],
  ],
  ['does an "after" effect resolve before a "when" effect on the same event?', "no", []],
  ['mine says "before a ship is destroyed", his says "when a ship is destroyed". same ship. am i first?', "yes", []],
  ['mine says "before a ship moves", his says "when a ship is destroyed". same ship. am i first?', "unknown", []],
  ['mine is a "when" and his is an "after", on different triggers. does mine go first?', "unknown", []],
  ['mine is "when you roll" and his is "after you roll", different rolls. does mine go first?', "unknown", []],
  ['mine is a "when" and his is an "after", for two events. does mine go first?', "unknown", []],
  ['mine is "when a ship is destroyed" and his is "after a planet is destroyed". does mine go first?', "unknown", []],
  ['do "when" abilities take priority over "after" abilities?', "yes", ["Same event: yes"]],
])("assumes only what the question leaves unsaid: %s", (question, verdict, assumed) => {
  expect(ask(judge, question)).toMatchObject({ verdict, assumed });
});
