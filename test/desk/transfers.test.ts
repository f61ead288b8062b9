import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { MOST_AT_ONCE } from "../../commands/desk/data/off-thread.js";
import { openDatabase } from "../../storage/database.js";
import { asUpload, club, exportedJson, peopleOf } from "./club.js";

test("an import that waits for the database keeps nobody else waiting", async () => {
  const { app, run, boss, judge, ann } = await club();
  await run("ruling add", { question: "Do cocked dice count?", answer: "No." }, judge);
  const exported = exportedJson(await run("data export", {}, boss));
  const writer = openDatabase(app.dataFolder);
  writer.connection.exec("BEGIN IMMEDIATE");
  let downloaded: () => void;
  const download = new Promise<void>((resolve) => {
    downloaded = resolve;
  });
  const file = asUpload(exported);
  const importing = run(
    "data import",
    { file: { ...file, read: () => file.read().finally(downloaded) } },
    peopleOf("2").boss,
  );
  await download;
  await nextTurn();
  expect((await run("ruling find", { query: "dice" }, ann)).result.rulings).toHaveLength(1);
  writer.close();
  expect((await importing).result.added.rulings).toBe(1);
  expect((await run("ruling find", { query: "dice" }, peopleOf("2").ann)).result.rulings).toHaveLength(1);
});

test("transfers take turns, and one too many is refused", async () => {
  const { run, boss } = await club();
  const outcomes = await Promise.all(Array.from({ length: MOST_AT_ONCE + 1 }, () => run("data export", {}, boss)));
  expect(outcomes.flatMap(({ error }) => error?.code ?? [])).toEqual(["busy"]);
  expect((await run("data export", {}, boss)).error).toBeUndefined();
});
