import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { packagePath } from "../../base/package-path.js";
import type { Environment } from "../../base/settings.js";
import { createLog } from "../../bot/log.js";
import { runBot } from "../../bot/run.js";
import { readSettings } from "../../bot/settings.js";

export interface Bot {
  pid: number;
  /** Resolves when it is connected and its commands are registered, and rejects if it ends first. */
  ready: Promise<void>;
  /** Its exit status. */
  ended: Promise<number | null>;
  /** What it has printed and logged so far. */
  output(): string;
  /** SIGKILL needs a child process. */
  stop(signal?: "SIGTERM" | "SIGKILL"): Promise<number | null>;
}

function watched(start: (write: (text: string) => void) => Pick<Bot, "pid" | "ended" | "stop">): Bot {
  let output = "";
  let onReady = (): void => undefined;
  const { pid, ended, stop } = start((text) => {
    output += text;
    if (text.includes("oauth2/authorize")) onReady();
  });
  const ready = new Promise<void>((resolve, reject) => {
    onReady = resolve;
    ended.then((status) => reject(new Error(`The bot ended with status ${status}:\n${output}`)), reject);
  });
  // A test of a bot that cannot start never awaits this.
  ready.catch(() => undefined);
  return { pid, ready, ended, stop, output: () => output };
}

export function botInProcess(environment: Environment): Bot {
  return watched((write) => {
    const settings = readSettings(environment);
    const stopping = new AbortController();
    const ended = runBot(settings, { log: createLog(settings, { write }), print: write, stop: stopping.signal }).then(
      () => 0,
    );
    const stop = (signal?: string): Promise<number> => {
      if (signal === "SIGKILL")
        throw new Error("Only a child process can be killed: start the bot with { child: true }");
      stopping.abort();
      return ended;
    };
    return { pid: process.pid, ended, stop };
  });
}

/** Node's arguments that run `tablejudge` from its sources. */
export const FROM_SOURCES = [
  "--import",
  pathToFileURL(packagePath("node_modules/tsx/dist/loader.mjs")).href,
  packagePath("cli/main.ts"),
];

export function botAsChild(environment: Environment, command = [process.execPath, ...FROM_SOURCES, "serve"]): Bot {
  return watched((write) => {
    const [program = "", ...words] = command;
    // In the data folder, so that a developer's own .env is not read.
    const child = spawn(program, words, {
      env: { PATH: process.env.PATH, ...environment },
      cwd: environment.TABLEJUDGE_DATA,
    });
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", write);
    const ended = once(child, "close").then(([status]) => status as number | null);
    const stop: Bot["stop"] = (signal = "SIGTERM") => {
      child.kill(signal);
      return ended;
    };
    return { pid: child.pid ?? Number.NaN, ended, stop };
  });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
