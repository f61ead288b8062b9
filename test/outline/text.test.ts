import { describe, expect, it } from "vitest";
import { read, readFiles, sectionAt } from "./read.js";

const CLEAN =
  "1. Sailing\n\n1.1 The pilot’s barge sails – once.\n\n1.2 It may stop at a café:\n\na. by day\n\nb. by night\n\n2. Trade\n\n2.1 Sell.\n";
const utf16 = Buffer.from(CLEAN, "utf16le");

describe("a file as people save it", () => {
  it.each<[string, string | Uint8Array]>([
    ["a byte-order mark", `\uFEFF${CLEAN}`],
    ["UTF-16 with a mark", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
    ["UTF-16 without one", utf16],
    ["big-endian UTF-16", Buffer.from(utf16).swap16()],
    ["Windows-1252", Buffer.from(CLEAN.replace("’", "\x92").replace("–", "\x96"), "latin1")],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
    ["bare CR", CLEAN.replaceAll("\n", "\r")],
    ["non-breaking spaces", CLEAN.replaceAll(" ", "\u00A0")],
    ["zero-width spaces", CLEAN.replaceAll(/^(?=.)| /gm, "$&\u200B")],
    ["tabs after numbers", CLEAN.replaceAll(/^(\S+) /gm, "$1\t")],
    ["tabs for spaces", CLEAN.replaceAll(" ", "\t")],
    ["a terminal's colour codes", CLEAN.replace(/^1\.1.*/m, "\x1B[32m$&\x1B[0m")],
    ["separate accents", CLEAN.normalize("NFD")],
    ["a title above", `Harbour Lights\n\n${CLEAN}`],
    ["a title and subtitle above", `Harbour Lights\nComplete Rules\n\n${CLEAN}`],
    ["a title in capitals above", `HARBOUR LIGHTS RULES\n${CLEAN}`],
  ])("reads the same with %s", async (_, content) => {
    expect((await read(content)).sections).toEqual((await read(CLEAN)).sections);
  });

  it("is known by its content, not its extension", async () => {
    const html = await readFiles({ "RULES.PDF": "<h1>Tides</h1><p>They &amp; we turn.</p>" });
    const markdown = await readFiles({ "rules.html": "# Tides\n\nThey & we **turn**." });
    expect(html.sections).toEqual(markdown.sections);
    expect(sectionAt(html, "Tides").text).toBe("They & we turn.");
  });

  it.each<[string, string | Uint8Array]>([
    ["empty", ""],
    ["empty", " \n\uFEFF\n"],
    ["empty", "<html><script>run()</script></html>"],
    ["unreadable", Uint8Array.from({ length: 999 }, (_, at) => (at * 37) % 251)],
  ])("is refused as %s", async (code, content) => {
    await expect(read(content)).rejects.toMatchObject({ name: "Failure", code });
  });
});

describe("text taken from a PDF", () => {
  it("loses its page numbers and running heads, and has its lines mended", async () => {
    const book = await read(`Harbour Lights Rules
1.1 Each barge may sail as far as the tide al-
lows, and it stops when it comes to a reef or
1
\fHarbour Lights Rules
a port, as has been described before in rule
1.2. A pilot can lengthen the voyage a little.
1.2 The tide allows one move in every round of
the game.
2
\fHarbour Lights Rules
1.3 Rest.
Score.
3`);
    expect(sectionAt(book, "1.1").text).toBe(
      "Each barge may sail as far as the tide allows, and it stops when it comes to a reef or a port, as has been described before in rule 1.2. A pilot can lengthen the voyage a little.",
    );
    expect(sectionAt(book, "1.2").page).toBe(2);
    expect(new Set(book.report.leftOut.map(({ reason }) => reason))).toEqual(new Set(["running head", "page number"]));
  });

  it("reads side-by-side columns one after the other", async () => {
    const book = await read(`1.1 Each barge may sail as far      1.3 A pilot may rest in any of
as the tide allows it to, and       the ports that are open to him
then it has to stop and wait.       or else at sea by a beacon.
1.2 A barge may sell all of its     1.4 The game is over as soon as
cargo in any port that it likes.    the last of the barges is home.`);
    expect(book.sections.map(({ address }) => address)).toEqual(["1.1", "1.2", "1.3", "1.4"]);
    expect(sectionAt(book, "1.4").text).toBe("The game is over as soon as the last of the barges is home.");
  });

  it("deals a heap of numbers out to their paragraphs, or uses none of them", async () => {
    const heap = "1.1 Sail.\n\n1.2\n1.3\n\nTrade in port.\n\n";
    expect(sectionAt(await read(`${heap}Rest at sea.\n\n1.4 Score.`), "1.3").text).toBe("Rest at sea.");
    const uneven = await read(`${heap}1.4 Score.`);
    expect(uneven.sections.map(({ address }) => address)).toEqual(["1.1", "1.4"]);
    expect(uneven.report.warnings).toEqual([expect.stringContaining("1.2 to 1.3")]);
  });

  it("keeps a table's rows and cells", async () => {
    const book = await read("1.1 Pay a toll:\nPort\tToll\tDays\nNorth\t2\t1\n1.2 Rest.");
    expect(sectionAt(book, "1.1").text).toBe("Pay a toll:\nPort | Toll | Days\nNorth | 2 | 1");
  });
});

describe("Markdown", () => {
  it("reads whole rules in headings, glued links, tables, pictures and words in angle brackets", async () => {
    const book = await read(`## 1.0 General

<a id="101"></a>
### 1.0.1 A barge is a ship that carries cargo.[1.0.2](#102)

> Call out <port name> at the ![anchor](a.png).

### 1.0.2 Cargo is worth what the table says.

| Cargo | Coins |
| --- | --- |
| Salt | 2 |`);
    expect(sectionAt(book, "1.0.1")).toMatchObject({
      title: null,
      text: "A barge is a ship that carries cargo. (1.0.2)\nCall out <port name> at the [anchor].",
      references: ["1.0.2"],
    });
    expect(sectionAt(book, "1.0.2").text).toContain("Cargo | Coins\nSalt | 2");
  });

  it("keeps a list's typed numbers, and counts a list that is all ones", async () => {
    const book = await read("# Typed\n\n3. Sail.\n7. Rest.\n\n# Counted\n\n1. Sail.\n1. Rest.");
    expect(book.sections.map(({ text }) => text)).toEqual(["3. Sail.\n7. Rest.", "1. Sail.\n2. Rest."]);
  });
});
