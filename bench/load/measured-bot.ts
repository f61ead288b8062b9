import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { packagePath } from "../../base/package-path.js";
import { type Bot, botAsChild } from "../../test/stand-in/bots.js";
import { Stage } from "../../test/stand-in/stage.js";

const CLI = packagePath("dist/cli/main.js");
export const PRODUCT = [CLI, "serve"];
export const ECHO = [packagePath("bench/load/echo-bot.mjs")];

export interface Usage {
  cpuMs: number;
  peakMb: number;
  residentMb: number;
  /** The heap and buffers that are left after a full collection. */
  liveMb: number;
}

/** Runs the built `tablejudge` on the stage's data, and gives its output. */
export async function terminal(stage: Stage, ...args: string[]): Promise<string> {
  const env = { ...process.env, ...stage.environment };
  return (await promisify(execFile)(process.execPath, [CLI, ...args], { env, maxBuffer: 2 ** 28 })).stdout;
}

/** A stage with Discord's real deadline, and with `rulebook`, if given, imported into the default game. */
export async function benchStage(rulebook: string | undefined): Promise<Stage> {
  const stage = await Stage.empty();
  Object.assign(stage.discord.strictness, { deadlineMs: 3_000, openApi: false });
  if (rulebook) await terminal(stage, "import", rulebook, "--game", "ti4");
  return stage;
}

/** Runs `work` against a bot in a process of its own. BOT_NODE_FLAGS can turn on a profiler. */
export async function withBot<Result>(
  stage: Stage,
  program: string[],
  work: (usage: () => Promise<Usage>, startMs: number) => Promise<Result>,
): Promise<Result> {
  const probe = pathToFileURL(packagePath("bench/load/usage-probe.mjs")).href;
  const flags = ["--expose-gc", "--import", probe, ...(process.env.BOT_NODE_FLAGS?.split(" ") ?? [])];
  // The limits stay on, so that their cost is measured, but out of reach of a driver that never pauses.
  const limits = { TABLEJUDGE_MEMBER_LIMIT: "1000000", TABLEJUDGE_SERVER_LIMIT: "1000000" };
  const started = performance.now();
  const bot = botAsChild({ ...stage.environment, ...limits }, [process.execPath, ...flags, ...program]);
  try {
    await bot.ready;
    return await work(() => usageOf(bot), performance.now() - started);
  } finally {
    await bot.stop();
    for (const line of (bot.output().match(/^.*"level":"error".*$/gm) ?? []).slice(0, 3)) console.error(line);
  }
}

async function usageOf(bot: Bot): Promise<Usage> {
  const reports = (): string[] => bot.output().match(/(?<=^usage ).*(?=\n)/gm) ?? [];
  const before = reports().length;
  process.kill(bot.pid, "SIGUSR2");
  for (let waited = 0; waited < 30_000; waited += 10) {
    const report = reports()[before];
    if (report) return JSON.parse(report);
    await sleep(10);
  }
  throw new Error(`The bot did not report its usage:\n${bot.output()}`);
}
