import { expect, it } from "vitest";
import { parseUploadIsolated } from "../../rules-index/isolated/parse-isolated.js";
import { LIMITS } from "../../rules-index/limits.js";
import { lines, writePdf } from "./pdf-writer.js";
import { writeZip } from "./word-writer.js";

const RULES = ["1.1 Boats drift with the tide.", "1.2 Storms sink them."];
const book = { name: "harbour.txt", bytes: Buffer.from(RULES.join("\n\n")) };

it("unpacks and parses an upload, with progress", async () => {
  const progress: number[] = [];
  const bytes = writeZip({ "harbour.pdf": writePdf([lines(50, 300, RULES)]), "map.png": "x" });
  const { documents, skipped } = await parseUploadIsolated(
    { name: "a.zip", bytes },
    { onProgress: (done) => progress.push(done) },
  );
  expect(documents).toMatchObject([{ source: { name: "harbour" } }]);
  expect(documents[0].parsed.sections.at(-1)).toMatchObject({ address: "1.2", text: "Storms sink them.", page: 1 });
  expect(skipped).toEqual([{ name: "map.png", reason: "a picture" }]);
  expect(progress).toEqual([1]);
});

it("passes a failure on, naming the book that caused it", async () => {
  const bytes = writeZip({ "faq.txt": book.bytes, "old.docx": Buffer.from("d0cf11e0a1b11ae1", "hex") });
  await expect(parseUploadIsolated({ name: "a.zip", bytes })).rejects.toMatchObject({
    name: "Failure",
    message: expect.stringMatching(/^old\b/),
  });
});

it("stops a parser that needs too much memory", async () => {
  const bytes = Buffer.from(`${RULES[0]}\n\n`.repeat(400_000));
  await expect(parseUploadIsolated({ ...book, bytes }, { memoryBytes: 100 * 2 ** 20 })).rejects.toThrow(
    /more than 100 MB of memory/,
  );
});

it("stops slow parsers, turns away those past the queue, and recovers", async () => {
  const uploads = Array.from({ length: LIMITS.uploadsWaiting + 2 }, () =>
    parseUploadIsolated(book, { timeoutMs: 1 }).catch((error) => error.code),
  );
  expect(await Promise.all(uploads)).toEqual([...Array(LIMITS.uploadsWaiting + 1).fill("too-slow"), "busy"]);
  expect((await parseUploadIsolated(book)).documents).toHaveLength(1);
});

it("refuses too large a file", async () => {
  await expect(parseUploadIsolated({ ...book, bytes: new Uint8Array(LIMITS.uploadBytes + 1) })).rejects.toMatchObject({
    code: "too-large",
  });
});
