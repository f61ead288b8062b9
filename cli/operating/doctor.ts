import { existsSync, mkdirSync, readdirSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure, messageOf } from "../../base/failure.js";
import { counted } from "../../base/phrasing.js";
import { dataFolderOf, type Environment } from "../../base/settings.js";
import { readSettings } from "../../bot/settings.js";
import { openApp } from "../../commands/app.js";
import type { Answer } from "../../commands/framework/command.js";
import { bold, line } from "../../commands/framework/view.js";
import { formatBytes } from "../../rules-index/limits.js";
import { DATABASE_FILE, inspect } from "../../storage/database.js";
import { storageFailure } from "../../storage/faults.js";

const LEAST_FREE_BYTES = 100 * 1024 * 1024;

function checkSettings(environment: Environment): string {
  const hasToken = Boolean(environment.DISCORD_TOKEN?.trim());
  readSettings(hasToken ? environment : { ...environment, DISCORD_TOKEN: "unset" });
  return hasToken
    ? "They are well formed. Only tablejudge serve can tell whether Discord accepts the token."
    : "They are well formed. DISCORD_TOKEN is not set, so only the terminal can be used.";
}

function checkFolder(folder: string): string {
  const probe = join(folder, `.doctor-${process.pid}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(probe, "probe");
  rmSync(probe);
  const { bavail, bsize } = statfsSync(folder);
  const free = `${formatBytes(bavail * bsize)} free`;
  if (bavail * bsize < LEAST_FREE_BYTES) throw new Failure("storage-full", `${folder} has only ${free}. Make room.`);
  return `${folder} can be written to, with ${free}.`;
}

function checkDatabase(folder: string): string {
  const path = join(folder, DATABASE_FILE);
  if (!existsSync(path)) return "There is none yet; it is made on first use.";
  // While the bot runs, the latest changes are in the write-ahead log.
  const bytes = statSync(path).size + (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0);
  return `It is sound: format ${inspect(path)}, ${formatBytes(bytes)}.`;
}

/** Loading a game reads its sections and its word lists, the operator's own among them. */
async function checkGames(folder: string): Promise<string> {
  const { library, database } = await openApp(folder);
  try {
    const games = library.games(null);
    for (const game of games) await (await library.book(game, null)).finder();
    const lists = existsSync(join(folder, "vocabulary")) ? readdirSync(join(folder, "vocabulary")) : [];
    const unread = lists.filter((name) => name !== `${basename(name, ".yaml")}.yaml`);
    if (unread.length)
      throw new Failure("bad-data", `vocabulary/${unread[0]} is not read. Name it after its game: GAME.yaml.`);
    return `${counted(games.length, "game")} can be searched.`;
  } finally {
    database.close();
  }
}

/** Each check that fails says what to do. It reaches no network. */
export async function doctor(environment: Environment): Promise<Answer> {
  const folder = dataFolderOf(environment);
  const checks: { name: string; ok: boolean; message: string }[] = [];
  const check = async (name: string, run: () => string | Promise<string>): Promise<boolean> => {
    try {
      checks.push({ name, ok: true, message: await run() });
      return true;
    } catch (thrown) {
      checks.push({ name, ok: false, message: storageFailure(thrown)?.message ?? messageOf(thrown) });
      return false;
    }
  };
  await check("Settings", () => checkSettings(environment));
  const writable = await check("Data folder", () => checkFolder(folder));
  const sound = await check("Database", () => checkDatabase(folder));
  if (writable && sound) await check("Games", () => checkGames(folder));
  const failed = checks.filter(({ ok }) => !ok);
  const title = failed.length ? `${counted(failed.length, "problem")} found` : "All is well";
  return {
    result: { checks },
    error: failed.length ? { code: "unhealthy", message: failed.map(({ message }) => message).join(" ") } : undefined,
    view: {
      title,
      tone: failed.length ? "bad" : "good",
      body: checks.map(({ name, ok, message }) => line(ok ? "✓ " : "✗ ", bold(name), `: ${message}`)),
    },
  };
}
