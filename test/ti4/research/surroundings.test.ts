import { describe, expect, it } from "vitest";
import { ask } from "../../../adjudicator/ask.js";
import { adjudicate } from "../../../adjudicator/core/adjudicate.js";
import { parseFacts } from "../../../adjudicator/core/form.js";
import { judge } from "../../../adjudicator/ti4/judge.js";

const technology = judge.technology;
const sol = { faction: "Sol" };

describe("at a table", () => {
  const seat = (faction, more) => ({ faction, technologies: [], planets: [], exhausted: [], effects: [], ...more });
  const own = seat("Emirates of Hacan", {
    technologies: ["Antimass Deflectors"],
    planets: ["Gral", "Thibah"],
    exhausted: ["Gral"],
  });
  const table = {
    own,
    others: [seat("Embers of Muaat", { technologies: ["Plasma Scoring", "Prototype War Sun II"] })],
  };
  const asked = (question, more = {}) => ask(judge, question, { table, ...more });

  it("uses the asker's seat, says so, and offers the change", () => {
    const { verdict, assumed, steps } = asked("can I research fleet logistics?");
    expect([verdict, assumed[0]]).toEqual(["yes", expect.stringContaining("Emirates of Hacan at this table")]);
    expect(steps.at(-1).change).toEqual({ gains: ["Fleet Logistics"], exhausts: ["Thibah"] });
  });

  it.each([
    ["Can I research Light/Wave?", "no"],
    ["Gral is readied. Can I research Light/Wave?", "yes"],
    ["Can I research Light/Wave with Gravity Drive?", "yes"],
    ["Thibah is exhausted. Can I research Fleet Logistics?", "no"],
    ["Can I research Fleet Logistics without Thibah?", "no"],
    ["Publicize Weapon Schematics is law. Can I research War Sun?", "yes"],
    ["Can I gain Gravity Drive with Plagiarize?", "no"],
    ["I have no skips. Can I research Fleet Logistics?", "no"],
    ["My planets are Jord and Meer. Can I research Fleet Logistics?", "no"],
    ["Can my opponent research Fleet Logistics?", "depends"],
  ])("%s", (question, verdict) => expect(asked(question).verdict).toBe(verdict));

  it("lets a list take the place of the seat's", () => {
    const standing = (typed) =>
      technology.survey(typed, { table }).prospects.find(({ name }) => name === "Fleet Logistics").standing;
    expect([standing({ planets: ["Meer"] }), standing({ planets: ["Meer"], replacesSeat: true })]).toEqual([
      "spending",
      "short",
    ]);
  });

  it("uses another player's seat for their faction, and offers no change to the asker's", () => {
    const { verdict, steps } = asked("Can Muaat research Magen?");
    expect([verdict, steps.some((step) => step.change)]).toEqual(["yes", false]);
  });

  it("asks a seat that has yet to pick its starting technologies", () => {
    const choosing = { table: { own: seat("Winnu", { choosing: true }), others: [] } };
    expect(ask(judge, "Can I research Gravity Drive?", choosing).verdict).toBe("depends");
  });

  it("bars what a seat can never have, but not the Nekro Virus's copies", () => {
    expect(technology.barOnGaining(seat("Federation of Sol"), "Carrier II").cites[0]).toBe("Technology note 3");
    expect(technology.barOnGaining(own, "Spec Ops II").cites[0]).toBe("90.11");
    expect(technology.barOnGaining(seat("Nekro Virus"), "Spec Ops II")).toBeUndefined();
  });
});

describe("expansions", () => {
  const within = (expansions, facts) =>
    adjudicate(technology.research, { facts: parseFacts(technology.research, facts), surroundings: { expansions } })
      .verdict;

  it("decide which cards exist, and which printing", () => {
    const iihq = { technology: "IIHQ", faction: "Keleres", owns: "Sarween" };
    const omar = { technology: "War Sun", faction: "Yin", effects: "Omar", othersOwn: "War Sun" };
    expect([
      within([], { ...sol, technology: "Sling Relay" }),
      within(["prophecy-of-kings"], { ...sol, technology: "Sling Relay" }),
    ]).toEqual(["no", "yes"]);
    expect([within(["codex-3"], iihq), within(["thunders-edge"], iihq)]).toEqual(["yes", "no"]);
    expect([within(["prophecy-of-kings"], omar), within(["prophecy-of-kings", "thunders-edge"], omar)]).toEqual([
      "no",
      "yes",
    ]);
  });

  it("keep paths and starting picks within the game", () => {
    expect(technology.routesTo("War Sun", sol, {}).routes[0]).toHaveLength(4);
    expect(technology.routesTo("War Sun", sol, { expansions: [] }).routes[0]).toHaveLength(5);
    expect(technology.startOf("Winnu", { expansions: [] }).choice.options).toHaveLength(4);
  });
});
