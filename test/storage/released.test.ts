import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../../base/package-path.js";
import { DATABASE_FILE } from "../../storage/database.js";
import { MIGRATIONS } from "../../storage/migrations.js";
import { admin, freshApp, member, scratchFolder, upload } from "../support/app.js";

// These files were written by released versions. Never make them again: add one for each new format.
const released = (name) => packagePath("test/storage/released", name);

async function expectTheClub(run) {
  const ask = async (command, options, more) => (await run(command, options, member("1", more))).text;
  expect(await ask("rule", { ref: "3" }, { channelId: "71" })).toContain("Smuggling");
  expect(await ask("ruling show", { number: 1 })).toMatch(
    /Only black cards start storms[\s\S]*No, only on a black one/,
  );
  expect(await ask("ruling find", { query: "grey tide" })).toContain("Only black cards");
  expect(await ask("rule", { ref: "4.1", game: "harbour" })).toContain("Only black cards");
  expect(await ask("rule", { ref: "1.1", game: "harbour" })).toContain("spare lantern");
  expect(await ask("disputes", {}, { roleIds: ["55"] })).toContain("cocked die");
  expect(await ask("ask", { question: "Can I research Fleet Logistics?" })).toMatch(/^Yes/);
  expect(await ask("table undo")).toContain("Gravity Drive");
}

it("has a database of every format", () => {
  const formats = readdirSync(released("")).filter((name) => name.endsWith(".db"));
  expect(formats).toEqual(MIGRATIONS.map((_, i) => `format-${i + 1}.db`));
});

describe("format 1", () => {
  async function opened() {
    const folder = scratchFolder();
    copyFileSync(released("format-1.db"), join(folder, DATABASE_FILE));
    return freshApp(folder);
  }

  it("opens whole", async () => {
    const { app, run } = await opened();
    await expectTheClub(run);
    expect((await run("rulebook list", {}, member("2"))).result.documents[0].editions).toMatchObject([
      { edition: "first", pinned: true },
    ]);
    expect(app.database.all("SELECT scope, payload FROM stored_calls")).toEqual([
      { scope: "1", payload: "a stored call" },
    ]);
    expect((await run("reindex")).result).toEqual({ rebuilt: 2, skipped: [] });
  });

  it("ends with the schema of a new database, so no released migration has been edited", async () => {
    const schemaOf = ({ app }) => app.database.all("SELECT sql FROM sqlite_schema ORDER BY name");
    expect(schemaOf(await opened())).toEqual(schemaOf(await freshApp()));
  });

  it("has an export that imports whole", async () => {
    const { run } = await freshApp();
    const file = upload("export.json", readFileSync(released("export-1.json")));
    expect((await run("data import", { file }, admin("1"))).error).toBeUndefined();
    await expectTheClub(run);
  });
});
