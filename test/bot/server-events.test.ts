import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Housekeeping } from "../../bot/housekeeping.js";
import { createLog } from "../../bot/log.js";
import { readSettings } from "../../bot/settings.js";
import { type App, openApp } from "../../commands/app.js";
import type { Server } from "../stand-in/server.js";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
let app: App;
beforeAll(async () => {
  stage = await Stage.open();
  app = await openApp(stage.dataFolder);
});
afterAll(() => {
  app.database.close();
  return stage.close();
});

const RULING = { question: "Are cocked dice rolled again?", answer: "Always." };
const hasLeft = ({ id }: Server) => app.community.leftBefore("9999").includes(id);
const eventually = (check: () => unknown) => vi.waitFor(check, 30_000);

test("a server's default of private replies covers look-ups, unless the asker says otherwise", async () => {
  const admin = stage.server().member({ admin: true });
  await admin.run("setup replies", { visibility: "private" });
  expect(await admin.run("rule", { ref: "90.12" })).toMatchObject({
    private: true,
    buttons: expect.arrayContaining(["Share"]),
  });
  expect((await admin.run("rule", { ref: "90.12", private: false })).private).toBe(false);
  expect((await admin.run("dispute", { question: "Who goes first?" })).private).toBe(false);
});

test("a deleted judges' role is no longer pinged, and disputes go on", async () => {
  const server = stage.server();
  const role = server.role();
  await server.member({ admin: true }).run("setup judges", { role });
  expect((await server.member().run("dispute", { question: "Who goes first?" })).pings).toEqual([role]);
  server.deleteRole(role);
  await eventually(() => expect(app.community.of(server.id).settings.get("judges")).toBeUndefined());
  expect(await server.member().run("dispute", { question: "Who goes last?" })).toMatchObject({
    private: false,
    pings: [],
  });
});

test.each(["channel", "thread"] as const)("a deleted %s takes its settings with it", async (kind) => {
  const server = stage.server();
  const channel = server[kind]();
  const admin = server.member({ admin: true }).in(channel);
  await admin.run("setup game", { game: "cardgame", here: true });
  const findsDefaultGame = async () => (await admin.run("rule", { ref: "90.12" })).title.includes("90.12");
  expect(await findsDefaultGame()).toBe(false);
  server.deleteChannel(channel);
  await eventually(async () => expect(await findsDefaultGame()).toBe(true));
});

test("an answer to a channel deleted meanwhile is let go", async () => {
  const player = stage.server().member();
  stage.discord.failNext(/callback/, 404, 10003);
  void player.run("rule", { ref: "90.12" });
  await eventually(() => expect(stage.bot.output()).toMatch(/"code":10003.*did not take an answer/));
  expect((await player.run("rule", { ref: "90.13" })).title).toContain("90.13");
});

test("a server's data is erased long after a removal, but not after an outage, a return or further use", async () => {
  const servers = Array.from({ length: 4 }, () => stage.server());
  const [unavailable, returned, inUse, removed] = servers;
  for (const server of servers) await server.member({ admin: true }).run("ruling add", RULING);
  unavailable.becomeUnavailable();
  for (const server of [returned, inUse, removed]) server.removeBot();
  await eventually(() => expect(servers.map(hasLeft)).toEqual([false, true, true, true]));
  returned.addBot();
  await inUse.member({ admin: true }).run("ruling add", { ...RULING, question: "And dropped dice?" });
  await eventually(() => expect(servers.map(hasLeft)).toEqual([false, false, false, true]));

  const keptAfter = async (days: number) => {
    vi.useFakeTimers({ now: Date.now() + days * 86_400_000, toFake: ["Date", "setInterval", "clearInterval"] });
    const housekeeping = new Housekeeping(app, createLog(readSettings(stage.environment), { write: () => undefined }));
    vi.advanceTimersByTime(11 * 60_000);
    await housekeeping.finish();
    vi.useRealTimers();
    return servers.map(({ id }) => app.community.serverIds().includes(id));
  };
  expect(await keptAfter(29)).toEqual([true, true, true, true]);
  expect(await keptAfter(31)).toEqual([true, true, true, false]);
});

test("a removal while the bot is offline is noticed, but not for a server that never added it or is another host's", async () => {
  const servers = [
    stage.server({ shard: [0, 2] }),
    stage.server({ shard: [0, 2], added: false }),
    stage.server({ shard: [1, 2] }),
    stage.server({ shard: [0, 2] }),
  ];
  for (const server of servers) await server.member({ admin: true }).run("ruling add", RULING);
  await stage.bot.stop();
  stage.discord.gateway.servers.delete(servers[3].id);
  await stage.launch({ environment: { TABLEJUDGE_SHARDS: "0", TABLEJUDGE_SHARD_COUNT: "2" } }).ready;
  await eventually(() => expect(servers.map(hasLeft)).toEqual([false, false, false, true]));
});
