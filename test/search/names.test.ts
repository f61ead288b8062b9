import { describe, expect, test } from "vitest";
import { scratchFile } from "../support/app.js";
import { addresses, CARAVAN, finderOf, sectionsOf } from "./shelf.js";

const card = sectionsOf(
  "Card: Dune Runner | Dune Runner | Costs three coins. | terms=Sandy",
  { authority: "card", kind: "rule" },
  500,
);
const nicknames = scratchFile("list.yaml", "nicknames:\n  Sandstorms: haboob\n  Camel: humpy\n");
const finder = await finderOf([...CARAVAN, ...card], nicknames);

describe("named", () => {
  test.each([
    ["move", "1", true],
    ["MOVEMENT", "2", true],
    ["sandstorms", "5", true],
    ["refill", "2.2", true],
    ["dunerunner", "Card: Dune Runner", true],
    ["sandy", "Card: Dune Runner", true],
    ["dune runner note 2", "Dune Runner note 2", true],
    ["thesaltguild", "The Salt Guild", true],
    ["wagon", "4", true],
    ["sandstorm", "5", false],
    ["salt guild", "The Salt Guild", false],
    ["haboob", "5", false],
    ["camel 2", "Camel II", false],
    ["humpy 2", "Camel II", false],
    ["raiding", "3", false],
    ["movment", "2", false],
    ["zephirine compas", "Zephyrine Compass", false],
    ["zephyrine", "Zephyrine Compass", false],
    ["tsg", "The Salt Guild", false],
    ["south market prices", "9.1", false],
    ["salt guild leader", "Dune Runner", false],
  ])("%s is %s", (name, address, exact) => {
    expect(finder.named(name)).toMatchObject({ kind: "one", section: { address }, exact });
  });

  test.each(["Camel I", "Camel III", "camel", "dawn", "2.9", "movie", "unblocked gates", "Dune Runner note 3"])(
    "%s is not taken for something else",
    (name) => {
      expect(finder.named(name).kind).toBe("none");
    },
  );

  test("what is not found comes with the nearest names, or else the nearest passages", () => {
    expect(addresses(finder.named("Camel I").nearest)).toContain("Camel II");
    expect(addresses(finder.named("oasis").nearest)).toEqual(["2.2"]);
    expect(finder.named("2.9").nearest).toEqual([]);
  });

  test("a rule beats the glossary, a card beats its notes, and the losers are kept", () => {
    expect(finder.named("raids")).toMatchObject({ section: { address: "3" }, also: [{ address: "Glossary > Raids" }] });
    expect(addresses(finder.named("dune runner").also)).toEqual(["Dune Runner"]);
  });

  test("a repeated heading is a choice", () => {
    expect(addresses(finder.named("prices").candidates)).toEqual(["8.1", "9.1"]);
  });

  test("a slip that is as near to two names is a choice", async () => {
    const twins = await finderOf(sectionsOf("1 | Korvath | One city.\n2 | Korvash | Another city."));
    expect(addresses(twins.named("korvach").candidates)).toEqual(["1", "2"]);
  });

  test("a topic beats a step that bears its name", async () => {
    const steps = await finderOf(
      sectionsOf("1 | Turn |\n  1.1 | Step 1 – Raid | Raid now.\n2 | Raid (Action) | Roll."),
    );
    expect(steps.named("raids")).toMatchObject({ kind: "one", section: { address: "2" } });
  });
});

describe("complete", () => {
  test.each([
    ["", ["1", "2", "3"]],
    ["m", ["1", "2"]],
    ["2", ["2", "2.1", "2.2"]],
    ["3.", ["3.1", "3.2"]],
    ["§4,2", ["4.2"]],
    ["rule 4.", ["4.1", "4.2"]],
    ["raid", ["3", "Glossary > Raids", "Raid at Dawn"]],
    ["dawn ra", ["Raid at Dawn"]],
    ["habo", ["5"]],
    ["sandstro", ["5"]],
    ["zephyrinecomp", ["Zephyrine Compass"]],
    ["dune runner n", ["Dune Runner note 1", "Dune Runner note 2"]],
  ])("%j starts with %j", (typed, wanted) => {
    expect(addresses(finder.complete(typed, wanted.length))).toEqual(wanted);
  });

  test("a number that the book lacks suggests nothing", () => {
    expect(finder.complete("2.9", 5)).toEqual([]);
  });

  test("a rule's own sub-rules come before longer numbers", async () => {
    const book = await finderOf(sectionsOf("7.10 | | Ten.\n7.1 | | One.\n  7.1a | | Part.\n71 | | Other."));
    expect(addresses(book.complete("7.1", 5))).toEqual(["7.1", "7.1a", "7.10"]);
  });

  test("a title without spaces is found from its middle", async () => {
    const book = await finderOf(sectionsOf("1 | 马车移动 | 三格。\n2 | 袭击 | 骰子。"));
    expect(addresses(book.complete("移动", 5))).toEqual(["1"]);
  });
});
