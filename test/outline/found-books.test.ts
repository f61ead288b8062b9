import { describe, expect, it } from "vitest";
import { numbersOf, read, sectionAt } from "./read.js";

const SAILS = "Each barge sails once before the tide turns.";
const RULES = ["1.1", "1.2", "1.3", "2.1", "2.2", "2.3"];
const ALL = RULES.join(" ");
const book = (write: (number: string) => string, between = "\n") => RULES.map(write).join(between);
const withText = (...labels: string[]) => labels.map((label) => `${label} ${SAILS}`).join("\n");

describe("a web page", () => {
  const page = (css: string, body: string) => `<html><style>${css}</style><body>${body}</body></html>`;

  it.each([
    ["an icon font's word", '<span class="material-symbols-outlined">link</span>'],
    ["a hidden tip", '<span class="tip">Click to share</span>'],
    ["a button", "<button>Copy link</button>"],
  ])("leaves %s out of its rules", async (_, control) => {
    const body = book((number) => `<p><a href="#${number}">${number}</a>${control}${SAILS}</p>`);
    expect(sectionAt(await read(page(".tip { display: none }", body)), "2.2").text).toBe(SAILS);
  });

  it("keeps a chapter that is folded away", async () => {
    expect(await numbersOf(page("div { display: none }", `<div>${book((n) => `<p>${n} ${SAILS}</p>`)}</div>`))).toBe(
      ALL,
    );
  });

  it.each(["display: block", "position: absolute"])("starts a line at a span with %s", async (style) => {
    expect(
      await numbersOf(
        page(
          `span { ${style} }`,
          book((n) => `<span>${n} Pilots</span>`, ""),
        ),
      ),
    ).toBe(ALL);
  });

  it.each([
    `<pre>${book((n) => `${n} Pilots`, "<br>")}</pre>`,
    `<div style="white-space: pre-wrap">${book((n) => `${n} pilots rest.`)}</div>`,
  ])("keeps the line ends of plain text: %#", async (body) => {
    expect(await numbersOf(page("", body))).toBe(ALL);
  });

  it("gives no number to an example in a list whose stylesheet is lost", async () => {
    const rule = (n: string) => `<li>${n}. ${SAILS}<ol><li>Example: Ann sails.</li></ol></li>`;
    expect(await numbersOf(page("", `<ol>${book(rule)}</ol>`))).toBe(ALL);
  });

  it("joins the lines of a heading that came from a PDF", async () => {
    const large = (text: string) => `<p style="font-size: 30px">${text}</p>`;
    const body = `${large("1.0 THE TIDES AND")}${large("THE MOON")}${book((n) => `<p>${n} ${SAILS}</p>`)}`;
    expect(sectionAt(await read(page("", body)), "1.0").title).toBe("THE TIDES AND THE MOON");
  });
});

describe("Markdown", () => {
  it.each([
    ["escaped numbers", (n: string) => `${n}\\. ${SAILS}\n`],
    ["numbers between underscores", (n: string) => `__${n}__ ${SAILS}\n`],
    ["numbers in italics", (n: string) => `*${n}* ${SAILS}\n`],
    ["more tags than headings", (n: string) => `## Tides\n<a id="${n}"></a>[${n}](#${n}) Ebb<br><br><br><br>\n`],
  ])("is known by its content with %s", async (_, write) => {
    expect(await numbersOf(book(write))).toBe(ALL);
  });

  it("takes a rule's own number before the one that a converter gave its list", async () => {
    const lines = ["# Rules", withText("1. 1.1", "2. a.", "3. b.", "4. 1.2")];
    expect(await numbersOf(lines.join("\n"))).toBe("1.1 1.1a 1.1b 1.2");
  });
});

describe("text taken from a PDF", () => {
  it.each(["1 .3", "1. 3", "12 1.3", "◆ 1.3"])("has its rule 1.3 where it prints %s", async (broken) => {
    expect(await numbersOf(withText(...RULES.with(2, broken)))).toBe(ALL);
  });

  it("keeps a count after a number as text", async () => {
    const document = await read(`${withText("1.1")}\n1.2. 1 Pilot is enough.\n${withText("1.3")}`);
    expect(sectionAt(document, "1.2").text).toBe("1 Pilot is enough.");
  });

  it("loses a contents list whose pages are heaped between its entries", async () => {
    const titles = ["Ebb", "Flood", "Neap", "Prices", "Barter", "Debts"];
    const entries = RULES.map((n, at) => `${n} ${titles[at]} . . . . . . . . . .`).toSpliced(3, 0, "2", "2", "3", "4");
    const document = await read([...entries, ...RULES.map((n, at) => `${n} ${titles[at]}\n${SAILS}`)].join("\n"));
    expect(document.report.repeats).toEqual([]);
    expect(sectionAt(document, "1.2")).toMatchObject({ title: "Flood", text: SAILS });
  });

  it("can have a page to a line", async () => {
    const first = `Harbour ${withText("1.1", "1.2", "a.", "b.", "1.3", "1.4")}`.replaceAll("\n", " ");
    expect(await numbersOf(`${first}\n\n${withText("2.1")}`)).toBe("1.1 1.2 1.2a 1.2b 1.3 1.4 2.1");
  });
});

describe("a number that is printed again", () => {
  it("is no rule in a comment on an item", async () => {
    const rule = (n: string) => withText(n, "(a)", `Rule ${n}(a) Comment:`, "(b)");
    expect(await numbersOf(`${rule("1.1")}\n${rule("1.2")}`)).toBe("1.1 1.1(a) 1.1(b) 1.2 1.2(a) 1.2(b)");
  });

  it("stays with its item when a commentary quotes it", async () => {
    const rules = withText("1.1", "1.2", "a.", "b.", "1.3", "2.1", "2.2");
    expect(sectionAt(await read(`${rules}\n1.2b Most players forget this.`), "1.2b").text).toBe(SAILS);
  });

  it("is a translation where every rule is printed twice", async () => {
    const document = await read(book((n) => `${n} ${SAILS}\n${n} Jeder Kahn segelt einmal.`));
    expect(sectionAt(document, "2.1").text).toBe(`${SAILS}\n2.1 Jeder Kahn segelt einmal.`);
  });

  it("does not mix a short version of the rules into the full one", async () => {
    const count = (chapter: number, length: number) => Array.from({ length }, (_, at) => `${chapter}.${at + 1}`);
    const short = count(1, 20).map((n) => `${n} Sail, then trade.`);
    const document = await read([...short, withText(...count(1, 18), ...count(2, 20))].join("\n"));
    expect(sectionAt(document, "1.9").text).toBe(SAILS);
  });
});

describe("an outline of last parts", () => {
  const NUMERALS = "I II III IV V VI VII VIII IX X XI".split(" ");
  const titles = NUMERALS.map((numeral, at) => `${numeral}. Berth ${"ABCDEFGHIJK"[at]}`);
  const outline = titles
    .map((title) => `${title}\n${withText("A.", "B.", "C.").replaceAll("barge", title.slice(-7))}`)
    .join("\n");
  const cards = Array.from({ length: 40 }, (_, at) => `${at + 1}. Storm Warning\n${SAILS}`).join("\n");

  it.each([
    ["versions before it", `History\n${withText("1.0", "1.1", "1.2", "2.0")}\n${outline}`],
    ["a summary after it", `${outline}\nSummary\n${titles.map((title) => `${title}\nBarges sail.`).join("\n")}`],
    ["a longer list of cards after it", `${outline}\nCredits\n${cards}`],
  ])("keeps its addresses with %s", async (_, text) => {
    expect(await numbersOf(text)).toBe(NUMERALS.map((top) => `${top} ${top}.A ${top}.B ${top}.C`).join(" "));
  });

  it("leaves an appendix its own whole numbers", async () => {
    expect(await numbersOf(`${outline}\n${withText("P.1", "P.2", "P.3")}`)).toMatch(/XI\.C P\.1 P\.2 P\.3$/);
  });
});

describe("a book's divisions", () => {
  it("can be numbered in the order that they were made", async () => {
    const numbers = [412, 101, 977, 230, 1500, 88, 640, 305];
    const document = await read(numbers.map((n) => `Rule ${n}/2 (Power=1)\nTides\n\n${SAILS}\n`).join("\n"));
    expect(document.sections.map(({ address, title }) => `${address} ${title}`)).toEqual(
      numbers.map((n) => `${n} Tides (Power=1)`),
    );
  });

  it("can skip most numbers", async () => {
    const chapters = ["II", "V", "IX"].map((numeral) => `${numeral}. Tides\n${withText("A.", "B.")}`);
    expect(await numbersOf(chapters.join("\n"))).toBe("II II.A II.B V V.A V.B IX IX.A IX.B");
  });

  it("are not displaced by a few that a preface quotes", async () => {
    const preface = withText("I.B.2", "I.B.3", "II.D.1", "III.A.4", "III.F.2");
    const chapters = ["I", "II", "III"].map(
      (top) => `${top}. Tides\n${withText(...[..."ABCDEFGH"].map((item) => `${item}.`))}`,
    );
    const document = await read([preface, ...chapters].join("\n"));
    expect(sectionAt(document, "II.H").above).toBe("II");
  });

  it("can all be printed as 1., with an introduction to a chapter and a step 0", async () => {
    const first = ["1. TIDES", "The bay has two.", "1. EBB", withText("0.", "1."), "2. FLOOD", withText("1.")];
    const second = ["2. TRADE", "Pilots trade at noon.", "1. PRICES", "1. Salt is dear.", "3. INDEX"];
    expect(await numbersOf([...first, ...second].join("\n"))).toBe("1 1.1 1.1.0 1.1.1 1.2 1.2.1 2 2.1 2.1.1 3");
  });

  it("do not take a letter from a player aid that stands before them", async () => {
    const aid = ["A. Dawn Phase", "B. Noon Phase", "C. Dusk Phase"];
    const text = [withText("1.0", "1.1", "1.2"), ...aid, withText(...RULES, "2.4").replaceAll("barge", "pilot")];
    expect(sectionAt(await read(text.join("\n")), "2.2").text).toContain("pilot");
  });

  it("can be one article", async () => {
    expect(await numbersOf(`ARTICLE II The tides of the bay\n${withText("A.", "B.")}`)).toBe("II II.A II.B");
  });

  it("can start their sections again under each rule", async () => {
    const numerals = ["I", "II", "III", "IV", "V", "VI"];
    const rules = [2, 6, 1, 3].map((length, at) => [
      `RULE ${at + 1}—TIDES`,
      ...numerals.slice(0, length).map((numeral) => `Section ${numeral}—Berth ${"ABCD"[at]}\n${SAILS}`),
    ]);
    expect(await numbersOf(rules.flat().join("\n"))).toBe(
      "1 1.I 1.II 2 2.I 2.II 2.III 2.IV 2.V 2.VI 3 3.I 4 4.I 4.II 4.III",
    );
  });

  it("can start their decimals again in each part", async () => {
    const part = (numeral: string) =>
      `${numeral}. TIDES\n${withText("1.", "2.", "2.1", "2.2", "2.3")}`.replaceAll("barge", `${numeral} barge`);
    expect(await numbersOf(`${part("I")}\n${part("II")}`)).toBe(
      "I I.1 I.2 I.2.1 I.2.2 I.2.3 II II.1 II.2 II.2.1 II.2.2 II.2.3",
    );
  });

  it.each(["Článek ", "MADDE ", "Стаття ", "Art."])("can be called %s", async (word) => {
    expect(await numbersOf(withText(...[1, 2, 3].map((n) => word + n)))).toBe("1 2 3");
  });

  it("can have a dash between number and title", async () => {
    expect(await numbersOf(`1.00–TIDES\n${withText("1.01", "1.02")}`)).toBe("1.00 1.01 1.02");
  });
});
