import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Stage } from "../stand-in/stage.js";

vi.mock("../../commands/catalogue.js", async (real) => (await import("./probes.js")).withProbes(await real()));

let stage: Stage;
beforeEach(async () => {
  stage = await Stage.empty();
});
afterEach(() => stage.close());

const named = (list: { name: string }[], name: string) => list.find((entry) => entry.name === name);

test("registers what members may type, and prints the invite link", async () => {
  await stage.launch().ready;
  const { commands } = stage.discord;
  expect(stage.bot.output()).toContain("authorize?client_id=100000000000000001&scope=bot+applications.commands");
  expect(named(commands, "import")).toBeUndefined();
  expect(named(commands, "probe-unlisted")).toBeUndefined();
  expect(named(commands, "probe-admin")).toMatchObject({ default_member_permissions: "32", contexts: [0] });
  const group = named(commands, "probe");
  expect(group).toMatchObject({ default_member_permissions: null, contexts: [0, 1, 2], integration_types: [0, 1] });
  const optionsOf = (name: string) => named(group.options, name).options.map((option) => option.name);
  expect(["look", "change", "secret"].map(optionsOf)).toEqual([["text", "private"], ["text"], ["text"]]);
  expect(named(group.options, "caller").options.map(({ type }) => type)).toEqual([3, 8, 6, 11, 3, 5]);
});

test("registers again only after a change", async () => {
  await stage.launch().ready;
  await stage.restart();
  expect(stage.discord.registrations).toBe(1);
  named(stage.discord.commands, "rule").options[0].description = "An older release's";
  await stage.restart();
  expect(stage.discord.registrations).toBe(2);
});

test("registers for servers alone where the application allows no user install", async () => {
  stage.discord.allowsUserInstall = false;
  await stage.launch().ready;
  await stage.restart();
  expect(stage.discord.registrations).toBe(1);
  expect(named(stage.discord.commands, "rule")).toMatchObject({ integration_types: [0] });
  expect(stage.bot.output()).toContain("turn on User Install");
});

test("tries again when registering fails", async () => {
  for (let tries = 0; tries < 4; tries++) stage.discord.failNext(/^PUT/, 500);
  await stage.launch().ready;
  expect(stage.bot.output()).toContain("Could not register");
  expect(stage.discord.registrations).toBe(1);
});
