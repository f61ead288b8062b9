import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDocument } from "../../rules-index/parse.js";
import { readPdf } from "../../rules-index/read/pdf/read-pdf.js";
import { inventBook, type Layout, typeset } from "./invented-book.js";
import { lines, type PdfPage, type Text, widthOf, writePdf } from "./pdf-writer.js";

const blocksOf = async (...pages: PdfPage[]) => (await readPdf(writePdf(pages))).blocks;
const textsOf = async (...pages: PdfPage[]) => (await blocksOf(...pages)).map(({ text }) => text);
const row = (y: number, cells: [number, string][]): Text[] => cells.map(([x, text]) => ({ text, x, y }));
/** Lines that fill a column, each stretched to the width that `widthAt` gives. */
const justified = (x: number, y: number, texts: string[], widthAt: (line: number) => number): Text[] =>
  lines(x, y, texts).map((line, i) => ({
    ...line,
    stretch: (widthAt(i) - widthOf(line.text)) / (line.text.split(" ").length - 1),
  }));

it("gives every rule of an invented book its address and its words, in any layout", async () => {
  const layouts = fc
    .record<Layout>({
      columns: fc.constantFrom(1, 2, 3),
      numbers: fc.constantFrom("plain", "bold", "hanging"),
      drawing: fc.constantFrom("as read", "right column first", "row by row", "bold last"),
      justified: fc.boolean(),
      hyphenated: fc.boolean(),
      spacing: fc.constantFrom(0, 3, 6),
      headingsSpan: fc.boolean(),
      runningHeads: fc.boolean(),
      pictures: fc.boolean(),
    })
    // A stated limit: three narrow columns that are drawn across cannot always be told from a table.
    .filter(({ columns, drawing }) => columns < 3 || drawing !== "row by row");
  await fc.assert(
    fc.asyncProperty(fc.nat(), layouts, async (seed, layout) => {
      const book = inventBook(seed, 5, 11);
      const { sections } = await parseDocument({
        name: "book",
        files: [{ name: "book.pdf", bytes: typeset(book, layout) }],
      });
      expect(
        sections.map(({ address, title, text }) => `${address} ${title ?? ""} ${text}`.replace(/\s+/g, " ").trim()),
      ).toEqual(
        book.flatMap(({ number, title, rules }) => [
          `${number} ${title}`,
          ...rules.map((rule) => `${rule.number} ${rule.text}`),
        ]),
      );
    }),
    { seed: 7, numRuns: 20, endOnFailure: true },
  );
});

describe("the margins", () => {
  const page = (n: number): PdfPage => [
    { text: n < 4 ? "Setup" : `Tides ${n * 7}`, x: 50, y: 40, size: 8 },
    { text: `Scenario ${n}`, x: 50, y: 90, size: 16 },
    { text: `Each keeper takes ${n * 3} lanterns.`, x: 50, y: 120 },
    { text: `Page ${n + 10} of 20`, x: 280, y: 770 },
  ];

  it("lose running heads and page numbers, which are reported, and keep headings that count the pages", async () => {
    const { blocks, leftOut } = await readPdf(writePdf([1, 2, 3, 4].map(page)));
    expect(blocks.map(({ text, page }) => `${page} ${text}`)).toEqual(
      [1, 2, 3, 4].flatMap((n) => [`${n} Scenario ${n}`, `${n} Each keeper takes ${n * 3} lanterns.`]),
    );
    expect(leftOut.slice(-2)).toEqual([
      { reason: "running head", text: "Tides 28" },
      { reason: "page number", text: "Page 14 of 20" },
    ]);
  });

  it("lose a foot that starts with the page's number, though its words never repeat", async () => {
    const pages = ["Fog", "Rain", "Hail"].map((word, i) => [
      { text: `${word} is bad.`, x: 50, y: 300 },
      { text: `${i + 1} ${word}`, x: 50, y: 770 },
    ]);
    expect(await textsOf(...pages)).toEqual(["Fog is bad.", "Rain is bad.", "Hail is bad."]);
  });

  it("lose a head that names another chapter on every page, and a level watermark", async () => {
    const titles = ["1.0 Fog", "2.0 Rain", "3.0 Hail"];
    const pages = titles.map((text) => [
      { text, x: 450, y: 40, size: 9 },
      { text: "DRAFT", x: 150, y: 400, size: 70 },
      { text, x: 50, y: 250, size: 14 },
      { text: "Boats stay in the harbour until it has passed.", x: 50, y: 270 },
    ]);
    expect(await textsOf(...pages)).toEqual(
      titles.flatMap((title) => [title, "Boats stay in the harbour until it has passed."]),
    );
  });

  it("lose a head that gives the page's first rule", async () => {
    const pages = ["Fog", "Rain", "Hail"].map((word, i) => [
      ...row(40, [
        [50, `${i + 4}.2a`],
        [120, "Harbour Lights"],
      ]),
      { text: `${word} is bad.`, x: 50, y: 300 },
    ]);
    expect(await textsOf(...pages)).toEqual(["Fog is bad.", "Rain is bad.", "Hail is bad."]);
  });

  it("give their headings to the text beside them, though these are drawn first", async () => {
    const rule = (label: string) => [
      `${label} Every boat in the harbour moves by one space`,
      "towards the lighthouse, or pays.",
    ];
    const texts = await textsOf([
      ...lines(50, 300, ["1.1 High", "Water"], { font: "Bold" }),
      ...lines(50, 400, ["1.2 Fog"], { font: "Bold" }),
      ...lines(150, 300, rule("1.1.1")),
      ...lines(150, 340, rule("1.1.2")),
      ...lines(150, 400, rule("1.2.1")),
    ]);
    expect(texts.map((text) => text.slice(0, 14))).toEqual([
      "1.1 High Water",
      "1.1.1 Every bo",
      "1.1.2 Every bo",
      "1.2 Fog",
      "1.2.1 Every bo",
    ]);
  });

  it("do not give a page's number to the line beside it", async () => {
    const pages = ["fog", "rain", "hail"].map((word, i) =>
      row(770, [
        [95, `Boats stay in during ${word}.`],
        [30, `${i + 1}`],
      ]).flatMap((text) => [text, { text: word, x: 95, y: 300 }]),
    );
    expect(await textsOf(...pages)).toContain("Boats stay in during rain.");
  });

  it("report a layer that is switched off", async () => {
    const hidden = ["/OC /Hidden BDC", { text: "Boote treiben.", x: 50, y: 300 }, "EMC"];
    const { blocks, leftOut } = await readPdf(writePdf([[...hidden, { text: "Boats drift.", x: 50, y: 300 }]]));
    expect(blocks).toMatchObject([{ text: "Boats drift." }]);
    expect(leftOut).toEqual([{ reason: "not visible on the page", text: "Boote treiben." }]);
  });

  it("report text that is off the page or a watermark", async () => {
    const watermark = "BT /Bold 60 Tf .7 .7 -.7 .7 100 200 Tm (DRAFT) Tj ET";
    const { blocks, leftOut } = await readPdf(
      writePdf([
        [
          ...row(300, [
            [50, "Boats drift."],
            [700, "Old wording"],
          ]),
          watermark,
        ],
      ]),
    );
    expect(blocks.map(({ text }) => text)).toEqual(["Boats drift."]);
    expect(leftOut.map(({ text }) => text)).toEqual(["Old wording", "DRAFT"]);
  });
});

describe("blocks", () => {
  it("have headings by size and weight, leads, bullets and hanging letters", async () => {
    const blocks = await blocksOf([
      { text: "Tides", x: 50, y: 200, size: 18 },
      { text: "High water", x: 50, y: 230, font: "Bold" },
      { text: "2.1 Flood.", x: 50, y: 250, font: "Bold" },
      { text: "Every boat in the harbour rises by one space.", x: 53 + widthOf("2.1 Flood."), y: 250 },
      ...row(270, [
        [70, "a"],
        [90, "Rafts rise by two."],
      ]),
      ...row(290, [
        [90, "•"],
        [100, "Wrecks stay put."],
      ]),
    ]);
    expect(blocks).toMatchObject([
      { kind: "heading", level: 1, text: "Tides" },
      { kind: "heading", level: 2, text: "High water" },
      { kind: "paragraph", level: 0, lead: "2.1 Flood." },
      { kind: "item", level: 1, marker: "a", text: "Rafts rise by two." },
      { kind: "item", level: 2, marker: "•", text: "Wrecks stay put." },
    ]);
  });

  const prose = lines(50, 400, ["The keeper with the most lanterns sails first, and the", "others follow in turn."]);

  it("put a heading's number before it, from the end of its line or from beneath its word", async () => {
    const texts = await textsOf([
      { text: "CHAPTER", x: 50, y: 250, size: 12 },
      { text: "TWO", x: 50, y: 275, size: 20 },
      { text: "2.1", x: 270, y: 380, size: 14 },
      { text: "Tides", x: 50, y: 380, size: 14 },
      ...prose,
    ]);
    expect(texts.slice(0, 2)).toEqual(["CHAPTER TWO", "2.1 Tides"]);
  });

  it("know a letter that hangs by no more than a space from the line beneath it", async () => {
    const indent = 50 + widthOf("a ");
    const blocks = await blocksOf([
      ...prose,
      ...lines(50, 424, ["a Rafts sail after every other boat, whoever it is that"]),
      ...lines(indent, 436, ["keeps them."]),
    ]);
    expect(blocks[1]).toMatchObject({ kind: "item", marker: "a" });
  });

  it("keep a citation in brackets with the sentence before it", async () => {
    const wrapped = ["1.1 A keeper may burn two spare lanterns.", "(4.2) Burnt lanterns go back to the supply."];
    expect(await textsOf(justified(50, 300, wrapped, () => 215))).toEqual([wrapped.join(" ")]);
  });

  it("give a number to the whole of a long cell that it stands halfway down", async () => {
    const cell = [
      "Each keeper sails a ferry to the",
      ...Array(11).fill("next buoy and then onwards to the"),
      "harbour.",
    ];
    expect(await textsOf([{ text: "4.1", x: 50, y: 372 }, ...lines(100, 300, cell)])).toEqual([
      `4.1 ${cell.join(" ")}`,
    ]);
  });

  it("keep apart columns whose numbers hang far into the gutter", async () => {
    const left = ["4.9 A keeper may burn two spare lanterns in", "order to sail any ferry out of the fog again."];
    const texts = await textsOf([
      ...justified(50, 300, left, () => 220),
      ...row(300, [
        [273, "4.10"],
        [302, "Burnt lanterns go back to the supply, and"],
      ]),
      ...lines(302, 312, ["may be bought again at dawn."]),
    ]);
    expect(texts[0]).toBe(left.join(" "));
  });

  it("keep a plain letter in the sentence of an item whose own letter is bold", async () => {
    const texts = await textsOf([
      { text: "(a)", x: 50, y: 300, font: "Bold" },
      { text: "A keeper must either (a) sail a ferry or", x: 50 + widthOf("(a) "), y: 300 },
      { text: "(b) pay one coin to the harbour.", x: 50, y: 312 },
    ]);
    expect(texts).toEqual(["(a) A keeper must either (a) sail a ferry or (b) pay one coin to the harbour."]);
  });

  it("leave it to the outliner where a wrapped line only may be a label", async () => {
    const blocks = await blocksOf(
      justified(
        50,
        300,
        ["1.1 A keeper may burn two spare lanterns, or", "b) discard one cargo token from any ferry."],
        () => 215,
      ),
    );
    expect(blocks.map(({ mayContinue }) => mayContinue)).toEqual([undefined, true]);
  });

  it("keep a table's wrapped and empty cells, and the rolls of a die", async () => {
    const blocks = await blocksOf([
      ...row(300, [
        [50, "Roll"],
        [100, "Result"],
        [300, "Cost"],
      ]),
      ...row(320, [
        [50, "1–2"],
        [100, "The ferry sinks with all of its"],
      ]),
      ...row(332, [[100, "cargo"]]),
      ...row(320, [[300, "0"]]),
      ...row(352, [
        [50, "3"],
        [300, "2"],
      ]),
      ...row(372, [
        [50, "4–6"],
        [100, "Safe"],
        [300, "5"],
      ]),
    ]);
    expect(blocks).toMatchObject([
      {
        kind: "table",
        text: "Roll | Result | Cost\n1–2 | The ferry sinks with all of its cargo | 0\n3 |  | 2\n4–6 | Safe | 5",
      },
    ]);
  });

  it("finish a sentence that a sidebar interrupts", async () => {
    const texts = await textsOf(
      [
        ...lines(50, 300, [
          "1.1 When the tide turns, each keeper who has a",
          "ferry in the harbour must either pay one coin or",
        ]),
        ...lines(400, 300, ["A tip for new players.", "Save your coins."], { size: 8 }),
      ],
      lines(50, 200, ["move that ferry out to sea."]),
    );
    expect(texts[0]).toBe(
      "1.1 When the tide turns, each keeper who has a ferry in the harbour must either pay one coin or move that ferry out to sea.",
    );
  });

  it("follow columns whose gutter bends round a picture", async () => {
    const column = (word: string) =>
      Array.from({ length: 14 }, (_, i) => `${word} ferry sails past buoy ${i} and then onwards to the`);
    const bend = (i: number) => (i % 4 < 2 ? 30 : 0);
    const right = justified(300, 300, column("right"), (i) => 255 - bend(i)).map((line, i) => ({
      ...line,
      x: 300 + bend(i),
    }));
    const texts = await textsOf([...justified(45, 300, column("left"), (i) => 240 + bend(i)), ...right]);
    expect(texts.join(" ")).toBe([...column("left"), ...column("right")].join(" "));
  });

  it("mend hyphenation, and keep the hyphens that the book writes", async () => {
    const wrapped = [
      "A face-down lighthouse token is hidden. A face-",
      "down token may be placed beside any other light-",
      "house.",
    ];
    expect(await textsOf(lines(50, 300, wrapped))).toEqual([
      "A face-down lighthouse token is hidden. A face-down token may be placed beside any other lighthouse.",
    ]);
  });

  it("read a page that is printed sideways", async () => {
    const bytes = writePdf([lines(50, 300, ["Boats drift with the", "tide."])], { page: "/Rotate 90" });
    expect((await readPdf(bytes)).blocks).toMatchObject([{ text: "Boats drift with the tide." }]);
  });
});
