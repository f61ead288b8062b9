import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Failure } from "../../base/failure.js";
import type { ParsedDocument } from "../../rules-index/document.js";
import { read } from "./read.js";

const RUNS = { seed: 7, numRuns: 100 };

const label = fc.oneof(
  fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(".")),
  fc.constantFrom(
    "",
    "",
    "",
    "1.",
    "2.",
    "3.",
    "a.",
    "b.",
    "(a)",
    "(b)",
    "(i)",
    "(ii)",
    "I.",
    "II.",
    "A.",
    "B.",
    "a",
    "A",
  ),
  fc.constantFrom(
    "1.1a",
    "1.1A",
    "1-1",
    "1-2",
    "A.1",
    "A.2",
    "Rule 1",
    "Rule 2",
    "Part 1",
    "§ 1",
    "[1.1]",
    "G101",
    "Q:",
    "•",
  ),
);
const phrase = fc.constantFrom(
  ...[
    "Contents",
    "Notes",
    "Glossary",
    "Index",
    "Related Topics",
    "FAQ",
    "Tide",
    "TIDE",
    "Tide (Ebb)",
    "Tide > Ebb",
    "12",
  ],
  ...[
    "",
    "",
    "Tide note 1",
    "see rule",
    "Example:",
    "@",
    "@ @",
    "The @ moves.",
    "The @ moves. 1.2 A @ stops.",
    "@: it sinks.",
  ],
  ...[
    "A @ is a kind of barge.",
    "@ ........ 4",
    "and the @ of",
    `${"The @ drifts on. ".repeat(12)}`,
    "@ | @",
    "@\t@\t3",
  ],
);
const lines = fc.array(fc.tuple(label, phrase, fc.nat(7)), { maxLength: 40, size: "max" });

const WRAPPERS = {
  text: ["%", "%", "%\n", "  %", "    %", "%\n-----", "\f%", "%\n\n3\n"],
  markdown: ["# %\n", "## %\n", "### %\n", "%\n", "%", "- %", "    - %", "> **%**\n"],
  html: [
    "<h1>%</h1>",
    "<h2>%</h2>",
    "<p>%",
    "<ol><li>%",
    "<li>%</ol>",
    "<b>%</b><br>",
    "<table><td>%<td>x</table>",
    "<nav>%</nav>",
  ],
};

/** Each "@" becomes a word that occurs nowhere else, so that its fate can be followed. */
function write(format: keyof typeof WRAPPERS, drawn: [string, string, number][]): { source: string; words: string[] } {
  const words: string[] = [];
  const freshWord = (): string => {
    words.push(`Zq${[...String(words.length)].map((digit) => "bcdfghjkmn"[Number(digit)]).join("")}o`);
    return words.at(-1) ?? "";
  };
  const body = drawn.map(([number, text, wrapper]) =>
    WRAPPERS[format][wrapper]?.replace("%", `${number} ${text}`.trim()),
  );
  const opening = { text: "", markdown: "# Harbour\n\n", html: "<html>" }[format];
  return { source: (opening + body.join("\n")).replace(/@/g, freshWord), words };
}

async function resultOrFailure(content: string | Uint8Array, prefix?: string): Promise<ParsedDocument | null> {
  try {
    return await read(content, { prefix });
  } catch (error) {
    expect(error).toBeInstanceOf(Failure);
    return null;
  }
}

function expectSound({ sections }: ParsedDocument): void {
  const addresses = new Set(sections.map(({ address }) => address.toLowerCase()));
  expect(addresses.size).toBe(sections.length);
  for (const [at, { address, numbered, parent, references }] of sections.entries()) {
    expect(address.length).toBeLessThanOrEqual(100);
    if (!numbered) expect(address).toMatch(/\p{L}{2}|\p{Lo}/u);
    expect(parent ?? -1).toBeLessThan(at);
    expect(references.filter((to) => !addresses.has(to.toLowerCase()))).toEqual([]);
  }
}

describe("any input", () => {
  it("ends in a sound result or a Failure, whatever the bytes", async () => {
    const markup = fc.array(
      fc.constantFrom(..."<>/{}#*_[]()|&;:\"'=-.\n\t 1aA".split(""), "<li>", "<style>", "<?php", "counter("),
    );
    const input = fc.oneof(
      fc.uint8Array({ size: "large" }),
      fc.string({ unit: "binary" }),
      markup.map((parts) => parts.join("")),
    );
    await fc.assert(
      fc.asyncProperty(input, async (content) => {
        const document = await resultOrFailure(content);
        if (document) expectSound(document);
      }),
      RUNS,
    );
  });

  it.each(["text", "markdown", "html"] as const)(
    "keeps every word of %s in a section or in the report",
    async (format) => {
      await fc.assert(
        fc.asyncProperty(lines, fc.constantFrom(undefined, undefined, "1", "A"), async (drawn, prefix) => {
          const { source, words } = write(format, drawn);
          const document = await resultOrFailure(source, prefix);
          if (!document) return;
          expectSound(document);
          const kept = [
            ...document.sections.flatMap(({ title, text }) => [title, text]),
            ...document.report.leftOut.map(({ text }) => text),
          ].join(" ");
          expect(words.filter((word) => !kept.includes(word))).toEqual([]);
        }),
        RUNS,
      );
    },
  );
});
