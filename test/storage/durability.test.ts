import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as turn } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { Connection, DATABASE_FILE, inspect, openDatabase, using } from "../../storage/database.js";
import { freshApp, scratchFile, scratchFolder } from "../support/app.js";
import { HARBOUR, HARBOUR_REVISED, longBook } from "../support/books.js";
import { terminal } from "../support/terminal.js";

function withHarbour() {
  const tablejudge = terminal();
  tablejudge.run("import", scratchFile("harbour.txt", HARBOUR), "--game", "harbour");
  const chapterThree = () => tablejudge.json("rule", "3", "--game", "harbour").section?.title;
  return { ...tablejudge, file: join(tablejudge.data, DATABASE_FILE), chapterThree };
}

function writeLockIsHeld(probe) {
  try {
    probe.exec("BEGIN IMMEDIATE; COMMIT");
    return false;
  } catch {
    return true;
  }
}

it("keeps the old edition whole when an import is killed while it writes", async () => {
  const tablejudge = withHarbour();
  const child = tablejudge.start("import", scratchFile("harbour.txt", longBook(600)), "--game", "harbour");
  const closed = once(child, "close");
  const probe = new Connection(tablejudge.file, { timeout: 0 });
  while (child.exitCode === null && !writeLockIsHeld(probe)) await turn();
  child.kill("SIGKILL");
  expect(await closed).toEqual([null, "SIGKILL"]);
  probe.close();
  expect(tablejudge.chapterThree()).toBe("Storms");
  expect(tablejudge.json("rulebook", "list").documents[0].editions).toHaveLength(1);
  expect(inspect(tablejudge.file)).toBe(1);
});

it("says that the disk is full, and stores none of the import", async () => {
  const { app, run } = await freshApp();
  app.database.connection.pragma("max_page_count = 1");
  const { error } = await run("import", { sources: [scratchFile("long.txt", longBook(20))], game: "long" });
  expect(error).toMatchObject({ code: "storage-full", message: expect.stringContaining("nothing was saved") });
  expect(app.library.findGame("long", null)).toBeUndefined();
});

describe("a database that cannot be used", () => {
  const spoilers = {
    "from a newer tablejudge": (file) =>
      using(new Connection(file), (connection) => connection.pragma("user_version = 99")),
    "tablejudge restore": (file) => writeFileSync(file, readFileSync(file).fill(7, 0, 100)),
    "is damaged": (file) => writeFileSync(file, readFileSync(file).fill(255, statSync(file).size - 4096)),
    "another program's": (file) => using(new Connection(file), (connection) => connection.pragma("user_version = 0")),
  };

  it.each(Object.entries(spoilers))("is refused with %j, and left untouched", (advice, spoil) => {
    const tablejudge = withHarbour();
    spoil(tablejudge.file);
    const before = readFileSync(tablejudge.file);
    for (const call of [["import", scratchFile("new.txt", HARBOUR_REVISED), "--game", "x"], ["serve"], ["doctor"]]) {
      const { status, stdout, stderr } = tablejudge.run(...call);
      expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(advice)]);
      expect(stderr).not.toContain("    at ");
    }
    expect(readFileSync(tablejudge.file).equals(before)).toBe(true);
  });

  it("names the setting where the data folder cannot be made", () => {
    const { status, stderr } = terminal(join(scratchFile("file", "x"), "data")).run("rule", "1");
    expect([status, stderr]).toEqual([1, expect.stringContaining("TABLEJUDGE_DATA")]);
  });
});

describe("backup and restore", () => {
  it("copies a database that is in use, and brings it back over a damaged one", () => {
    const tablejudge = withHarbour();
    const inUse = openDatabase(tablejudge.data);
    const { file: saved } = tablejudge.json("backup", `${scratchFolder()}/nightly/`);
    tablejudge.run("import", scratchFile("harbour.txt", HARBOUR_REVISED), "--game", "harbour");
    expect(tablejudge.json("restore", saved).error.message).toContain("Stop the bot");
    inUse.close();
    expect(tablejudge.chapterThree()).toBe("Smuggling");
    writeFileSync(tablejudge.file, "no database at all, and long enough to be read as one");
    const { replaced } = tablejudge.json("restore", saved);
    expect(tablejudge.chapterThree()).toBe("Storms");
    expect(readFileSync(replaced, "utf8")).toContain("no database at all");
    expect(tablejudge.run("doctor")).toMatchObject({ status: 0, stdout: expect.stringContaining("All is well") });
  });

  it("overwrites nothing but an earlier backup, and restores nothing but a backup", () => {
    const tablejudge = withHarbour();
    const notes = scratchFile("notes.txt", "my notes");
    expect([notes, tablejudge.file].map((target) => tablejudge.json("backup", target).error.code)).toEqual([
      "exists",
      "exists",
    ]);
    expect(tablejudge.json("restore", notes).error.code).toBe("bad-backup");
    expect([tablejudge.chapterThree(), readFileSync(notes, "utf8")]).toEqual(["Storms", "my notes"]);
    expect([tablejudge.run("backup", "a.db").status, tablejudge.run("backup", "a.db").status]).toEqual([0, 0]);
    expect(readdirSync(tablejudge.cwd).filter((name) => name.includes("partial"))).toEqual([]);
    expect(existsSync(join(tablejudge.cwd, "a.db"))).toBe(true);
  });
});

it("has the doctor name a bad setting in a .env file that Windows saved", () => {
  const tablejudge = terminal();
  writeFileSync(join(tablejudge.cwd, ".env"), Buffer.from("\ufeffTABLEJUDGE_HEALTH_PORT=soon\r\n", "utf16le"));
  expect(tablejudge.run("doctor")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("TABLEJUDGE_HEALTH_PORT must be"),
  });
});
