import { beforeAll, describe, expect, it } from "vitest";
import { LOCAL_CALLER } from "../../cli/local-caller.js";
import { suggestions } from "../../commands/dispatch.js";
import { follow } from "../../rules-index/editions/follow.js";
import { freshApp, scratchFile } from "../support/app.js";
import { HARBOUR } from "../support/books.js";

let app;
let run;
beforeAll(async () => {
  ({ app, run } = await freshApp());
  await run("import", { sources: [scratchFile("harbour.txt", HARBOUR)], game: "harbour" });
});

const addressOf = async (ref, game) => (await run("rule", { ref, game })).result.section?.address;

describe("/rule", () => {
  it.each([
    "90.12b",
    "§90.12b",
    "LRR 90.12(b)",
    "90.12.B",
    "rule 90,12b",
    "90.12 b",
    "90-12-b",
    "Regel 90.12b",
    "Rule 90, Section 12, item b",
    "第90条第12項b",
    "lrr rule 90.12b.",
    "LRR90.12b",
    "９０.１２b",
  ])("reads %s as 90.12b", async (ref) => expect(await addressOf(ref)).toBe("90.12b"));

  it("gives a section's own words, and its descendants in order", async () => {
    const { result } = await run("rule", { ref: "2", game: "harbour" });
    expect(result.section).toMatchObject({ address: "2", title: "Sailing", text: "", authority: "rule" });
    expect(result.children.map(({ address }) => address)).toEqual(["2.1", "2.1a", "2.1b", "2.2"]);
  });

  it.each(["90.12, 90.14", "90.12 90.14", "90.12 and 90.14", "rules 90.12;90.14", "90.12,90.14"])(
    "shows both of %s",
    async (ref) => {
      const { result } = await run("rule", { ref });
      expect(result.sections.map(({ section }) => section.address)).toEqual(["90.12", "90.14"]);
    },
  );

  it("shows a range, and says which of several numbers it lacks", async () => {
    expect((await run("rule", { ref: "90.1, rule 90.2 1.4" })).result.sections).toHaveLength(3);
    expect((await run("rule", { ref: "90.1-90.3" })).result.sections).toHaveLength(3);
    expect((await run("rule", { ref: "90.1, 90.77" })).text).toContain("Not in the rules that I have: 90.77");
  });

  it.each(["90.99", "90.12z", "90 99", "H.1.2", "777"])("never offers another rule as %s", async (ref) => {
    expect((await run("rule", { ref })).error?.code).toBe("not-found");
  });

  it("finds a number without the zeros that pad it", async () => {
    const text = ["7.0 TIDES", "7.01 The tide turns at noon.", "7.02 It turns again at dusk."].join("\n");
    await run("import", { sources: [scratchFile("tides.txt", text)], game: "tides" });
    expect([await addressOf("7", "tides"), await addressOf("7.2", "tides")]).toEqual(["7.0", "7.02"]);
    expect(await addressOf("7.20", "tides")).toBeUndefined();
  });

  it("does not take the number in a name for a topic", async () => {
    expect(await addressOf("ship 2", "harbour")).not.toBe("2");
  });

  it("finds a paragraph that has no name by a term that it alone holds, and says that it is no exact name", async () => {
    const climbs = Array.from(
      { length: 30 },
      (_, i) =>
        `While its string is taut, a kite at height ${i} climbs by one step, and its flyer may then walk it one field further into the wind.`,
    );
    const prose = ["Kites", ...climbs, "In a gale, reeling the kite in is compulsory."].join("\n\n");
    await run("import", { sources: [scratchFile("kites.txt", prose)], game: "kites" });
    const { result } = await run("rule", { ref: "compulsory", game: "kites" });
    expect(result).toMatchObject({
      section: { text: expect.stringContaining("In a gale") },
      notice: expect.any(String),
    });
    expect((await run("rule", { ref: "herring", game: "harbour" })).error.code).toBe("not-found");
  });

  it("shows a topic's summary for a rule that only the full book has, and says how to get the book", async () => {
    const { result, text } = await run("rule", { ref: "58.4" });
    expect(result.section).toMatchObject({ address: "58", authority: "summary" });
    expect(text).toMatch(/58\.4 is only in the full book.*tablejudge sync ti4/);
  });

  it("has its neighbours and references one press away, in both directions", async () => {
    const collision = await run("rule", { ref: "2.2", game: "harbour" });
    expect((await collision.press("◀")).result.section.address).toBe("2.1");
    expect((await collision.press("▲")).result.section.address).toBe("2");
    expect((await collision.press("▶")).result.section.address).toBe("3");
    const wreck = await collision.choose("See also", collision.control("See also").choices[0].value);
    expect(wreck.result).toMatchObject({ section: { address: "3.2" }, referencedBy: ["2.2"] });
  });

  it("resolves every address that it prints, in every bundled game", async () => {
    for (const game of ["ti4", "cardgame", "alien-artifacts"]) {
      const { sections } = (await run("sections", { game })).result;
      expect(sections.length).toBeGreaterThan(10);
      for (const { address } of sections) expect(await addressOf(address, game)).toBe(address);
    }
  });

  it.each(["", "90.1", "tech", "gra"])("resolves a suggestion for %j, by its value or its label", async (typed) => {
    const offered = await suggestions("rule", "ref", { ref: typed }, { app, caller: LOCAL_CALLER });
    expect(offered.length).toBeGreaterThan(0);
    for (const { label, value } of offered) expect(await addressOf(label)).toBe(value);
  });

  it("lists the bundled topics in the book's order", async () => {
    const { sections } = (await run("sections", {})).result;
    const topics = sections.map(({ address }) => address).filter((address) => /^\d+$/.test(address));
    expect(topics).toEqual(Array.from({ length: 101 }, (_, i) => String(i + 1)));
  });
});

describe("two documents in one game", () => {
  it("asks which where they print different rules at one address", async () => {
    const tournament = "1. Conduct\n1.1 Arrive ten minutes early.\n1.2 Sleeves must be opaque.\n";
    await run("import", {
      sources: [scratchFile("harbour.txt", HARBOUR), scratchFile("league.txt", tournament)],
      game: "two",
    });
    const asked = await run("rule", { ref: "1.1", game: "two" });
    expect(asked.error.code).toBe("ambiguous");
    expect(asked.result.candidates.map(({ ref }) => ref)).toEqual(["1.1 @ harbour", "1.1 @ league"]);
    expect((await asked.choose("Open one", "1.1 @ league")).result.section.text).toBe("Arrive ten minutes early.");
  });
});

describe("an imported book over a digest", () => {
  const book = (eleven, twelve) =>
    `90. Technology\n90.10 Put the card in front of you.\n90.11 ${eleven}\n90.12 ${twelve}\n`;
  const faction = "Nobody may research a faction technology of another faction.";
  const prerequisites =
    "To research a technology, satisfy its prerequisites: own one technology of that color for every prerequisite symbol.";

  async function withBook(text) {
    const fresh = await freshApp();
    await fresh.run("import", { sources: [scratchFile("mine.txt", text)], game: "ti4" });
    return { ...fresh, book: await fresh.app.library.book(fresh.app.library.defaultGame, null) };
  }

  it("takes its place at the same address, and leaves the rest of the digest in order", async () => {
    const { run, book: merged } = await withBook(book(faction, prerequisites));
    const { children } = (await run("rule", { ref: "90" })).result;
    const at = children.findIndex(({ address }) => address === "90.12");
    expect(children.slice(at, at + 2)).toMatchObject([
      { text: prerequisites, authority: "rule" },
      { address: "90.12a", authority: "digest" },
    ]);
    expect(children[0].address).toBe("90.1");
    expect(merged.cited("90.12").text).toBe(prerequisites);
  });

  it("shows a card's facts above the book's notes on it", async () => {
    const { run } = await withBook("# Cards\n\n## Gravity Drive\n\nIt cannot help a transported fighter.\n");
    expect((await run("rule", { ref: "Gravity Drive" })).text).toMatch(/1 blue[\s\S]*transported fighter/);
  });

  it("is not quoted by a verdict where its numbering differs", async () => {
    const { book: merged } = await withBook(book(prerequisites, faction));
    expect(merged.cited("90.12").authority).toBe("digest");
    expect(merged.cited("90.11").authority).toBe("digest");
    const cited = { ...merged.cited("90.12"), document: "Abilities and Technology" };
    expect(follow(merged, cited)).toMatchObject({ section: { text: faction }, reworded: true });
  });
});
