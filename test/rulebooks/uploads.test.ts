import { beforeEach, expect, it } from "vitest";
import { eraseExpired } from "../../commands/desk/lifecycle.js";
import { SERVER_QUOTA } from "../../rules-index/store/quota.js";
import { booksSchema, eraseBooks, exportBooks, importBooks } from "../../rules-index/store/server-books.js";
import { admin, freshApp, member, scratchFile, upload } from "../support/app.js";
import { HARBOUR, HARBOUR_REVISED } from "../support/books.js";

let app;
let run;
beforeEach(async () => {
  ({ app, run } = await freshApp());
});

const add = (text, more = {}) =>
  run("rulebook add", { file: upload("harbour.txt", text), game: "harbour", ...more }, admin("1"));
const chapterThree = async (server) => {
  const { result, error } = await run("rule", { ref: "3", game: "harbour" }, member(server));
  return result.section?.title ?? error.code;
};

it("previews an upload, and makes it live for its own server alone when an admin there publishes", async () => {
  const preview = await add(HARBOUR);
  expect(preview.text).toMatch(/11 numbered rules[\s\S]*2 Sailing/);
  expect(await chapterThree("1")).toBe("unknown-game");
  expect((await preview.press("Publish", member("1"))).error.code).toBe("forbidden");
  expect((await preview.press("Publish", admin("2"))).error.code).toBe("not-found");
  expect((await preview.press("Cancel", admin("2"))).error.code).toBe("not-found");
  await preview.press("Publish");
  expect([await chapterThree("1"), await chapterThree("2"), await chapterThree(null)]).toEqual([
    "Storms",
    "unknown-game",
    "unknown-game",
  ]);
  expect((await run("rulebook list", {}, member("2"))).result.documents).toEqual([]);
  expect((await preview.press("Cancel")).error.message).toContain("already");
});

it("shows a new game by the name that it was given", async () => {
  await (await add(HARBOUR, { game: "Harbour: Lights Out" })).press("Publish");
  const { games } = (await run("games", {}, member("1"))).result;
  expect(games.at(-1)).toMatchObject({ id: "harbour-lights-out", name: "Harbour: Lights Out" });
});

it("keeps nothing of a cancelled upload", async () => {
  const preview = await add(HARBOUR);
  await preview.press("Cancel");
  expect((await preview.press("Publish")).error.code).toBe("not-found");
  expect(app.database.all("SELECT * FROM documents WHERE owner = '1'")).toEqual([]);
});

it("lets a preview lapse, whether or not anyone comes back to it", async () => {
  const preview = await add(HARBOUR);
  app.database.run("UPDATE editions SET imported_at = '2020-01-01T00:00:00.000Z'");
  expect((await preview.press("Publish")).error.message).toContain("run out");
  await eraseExpired(app);
  expect(app.database.all("SELECT * FROM documents WHERE owner = '1'")).toEqual([]);
});

it("lets a server's edition continue the operator's without touching it", async () => {
  await run("import", { sources: [scratchFile("harbour.txt", HARBOUR)], game: "harbour" });
  expect((await run("rulebook remove", { confirm: true }, admin("1"))).error.code).toBe("not-found");
  const preview = await add(HARBOUR_REVISED, { edition: "ours" });
  expect(preview.text).toContain("2 added, 1 removed, 1 reworded, 3 only moved");
  await preview.press("Publish");
  expect([await chapterThree("1"), await chapterThree("2")]).toEqual(["Smuggling", "Storms"]);

  const rolledBack = await run("rulebook rollback", {}, admin("1"));
  expect(await chapterThree("1")).toBe("Storms");
  expect((await run("rulebook rollback", {}, admin("1"))).error.code).toBe("not-found");
  await rolledBack.press("Undo");
  expect(await chapterThree("1")).toBe("Smuggling");

  const asked = await run("rulebook remove", { document: "harbour" }, admin("1"));
  expect(await chapterThree("1")).toBe("Smuggling");
  await asked.press("Remove");
  expect([await chapterThree("1"), await chapterThree("2")]).toEqual(["Storms", "Storms"]);
});

it("refuses an upload over the file limit or the server's total without fetching it", async () => {
  const unread = (size) => ({ name: "big.pdf", size, read: () => Promise.reject(new Error("fetched")) });
  expect((await add("", { file: unread(2 ** 30) })).error.code).toBe("too-large");
  await (await add(HARBOUR)).press("Publish");
  app.database.run("UPDATE editions SET bytes = ?", SERVER_QUOTA.bytes);
  expect((await add("", { file: unread(1000) })).error.message).toContain("/rulebook remove");
});

it("moves a server's books and pins to another host whole, and erases them", async () => {
  await (await add(HARBOUR, { edition: "first" })).press("Publish");
  await (await add(HARBOUR_REVISED, { edition: "second" })).press("Publish");
  await run("rulebook pin", { edition: "first" }, admin("1"));
  const exported = booksSchema.parse(JSON.parse(JSON.stringify(exportBooks(app.database, "1"))));
  expect(exported.editions).toHaveLength(2);
  const elsewhere = await freshApp();
  expect(importBooks(elsewhere.app.database, "5", exported)).toEqual([]);
  expect(exportBooks(elsewhere.app.database, "5")).toEqual(exported);
  eraseBooks(app.database, "1");
  expect(exportBooks(app.database, "1")).toEqual({ editions: [], pins: [] });
});

it("shows a passage with no heading or number once in the outline", async () => {
  expect((await add("Roll two dice.")).result.documents[0].outline).toEqual(["Roll two dice."]);
});

it.each([" .txt", "_.txt"])(
  "gives a file called %j a name and a title, so that its export can be read",
  async (name) => {
    await (await add("", { file: upload(name, "1.1 Roll two dice.\n\n1.2 Draw a card.") })).press("Publish");
    expect(booksSchema.parse(exportBooks(app.database, "1")).editions).toHaveLength(1);
  },
);
