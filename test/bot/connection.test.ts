import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { delayAfter, sessionDelay } from "../../bot/gateway/back-off.js";
import { freePort } from "../stand-in/bots.js";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
beforeEach(async () => {
  stage = await Stage.empty();
  stage.discord.strictness.openApi = false;
});
afterEach(() => stage.close());

const logged = (text: string | RegExp) => vi.waitFor(() => expect(stage.bot.output()).toMatch(text), 60_000);

test.each([undefined, 4000])("resumes after a drop (code %s), and answers what it missed", async (code) => {
  await stage.launch().ready;
  const player = stage.server().member();
  stage.discord.gateway.drop(code);
  expect((await player.run("rule", { ref: "90.12" })).title).toContain("90.12");
  expect(stage.discord.gateway.counts).toMatchObject({ identifies: 1, resumes: 1 });
});

test.each([
  [7, { identifies: 1, resumes: 1 }],
  [9, { identifies: 2, resumes: 0 }],
] as const)("connects again as opcode %i asks", async (op, counts) => {
  await stage.launch().ready;
  stage.discord.gateway.request(op);
  await vi.waitFor(() => expect(stage.discord.gateway.counts).toMatchObject(counts), 60_000);
  expect((await stage.server().member().run("rule", { ref: "90.12" })).title).toContain("90.12");
});

test.each([429, 500])("delivers an answer once, after a %i", async (status) => {
  await stage.launch().ready;
  stage.discord.failNext(/callback/, status);
  expect((await stage.server().member().run("rule", { ref: "90.12" })).title).toContain("90.12");
  expect(stage.discord.refusals).toEqual([]);
});

test("lets an expired interaction go, and answers the next", async () => {
  await stage.launch().ready;
  const player = stage.server().member();
  stage.discord.strictness.deadlineMs = 0;
  await expect(player.run("search", { query: "secret wording" })).rejects.toThrow("Unknown interaction");
  await logged(/"code":10062.*did not take an answer/);
  stage.discord.strictness.deadlineMs = 60_000;
  expect((await player.run("rule", { ref: "90.12" })).title).toContain("90.12");
  expect(stage.discord.refusals).toHaveLength(1);
  expect(stage.bot.output()).not.toMatch(/secret wording|token-\d/);
});

test("carries on after an event that it cannot read", async () => {
  await stage.launch().ready;
  stage.discord.gateway.dispatch("INTERACTION_CREATE", { type: 99 });
  expect((await stage.server().member().run("rule", { ref: "90.12" })).title).toContain("90.12");
  expect(stage.bot.output()).toContain("unknown shape");
});

test.each([
  [4004, "refused DISCORD_TOKEN"],
  [4010, "refused the shards"],
  [4011, "needs more shards"],
  [4014, "code 4014"],
])("stops with advice when the gateway closes with %i", async (code, advice) => {
  await stage.launch().ready;
  stage.discord.gateway.drop(code);
  await expect(stage.bot.ended).rejects.toThrow(advice);
  expect(stage.discord.gateway.counts.connections).toBe(1);
});

describe("backs off", () => {
  test("further each time, up to a pace that a day's sessions allow", () => {
    expect([1, 2, 3, 4, 5, 5000].map((failures) => delayAfter(failures))).toEqual([0, 0, 1000, 2000, 4000, 120_000]);
    expect((8 * 86_400_000) / delayAfter(5000, 8)).toBeLessThan(1000);
    const day = { total: 1000, reset_after: 10_000_000, max_concurrency: 1 };
    expect([900, 101, 0].map((remaining) => sessionDelay({ ...day, remaining }, 1))).toEqual([0, 100_000, 10_000_000]);
  });

  test("while the gateway keeps closing, and recovers", async () => {
    await stage.launch().ready;
    stage.discord.gateway.closeWith = 4000;
    stage.discord.gateway.drop();
    await logged('"waitMs":1000');
    stage.discord.gateway.closeWith = undefined;
    expect((await stage.server().member().run("rule", { ref: "90.12" })).title).toContain("90.12");
  });

  test("while Discord cannot be reached, and a restart does not begin again", async () => {
    for (let requests = 0; requests < 100; requests++) stage.discord.failNext(/gateway/, 403);
    stage.launch();
    await vi.waitFor(() => expect(stage.discord.requests).toBeGreaterThanOrEqual(5), 60_000);
    await logged(/"waitMs":(3\d{3}|4000).*last tries failed/);
    expect(await stage.bot.stop()).toBe(0);
    stage.launch();
    await logged("last tries failed");
    expect(stage.bot.output()).toMatch(/^[^\n]*last tries failed/);
  });

  test("when a crash loop has used most of the day's sessions", async () => {
    stage.discord.sessionLimit.remaining = 20;
    stage.launch();
    await logged("few of today's sessions are left");
    expect(await stage.bot.stop()).toBe(0);
    expect(stage.discord.gateway.counts.connections).toBe(0);
  });
});

test("runs as many shards as Discord asks for", async () => {
  stage.discord.recommendedShards = 3;
  await stage.launch().ready;
  await vi.waitFor(() => expect(stage.discord.gateway.connectedShards).toEqual([0, 1, 2]), 60_000);
  for (const shard of [0, 1, 2]) {
    expect(
      (
        await stage
          .server({ shard: [shard, 3] })
          .member()
          .run("rule", { ref: "90.12" })
      ).title,
    ).toContain("90.12");
  }
});

test("reports its health and its metrics", async () => {
  const port = await freePort();
  const server = stage.server();
  await stage.launch({ environment: { TABLEJUDGE_HEALTH_PORT: String(port) } }).ready;
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  await server.member().run("rule", { ref: "90.12" });
  expect(await (await get("/healthz")).json()).toEqual({
    ok: true,
    database: true,
    shards: 1,
    connected: 1,
    servers: 1,
  });
  const counted = 'tablejudge_interactions_total{kind="command",command="rule",outcome="ok"} 1';
  await vi.waitFor(async () => expect(await (await get("/metrics")).text()).toContain(counted), 10_000);
  expect((await get("/other")).status).toBe(404);
  stage.discord.gateway.closeWith = 4000;
  stage.discord.gateway.drop();
  await logged("Lost the connection");
  expect((await get("/healthz")).status).toBe(503);
});

test("names the setting when the health port is taken", async () => {
  const environment = { TABLEJUDGE_HEALTH_PORT: new URL(stage.discord.origin).port };
  await expect(stage.launch({ environment }).ended).rejects.toThrow("Set another TABLEJUDGE_HEALTH_PORT");
});

test("turns away a member who floods, politely and privately, and serves the rest", async () => {
  await stage.launch({ environment: { TABLEJUDGE_MEMBER_LIMIT: "1" } }).ready;
  const server = stage.server();
  const flooder = server.member();
  expect(await flooder.suggest("rule", "ref", "90")).not.toEqual([]);
  expect(await flooder.suggest("rule", "ref", "90")).toEqual([]);
  expect((await flooder.run("rule", { ref: "90.12" })).private).toBe(false);
  expect(await flooder.run("rule", { ref: "90.12" })).toMatchObject({
    private: true,
    text: expect.stringMatching(/Please try again in \d+ second/),
  });
  expect((await server.member().run("rule", { ref: "90.12" })).title).toContain("90.12");
});
