import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Community } from "../../community/community.js";
import { openDatabase } from "../../storage/database.js";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
beforeEach(async () => {
  stage = await Stage.empty();
  stage.discord.strictness.openApi = false;
});
afterEach(() => stage.close());

test.each([
  ["", /^DISCORD_TOKEN is not set[^\n]*\n$/],
  ["a.wrong.token", /^Discord refused DISCORD_TOKEN[^\n]*\n$/],
])("the token %j gets one clear line", async (DISCORD_TOKEN, line) => {
  const bot = stage.launch({ child: true, environment: { DISCORD_TOKEN } });
  expect(await bot.ended).toBe(1);
  expect(bot.output()).toMatch(line);
});

test("SIGTERM finishes what is in flight, then exits", async () => {
  await stage.launch({ child: true }).ready;
  let stopped: Promise<number | null> | undefined;
  const read = async () => {
    stopped = stage.bot.stop("SIGTERM");
    await vi.waitFor(() => expect(stage.bot.output()).toContain('"inFlight":1,"msg":"Stopping"'), 20_000);
  };
  const file = { name: "skiffs.md", bytes: "# Skiffs\n\n1.1 Roll for the wind.\n\n1.2 Draw two cards.\n", read };
  const preview = await stage.server().member({ admin: true }).run("rulebook add", { file, game: "skiffs" });
  expect(preview.buttons).toContain("Publish");
  expect(await stopped).toBe(0);
  expect(stage.discord.gateway.connectedShards).toEqual([]);
});

test("SIGTERM ends a bot that is trying to reconnect", async () => {
  await stage.launch({ child: true }).ready;
  stage.discord.gateway.closeWith = 4000;
  stage.discord.gateway.drop();
  await vi.waitFor(() => expect(stage.bot.output()).toContain("Lost the connection"), 60_000);
  expect(await stage.bot.stop("SIGTERM")).toBe(0);
});

test("two processes share the shards, and each keeps only its own servers' data", async () => {
  const hosts = ["0-1", "2-3"].map((range) => {
    const folder = join(stage.dataFolder, range);
    mkdirSync(folder);
    return stage.launch({
      child: true,
      environment: { TABLEJUDGE_DATA: folder, TABLEJUDGE_SHARDS: range, TABLEJUDGE_SHARD_COUNT: "4" },
    });
  });
  await Promise.all(hosts.map((host) => host.ready));
  await vi.waitFor(() => expect(stage.discord.gateway.connectedShards).toEqual([0, 1, 2, 3]), 60_000);
  expect(hosts.map((host) => host.output().includes("Registered"))).toEqual([true, false]);

  const servers = [0, 1, 2, 3].map((shard) => stage.server({ shard: [shard, 4] }));
  for (const server of servers)
    await server.member({ admin: true }).run("ruling add", { question: "Cocked dice?", answer: "Roll again." });
  const stored = ["0-1", "2-3"].map((range) => {
    const database = openDatabase(join(stage.dataFolder, range));
    const ids = new Community(database).serverIds();
    database.close();
    return servers.map(({ id }) => ids.includes(id));
  });
  expect(stored).toEqual([
    [true, true, false, false],
    [false, false, true, true],
  ]);

  await hosts[0].stop("SIGKILL");
  expect((await servers[3].member().run("ruling find", { query: "cocked dice" })).text).toContain("Roll again.");
});
