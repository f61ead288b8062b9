import { describe, expect, it } from "vitest";
import { addressesOf, read, sectionAt } from "./read.js";

const numbersOf = async (text: string, prefix?: string) =>
  (await read(text, { prefix })).sections.filter(({ numbered }) => numbered).map(({ address }) => address);

describe("numbering", () => {
  it("nests rules, parts titles from text, and keeps examples with their rule", async () => {
    const book = await read(`1. Sailing
100. General
100.1. Each barge sails once.
Example: A barge that has sailed waits.
100.1a Forced March. A pilot may sail again.
101. Tides
101.1. The tide turns.
2. Trade
200. Markets
200.1. Markets open at dawn.`);
    expect(sectionAt(book, "100")).toMatchObject({ above: "1", title: "General", text: "" });
    expect(sectionAt(book, "100.1")).toMatchObject({
      title: null,
      text: "Each barge sails once.\nExample: A barge that has sailed waits.",
    });
    expect(sectionAt(book, "100.1a")).toMatchObject({
      above: "100.1",
      title: "Forced March",
      text: "A pilot may sail again.",
    });
    expect(sectionAt(book, "200").above).toBe("2");
  });

  it("reports gaps, repeats and references that lead nowhere", async () => {
    const book = await read(
      "1.1 Sail (see 1.4).\n1.2 Trade as in rule 7.7.\n1.4 Rest.\n1.4 Score.\n1.5 Stop within 1.2 inches.",
    );
    expect(book.report).toMatchObject({
      gaps: ["1.3"],
      repeats: ["1.4"],
      deadReferences: [{ from: "1.2", to: "7.7" }],
    });
    expect(sectionAt(book, "1.1").references).toEqual(["1.4"]);
    expect(sectionAt(book, "1.5").references).toEqual([]);
    expect(
      book.sections
        .filter(({ address }) => address.startsWith("1.4"))
        .map(({ text }) => text)
        .sort(),
    ).toEqual(["Rest.", "Score."]);
  });

  it("reads starred numbers, and reports a bracketed reference to a sub-rule that is not there", async () => {
    const book = await read("4.3 Sail.\n*4.3.1 Drift (4.3.9).\n4.3.2* Rest.");
    expect(addressesOf(book)).toEqual(["4.3", "4.3.1", "4.3.2"]);
    expect(book.report.deadReferences).toEqual([{ from: "4.3.1", to: "4.3.9" }]);
  });

  it("puts rules that were read out of order back in order", async () => {
    const order = [1, 2, 5, 6, 7, 3, 4, 8];
    const numbers = await numbersOf(`3 TIDES\n${order.map((n) => `3.${n} The tide turns.`).join("\n")}`);
    expect(numbers).toEqual(["3", ...order.toSorted().map((n) => `3.${n}`)]);
  });

  it("takes neither steps, moves, dice ranges nor a card list for rules", async () => {
    const cards = Array.from({ length: 30 }, (_, at) => `${at + 1}. Barge Card`).join("\n");
    const text = `1.1 Sail.\n1.2 Write moves so:\n1. e4 e5\n2. Nf3 Nf6\n1.3 Roll:\n1-2 Miss\n3-4 Hit\n5-6 Sunk\n1.4 Rest.\n1.5 Score.\n1.6 The cards:\n${cards}`;
    expect(await numbersOf(text)).toEqual(["1.1", "1.2", "1.3", "1.4", "1.5", "1.6"]);
  });

  it("joins a letter to its rule as the book's own references do", async () => {
    const rules = "3.7 a. Sail.\nb. Trade.\n3.8 Tides. (a) Ebb.\n(b) Flood.\n3.9 Rest";
    expect(await numbersOf(`${rules}.`)).toEqual(["3.7", "3.7a", "3.7b", "3.8", "3.8(a)", "3.8(b)", "3.9"]);
    expect(await numbersOf(`${rules}, unlike 3.7.a and 3.7.b.`)).toContain("3.7.b");
  });

  it("gives a second list under one rule no addresses", async () => {
    const book = await read(
      "1.1 By day:\na. Sail far.\nb. Trade well.\nBy night:\na. Rest up.\nb. Watch out.\nc. Mend nets.\n1.2 Score.",
    );
    expect(addressesOf(book)).toEqual(["1.1", "1.1a", "1.1b", "1.2"]);
  });

  it("gives the addresses to the full list, not to the one that announces it", async () => {
    const book = await read(
      "4.5 A turn:\nA. Sail\nB. Trade\nA. Sail: Move each barge.\nB. Trade: Sell cargo.\n4.6 Score.",
    );
    expect(sectionAt(book, "4.5.B")).toMatchObject({ title: "Trade", text: "Sell cargo." });
  });

  it("keeps sub-rules that go on in lower case across wrapped lines", async () => {
    const numbers = await numbersOf(`13.1. A barge is lost to its owner at once whenever
it is the case that:
13.1.1. the barge touches a reef during the ebb; or
13.1.2. a rival pilot boards it and stays there, and
13.1.3. the warden agrees, as has been described in
13.2 below.
13.2. The warden decides.`);
    expect(numbers).toEqual(["13.1", "13.1.1", "13.1.2", "13.1.3", "13.2"]);
  });

  it("follows deliberate gaps, lettered articles and guidelines marked with a plus", async () => {
    const labels = [
      "1a",
      "1c",
      "1c1",
      "1c1+",
      "1c3",
      "1c3a",
      "1h",
      "1i",
      "4b",
      "4f",
      "4f12a",
      "A1",
      "A1a",
      "A7",
      "I1",
      "I3",
      "Z2",
      "Z4",
    ];
    const lines = labels.map((label, at) => {
      const article =
        label.charAt(0) === labels[at - 1]?.charAt(0)
          ? ""
          : `\n## <article-x><x> Article ${label.charAt(0)}: Pilots\n\n`;
      return `${article}- ${label}) Pilots sail.`;
    });
    const numbers = await numbersOf(lines.join("\n"));
    expect(numbers.filter((number) => number.length > 1)).toEqual(labels);
    expect(numbers.filter((number) => number.length === 1)).toEqual(["1", "4", "A", "I", "Z"]);
  });

  it("reads lettered appendices, and gives a chapter back its lost number", async () => {
    const book = await read(
      "1 SAILING\n1.1 Sail.\nTRADE\nTrade earns coins.\n2.1 Sell.\nAppendix A: Solo Play\nA.1 Play alone.\nA.2 Win.",
    );
    expect(sectionAt(book, "2")).toMatchObject({ title: "TRADE", text: "Trade earns coins." });
    expect(sectionAt(book, "A")).toMatchObject({ title: "Solo Play", above: null });
    expect(sectionAt(book, "A.2").above).toBe("A");
  });

  it("takes a chapter of one paragraph, and an inserted article, from their places in the sequence", async () => {
    const chapters = "1. SAILING\n1.1 Sail.\n2. TIDES\n2.1 Wait.\n3. Barges never share a space.\n4. TRADE\n4.1 Sell.";
    expect(await numbersOf(chapters)).toEqual(["1", "1.1", "2", "2.1", "3", "4", "4.1"]);
    const articles = ["1 Boote", "2 Fahrt", "2a Nebel", "3 Ende"].map((title) => `§ ${title}\nDas Boot fährt.`);
    expect(await numbersOf(articles.join("\n"))).toEqual(["1", "2", "2a", "3"]);
  });

  it("keeps a part's word where its number is also an article's", async () => {
    const text =
      "Part One: Ships\nArticle 1\nSail.\nArticle 2\nTrade.\nPart Two: Ports\nArticle 3\nRest.\nArticle 4\nScore.";
    expect(await numbersOf(text)).toEqual(["Part 1", "1", "2", "Part 2", "3", "4"]);
  });

  it("finds a rule that a lost line break left inside the one before", async () => {
    expect(await numbersOf("1.1 Sail. 1.2 Trade, but see 1.3 First. 1.3 Rest.")).toEqual(["1.1", "1.2", "1.3"]);
  });

  it("mends a reference that wraps at one of its own dashes", async () => {
    const book = await read(
      "1-1. Sailing\n1-1-1. Each barge sails as far as the tide\nallows it to, and then returns to rule 1-1-\n1. Then it rests.\n1-1-2. Trade.",
    );
    expect(addressesOf(book)).toEqual(["1-1", "1-1-1", "1-1-2"]);
    expect(sectionAt(book, "1-1-1").text).toContain("rule 1-1-1. Then it rests.");
  });

  it("finds an item that a lost line break left inside the one before", async () => {
    expect(await numbersOf("3.4 Sail.\na By day. b By night.\nc At dawn.\n3.5 Rest.")).toEqual([
      "3.4",
      "3.4a",
      "3.4b",
      "3.4c",
      "3.5",
    ]);
  });

  it("reads books in other scripts", async () => {
    expect(await numbersOf("第一章：航行\n1-1.船は進む。\n1-1-1.船は止まる。\n1-2.潮が引く。")).toEqual([
      "1",
      "1-1",
      "1-1-1",
      "1-2",
    ]);
    expect(await numbersOf("Статья 1. Суда\n1.1. Баржа плывёт:\nа) днём;\nб) ночью.")).toEqual([
      "1",
      "1.1",
      "1.1а",
      "1.1б",
    ]);
  });

  it("makes an excerpt a chapter, with its lost letters back", async () => {
    const book = await read(
      "Tides\n\nTides move barges.\n\n  1. The tide turns.\n    1. It ebbs.\n    2. It floods.\n\n  2. Spring Tides\n\n    3. They are high.\n\n  3. Barges drift.\n\nNotes\n\n  1. Rafts drift too.",
      { prefix: "90" },
    );
    expect(addressesOf(book)).toEqual(["90", "90.1", "90.1a", "90.1b", "90.2", "90.3", "Tides note 1"]);
    expect(sectionAt(book, "90.2")).toMatchObject({ title: "Spring Tides", text: "They are high." });
    expect(await numbersOf("90.1 Sail.\n90.2 Trade.", "90")).toEqual(["90.1", "90.2"]);
  });
});
