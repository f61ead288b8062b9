import { Failure } from "../../base/failure.js";
import { dataFolderOf, type Environment } from "../../base/settings.js";
import type { Answer } from "../../commands/framework/command.js";
import { line } from "../../commands/framework/view.js";
import { backUp, restore as restoreDatabase } from "../../storage/backup.js";

function theFile(mode: string, [file, ...others]: readonly string[]): string {
  if (file && !others.length && !file.startsWith("--")) return file;
  throw new Failure("usage", `${mode} takes one file. For example: tablejudge ${mode} saved.db`);
}

export function backup(environment: Environment, args: readonly string[]): Answer {
  const file = backUp(dataFolderOf(environment), theFile("backup", args));
  return { result: { file }, view: { title: "Backed up", tone: "good", body: [line(`Saved ${file}`)] } };
}

export function restore(environment: Environment, args: readonly string[]): Answer {
  const replaced = restoreDatabase(dataFolderOf(environment), theFile("restore", args));
  const body = replaced ? [line(`The database that was there is kept as ${replaced}`)] : [];
  return { result: { replaced: replaced ?? null }, view: { title: "Restored", tone: "good", body } };
}
