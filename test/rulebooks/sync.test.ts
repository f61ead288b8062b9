import { once } from "node:events";
import { createServer } from "node:http";
import { strToU8, zipSync } from "fflate";
import { expect, it, onTestFinished } from "vitest";
import { freshApp } from "../support/app.js";
import { HARBOUR, HARBOUR_REVISED } from "../support/books.js";

async function site() {
  const served = { book: HARBOUR, requests: 0, url: "" };
  const server = createServer((_, response) => {
    served.requests++;
    if (served.book) response.end(zipSync({ "harbour-main/harbour.txt": strToU8(served.book) }));
    else response.writeHead(503).end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  served.url = `http://127.0.0.1:${server.address().port}/main.zip`;
  return served;
}

it("fetches a recorded source again, reports what changed, and changes nothing if it cannot", async () => {
  const served = await site();
  const { run } = await freshApp();
  await run("import", { sources: [served.url], game: "harbour" });
  expect((await run("sync", { game: "harbour" })).result.documents).toMatchObject([{ outcome: "unchanged" }]);
  served.book = "";
  expect((await run("sync", { game: "harbour" })).error.code).toBe("download-failed");
  expect((await run("rule", { ref: "3", game: "harbour" })).result.section.title).toBe("Storms");
  served.book = HARBOUR_REVISED;
  expect((await run("sync", { game: "harbour" })).text).toContain("2 added, 1 removed, 1 reworded, 3 only moved");
});

it("fetches a bundled game's own source, and only when asked", async () => {
  const served = await site();
  const { app, run } = await freshApp();
  expect(app.library.defaultGame.source).toMatch(/^https:\/\/github\.com\/bradleysigma\/tirules\/archive\/.+\.zip$/);
  app.library.defaultGame.source = served.url;
  expect((await run("rule", { ref: "2.1" })).result.section.authority).toBe("summary");
  expect(served.requests).toBe(0);
  await run("sync", { game: "ti4" });
  expect((await run("rule", { ref: "2.1" })).result.section.authority).toBe("rule");
});

it("says how to record a source where there is none", async () => {
  const { run } = await freshApp();
  expect((await run("sync", { game: "cardgame" })).error.message).toContain("tablejudge import SOURCE --game cardgame");
});

it("keeps a source with the document that it was imported as, though its file has another's name", async () => {
  const [official, league] = [await site(), await site()];
  league.book = `${HARBOUR}\n\nLeague games last one hour.`;
  const { run } = await freshApp();
  await run("import", { sources: [official.url], game: "harbour" });
  await run("import", { sources: [league.url], game: "harbour", document: "league" });
  league.book = HARBOUR_REVISED;
  expect((await run("sync", { game: "harbour" })).result.documents).toMatchObject([
    { name: "league", outcome: "new edition" },
    { name: "harbour", outcome: "unchanged" },
  ]);
});
