import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { lineMarkdown } from "../../bot/render/markdown.js";
import { renderMessage } from "../../bot/render/message.js";
import { pagesOf } from "../../bot/render/pages.js";
import {
  bold,
  type Control,
  call,
  code,
  heading,
  italic,
  line,
  type Paragraph,
  quote,
  type Span,
} from "../../commands/framework/view.js";
import { openDatabase } from "../../storage/database.js";
import { shown } from "../stand-in/reply.js";
import { messageProblems } from "../stand-in/rules.js";

const folder = mkdtempSync(join(tmpdir(), "tablejudge-"));
const shelf = { database: openDatabase(folder), scope: "1" };
afterAll(() => {
  shelf.database.close();
  rmSync(folder, { recursive: true });
});

const AWKWARD = [
  "*",
  "**",
  "_",
  "~~",
  "||",
  "`",
  "```",
  "\\",
  "# ",
  "-# ",
  "- ",
  "> ",
  "1. ",
  "[a](b)",
  "<@1>",
  "<t:1:D>",
  "@everyone",
  ":smile:",
  "https://a.example/b_c",
  "https://a.example/",
  "\n",
  " ",
  "word",
  "Ends. ",
  "😀",
  "é",
];
const short = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 12 }).map((parts) => parts.join(""));
const text = fc.oneof(
  { weight: 8, arbitrary: short },
  {
    weight: 1,
    arbitrary: fc.tuple(short, fc.integer({ min: 1, max: 300 })).map(([unit, times]) => unit.repeat(times)),
  },
);
const span: fc.Arbitrary<Span> = fc.oneof(
  text,
  fc.record({ style: fc.constantFrom("bold", "italic", "code", "match", "added", "removed"), text }),
);
const paragraph: fc.Arbitrary<Paragraph> = fc.record({
  kind: fc.constantFrom("text", "heading", "quote", "small"),
  spans: fc.array(span, { maxLength: 4 }),
  indent: fc.nat(9),
});
const body = fc.array(paragraph, { maxLength: 12 });
const target = text.map((value) => call("rule", { ref: value }));
const control: fc.Arbitrary<Control> = fc.oneof(
  fc.record({ kind: fc.constant("button"), label: text, call: target }),
  fc.record({
    kind: fc.constant("menu"),
    label: text,
    call: target,
    option: fc.constant("ref"),
    many: fc.boolean(),
    choices: fc.array(fc.record({ label: short, value: short, description: text }), { maxLength: 40, size: "max" }),
  }),
);

const squeezed = (value: string) => value.replace(/\s/g, "");
const written = (paragraphs: Paragraph[]) =>
  paragraphs
    .flatMap(({ spans }) => spans.map((part) => (typeof part === "string" ? part : "text" in part ? part.text : "")))
    .join("");

test("the pages show every character as it was written, within their limit", () => {
  fc.assert(
    fc.property(body, fc.constantFrom(800, 1500, 4096), (paragraphs, limit) => {
      const pages = pagesOf(paragraphs, limit);
      expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(limit);
      expect(squeezed(pages.map(shown).join(""))).toBe(squeezed(written(paragraphs)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("Discord would take any page of any view", () => {
  const view = fc.record({
    title: text,
    footer: text,
    body,
    controls: fc.array(control, { maxLength: 8 }),
    ping: fc.constant("12345678901234567890"),
  });
  const position = fc.record({ page: fc.nat(3), sheet: fc.nat(2) });
  fc.assert(
    fc.property(view, position, fc.boolean(), target, (anyView, at, embeds, source) => {
      const presentation = {
        shelf,
        askerId: "18446744073709551615",
        sharedBy: "18446744073709551615",
        position: at,
        source,
        closing: "share" as const,
      };
      expect(messageProblems(renderMessage(anyView, presentation, { embeds, fileBytes: 0 }).body, [])).toEqual([]);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test.each<[Span[], string]>([
  [["1. Roll"], "1\\. Roll"],
  [["90.12 says"], "90\\.12 says"],
  [["# 3"], "\\# 3"],
  [["-# small"], "\\-# small"],
  [["> 2 dice"], "\\> 2 dice"],
  [["[click](https://a.example)"], "\\[click](https\\://a.example)"],
  [["<@1> @everyone :smile: at 10:30:00"], "\\<@1> \\@everyone \\:smile: at 10:30:00"],
  [["https://a.example/b_c"], "https\\://a.example/b\\_c"],
  [[bold(" a* "), "b"], " **a\\*** b"],
  [[bold("a"), italic("b")], "**a**\u200b*b*"],
  [[code("a*b"), " ", code("a`b")], "`a*b` a\\`b"],
  [["half \ud83d"], "half \ufffd"],
  [[{ date: "2026-01-02T00:00:00Z" }, " ", { mention: "user", id: "console" }], "<t:1767312000:D> console"],
])("%j is written as %j", (spans, markdown) => {
  expect(lineMarkdown(line(), spans)).toBe(markdown);
});

test("every line of a quotation is quoted", () => {
  expect(pagesOf([quote("a\n\nb")], 4096)).toEqual(["> a\n> \u200b\n> b"]);
});

test("a heading is not left at the foot of a page", () => {
  const long = line("word ".repeat(300));
  expect(pagesOf([long, heading("Next topic"), long], 4096)[1]).toMatch(/^\*\*Next topic\*\*\nword/);
});

test("a paragraph longer than a page is cut between sentences", () => {
  const pages = pagesOf([line("This sentence has six words here. ".repeat(200))], 4096);
  expect(pages.length).toBeGreaterThan(2);
  for (const page of pages) expect(page).toMatch(/^This.*here\.$/s);
});

test.each([1500, 4096])("a short line is not left alone on a page of %i", (limit) => {
  expect(pagesOf([line("Game › General"), line("word_ ".repeat(3000))], limit)[0]).toMatch(/^Game › General\s+word/);
});

test("a title or footer too long for its place is given whole in the body", () => {
  const view = { title: "title ".repeat(60).trim(), footer: "footer ".repeat(100).trim(), body: [] };
  const { embeds } = renderMessage(view, { shelf, askerId: "1" }, { embeds: true, fileBytes: 0 }).body;
  expect(shown(embeds?.[0]?.description ?? "")).toBe(`${view.title}\n${view.footer}`);
});
