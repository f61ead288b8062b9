import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { button, call } from "../../commands/framework/view.js";
import { openDatabase } from "../../storage/database.js";
import { FROM_SOURCES } from "../stand-in/bots.js";
import { Stage } from "../stand-in/stage.js";
import { probe, showing } from "./probes.js";

vi.mock("../../commands/catalogue.js", async (real) => (await import("./probes.js")).withProbes(await real()));

let stage: Stage;
beforeAll(async () => {
  stage = await Stage.open();
});
afterAll(() => stage.close());

/** Sets a pragma on the running bot's own connection, which makes SQLite fail just as the disk would. */
async function setPragma(pragma: string): Promise<void> {
  probe.script = (_, { app }) => {
    app.database.connection.pragma(pragma);
    return {};
  };
  await stage.directMessage().run("probe look");
}

test.each([
  ["full", "max_page_count = 1", "max_page_count = 1000000", "disk is full"],
  ["read-only", "query_only = 1", "query_only = 0", "cannot be written to"],
])("with a %s disk, a change is refused and all else goes on", async (_, fault, repair, advice) => {
  const judge = stage.server().member({ admin: true });
  await judge.run("ruling add", { question: "Are cocked dice rolled again?", answer: "Always." });
  await setPragma(fault);
  // Room that is left over inside the file takes a few more.
  const confirmed = [];
  let reply = await judge.run("ruling add", { question: "May we haggle?", answer: "Briefly. ".repeat(200) });
  while (!reply.private && confirmed.push(reply) < 50) {
    reply = await judge.run("ruling add", {
      question: `May we haggle ${confirmed.length} times?`,
      answer: "Briefly. ".repeat(200),
    });
  }
  expect(reply).toMatchObject({ private: true, text: expect.stringContaining(advice) });

  expect((await judge.run("ruling find", { query: "cocked dice" })).text).toContain("Always.");
  const long = "long ".repeat(5000);
  showing({ controls: [button("Stored", call("probe look", { text: long }))] });
  expect((await judge.press(await judge.run("probe look"), "Stored")).text).toContain("long long");

  await setPragma(repair);
  expect((await judge.run("ruling add", { question: "May we trade?", answer: "Yes." })).private).toBe(false);
  const { files } = await judge.run("data export");
  const exported = JSON.parse(String(files.find(({ name }) => name.endsWith(".json"))?.bytes));
  expect(exported.rulings).toHaveLength(confirmed.length + 2);
});

test("while another process writes, look-ups are answered and a change waits its turn", async () => {
  const judge = stage.server().member({ admin: true });
  const importer = openDatabase(stage.dataFolder);
  importer.connection.exec("BEGIN IMMEDIATE");
  const change = judge.run("ruling add", { question: "Are cocked dice rolled again?", answer: "Always." });
  const lookUp = await judge.run("search", {
    query: `exhaust a planet ${"for its specialty ".repeat(8)}`,
    private: true,
  });
  expect(lookUp.buttons).toContain("Share");
  expect((await judge.run("ruling find", { query: "cocked dice" })).text).not.toContain("Always.");
  importer.connection.exec("COMMIT");
  importer.close();
  expect(await change).toMatchObject({ private: false, text: expect.stringContaining("Always.") });
});

test("a book imported at the terminal is served without a restart", async () => {
  const player = stage.server().member();
  const lookUp = () => player.run("rule", { ref: "1.2", game: "skiffs" });
  expect((await lookUp()).text).toContain("no game");
  const file = join(stage.dataFolder, "skiffs.md");
  for (const cards of ["two", "three"]) {
    writeFileSync(
      file,
      `# Skiffs\n\n## 1. Sailing\n\n1.1 Roll for the wind.\n\n1.2 Draw ${cards} cards.\n\n1.3 Pass the tiller.\n`,
    );
    await promisify(execFile)(process.execPath, [...FROM_SOURCES, "import", file, "--game", "skiffs"], {
      env: stage.environment,
    });
    expect((await lookUp()).text).toContain(`Draw ${cards} cards.`);
  }
});
