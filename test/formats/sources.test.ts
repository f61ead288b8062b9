import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../base/package-path.js";
import { formatBytes, LIMITS } from "../../rules-index/limits.js";
import { download } from "../../rules-index/sources/download.js";
import { documentsOfFile, type Gathered, gatherDocuments } from "../../rules-index/sources/gather.js";
import { paragraph, writeWord, writeZip } from "./word-writer.js";

const RULE = "1.1 Boats drift with the tide.";
const listing = ({ documents }: Gathered) =>
  Object.fromEntries(documents.map(({ name, files }) => [name, files.map((file) => file.name)]));
const unzipped = (files: Record<string, string | Uint8Array>) =>
  documentsOfFile({ name: "rules.zip", bytes: writeZip(files) });

function folderOf(files: Record<string, string>): string {
  const root = mkdtempSync(join(tmpdir(), "tablejudge-sources-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe("a folder or archive", () => {
  it("holds a site, numbered chapters and loose books, and things that are not rules", () => {
    const names = [
      "a.html",
      "b.html",
      "s.css",
      "book/10-end.md",
      "book/1-setup.md",
      "book/2-play.md",
      "faq.txt",
      "LICENSE",
      "README.md",
      "map.png",
      "build.js",
      ".git/x.txt",
      "__MACOSX/faq.txt",
    ];
    const gathered = unzipped(Object.fromEntries(names.map((name) => [name, RULE])));
    expect(listing(gathered)).toEqual({
      rules: ["a.html", "b.html", "s.css"],
      book: ["book/1-setup.md", "book/2-play.md", "book/10-end.md"],
      faq: ["faq.txt"],
    });
    expect(gathered.skipped.map(({ name }) => name).sort()).toEqual(["LICENSE", "README.md", "build.js", "map.png"]);
  });

  it("is the same document as a repository's archive of it, with the includes put in place", async () => {
    const page = (text: string) => `<?php include "top.php"?><p>${text}</p>`;
    const archive = writeZip({
      "harbour-master/a.php": page("Ebb"),
      "harbour-master/b.php": page("Flood"),
      "harbour-master/top.php": "<body>",
    });
    const synced = await gatherDocuments(`${await serve((_, response) => response.end(archive))}/master.zip`);
    const local = await gatherDocuments(
      join(folderOf({ "harbour/a.html": "<body><p>Ebb</p>", "harbour/b.html": "<body><p>Flood</p>" }), "harbour"),
    );
    const contents = ({ documents }: Gathered) =>
      documents.map(({ name, files }) => [name, files.map(({ bytes }) => Buffer.from(bytes).toString())]);
    expect(contents(synced)).toEqual([["harbour", ["<body><p>Ebb</p>", "<body><p>Flood</p>"]]]);
    expect(contents(local)).toEqual(contents(synced));
  });

  it("keeps books of one name apart", () => {
    expect(Object.keys(listing(unzipped({ "de/rules.txt": RULE, "en/rules.txt": RULE })))).toEqual([
      "de/rules.txt",
      "en/rules.txt",
    ]);
  });

  it("gives its README if it has nothing else", () => {
    expect(listing(unzipped({ "harbour-main/README.md": RULE }))).toEqual({ harbour: ["README.md"] });
  });

  it("is not what a Word file is, whatever its name", () => {
    expect(listing(documentsOfFile({ name: "Rules.ZIP", bytes: writeWord(paragraph(RULE)) }))).toEqual({
      Rules: ["Rules.ZIP"],
    });
  });

  const patched = (offset: number, value: number) => {
    const zip = Buffer.from(writeZip({ "rules.txt": RULE.repeat(20) }));
    zip.writeUInt32LE(value, zip.indexOf("PK\x01\x02", 0, "latin1") + offset);
    return zip;
  };
  it.each([
    ["no bytes", () => new Uint8Array(), "empty"],
    ["only pictures", () => writeZip({ "map.png": "x" }), "empty"],
    ["a password", () => patched(8, 1), "encrypted"],
    ["a wrong checksum", () => patched(16, 1), "damaged"],
    ["more than it declares", () => patched(24, 5), "damaged"],
    ["too much to unpack", () => patched(24, LIMITS.unpackedBytes + 1), "too-large"],
    ["too deep a folder", () => writeZip({ [`${"a/".repeat(LIMITS.folderDepth + 2)}rules.txt`]: RULE }), "too-large"],
    ["an OpenDocument file", () => writeZip({ mimetype: "x", "content.xml": "x" }), "unsupported"],
  ])("is refused for %s", (_, make, code) => {
    expect(() => documentsOfFile({ name: "rules.zip", bytes: make() })).toThrow(expect.objectContaining({ code }));
  });

  it("that does not exist is named", async () => {
    await expect(gatherDocuments(join(folderOf({}), "gone"))).rejects.toMatchObject({
      code: "not-found",
      message: expect.stringContaining("gone"),
    });
  });
});

describe("a download", () => {
  it("of a page brings the stylesheets of its own site, and no other's", async () => {
    const asked: unknown[] = [];
    const other = await serve((request, response) => response.end(String(asked.push(request.url))));
    const page = `<link rel="stylesheet" href="/s.css?v=2"><link rel=stylesheet href="${other}/t.css">`;
    const site = await serve((_, response) => response.setHeader("content-type", "text/html").end(page));
    expect(listing(await gatherDocuments(`${site}/Harbour%20Rules`))).toEqual({
      "Harbour Rules": ["Harbour Rules.html", "/s.css"],
    });
    expect(asked).toEqual([]);
  });

  it("follows a redirect only where it is allowed to", async () => {
    let requests = 0;
    const other = await serve((_, response) => response.end(String(++requests)));
    const site = await serve((_, response) => response.writeHead(302, { location: other }).end());
    await expect(download(site, { allow: (url) => url.origin === site })).rejects.toMatchObject({
      code: "download-refused",
    });
    expect(Buffer.from((await download(site)).bytes).toString()).toBe("1");
  });

  it.each<[string, RequestListener, RegExp]>([
    ["an error", (_, response) => response.writeHead(404).end(), /answered 404/],
    ["a circle of redirects", (_, response) => response.writeHead(302, { location: "/" }).end(), /redirects more than/],
    ["too long a body", (_, response) => response.write("x".repeat(5000)), /over the limit of 1 kB/],
    [
      "a body that is cut short",
      (_, response) => response.writeHead(200, { "content-length": 99 }).write("x", () => response.destroy()),
      /Could not download/,
    ],
  ])("fails on %s, and keeps the query out of the message", async (_, listener, message) => {
    const failure = await download(`${await serve(listener)}/a.txt?signature=1`, { maxBytes: 1024 }).catch(
      (error) => error,
    );
    expect(failure).toMatchObject({ name: "Failure", message: expect.stringMatching(message) });
    expect(failure.message).not.toContain("signature");
  });

  it("gives up on a body that never ends", async () => {
    await expect(download(await serve((_, response) => response.write("x")), { timeoutMs: 50 })).rejects.toThrow(
      /took more than/,
    );
  });

  it("does not take a login page for the book", async () => {
    const site = await serve((_, response) => response.end("<!DOCTYPE html><p>Sign in</p>"));
    await expect(gatherDocuments(`${site}/rules.pdf`)).rejects.toMatchObject({ code: "download-failed" });
  });
});

it("states every limit in the manual", () => {
  const stated = [...readFileSync(packagePath("docs/limits.md"), "utf8").matchAll(/\| (\d[\d,]*(?: \w+)?) \|$/gm)].map(
    (match) => match[1],
  );
  const actual = Object.entries(LIMITS).map(([name, value]) => {
    if (name.endsWith("Bytes")) return formatBytes(value);
    return name.endsWith("Ms") ? `${value / 1000} seconds` : value.toLocaleString("en");
  });
  expect(stated).toEqual(actual);
});
