import { describe, expect, it } from "vitest";
import { LIMITS } from "../../rules-index/limits.js";
import { parseDocument } from "../../rules-index/parse.js";
import { readWord } from "../../rules-index/read/word/read-word.js";
import { inList, listDefinition, listInstance, paragraph, run, table, writeWord, writeZip } from "./word-writer.js";

const styled = (id: string) => `<w:pStyle w:val="${id}"/>`;
const style = (id: string, name: string, more = "") =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;
const texts = (body: string, parts = {}) => readWord(writeWord(body, parts)).blocks.map(({ text }) => text);
const field = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const instruction = (code: string) =>
  `${field("begin")}<w:r><w:instrText>${code}</w:instrText></w:r>${field("separate")}`;

function markers(numbering: string, items: [number, number][]) {
  const body = items.map(([list, level]) => paragraph("The ferry sails.", inList(list, level))).join("");
  return readWord(writeWord(body, { numbering }))
    .blocks.map(({ marker }) => marker)
    .join(" ");
}

describe("automatic numbers", () => {
  const outline = listDefinition(1, [
    ["decimal", "%1."],
    ["decimal", "%1.%2"],
    ["lowerLetter", "(%3)"],
  ]);
  const levels = (...all: number[]) => all.map((level): [number, number] => [1, level]);

  it("starts a level again under each parent", () => {
    expect(markers(outline, levels(0, 1, 2, 2, 1, 2, 0, 1))).toBe("1. 1.1 (a) (b) 1.2 (a) 2. 2.1");
  });

  it("counts lists of one definition together, unless one restarts", () => {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="90"/></w:lvlOverride>';
    const numbering = outline + listInstance(2, 1) + listInstance(3, 1, restart);
    expect(
      markers(numbering, [
        [1, 0],
        [2, 0],
        [3, 0],
        [3, 1],
        [3, 0],
      ]),
    ).toBe("1. 2. 90. 90.1 91.");
  });

  it("keeps counting a level that never restarts", () => {
    const numbering = listDefinition(1, [
      ["upperLetter", "%1"],
      ["decimalZero", "%2", '<w:lvlRestart w:val="0"/>'],
    ]);
    expect(markers(numbering, levels(0, 1, 0, 1))).toBe("A 01 B 02");
  });

  it("writes legal numbers in figures", () => {
    const numbering = listDefinition(1, [
      ["upperRoman", "Law %1"],
      ["decimal", "%1.%2", "<w:isLgl/>"],
    ]);
    expect(markers(numbering, levels(0, 0, 0, 0, 1))).toBe("Law I Law II Law III Law IV 4.1");
  });

  it("gives numbered styles their addresses, in any language", async () => {
    const list = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
    const styles = style("berschrift1", "heading 1", list) + style("Regel", "Regel", list);
    const numbering = listDefinition(1, [
      ["decimal", "%1", styled("berschrift1")],
      ["decimal", "%1.%2", styled("Regel")],
    ]);
    const body = ["Aufbau", "Jeder nimmt ein Boot.", "Jeder nimmt zwei Münzen.", "Ablauf", "Die Flut steigt."]
      .map((text) => paragraph(text, styled(text.endsWith(".") ? "Regel" : "berschrift1")))
      .join("");
    const bytes = writeWord(body, { styles, numbering });
    const { sections } = await parseDocument({ name: "Hafen", files: [{ name: "Hafen.docx", bytes }] });
    expect(sections.map(({ address, title, text }) => `${address} ${title ?? text}`)).toEqual([
      "1 Aufbau",
      "1.1 Jeder nimmt ein Boot.",
      "1.2 Jeder nimmt zwei Münzen.",
      "2 Ablauf",
      "2.1 Die Flut steigt.",
    ]);
  });

  it("does not count a paragraph that a tracked change deletes", () => {
    const deleted = paragraph(
      "<w:del><w:r><w:delText>Gone.</w:delText></w:r></w:del>",
      `${inList(1)}<w:rPr><w:del/></w:rPr>`,
    );
    const changed = paragraph(`${run("Pay ")}<w:del>${run("two")}</w:del><w:ins>${run("three")}</w:ins>`, inList(1));
    const { blocks } = readWord(writeWord(deleted + changed, { numbering: outline }));
    expect(blocks).toMatchObject([{ marker: "1.", text: "Pay three" }]);
  });
});

describe("headings", () => {
  const kinds = (body: string, styles = "") =>
    readWord(writeWord(body, { styles })).blocks.map(({ kind, level }) => (kind === "heading" ? level : kind));
  const prose = paragraph("Each keeper lights one lantern and passes the oil to the left.");

  it("come from outline levels, but not those of whole rules", () => {
    const level = (n: number) => `<w:pPr><w:outlineLvl w:val="${n}"/></w:pPr>`;
    const styles =
      style("A", "Topic", level(1)) + style("B", "Child", '<w:basedOn w:val="A"/>') + style("C", "Rule", level(2));
    const rule = paragraph("1.1 The keeper with the most oil goes first.", styled("C"));
    expect(kinds(paragraph("Tides", styled("B")) + rule, styles)).toEqual([2, "paragraph"]);
  });

  it("are found where they were only made large or bold", () => {
    const body = paragraph(run("Setup", '<w:sz w:val="32"/>')) + prose + paragraph(run("Lanterns", "<w:b/>")) + prose;
    expect(kinds(body)).toEqual([1, "paragraph", 2, "paragraph"]);
  });

  it("that run in are a lead", () => {
    const body = paragraph(run("2.1 ") + run("Ebb.", "<w:b/>") + run(" Boats drift out.", '<w:b w:val="0"/>'));
    expect(readWord(writeWord(body)).blocks).toMatchObject([{ lead: "2.1 Ebb.", text: "2.1 Ebb. Boats drift out." }]);
  });
});

describe("text", () => {
  it("breaks at a soft break, unless that wraps a sentence", () => {
    const body = paragraph(
      ["\u200B1.1 Bo\u00ADats drift", "with the tide.", "1.2 Storms sink them."]
        .map((text) => run(text))
        .join("<w:r><w:br/></w:r>"),
    );
    expect(texts(body)).toEqual(["1.1 Boats drift with the tide.", "1.2 Storms sink them."]);
  });

  it("keeps the automatic numbers of a table's first column, and the levels of headings that look alike", () => {
    const numbering = listDefinition(1, [
      ["decimal", "%1."],
      ["decimal", "%2."],
      ["lowerLetter", "%3."],
    ]);
    const row = (level: number, text: string) => [paragraph("", inList(1, level)), paragraph(text)];
    const body = table([
      row(0, run("Boats", "<w:b/>")),
      row(1, run("Rafts", "<w:b/>")),
      ...["Rafts drift.", "Storms sink them.", "Fog hides them."].map((text) => row(2, text)),
    ]);
    const { blocks } = readWord(writeWord(body, { numbering }));
    expect(blocks.slice(0, 3)).toMatchObject([
      { kind: "heading", level: 1, marker: "1.", text: "Boats" },
      { kind: "heading", level: 2, marker: "1.", text: "Rafts" },
      { kind: "item", level: 2, marker: "a.", text: "Rafts drift." },
    ]);
  });

  it("keeps alternative text, text boxes once, symbols and footnotes", () => {
    const picture = '<w:r><w:drawing><w:docPr descr="a coin"/></w:drawing></w:r>';
    const box = `<w:drawing><w:txbxContent>${paragraph("Keep some oil.")}</w:txbxContent></w:drawing>`;
    const boxes = `<w:r><w:AlternateContent><w:Choice>${box}</w:Choice><w:Fallback>${box}</w:Fallback></w:AlternateContent></w:r>`;
    const signs = '<w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:t>2</w:t><w:footnoteReference w:id="7"/></w:r>';
    const footnotes = `<w:footnote w:id="7">${paragraph("Three at night.")}</w:footnote>`;
    expect(texts(paragraph(run("Pay") + picture + signs + boxes), { footnotes })).toEqual([
      "Pay [a coin] ≥2 [note 1]",
      "[note 1] Three at night.",
      "Keep some oil.",
    ]);
  });

  it("shows a field's result, and reports contents and hidden text as left out", () => {
    const contents = paragraph(instruction("TOC \\o") + run("1 Setup 2")) + paragraph(run("2 Tides 3") + field("end"));
    const rule = paragraph(
      run("See ") + instruction("REF _Ref1 \\r") + run("2.4") + field("end") + run("draft", "<w:vanish/>"),
    );
    const { blocks, leftOut } = readWord(writeWord(contents + rule));
    expect(blocks.map(({ text }) => text)).toEqual(["See 2.4"]);
    expect(leftOut.map(({ reason, text }) => `${reason}: ${text}`)).toEqual([
      "contents list: 1 Setup 2",
      "contents list: 2 Tides 3",
      "hidden text: draft",
    ]);
  });

  it("keeps a table's empty cells in place", () => {
    expect(
      texts(
        table([
          ["Boat", "Cost", "Speed"],
          ["Raft", "", "1"],
        ]),
      ),
    ).toEqual(["Boat | Cost | Speed\nRaft |  | 1"]);
  });

  it("reads rules that are laid out in a table as rules", () => {
    const body = table([
      ["1.1", "Boats drift with the tide."],
      ["1.2", "Storms sink them."],
    ]);
    expect(texts(body)).toEqual(["1.1 Boats drift with the tide.", "1.2 Storms sink them."]);
  });
});

const COMPOUND = Buffer.from("d0cf11e0a1b11ae1", "hex");
it.each([
  ["an old .doc", COMPOUND, "unsupported"],
  ["a password", Buffer.concat([COMPOUND, Buffer.from("EncryptedPackage", "utf16le")]), "encrypted"],
  ["a workbook", writeZip({ "xl/workbook.xml": "<workbook/>" }), "unsupported"],
  ["no text", writeWord(paragraph("")), "empty"],
  ["broken XML", writeWord("<w:p>"), "damaged"],
  ["half a file", writeWord(paragraph("Boats drift.")).subarray(0, 150), "damaged"],
  ["deep nesting", writeWord("<w:sdt>".repeat(LIMITS.nesting) + "</w:sdt>".repeat(LIMITS.nesting)), "too-large"],
])("refuses %s", (_, bytes, code) => {
  expect(() => readWord(bytes)).toThrow(expect.objectContaining({ name: "Failure", code }));
});
