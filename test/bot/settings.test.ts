import { expect, test } from "vitest";
import { isAttachmentHost } from "../../bot/interactions/typed-call.js";
import { readSettings } from "../../bot/settings.js";

const read = (more: Record<string, string>) => readSettings({ DISCORD_TOKEN: "a.b.c", ...more });

test("the token alone is enough, and an empty setting is not set", () => {
  expect(read({ DISCORD_TOKEN: " Bot a.b.c\n", TABLEJUDGE_HEALTH_PORT: "" })).toMatchObject({
    token: "a.b.c",
    apiUrl: undefined,
    shards: undefined,
    health: undefined,
  });
});

test.each(["/api", "/api/", "/api/v10", "/api/v10/"])("an API address may end in %s", (path) => {
  expect(read({ DISCORD_API_URL: `http://127.0.0.1:9${path}` }).apiUrl).toBe("http://127.0.0.1:9/api");
});

test.each([
  ["2-4", [2, 3, 4]],
  ["5", [5]],
  ["", [0, 1, 2, 3, 4, 5]],
])("the shards %j of 6 are %j", (range, ids) => {
  expect(read({ TABLEJUDGE_SHARDS: range, TABLEJUDGE_SHARD_COUNT: "6" }).shards).toEqual({ ids, count: 6 });
});

test.each([
  [{ DISCORD_TOKEN: "" }, "DISCORD_TOKEN is not set"],
  [{ DISCORD_TOKEN: "your token here" }, "DISCORD_TOKEN holds a space"],
  [{ DISCORD_API_URL: "discord" }, "DISCORD_API_URL must be"],
  [{ TABLEJUDGE_SHARDS: "0-1" }, "needs TABLEJUDGE_SHARD_COUNT"],
  [{ TABLEJUDGE_SHARDS: "2-4", TABLEJUDGE_SHARD_COUNT: "4" }, "within 0-3"],
  [{ TABLEJUDGE_HEALTH_PORT: "http" }, "TABLEJUDGE_HEALTH_PORT must be a whole number"],
  [{ TABLEJUDGE_LOG_LEVEL: "loud" }, "must be one of debug"],
])("%j is refused", (given, advice) => {
  expect(() => read(given)).toThrow(advice);
});

test.each([
  ["https://cdn.discordapp.com/attachments/1/2/a.pdf", true],
  ["https://media.discordapp.net/attachments/1/2/a.pdf", true],
  ["http://127.0.0.1:9/a.pdf", true],
  ["http://127.0.0.1:10/a.pdf", false],
  ["http://cdn.discordapp.com/a.pdf", false],
  ["https://cdn.discordapp.com.example/a.pdf", false],
])("%s is an attachment's address: %s", (address, allowed) => {
  expect(isAttachmentHost(new URL(address), "http://127.0.0.1:9/api")).toBe(allowed);
});
