import { describe, expect, it } from "vitest";
import { ask } from "../../../adjudicator/ask.js";
import { judge } from "../../../adjudicator/ti4/judge.js";
import { itAnswers, itIsNotMisled, readQuestions } from "../../support/rulings.js";

describe("model-labelled questions", () => {
  const rows = readQuestions(new URL("questions.txt", import.meta.url));
  itAnswers(judge, rows);
  itIsNotMisled(judge, rows);
});

describe("how a question is read", () => {
  it("shows full names, and what was repaired", () => {
    const { read } = ask(judge, "jolnar w/ grav drive and a tapped blue skip, can i reserch dread 2");
    expect(read).toEqual([
      "Research: Dreadnought II",
      "Faction: Universities of Jol-Nar",
      "Owns: Gravity Drive",
      "Planets: Blue specialty",
      "Exhausted: Blue specialty",
      '"reserch" as "research"',
    ]);
  });

  it("asks an ambiguous name back", () => {
    const { verdict, answer } = ask(judge, "Can Sol research DA?");
    expect(verdict).toBe("unknown");
    expect(answer).toContain("Dacxive Animators or Duranium Armor");
  });

  it("never takes Cruiser I for Cruiser II", () => {
    const { verdict, answer, facts } = ask(judge, "Can I research Cruiser I with a green, a yellow and a red?");
    expect([verdict, facts.technology]).toEqual(["unknown", undefined]);
    expect(answer).toContain("Did you mean Cruiser II?");
  });

  it.each(["the Crown of Emphidia", "a stellar converter"])("does not pass over %s", (card) => {
    expect(ask(judge, `I have Antimass and ${card}. Can I research Fleet Logistics?`).verdict).toBe("unknown");
  });
});
