import { describe, expect, it } from "vitest";
import { addressesOf, read, sectionAt } from "./read.js";

describe("sections without numbers", () => {
  it("tells repeated headings apart by the nearest heading that differs", async () => {
    const classes = ["Pilot", "Warden"].map((name) => `# ${name}\n\n## Features\n\n### Hit Points\n\nTen.`);
    const book = await read(
      `${classes.join("\n\n")}\n\n# 12\n\nA dozen.\n\n## 2 Player Game\n\nTwo.\n\n## 3 Player Game\n\nThree.\n\n## Teams\n\nFour.\n\n# Ebb (Low Water)\n\nShallow.`,
    );
    expect(addressesOf(book)).toEqual(
      expect.arrayContaining(["Pilot > Hit Points", "Warden > Hit Points", "Heading “12”", "2 Player Game"]),
    );
    expect(sectionAt(book, "Ebb").terms).toEqual(["Ebb", "Low Water"]);
  });

  it("reads a digest: sparse topics, notes, and numbered and unnumbered entries side by side", async () => {
    const book = await read(`# 1 Pilots

Pilots steer.

1.3 A pilot steers once.

1.3a Twice at night.

# 90 Tides

## 90.9 Spring Tides

They are high.

90.10 Barges drift.

## Notes

1. Rafts drift too.
   1. So do logs.`);
    expect(addressesOf(book)).toEqual(["1", "1.3", "1.3a", "90", "90.9", "90.10", "Tides note 1", "Tides note 1a"]);
    expect(sectionAt(book, "Tides note 1")).toMatchObject({ above: "90", kind: "note", text: "Rafts drift too." });

    const entries = await read("## 18.2 Moor\n\nStop.\n\n## Drift\n\n1. Roll.\n2. Move.\n\n## 18.17 Sink\n\nGone.");
    expect(addressesOf(entries)).toEqual(["18.2", "Drift", "18.17"]);
    expect(sectionAt(entries, "Drift")).toMatchObject({ above: null, text: "1. Roll.\n2. Move." });
  });

  it("drops the contents list, and reads the glossary and credits of plain text", async () => {
    const book = await read(`Harbour Lights

These rules are in force from March 3, 2031.

Contents

1. Sailing
2. Tides
Glossary

1. Sailing

1.1 Sail.

2. Tides

2.1 Wait.

Glossary

Fleet vs. Fleet Variant
1. A game of teams.
2. Its scoring. See rule 2.1.

Tides
The sea's movement. See Fleet vs. Fleet Variant.

Credits

Game Design: The Harbour Company`);
    expect(book).toMatchObject({ title: "Harbour Lights", edition: "March 3, 2031" });
    expect(book.report.leftOut).toEqual([
      { reason: "contents list", text: "Contents\n1. Sailing\n2. Tides\nGlossary" },
    ]);
    expect(sectionAt(book, "Fleet vs. Fleet Variant")).toMatchObject({
      kind: "glossary",
      terms: ["Fleet vs. Fleet Variant"],
      references: ["2.1"],
    });
    expect(sectionAt(book, "Glossary > Tides").terms).toEqual(["Tides"]);
    expect(sectionAt(book, "Credits")).toMatchObject({ kind: "matter", above: null });
  });

  it("keeps a list of what is in the box, though it is headed Contents", async () => {
    const book = await read("Contents\n12 barges, 40 coins and 1 board.\nSetup\nPlace the board.");
    expect(sectionAt(book, "Contents").text).toBe("12 barges, 40 coins and 1 board.");
  });

  it("drops an unheaded contents list that gives chapter 1.0 as 1", async () => {
    const titles = ["Sailing", "Tides", "Trade"];
    const list = titles.map((title, at) => `${at + 1}. ${title} ........ ${at + 2}`);
    const chapters = titles.map((title, at) => `${at + 1}.0 ${title.toUpperCase()}\nIt matters.`);
    expect(addressesOf(await read([...list, ...chapters].join("\n")))).toEqual(["1.0", "2.0", "3.0"]);
  });

  it("keeps a list of costs, though it has leaders like a contents list", async () => {
    const book = await read(
      "1.1 Entering a space costs:\nSea ........ 1\nShoal ........ 2\nReef ........ 3\n1.2 Rest.",
    );
    expect(sectionAt(book, "1.1").text).toContain("Shoal ........ 2");
  });

  it("makes sections of run-in headings and questions, but not of asides", async () => {
    const book = await read(`Harbour Lights
New Barges
There are two new actions.
JOIN A CONVOY: Gain a coin.
NOTE: Only once.
GO ALONE: Lose a coin.
FAQ
Q: May I wait?
A: Yes.
Q: May I sink?
A: No.`);
    expect(sectionAt(book, "JOIN A CONVOY")).toMatchObject({
      above: "New Barges",
      text: "Gain a coin.\nNOTE: Only once.",
    });
    expect(sectionAt(book, "FAQ note 2")).toMatchObject({ kind: "note", text: "Q: May I sink?\nA: No." });
  });

  it("divides a very long section into passages", async () => {
    const book = await read(`# Tides\n\n${`${"The tide turns again. ".repeat(20)}\n\n`.repeat(30)}# Ports\n\nRest.`);
    expect(sectionAt(book, "Tides part 2").above).toBe("Tides");
    expect(Math.max(...book.sections.map(({ text }) => text.length))).toBeLessThan(4000);
  });
});

describe("text that has lost its headings", () => {
  it("finds a glossary's entries by their terms, and numbers only those that it can prove", async () => {
    const book = await read(`Ballast is a keyword that steadies a barge. A barge with Ballast ignores a Squall (§7.4).
It still pays tolls.
A Beacon is a marker that lights a reef.
A Squall is a kind of weather. It spares barges with Ballast (§7.2).
This card may leave port at night. Only barges have the Night Sailing ability.
Salvage is an action that raises a wreck.
A Wreck is a sunken barge.
A barge that meets a Squall becomes a Wreck (§7.20).`);
    expect(addressesOf(book).slice(0, 6)).toEqual(["7.2", "7.3", "7.4", "Night Sailing", "Salvage", "7.20"]);
    expect(sectionAt(book, "7.3")).toMatchObject({ title: "Beacon", kind: "glossary" });
    expect(sectionAt(book, "7.2").text).toContain("It still pays tolls.");
    expect(book.report.warnings).toEqual([expect.stringContaining("lost its headings")]);
  });

  it("makes each paragraph of bare prose a section, found by the words that it quotes or dwells on", async () => {
    const others = ["rests", "waits", "turns", "trades", "scores", "stops"].map(
      (verb) => `A pilot ${verb} each round.`,
    );
    const book = await read(
      [
        "Orders",
        "If an order uses the word “never,” it is absolute.",
        "1. It outranks the warden.",
        "Some orders have a toll. The toll is paid first.",
        ...others,
      ].join("\n\n"),
    );
    expect(sectionAt(book, "Orders paragraph 1")).toMatchObject({
      terms: ["never"],
      text: expect.stringContaining("outranks"),
    });
    expect(sectionAt(book, "Orders paragraph 2").terms).toContain("toll");
  });
});
