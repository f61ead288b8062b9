import { describe, expect, it } from "vitest";
import { read, readFiles, sectionAt } from "./read.js";

const numbersOf = async (text: string) =>
  (await read(text)).sections.filter(({ numbered }) => numbered).map(({ address }) => address);

const RULES = "1.1 Each barge sails once.\n1.2 The tide turns at dusk.\n2.1 Markets open at dawn.\n";

describe("books as converters leave them", () => {
  it("reads bold numbers that have a space inside their stars", async () => {
    const book = await read("**1.1. Tides**\n\n**1.1.1. **The tide turns.\n\n**1.1.2. ** *Barges* wait for **dusk. **");
    expect(sectionAt(book, "1.1.1").text).toBe("The tide turns.");
    expect(sectionAt(book, "1.1.2").text).toBe("Barges wait for dusk.");
  });

  it("keeps stars and links as typed in plain text", async () => {
    const text = "Draw *one* card, **two** or `three` ~~y~~ [a](b) <b> # x.";
    expect(sectionAt(await read(`1.1 ${text}\n1.2 Rest.`), "1.1").text).toBe(text);
    expect(sectionAt(await readFiles({ "a.md": "1.1 Draw **two** cards.\n\n1.2 Rest." }), "1.1").text).toBe(
      "Draw two cards.",
    );
  });

  it("joins a page that has a paragraph for each printed line", async () => {
    const lines = [
      "<b>1.1 TIDES</b>",
      "The tide turns when the last of the",
      "barges has sailed, and each of the six",
      "(6) pilots then draws a card, as in rule",
      "1.2 below, before the harbour master",
      "rings the bell that hangs on the quay at",
      "the mouth of the river.",
      "<b>1.2 CARDS</b>",
      "Cards are drawn from the top.",
    ];
    const book = await read(`<html>${lines.map((line) => `<p>${line}</p>`).join("\n")}`);
    expect(sectionAt(book, "1.1").text).toBe(lines.slice(1, 7).join(" "));
    expect(sectionAt(book, "1.2").title).toBe("CARDS");
  });

  it("drops the page numbers and running heads of a converted book", async () => {
    const words = "The tide turns at dusk. ".repeat(40).trim();
    const pages = [1, 2, 3].map((page) => `**1.${page}** ${words}\n\n${page + 4}\n\nRiver Barges`);
    const book = await read(pages.join("\n\n"));
    expect(book.sections.map(({ address, text }) => [address, text])).toEqual(
      [1, 2, 3].map((nth) => [`1.${nth}`, words]),
    );
  });

  it("drops a contents list of one entry, and keeps chapters out of the introduction", async () => {
    const book = await read(
      "# Barges\n\n## Introduction\n\nRead on.\n\nContents\n\nRule 1: Tides\n\nRule 1: Tides\n\nThe tide turns.\n\nRule 2: Trade\n\nMarkets open.",
    );
    expect(sectionAt(book, "1")).toMatchObject({ above: null, text: "The tide turns." });
  });

  it("finds rules in the middle of a line, but not references", async () => {
    const text = `2.A. Pilots are honest. 2.A.1. They count aloud. 2.A.3. They never cheat, see 2.A.4. Judges watch.
2.B. A barge waits for the tide 2.C.

Markets open at dawn.`;
    expect(await numbersOf(text)).toEqual(["2.A", "2.A.1", "2.A.3", "2.B", "2.C"]);
  });

  it("reads a book that has lost all its line breaks", async () => {
    const book = await read(
      "Barges Ver. 1.0.1 Rules 1. Sailing 1.1. Tides 1.1.1. The tide turns. 1.1.2. A barge waits. 2. Trade 2.1. Markets open at dawn.",
    );
    expect(sectionAt(book, "1.1.1").text).toBe("The tide turns.");
    expect(sectionAt(book, "2.1")).toMatchObject({ above: "2", text: "Markets open at dawn." });
  });

  it("drops a contents list whose two columns were read across", async () => {
    const contents =
      "Contents\n1. Sailing\n5. Storms\n1.1 Tides\n5.1 Wind\nEbb, flood\nGusts, calms\nSlack water\nSqualls\n5.2 Rain\n";
    const rules = "1. Sailing\n1.1 Tides\nThe tide turns.\n1.2 Barges\nEach barge sails once.";
    expect(await numbersOf(contents + rules)).toEqual(["1", "1.1", "1.2"]);
  });

  it("deals a heap of numbers out to titled rules, past their sub-items", async () => {
    const book = await read(
      "1.1\n\n1.2\n\nTides. The tide turns.\nI Ebb. Barges leave.\nII Flood. Barges come.\nMarkets. They open at dawn.\n\n1.3 Rest. Pilots sleep.",
    );
    expect(sectionAt(book, "1.1.II").title).toBe("Flood");
    expect(sectionAt(book, "1.2").title).toBe("Markets");
  });

  it("deals a heap of numbers and letters out to the letters", async () => {
    const book = await read(
      "1.1\n\na.\n\nb.\n\n1.2\n\nThe tide turns.\n\nBarges wait.\n\nMarkets open.\n\n1.3 Pilots sleep.",
    );
    expect(["1.1a", "1.1b", "1.2"].map((address) => sectionAt(book, address).text)).toEqual([
      "The tide turns.",
      "Barges wait.",
      "Markets open.",
    ]);
  });

  it("gives items back to the rule that another column parted them from", async () => {
    const book = await read(`1.1 Each barge sails once.
1.2 A barge may wait.
3.1 Storms come in autumn.
3.2 These are the kinds of storm:
a. A waiting barge pays no toll.
1.3 The tide turns at dusk.`);
    expect(sectionAt(book, "1.2a").text).toBe("A waiting barge pays no toll.");
    expect(book.sections.map(({ address }) => address)).not.toContain("3.2a");
  });

  it("has no title where the rest of it was a logo", async () => {
    expect((await read(`# The Law of\n\n${RULES}`)).title).toBeNull();
    expect((await read(`# The Law of\n\n## River Barges\n\n${RULES}`)).title).toBe("The Law of River Barges");
  });
});

describe("numbers that are no rule's", () => {
  it.each([
    `Version history\n3.0 Added storms to the game.\n3.1 Mended the tolls.\n${RULES}`,
    `Changelog\n1.0 First printing of the game.\n1.1 Mended the tolls.\n${RULES}`,
    `${RULES}Revision History\n5.0 Added storms to the game.\n5.1 Mended the tolls.`,
  ])("leaves a list of changes as text", async (text) => {
    expect(await numbersOf(text)).toEqual(["1.1", "1.2", "2.1"]);
    expect(sectionAt(await read(text), "1.1").text).toBe("Each barge sails once.");
  });

  it("does not hang an outline beneath the amendments that stand before it", async () => {
    const items = `<ol type="A">${"<li>Each barge sails once.</li>".repeat(4)}</ol>`;
    const parts = ["Sailing", "Trade", "Storms"].map((title) => `<li><b>${title}</b>${items}</li>`).join("");
    const numbers = await numbersOf(
      `<ul><li>2009.4 - Add Storms<li>2010.1 - Raise Tolls</ul><ol type="I">${parts}</ol>`,
    );
    expect(numbers.slice(0, 3)).toEqual(["I", "I.A", "I.B"]);
  });

  it("does not take the steps of a turn for chapters", async () => {
    const text =
      "[1] Tide Phase\nThe tide turns.\n[2] Sail Phase\nBarges sail.\n1.0 BOARD\n1.1 It shows a river.\n2.0 BARGES\n2.1 Each has a pilot.";
    expect(await numbersOf(text)).toEqual(["1.0", "1.1", "2.0", "2.1"]);
  });
});

describe("outlines that print only their last part", () => {
  it("tells chapter, section and rule apart where all are printed as 1.", async () => {
    const text = `1. SAILING
1. TIDES
1. The tide turns at dusk.
2. A barge may wait.
a. It pays no toll.
2. WIND
1. The wind is drawn.
2. TRADE
1. MARKETS
1. Markets open at dawn.`;
    expect(await numbersOf(text)).toEqual([
      "1",
      "1.1",
      "1.1.1",
      "1.1.2",
      "1.1.2a",
      "1.2",
      "1.2.1",
      "2",
      "2.1",
      "2.1.1",
    ]);
  });

  it("reads one chapter of an outline", async () => {
    const text =
      "III. Barges\nA. Each barge sails once a turn.\nB. A barge may wait for the tide.\nC. A barge has a pilot.";
    expect(await numbersOf(text)).toEqual(["III", "III.A", "III.B", "III.C"]);
  });

  it("reads articles beneath a page's own number, and items that share a line", async () => {
    const text = `3.1 Règles
Article premier - Bateaux
Chaque bateau part une fois.
Article 2 - Marées
a) la mer monte. b) la mer descend; c) la mer dort.`;
    expect(await numbersOf(text)).toEqual(["3.1", "1", "2", "2a", "2b", "2c"]);
  });

  it("reads Chinese chapters, articles and items", async () => {
    const book = await read(
      "第一章 总则\n第一条 船\n一、船是方的。\n二、帆是白的。\n第二条 潮\n①潮水上涨。\n第二章 比赛\n第三条 计时\n每方一小时。",
    );
    expect(sectionAt(book, "1.2").text).toBe("帆是白的。");
    expect(sectionAt(book, "2.1").text).toBe("潮水上涨。");
    expect(sectionAt(book, "3")).toMatchObject({ above: "第2章", title: "计时" });
  });

  it("gives a heading the number that is stated beneath it", async () => {
    const book = await read(
      "## Tides\n\n**Rule Number:** 4-1\n\n4-1-1. The tide turns.\n\n## Wind\n\nRule: 4-2\n\n4-2-1. It blows.",
    );
    expect(sectionAt(book, "4-1").title).toBe("Tides");
    expect(sectionAt(book, "4-2-1").above).toBe("4-2");
  });

  it("keeps both of a title's brackets in its address", async () => {
    expect(sectionAt(await read("## 【潮】\n\n満ちます。\n\n## 【風】\n\n吹きます。"), "【潮】").text).toBe(
      "満ちます。",
    );
  });

  it("reads full-width numbers", async () => {
    expect(await numbersOf("１－１．船は進みます。\n１－２．潮が満ちます。")).toEqual(["1-1", "1-2"]);
  });
});

describe("numbers with a code before them", () => {
  it.each(["RB-SAIL-1.", "GEN-1.", "t."])("reads %s1", async (code) => {
    const numbers = [1, 2, 3, 4].map((nth) => code + nth);
    expect(await numbersOf(numbers.map((number) => `${number} Each barge sails once.`).join("\n"))).toEqual(numbers);
  });
});
