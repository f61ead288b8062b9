import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseEnv } from "node:util";

export type Environment = Record<string, string | undefined>;

/** The process's environment over a `.env` file in the working folder. */
export function readEnvironment(): Environment {
  const file = existsSync(".env") ? readFileSync(".env") : Buffer.alloc(0);
  // Windows editors and shells save UTF-16, or put a mark before UTF-8.
  const text = new TextDecoder(file[0] === 0xff ? "utf-16le" : "utf-8").decode(file);
  return { ...parseEnv(text.replace(/\r\n?/g, "\n")), ...process.env };
}

export function dataFolderOf(environment: Environment): string {
  if (environment.TABLEJUDGE_DATA) return resolve(environment.TABLEJUDGE_DATA);
  const usual: Partial<Record<NodeJS.Platform, string>> = {
    win32: environment.LOCALAPPDATA || join(homedir(), "AppData", "Local"),
    darwin: join(homedir(), "Library", "Application Support"),
  };
  return join(
    usual[process.platform] ?? (environment.XDG_DATA_HOME || join(homedir(), ".local", "share")),
    "tablejudge",
  );
}
