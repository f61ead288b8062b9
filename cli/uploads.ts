import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { Failure } from "../base/failure.js";
import type { Command } from "../commands/framework/command.js";
import { optionsOf, type Upload } from "../commands/framework/options.js";

function uploadAt(path: string): Upload {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Failure("not-found", `There is no file at ${path}. Check the path.`);
  return { name: basename(path), size: stats.size, read: async () => readFileSync(path) };
}

/** Where Discord takes an attachment, the terminal takes a path. */
export function withUploads(command: Command, options: Record<string, unknown>): Record<string, unknown> {
  const uploads = optionsOf(command).flatMap(({ name, type }) => {
    const path = options[name];
    return type === "file" && typeof path === "string" ? [[name, uploadAt(path)]] : [];
  });
  return { ...options, ...Object.fromEntries(uploads) };
}
