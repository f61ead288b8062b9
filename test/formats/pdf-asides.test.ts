import { describe, expect, it } from "vitest";
import { parseDocument } from "../../rules-index/parse.js";
import { readPdf } from "../../rules-index/read/pdf/read-pdf.js";
import { lines, type PdfPage, widthOf, writePdf } from "./pdf-writer.js";

const blocksOf = async (...pages: PdfPage[]) =>
  (await readPdf(writePdf(pages))).blocks.map(({ kind, text }) => `${kind}: ${text}`);

const WRAPPED = [
  "1.1 When the tide turns, each keeper who has a ferry in the",
  "harbour must pay one",
  "Coin to the Pilot, or",
  "Move that ferry out to",
  "Open Water, where it stays until the next tide has turned.",
];
const RULE = `paragraph: ${WRAPPED.join(" ")}`;

describe("an aside", () => {
  it("comes after the rule that wraps round it", async () => {
    const sidebar = [
      { text: "A Tip", x: 162, y: 320, size: 8, font: "Bold" },
      ...lines(162, 330, ["Save your coins."], { size: 8 }),
    ];
    const rule = lines(50, 300, WRAPPED);
    expect(await blocksOf([...rule.slice(0, 2), ...sidebar, ...rule.slice(2)])).toEqual([
      RULE,
      "aside: A Tip",
      "aside: Save your coins.",
    ]);
  });

  it("is not an example that has the column to itself, whatever stands in the next", async () => {
    const example = lines(50, 366, ["Example: Ada pays, and her ferry stays."], { font: "Italic" });
    const next = lines(330, 300, Array(8).fill("The next column runs on and on beside all of that text."));
    const blocks = await blocksOf([...lines(50, 300, WRAPPED), ...example, ...next]);
    expect(blocks.slice(-2, -1)).toEqual(["paragraph: Example: Ada pays, and her ferry stays."]);
  });

  it("may be a footnote, which follows its mark and whose number is no rule's", async () => {
    const first = [
      ...lines(50, 300, ["1.1 Boats"]),
      { text: "2", x: 50 + widthOf("1.1 Boats"), y: 296, size: 6 },
      { text: "drift with the tide.", x: 56 + widthOf("1.1 Boats"), y: 300 },
      ...lines(50, 320, ["1.2 Each keeper chooses one of these when it turns:"]),
      { text: "2", x: 50, y: 597, size: 5 },
      { text: "Rafts are boats.", x: 56, y: 600, size: 8 },
    ];
    const bytes = writePdf([first, lines(50, 300, ["a. Pay one coin.", "b. Sail."])]);
    const { sections } = await parseDocument({ name: "book", files: [{ name: "book.pdf", bytes }] });
    expect(sections.map(({ address, text }) => [address, text])).toEqual([
      ["1.1", "Boats² drift with the tide.\n2 Rafts are boats."],
      ["1.2", "Each keeper chooses one of these when it turns:"],
      ["1.2a", "Pay one coin."],
      ["1.2b", "Sail."],
    ]);
  });

  it("may be the rules that a margin cites", async () => {
    const rule = [
      "Each keeper chooses one of these when the tide turns,",
      "and does so before any other keeper has sailed out.",
    ];
    const page = [
      ...lines(50, 300, [`1.1 ${rule[0]}`, `${rule[1]}`]),
      ...lines(50, 330, [`a. ${rule[0]}`, `${rule[1]}`]),
      { text: "7.2", x: 400, y: 300 },
    ];
    expect((await blocksOf(page))[1]).toBe("aside: 7.2");
  });

  it("may be the figures on a pictured counter, which do not hide the number beside them", async () => {
    const page = [
      { text: "4-3-6", x: 55, y: 301, size: 7 },
      { text: "Ferry", x: 55, y: 312, size: 7 },
      ...lines(90, 300, ["2.1 Ferries carry cargo, and", "never more than three of it."]),
    ];
    expect(await blocksOf(page)).toContain("paragraph: 2.1 Ferries carry cargo, and never more than three of it.");
  });
});
