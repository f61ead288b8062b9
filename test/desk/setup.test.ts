import { expect, test } from "vitest";
import { channelDeleted, roleDeleted } from "../../commands/desk/lifecycle.js";
import { club } from "./club.js";

test("the nearest choice of game holds, and /setup show says which it was", async () => {
  const { run, boss, ann } = await club();
  const thread = { ...ann, channelId: "700", parentChannelId: ann.channelId };
  const here = async (who) => {
    const { result } = await run("setup show", {}, who);
    return [result.game, result.gameSource];
  };
  expect(await here(ann)).toEqual(["ti4", "default"]);
  await run("setup game", { game: "cardgame" }, boss);
  await run("setup game", { game: "alien-artifacts", here: true }, boss);
  expect(await here(ann)).toEqual(["alien-artifacts", "channel"]);
  expect(await here(thread)).toEqual(["alien-artifacts", "parent"]);
  const elsewhere = { ...ann, channelId: "71" };
  expect(await here(elsewhere)).toEqual(["cardgame", "server"]);
  expect((await run("rule", { ref: "war crime" }, elsewhere)).error).toBeUndefined();
  await run("table join", { faction: "Sol" }, thread);
  expect(await here(thread)).toEqual(["ti4", "table"]);
  await run("setup reset", { setting: "game-here" }, boss);
  expect(await here(ann)).toEqual(["cardgame", "server"]);
  expect((await run("setup game", { game: "chess" }, boss)).error?.code).toBe("unknown-game");
});

test("the expansions in play decide which cards can be researched and seated", async () => {
  const { run, boss, ann } = await club();
  const verdict = async () =>
    (await run("ask", { question: "Can Sol research Psychoarchaeology?" }, ann)).result.verdict;
  expect(await verdict()).toBe("yes");
  expect((await run("setup expansions", { expansions: "none" }, boss)).result.expansions).toEqual([]);
  expect(await verdict()).toBe("no");
  expect((await run("table join", { faction: "Nomad" }, ann)).error?.code).toBe("not-in-play");
  expect((await run("setup expansions", { expansions: "base, PoK" }, boss)).text).toContain(
    "Expansions: Prophecy of Kings (set by an admin)",
  );
  expect(await verdict()).toBe("yes");
  expect((await run("setup expansions", { expansions: "xyzzy" }, boss)).error?.code).toBe("unknown-name");
});

test("the role that everyone has cannot be the judges'", async () => {
  const { run, boss } = await club();
  expect((await run("setup judges", { role: boss.serverId }, boss)).error?.code).toBe("usage");
});

test("a deleted role or channel takes its settings and table with it, and nothing else", async () => {
  const { app, run, boss, ann } = await club();
  await run("setup game", { game: "cardgame", here: true }, boss);
  await run("table join", { faction: "Sol" }, ann);
  await run("dispute", { question: "Whose turn?" }, ann);
  roleDeleted(app, "1", "56");
  channelDeleted(app, "2", ann.channelId);
  expect((await run("setup show", {}, ann)).result).toMatchObject({ judgesRole: "55", gameSource: "table" });
  roleDeleted(app, "1", "55");
  channelDeleted(app, "1", ann.channelId);
  expect((await run("setup show", {}, ann)).result).toMatchObject({ judgesRole: null, gameSource: "default" });
  expect((await run("disputes", {}, boss)).result.total).toBe(1);
});
