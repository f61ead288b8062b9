// A session leans on how discord.js works within, in two places. These tests fail if an upgrade changes either.
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Session } from "../../bot/gateway/session.js";
import { createLog } from "../../bot/log.js";
import { readSettings } from "../../bot/settings.js";
import { Stage } from "../stand-in/stage.js";

let stage: Stage;
let session: Session;
let heard: string[];
let drops: number[];

beforeEach(async () => {
  stage = await Stage.empty();
  stage.server();
  [heard, drops] = [[], []];
  const settings = readSettings(stage.environment);
  session = new Session(settings, createLog(settings, { write: () => undefined }), {
    event: ({ t }) => heard.push(t),
    dropped: () => drops.push(Date.now()),
    refused: () => undefined,
  });
  await session.open();
});
afterEach(async () => {
  await session.close();
  await stage.close();
});

const eventually = (check: () => unknown) => vi.waitFor(check, 60_000);

function keepClosing(): void {
  stage.discord.gateway.closeWith = 4000;
  stage.discord.gateway.drop();
}

test("servers are counted, and nothing in them is cached", async () => {
  const { id } = stage.server();
  stage.discord.gateway.dispatch("CHANNEL_CREATE", { id: "5", type: 0, guild_id: id, name: "new" }, id);
  await eventually(() => expect(heard).toEqual(["READY", "GUILD_CREATE", "GUILD_CREATE", "CHANNEL_CREATE"]));
  const { channels, guilds } = session.client;
  expect(session.status.servers).toBe(2);
  expect([channels.cache.size, ...guilds.cache.map(({ roles }) => roles.cache.size)]).toEqual([0, 0, 0]);
});

test("a try is held back for longer than the half second that discord.js would wait", async () => {
  const { gateway } = stage.discord;
  keepClosing();
  await eventually(() => expect(gateway.counts.connections).toBeGreaterThanOrEqual(4));
  // A busy machine only makes the wait longer.
  expect(gateway.lastConnectedAt - drops[2]).toBeGreaterThan(900);
});

test("nothing connects once it is closed", async () => {
  keepClosing();
  await eventually(() => expect(drops.length).toBeGreaterThanOrEqual(3));
  await session.close();
  const { connections } = stage.discord.gateway.counts;
  await sleep(1_200);
  expect(stage.discord.gateway.counts.connections).toBe(connections);
});
