import { describe, expect, it } from "vitest";
import { LIMITS } from "../../rules-index/limits.js";
import { readPdf } from "../../rules-index/read/pdf/read-pdf.js";
import { lines, type PdfPage, simpleFont, widthOf, writePdf } from "./pdf-writer.js";

const textOf = async (bytes: Uint8Array) => (await readPdf(bytes)).blocks.map(({ text }) => text).join("\n");
const hex = (code: number, digits = 4) => code.toString(16).padStart(digits, "0");

function unicodeMap(pairs: [number, number][], digits: number): string {
  const entries = pairs.map(([code, unicode]) => `<${hex(code, digits)}> <${hex(unicode)}>`);
  return `begincmap ${pairs.length} beginbfchar ${entries.join(" ")} endbfchar endcmap`;
}

/** A line in a font of two-byte codes. `named` gives the character that the file claims for each, or 0 for none. */
function inCodedFont(
  text: string,
  codeOf: (character: string) => number,
  named?: (character: string) => number,
): Uint8Array {
  const pairs = [...new Set(text)].map((character): [number, number] => [codeOf(character), named?.(character) ?? 0]);
  const widths = [...new Set(text)].map(
    (character) => `${codeOf(character)} [${widthOf(character, 1000) + (/\d/.test(character) ? 10 : 0)}]`,
  );
  const system = "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>";
  const descendant = `<</Type/Font/Subtype/CIDFontType2/BaseFont/Harbour${system}/W[${widths.join(" ")}]/FontDescriptor<</FontName/Harbour/Flags 4>>>>`;
  return writePdf(
    [[`BT /Coded 8 Tf 20 400 Td <${[...text].map((character) => hex(codeOf(character))).join("")}> Tj ET`]],
    {
      fonts: (stream) => ({
        Coded: `<</Type/Font/Subtype/Type0/BaseFont/Harbour/Encoding/Identity-H/DescendantFonts[${descendant}]${named ? `/ToUnicode ${stream(unicodeMap(pairs, 4))}` : ""}>>`,
      }),
    },
  );
}

const usualOrder = (character: string) => character.charCodeAt(0) - 29;
const shuffled = (character: string) => 200 + ((character.charCodeAt(0) * 37) % 499);
const allBut =
  (lost: string, claimed = 0x18) =>
  (character: string) =>
    character === lost ? claimed : character.charCodeAt(0);

describe("a glyph that the file does not name", () => {
  it("is read from the font's encoding", async () => {
    const bytes = writePdf([[{ text: "Shuffle 110 cards. Then \x01nd rule 10.1.", x: 50, y: 300, font: "Faulty" }]], {
      fonts: (stream) => ({
        Faulty: simpleFont(
          "Harbour",
          `/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[1/f_i]>>/ToUnicode ${stream(unicodeMap([[0x31, 0x18]], 2))}`,
        ),
      }),
    });
    expect(await textOf(bytes)).toBe("Shuffle 110 cards. Then find rule 10.1.");
  });

  it("is read from the text that the page gives for it, which may differ from font to font", async () => {
    const span = (text: string) => `/Span<</ActualText ${text} >> BDC <7E> Tj EMC`;
    const page = [
      `BT /One 10 Tf 50 400 Td (Ra) Tj ${span("(ft)")} (s ) Tj /Two 10 Tf ${span("<FEFF0066006C>")} (oat.) Tj ET`,
    ];
    const fonts = (stream: (content: string) => string) => {
      const more = `/Encoding/WinAnsiEncoding/ToUnicode ${stream(unicodeMap([[0x7e, 0]], 2))}`;
      return { One: simpleFont("Harbour", more), Two: simpleFont("Pier", more) };
    };
    expect(await textOf(writePdf([page], { fonts }))).toBe("Rafts float.");
  });

  it("is a ligature whose bytes were swapped", async () => {
    const map = "begincmap 1 beginbfchar <7E> <74006900> endbfchar endcmap";
    const bytes = writePdf([[{ text: "Take an ac~on.", x: 50, y: 300, font: "Faulty" }]], {
      fonts: (stream) => ({ Faulty: simpleFont("Harbour", `/Encoding/WinAnsiEncoding/ToUnicode ${stream(map)}`) }),
    });
    expect(await textOf(bytes)).toBe("Take an action.");
  });

  it("is read from its neighbours in the font, with a warning", async () => {
    const { blocks, warnings } = await readPdf(inCodedFont("Rule 10.2 costs 3.", usualOrder, allBut("1")));
    expect(blocks).toMatchObject([{ text: "Rule 10.2 costs 3." }]);
    expect(warnings).toEqual([expect.stringContaining("worked out")]);
  });

  it("is the only digit that the font lacks", async () => {
    const text = "See rules 12.3, 14.5, 16.7, 18.9 and 10.1.";
    expect(await textOf(inCodedFont(text, shuffled, allBut("1")))).toBe(text);
  });

  it.each([0x18, 0x19f, 0x34])(
    "is the ligature that spelling calls for, though it claims to be character %i",
    async (claimed) => {
      const bytes = inCodedFont(
        "Each ac~on has an op~on to take more ~me for posi~on.",
        shuffled,
        allBut("~", claimed),
      );
      expect(await textOf(bytes)).toBe("Each action has an option to take more time for position.");
    },
  );

  it("is read by the usual order of a font that has no mapping", async () => {
    const text = "Each keeper takes one lantern and a ferry before the tide comes in.";
    expect(await textOf(inCodedFont(text, usualOrder))).toBe(text);
  });

  it("is otherwise marked and reported, and never dropped from a number", async () => {
    const { blocks, warnings } = await readPdf(inCodedFont("Shuffle the 110 cards.", shuffled, allBut("1")));
    expect(blocks).toMatchObject([{ text: "Shuffle the \uFFFD\uFFFD0 cards." }]);
    expect(warnings).toEqual(["Characters that could not be decoded are marked \uFFFD on page 1."]);
  });
});

describe("words", () => {
  const end = (text: string) => 50 + widthOf(text);

  it.each([0.6, 2])("are read once under a shadow that is %d points off", async (offset) => {
    expect(
      await textOf(writePdf([[0, offset].map((shift) => ({ text: "All 11 hills", x: 50 + shift, y: 300 + shift }))])),
    ).toBe("All 11 hills");
  });

  it("hold together when their letters are spaced out", async () => {
    expect(await textOf(writePdf([["3 Tc", { text: "10. HIGH WATER", x: 50, y: 300 }]]))).toBe("10. HIGH WATER");
  });

  it.each([0x200b, 0x202d, 0x09])("are rid of the invisible character %i", async (claimed) => {
    expect(await textOf(inCodedFont("~1.1~ Boats drift.~", shuffled, allBut("~", claimed)))).toBe("1.1 Boats drift.");
  });

  it("keep a footnote's mark out of the number before it", async () => {
    const page = [
      { text: "The limit is 3", x: 50, y: 300 },
      { text: "1", x: end("The limit is 3"), y: 296.5, size: 6 },
    ];
    expect(await textOf(writePdf([page]))).toBe("The limit is 3¹");
  });

  it("keep their order on a scan that lay askew", async () => {
    const texts = ["Boats drift with the tide, and", "rafts drift with the wind and", "with the tide."];
    const page = texts.map(
      (text, i) => `BT /Regular 10 Tf 1 ${i % 2 ? 0.012 : 0.006} 0 1 50 ${500 - 12 * i} Tm (${text}) Tj ET`,
    );
    expect(await textOf(writePdf([page]))).toBe(texts.join(" "));
  });

  it("are read from the right in Hebrew, but for their numbers", async () => {
    const backwards = (text: string) => [...text].reverse().join("");
    const drawn = `${backwards("סירות שטות")} 12 .1.4`;
    const codeOf = (character: string) => shuffled(character) + 500 * Number(character > "z");
    expect(await textOf(inCodedFont(drawn, codeOf, (character) => character.charCodeAt(0)))).toBe("1.4. 12 סירות שטות");
  });

  it("do not take an icon for a letter", async () => {
    const page = [
      { text: "Spend one", x: 50, y: 300 },
      { text: "A", x: end("Spend one "), y: 300, font: "Icons" },
    ];
    expect(await textOf(writePdf([page], { fonts: () => ({ Icons: simpleFont("HarbourIcons") }) }))).toBe(
      "Spend one [A]",
    );
  });
});

describe("a PDF that cannot be read", () => {
  const picture: PdfPage = ["q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"];
  const rule = lines(50, 300, ["Boats drift with the tide."]);
  const key = `<${"ab".repeat(32)}>`;
  const password = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/ID[<01><01>]`;

  it.each([
    ["a scan", () => writePdf([picture, picture]), "needs-ocr"],
    [
      "a scan with typed page numbers",
      () => writePdf([1, 2, 3].map((n) => [...picture, { text: `${n}`, x: 300, y: 770 }])),
      "needs-ocr",
    ],
    ["fonts that name nothing", () => inCodedFont("Boats drift with the tide.", shuffled), "needs-ocr"],
    ["blank pages", () => writePdf([[], []]), "empty"],
    ["a password", () => writePdf([rule], { trailer: password }), "encrypted"],
    ["half a file", () => writePdf([rule]).subarray(0, 900), "damaged"],
    ["too many pages", () => writePdf(Array(LIMITS.pages + 1).fill([])), "too-large"],
  ])("is refused: %s", async (_, make, code) => {
    await expect(readPdf(make())).rejects.toMatchObject({ name: "Failure", code });
  });

  it("in part is read, with a warning and with progress", async () => {
    const progress: string[] = [];
    const { warnings } = await readPdf(writePdf([rule, picture]), (done, total) => progress.push(`${done}/${total}`));
    expect(warnings).toEqual([expect.stringMatching(/OCR, on page 2\.$/)]);
    expect(progress).toEqual(["1/2", "2/2"]);
  });
});
