import { describe, expect, it } from "vitest";
import { judge } from "../../../adjudicator/ti4/judge.js";
import { itFlips, ruler } from "../../support/rulings.js";

const rule = ruler(judge.families);
const [YES, NO] = ["yes 90.12", "no 90.12"];
const sol = { faction: "Sol" };

describe("one fact apart", () => {
  itFlips(judge.families, [
    [
      "research",
      { technology: "Carrier II", owns: "blue, blue" },
      "faction",
      [
        ["Hacan", YES],
        ["Sol", "no Technology note 3"],
        ["Nekro", "no Card: Propagation"],
      ],
    ],
    [
      "research",
      { technology: "Spec Ops II", owns: "green, green" },
      "faction",
      [
        ["Sol", YES],
        ["Yin", "no 90.11"],
        [undefined, "depends faction"],
      ],
    ],
    [
      "research",
      { technology: "Gravity Drive" },
      "planets",
      [
        ["Saudor with Propulsion Research Facility", YES],
        ["Wellon with Propulsion Research Facility", NO],
      ],
    ],
    [
      "research",
      { technology: "Carrier II", faction: "Cabal", effects: "Riftmeld" },
      "captured",
      [
        ["carrier", YES],
        ["cruiser", NO],
        [undefined, "depends captured"],
      ],
    ],
    [
      "research",
      { technology: "War Sun", faction: "Yin", effects: "commander" },
      "othersOwn",
      [
        ["War Sun", YES],
        ["Prototype War Sun II", NO],
      ],
    ],
    [
      "research",
      { ...sol, technology: "War Sun", effects: "Publicize Weapon Schematics" },
      "othersOwn",
      [
        ["PWS2", YES],
        ["none", NO],
        [undefined, "depends othersOwn"],
      ],
    ],
    [
      "research",
      { technology: "Gravity Drive", only: true, effects: "Doctor Carrina" },
      "faction",
      [
        ["Sol", YES],
        ["Deepwrought", NO],
      ],
    ],
    [
      "research",
      { technology: "Fleet Logistics", via: "Dangerous Wilds", only: true },
      "planetResources",
      [
        [2, YES],
        [1, NO],
        [undefined, "depends planetResources"],
      ],
    ],
    [
      "research",
      { technology: "War Sun", faction: "L1", owns: "Inheritance Systems", via: "Technology secondary" },
      "resources",
      [
        [6, YES],
        [5, "no Technology: Inheritance Systems"],
        [3, "no 91.3"],
      ],
    ],
    [
      "research",
      { technology: "Gravity Drive", owns: "Antimass, Sarween", via: "Divert Funding" },
      "returned",
      [
        ["Sarween", YES],
        ["Antimass", NO],
        ["Carrier II", "no Card: Divert Funding"],
      ],
    ],
    [
      "research",
      {
        technology: "Gravity Drive",
        faction: "Jol-Nar",
        effects: "breakthrough",
        via: "Technology primary",
        paysWithPlanet: true,
      },
      "planets",
      [
        ["Gral", YES],
        ["Wellon", "no Card: Specialized Compounds"],
      ],
    ],
    [
      "research-cost",
      { via: "Technology secondary", wanted: "resources" },
      "effects",
      [
        ["none", "4 91.3"],
        ["Aello", "3 91.3"],
        ["Minister of Sciences", "0 91.3"],
      ],
    ],
    [
      "research-cost",
      { via: "Technology secondary", wanted: "researches" },
      "faction",
      [
        ["Sol", "1 91.3"],
        ["Jol-Nar", "2 91.3"],
        ["Nekro", "0 Card: Propagation"],
      ],
    ],
    [
      "gain",
      { ...sol, via: "Entropic scar" },
      "technology",
      [
        ["Spec Ops II", "yes 90.5"],
        ["Gravity Drive", "no Card: Entropic scar"],
        ["Neuroglaive", "no 90.11"],
      ],
    ],
    [
      "gain",
      { via: "Radical Advancement", returned: "Antimass" },
      "technology",
      [
        ["Gravity Drive", "yes 90.5"],
        ["Fleet Logistics", "no Technology: Radical Advancement"],
      ],
    ],
    [
      "assimilation",
      { target: "a technology", technology: "Exotrireme II" },
      "alongside",
      [
        ["Spec Ops II", "yes 90.16"],
        ["Super-Dreadnought II", "no 90.21"],
      ],
    ],
    [
      "assimilation",
      { target: "a technology", antivirus: true },
      "moment",
      [
        ["a right prediction", "yes 90.5"],
        ["a kill in combat", "no Card: Antivirus"],
      ],
    ],
    [
      "token-removal",
      { units: "war suns" },
      "ownsGeneric",
      [
        [true, "yes 90.20"],
        [false, "no 90.20"],
        [undefined, "depends ownsGeneric"],
      ],
    ],
  ]);
});

describe("an open point", () => {
  const verdicts = (id, facts, ...twins) =>
    [facts, ...twins.map((twin) => ({ ...facts, ...twin }))].map((own) => rule(id, own).verdict);

  it.each([
    [
      "research",
      { technology: "Transit Diodes", owns: "Psycho", exhausted: "Tiamat" },
      { owns: "Psycho, Sarween" },
      { technology: "Integrated Economy" },
    ],
    [
      "research",
      { technology: "Magen", next: "Graviton", planets: "Olergodt" },
      { planets: "Olergodt, Lazar" },
      { planets: "Meer" },
    ],
    [
      "research",
      { technology: "Graviton", faction: "Yin", only: true, effects: "Omar, breakthrough" },
      { owns: "Neural" },
      { effects: "Omar" },
    ],
    [
      "research",
      { technology: "Gravity Drive", owns: "Cruiser II", effects: "Quantumcore" },
      { owns: "Neural" },
      { technology: "Fleet Logistics" },
    ],
    [
      "research",
      { technology: "Gravity Drive", via: "Book of Latvinia", planets: "Gral" },
      { technology: "Antimass" },
      { planets: "Meer" },
    ],
    [
      "gain",
      { technology: "Graviton", faction: "Jol-Nar", via: "Rin", returned: "Neural", effects: "breakthrough" },
      { returned: "Sarween" },
      { effects: "none" },
    ],
  ])("gets no ruling only where the answer turns on it: %s %j", (id, facts, yes, no) => {
    expect(verdicts(id, facts, yes, no)).toEqual(["unknown", "yes", "no"]);
    expect(rule(id, facts).answer).toMatch(/On one reading .* on the other/);
  });
});

describe("the account of a ruling", () => {
  const texts = (facts) => rule("research", facts).steps.map(({ text }) => text);

  it("spends a planet before a relic, and nothing where it can", () => {
    const muaat = { technology: "Magmus Reactor", faction: "Muaat", planets: "Mehar Xull", effects: "Tears" };
    expect(texts(muaat).slice(-3)).toEqual([
      "Plasma Scoring counts as 1 red.",
      "Exhaust Mehar Xull for 1 red.",
      "Magmus Reactor can be researched: exhaust Mehar Xull.",
    ]);
    expect(texts({ ...muaat, owns: "Magen" }).at(-1)).toBe("Magmus Reactor can be researched.");
  });

  it("says what is missing, why the rest does not help, and each way to supply it", () => {
    const facts = { ...sol, technology: "Fleet Logistics", owns: "Fighter II", exhausted: "Gral" };
    const text = texts(facts).join("\n");
    expect(text).toMatch(/^Fleet Logistics needs 2 blue, and the position is short by 1 blue/);
    for (const part of [
      "Fighter II cannot count",
      "Gral is exhausted",
      "Readying Gral",
      "Gravity Drive",
      "Thibah",
      "Psychoarchaeology",
    ]) {
      expect(text).toContain(part);
    }
  });

  it("puts a facility that is listed as an effect on a listed planet", () => {
    const verdict = (planets) =>
      rule("research", { ...sol, technology: "Fleet Logistics", planets, effects: "Propulsion Research Facility" })
        .verdict;
    expect([verdict("Wellon"), verdict("Wellon, Lodor")]).toEqual(["no", "yes"]);
  });

  it("says when a faction's starting picks were not counted", () => {
    expect(rule("research", { faction: "Argent", technology: "Cruiser II", owns: "AIDA" }).assumed.join()).toContain(
      "also starts with",
    );
  });

  it("gives no ruling with an effect that it does not know", () => {
    const { verdict, answer } = rule("research", { ...sol, technology: "Gravity Drive", effects: "Lucky Charm" });
    expect([verdict, answer]).toEqual(["unknown", expect.stringContaining('"Lucky Charm"')]);
  });
});
