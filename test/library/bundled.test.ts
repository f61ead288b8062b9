import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Library } from "../../rules-index/library/library.js";
import { openDatabase } from "../../storage/database.js";
import { scratchFolder } from "../support/app.js";

it("indexes a bundled game once, and again when its digest changes", async () => {
  const manifest = {
    name: "Kites",
    edition: "first",
    documents: [{ file: "rules.md", title: "Kites", authority: "digest" }],
  };
  const gamesFolder = scratchFolder({
    "kites/game.json": JSON.stringify(manifest),
    "kites/rules.md": "## Wind\n\nIt blows east.",
  });
  const dataFolder = scratchFolder();
  const database = openDatabase(dataFolder);
  const wind = async () => {
    const library = new Library(database, { gamesFolder, dataFolder, cardsOf: async () => [] });
    return (await library.book(library.defaultGame, null)).at("Wind");
  };
  const first = await wind();
  expect(await wind()).toEqual(first);
  writeFileSync(join(gamesFolder, "kites/rules.md"), "## Wind\n\nIt blows west.");
  expect((await wind()).map(({ text }) => text)).toEqual(["It blows west."]);
});
