import { describe, expect, it } from "vitest";
import { addressesOf, read, readFiles, sectionAt } from "./read.js";

const STYLESHEET = `
.rules { counter-reset: rule; list-style: none }
.rules > li::before, .rules > h2 > li::before { counter-increment: rule }
.rules > ol { counter-reset: sub }
.rules > ol > li:before { content: counter(sub, lower-alpha); counter-increment: sub }
.rules > .steps > li:before { content: counter(sub, lower-roman) }
@media print { .rules > li::before { content: "9." counter(rule) } }`;

const topic = (number: number, title: string, body: string) =>
  `<header>${title}</header><h1>Reference</h1>
  <style>.rules > li::before, .rules > h2 > li::before { content: "${number}." counter(rule) }</style>${body}`;

const PAGES = {
  tides: topic(
    12,
    "Tides",
    `<p>Tides move barges.</p>
    <ol class="rules"><li>The tide turns.</li><ol><li>It ebbs.</li></ol>
    <h2><li>Spring Tides</li></h2><p>They are high.</p><li>In order:</li><ol class="steps"><li>Roll.</li><li>Drift.</li></ol></ol>
    <h1>Notes</h1><ol><li>Rafts drift.</li><ol><li>So do logs.</li></ol><li>Ask a <a href="/cards">card</a>.</li></ol>
    <h1>Related Topics</h1><ul><li><a href="/pilots">Steering</a></li><li><a href="/gone">Whales</a></li></ul>`,
  ),
  pilots: topic(3, "Pilots", `<style>.rules { counter-reset: rule 1 }</style><ol class="rules"><li>Steer.</li></ol>`),
  wardens: topic(20, "Wardens", "<p>A warden keeps a port.</p>"),
  cards:
    "<header>Cards</header><h1>Fog <sub>(Event)</sub></h1><ol><li>Fog hides reefs.</li></ol><h1>Gale (Event)</h1><p>It sinks rafts.</p>",
};
const HEAD = '<!DOCTYPE html><title>Harbour Help</title><link rel="stylesheet" href="site.css"><body>';
const TAIL = "<footer>Back to the top</footer>";

const site = (extension: string, head: string, tail: string) =>
  Object.fromEntries(Object.entries(PAGES).map(([name, body]) => [`${name}.${extension}`, head + body + tail]));

describe("a site", () => {
  const files = {
    ...site("html", HEAD, TAIL),
    "site.css": STYLESHEET,
    LICENSE: "1. Copy freely.",
    "logo.png": new Uint8Array(99),
  };

  it("has the numbers that its CSS counters draw, in the order of its topics", async () => {
    const book = await readFiles(files);
    const numbers = book.sections.filter(({ numbered }) => numbered).map(({ address }) => address);
    expect(numbers).toEqual(["3", "3.2", "12", "12.1", "12.1a", "12.2", "12.3", "12.3.i", "12.3.ii", "20"]);
    expect(sectionAt(book, "12")).toMatchObject({ title: "Tides", text: "Tides move barges." });
    expect(sectionAt(book, "12.2")).toMatchObject({ title: "Spring Tides", text: "They are high." });
    expect(book.title).toBe("Harbour Help");
  });

  it("marks notes and pages without numbers as notes", async () => {
    const notes = (await readFiles(files)).sections.filter(({ kind }) => kind === "note").map(({ address }) => address);
    expect(notes).toEqual([
      "Tides note 1",
      "Tides note 1a",
      "Tides note 2",
      "Cards",
      "Fog",
      "Fog note 1",
      "Gale",
      "Gale note 1",
    ]);
  });

  it("turns links and related topics into references, and reports what is not rules", async () => {
    const book = await readFiles(files);
    expect(sectionAt(book, "12").references).toEqual(["3"]);
    expect(sectionAt(book, "Tides note 2").references).toEqual(["Cards"]);
    expect(book.report.deadReferences).toEqual([{ from: "12", to: "Whales" }]);
    expect(book.report.leftOut.map(({ reason }) => reason)).toEqual(
      expect.arrayContaining(["licence", "page footer", "related topics"]),
    );
  });

  it("reads the same as .php pages, with or without the files that they include", async () => {
    const pages = {
      ...site("php", '<?php include "top.php"; ?>', "<?php include 'end.php'; ?>"),
      "site.css": STYLESHEET,
    };
    const { sections } = await readFiles(files);
    expect((await readFiles({ ...pages, "top.php": HEAD, "end.php": TAIL })).sections).toEqual(sections);
    expect((await readFiles(pages)).sections).toEqual(sections);
  });

  it("orders unnumbered pages as its home page lists them", async () => {
    const page = (title: string) => `<html><h1>${title}</h1><p>Words.</p>`;
    const home = '<html><h1>Home</h1><p>Read <a href="z.html">this</a>, then <a href="a.html">that</a>.</p>';
    const book = await readFiles({ "a.html": page("Trade"), "index.html": home, "z.html": page("Setup") });
    expect(addressesOf(book)).toEqual(["Home", "Setup", "Trade"]);
  });
});

describe("a page", () => {
  it("numbers nested lists by their types, starts and nested counters", async () => {
    const items =
      "<li>Sailing<ol @><li>Sail.<li>Stop.<ol #><li>At once.</ol></ol><li>Trade<ol @><li>Sell.</ol><li>Rest<ol @><li>Sleep.</ol>";
    const typed = await read(`<ol type="I" start="2">${items.replaceAll("@", 'type="A"').replace("#", "")}</ol>`);
    expect(addressesOf(typed)).toEqual(["II", "II.A", "II.B", "II.B.1", "III", "III.A", "IV", "IV.A"]);
    const style =
      '<style>ol { counter-reset: n } li::before { counter-increment: n; content: counters(n, ".") ". " }</style>';
    expect(addressesOf(await read(`${style}<ol>${items}</ol>`))).toEqual([
      "1",
      "1.1",
      "1.2",
      "1.2.1",
      "2",
      "2.1",
      "3",
      "3.1",
    ]);
  });

  it("prefers the numbers typed in a list to the browser's", async () => {
    const item = (label: string) => `<li><a href="#r">${label}</a><span>A barge sails.</span>`;
    const book = await read(`<ol>${item("4.7.1.")}<ol>${item("a.")}${item("b.")}</ol>${item("4.7.2.")}</ol>`);
    expect(addressesOf(book)).toEqual(["4.7.1", "4.7.1a", "4.7.1b", "4.7.2"]);
    expect(sectionAt(book, "4.7.1").text).toBe("A barge sails.");
  });

  it("finds headings by their size and weight where there are no heading tags", async () => {
    const text = "Every barge sails when the tide allows it.";
    const book = await read(
      `<body><font size=5>Sailing</font><br>${text}<p><b>At Night</b><br>${text}<div style="font-size: 24px">Trade</div>${text}`,
    );
    expect(addressesOf(book)).toEqual(["Sailing", "At Night", "Trade"]);
    expect(sectionAt(book, "At Night")).toMatchObject({ above: "Sailing", text });
  });

  it("is refused if it nests too deeply", async () => {
    await expect(read(`${"<div>".repeat(5000)}Sail.`)).rejects.toMatchObject({ code: "too-large" });
  });
});
