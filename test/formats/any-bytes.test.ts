import fc from "fast-check";
import { expect, it } from "vitest";
import { Failure } from "../../base/failure.js";
import { parseDocument } from "../../rules-index/parse.js";
import { readPdf } from "../../rules-index/read/pdf/read-pdf.js";
import { documentsOfFile } from "../../rules-index/sources/gather.js";
import { lines, writePdf } from "./pdf-writer.js";
import { inList, listDefinition, paragraph, table, writeWord, writeZip } from "./word-writer.js";

const SETTINGS = { seed: 11, numRuns: 120, endOnFailure: true };
const RULES = ["1.1 Boats drift with the tide.", "1.2 Storms sink them."];
const BODY =
  paragraph("Boats drift.", inList(1)) +
  paragraph("Rafts too.", inList(1, 1)) +
  table([
    ["Boat", "Cost"],
    ["Raft", "1"],
  ]);
const NUMBERING = listDefinition(1, [
  ["decimal", "%1."],
  ["lowerRoman", "%1.%2"],
]);

function damaged(original: Uint8Array): fc.Arbitrary<Uint8Array> {
  const place = fc.noBias(fc.nat(original.length - 1));
  const overwritten = fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1, maxLength: 12 }).map((changes) => {
    const bytes = new Uint8Array(original);
    for (const [at, value] of changes) bytes[at] = value;
    return bytes;
  });
  return fc.oneof(
    { arbitrary: overwritten, weight: 4 },
    place.map((length) => original.subarray(0, length)),
  );
}

/** Sound XML with odd values, which damage to the archive never gets as far as. */
const oddWordFiles = fc
  .infiniteStream(fc.option(fc.constantFrom("", "-1", "0", "8", "999999999", "1e9", "x", "%9"), { freq: 2 }))
  .map((values) => {
    const odd = (xml: string) => xml.replace(/"[^"]*"/g, (value) => `"${values.next().value ?? value.slice(1, -1)}"`);
    return writeWord(odd(BODY), { numbering: odd(NUMBERING) });
  });

it.each([
  ["a damaged PDF", damaged(writePdf([lines(50, 300, RULES), lines(50, 200, RULES)]))],
  ["a damaged Word file", damaged(writeWord(BODY, { numbering: NUMBERING }))],
  ["a Word file with odd values", oddWordFiles],
  ["a damaged archive", damaged(writeZip({ "a/rules.txt": RULES.join("\n"), "a/faq.md": "# Tides\nThey turn." }))],
])("ends the import of %s in a result or a Failure", async (_, files) => {
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      try {
        for (const source of documentsOfFile({ name: "rules", bytes }).documents) {
          const addresses = (await parseDocument(source)).sections.map(({ address }) => address);
          expect(new Set(addresses).size).toBe(addresses.length);
        }
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
      }
    }),
    SETTINGS,
  );
});

it("keeps every word of a PDF in a block or in the report, wherever it stands", async () => {
  const word = fc.record({
    x: fc.integer({ min: -2, max: 14 }).map((column) => column * 44),
    y: fc.integer({ min: 0, max: 62 }).map((line) => line * 13),
    size: fc.constantFrom(7, 10, 10, 10, 14),
    font: fc.constantFrom("Regular", "Bold"),
    text: fc.constantFrom("tide", "Ferry", "2.1", "7", "a.", "coin.", "Law 3"),
  });
  const page = fc.uniqueArray(word, { minLength: 12, maxLength: 90, size: "max", selector: ({ x, y }) => `${x} ${y}` });
  const characters = (texts: string[]) => [...texts.join("").replace(/[\s|]/g, "").toLowerCase()].sort().join("");
  await fc.assert(
    fc.asyncProperty(fc.array(page, { minLength: 1, maxLength: 3 }), async (pages) => {
      const { blocks, leftOut } = await readPdf(writePdf(pages));
      const kept = [...blocks.map(({ marker = "", text }) => marker + text), ...leftOut.map(({ text }) => text)];
      expect(characters(kept)).toBe(characters(pages.flat().map(({ text }) => text)));
    }),
    { ...SETTINGS, numRuns: 60 },
  );
});
