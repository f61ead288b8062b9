import { describe, expect, it } from "vitest";
import { numbersOf, read, sectionAt } from "./read.js";

const SAILS = "Each barge sails once before the tide turns.";
const TOPICS = ["The tides of the bay", "The markets on the quay", "The end of the day"];
const outline = (numerals = ["I", "II", "III"]) =>
  numerals.flatMap((numeral, at) => [`${numeral}. ${TOPICS[at]}`, ...[..."ABCD"].map((item) => `${item}. ${SAILS}`)]);
const OUTLINE = ["I", "II", "III"].map((top) => `${top} ${top}.A ${top}.B ${top}.C ${top}.D`).join(" ");

describe("an outline", () => {
  it("is read when its titles are in sentence case and it is a small part of the book", async () => {
    const story = Array.from({ length: 40 }, (_, year) => `The harbour froze over in year ${year}.`);
    expect(await numbersOf([...story, ...outline()].join("\n"))).toBe(OUTLINE);
  });

  it("outlasts an appendix that starts again at 1", async () => {
    const chapter = (number: number) => [`${number}. ${SAILS}`, `a. ${SAILS}`, `b. ${SAILS}`];
    const appendix = ["Solo Play", "1. The robot sails first.", "2. The robot never trades."];
    expect(await numbersOf([...[1, 2, 3].flatMap(chapter), ...appendix].join("\n"))).toBe("1 1a 1b 2 2a 2b 3 3a 3b");
  });

  it("outlasts amendments and an index that quote its numbers", async () => {
    const amendments = ["Recent Amendments", ...["I.B", "II.D", "III.C"].map((number) => `${number} Reworded.`)];
    expect(await numbersOf([...amendments, ...outline()].join("\n"))).toBe(OUTLINE);
    expect(await numbersOf([...outline(), "Index", "I.A barges", "I.B pilots"].join("\n"))).toBe(OUTLINE);
  });

  it("is not taken from a contents list without page numbers", async () => {
    const headings = ["I. Tides", "A. General", "B. Ebb", "II. Trade", "A. General", "B. Prices"];
    const book = await read([...headings, SAILS, ...headings.flatMap((heading) => [heading, SAILS])].join("\n"));
    expect(sectionAt(book, "I.B")).toMatchObject({ title: "Ebb", text: SAILS });
  });

  it("goes on after notes", async () => {
    expect(await numbersOf(outline().toSpliced(3, 0, "Notes", "This rarely matters.").join("\n"))).toBe(OUTLINE);
  });

  it("can have Roman numerals with no marks", async () => {
    const lines = ["I TIDES", "II TRADE", "III DUSK"].flatMap((title) => [title, `a). ${SAILS}`, `b). ${SAILS}`]);
    expect(await numbersOf(lines.join("\n"))).toBe("I I.a I.b II II.a II.b III III.a III.b");
  });

  it("keeps the numbered items beneath a caption in its last chapter", async () => {
    const rule = [`A. ${SAILS}`, "Special Cases", `1. ${SAILS}`];
    const lines = ["I. Tides", "II. Trade", "III. Dusk"].flatMap((title) => [title, ...rule]);
    expect(await numbersOf(lines.join("\n"))).toBe("I I.A I.A.1 II II.A II.A.1 III III.A III.A.1");
  });

  it("can be a single chapter", async () => {
    expect(await numbersOf(`2. The tides of the bay\na. ${SAILS}\nb. ${SAILS}`)).toBe("2 2a 2b");
  });
});

describe("a rule's items", () => {
  const withItems = (...labels: string[]) =>
    numbersOf(["1.1", ...labels, "1.2"].map((label) => `${label} ${SAILS}`).join("\n"));

  it("can lack the first", async () => {
    expect(await withItems("(b)", "(i)", "(c)")).toBe("1.1 1.1(b) 1.1(b)(i) 1.1(c) 1.2");
  });

  it("can have an odd mark", async () => {
    expect(await withItems("a.", "b)", "c.", "d")).toBe("1.1 1.1a 1.1b 1.1c 1.1d 1.2");
  });

  it("can be clauses in lower case with no punctuation", async () => {
    const clauses = ["sails past the last buoy of the outer channel", "trades at a market that has closed", "rests"];
    const rules = clauses.map((clause, at) => `[1.1.${at + 1}] ${clause}`);
    expect(await numbersOf(`<html>[1.1] A pilot pays a coin who:<br>${rules.join("<br>")}`)).toBe(
      "1.1 1.1.1 1.1.2 1.1.3",
    );
  });
});

describe("a book's own way of setting numbers", () => {
  const NUMBERS = [1, 2, 3].flatMap((chapter) => [1, 2, 3].map((rule) => `${chapter}.${rule}`));
  const setAs = (style: (number: string) => string) =>
    numbersOf(NUMBERS.map((number) => `${style(number)} ${SAILS}`).join("\n"));

  it.each(["HL #", "➤ #", "【#】", "¶#", "#)."])("is learnt from %s", async (pattern) => {
    expect(await setAs((number) => pattern.replace("#", number))).toBe(NUMBERS.join(" "));
  });

  it("can have colons", async () => {
    expect(await setAs((number) => number.replace(".", ":"))).toBe(NUMBERS.join(" ").replaceAll(".", ":"));
  });

  it("is not learnt from captions or a timetable", async () => {
    expect(await setAs((number) => `Figure ${number}`)).toBe("");
    expect(await setAs((number) => `${9 + NUMBERS.indexOf(number)}:00`)).toBe("");
  });
});

describe("numbers that markup sets apart", () => {
  const NUMBERS = ["1-1", "1-2", "1-3"];

  it("are read from a table each, and from a wide table", async () => {
    const tables = NUMBERS.map((number) => `<table><tr><td></td><td>${number}</td><td>${SAILS}</td></tr></table>`);
    expect(await numbersOf(`<html>${tables.join("")}`)).toBe("1-1 1-2 1-3");
    const rows = NUMBERS.map((number) => `<tr><td>${number}<td>${SAILS}<td>new<td>spring`);
    expect(sectionAt(await read(`<html><table>${rows.join("")}`), "1-2").text).toBe(`${SAILS} | new | spring`);
  });

  it("are not read from a table of dice results", async () => {
    const rows = ["1-2", "3-4", "5-6"].map((range) => `<tr><td>${range}<td>${SAILS}`);
    expect(await numbersOf(`<html><table>${rows.join("")}`)).toBe("");
  });

  it("are parted from words that follow with no space", async () => {
    const lines = [
      "<b>ARTICLE I</b>Tides",
      `<b>A.</b>${SAILS}`,
      "<b>ARTICLE II</b>Trade",
      "<b>2.1</b>‘Coin’ is money.",
    ];
    expect(await numbersOf(`<html><p>${lines.slice(0, 3).join("<p>")}`)).toBe("I I.A II");
    expect(await numbersOf(`<html><p>${lines[3]}<p><b>2.2</b>${SAILS}`)).toBe("2.1 2.2");
  });

  it("are read from Markdown headings with no space, and from lines that look like a link's address", async () => {
    const book = await read(`##[HL-1]: Tides\n\n[HL-1.1]: ${SAILS}\n\n[HL-1.2]: Pass.\n\n[HL-1.3]: ${SAILS}`);
    expect(sectionAt(book, "HL-1").title).toBe("Tides");
    expect(sectionAt(book, "HL-1.2").text).toBe("Pass.");
  });

  it("are not taken from a picture's key beneath a chapter's title", async () => {
    const book = await read(`1. Tides\n1.1 ${SAILS}\n2. Cards\n① Name\n② Cost\n③ Art\n2.1 ${SAILS}\n2.2 ${SAILS}`);
    expect(sectionAt(book, "2").title).toBe("Cards");
  });

  it("are chapters in a bullet list", async () => {
    expect(await numbersOf(`<html><ul><li>1 Tides<li>1.1 ${SAILS}<li>1.2 ${SAILS}`)).toBe("1 1.1 1.2");
  });
});
