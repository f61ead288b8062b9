#!/usr/bin/env node
import { Failure } from "../base/failure.js";
import { dataFolderOf, type Environment, readEnvironment } from "../base/settings.js";
import { openApp } from "../commands/app.js";
import { GROUP_SUMMARIES } from "../commands/catalogue.js";
import { failureOutcome, type Outcome, requireCommand } from "../commands/dispatch.js";
import { refuseIfDamaged } from "../storage/database.js";
import { parseFlags, splitCommandName } from "./flags.js";
import { exitStatus, logged, resultJson, runCall } from "./run-call.js";
import { printable, screenOf, viewText } from "./terminal-text.js";

/** Gives an outcome to print, or, where it prints for itself, the exit status. */
type Mode = (environment: Environment, args: string[]) => Promise<Outcome | number>;

function soundDataFolder(environment: Environment): string {
  refuseIfDamaged(dataFolderOf(environment));
  return dataFolderOf(environment);
}

const serve: Mode = async (environment) => {
  refuseIfDamaged(dataFolderOf(environment));
  return (await import("../bot/serve.js")).serve(environment);
};
const openConsole: Mode = async (environment) =>
  (await import("./console/console.js")).runConsole(await openApp(soundDataFolder(environment)));

const BARE_MODES = new Map<string | undefined, Mode>([
  [undefined, openConsole],
  ["serve", serve],
  ["start", (environment, args) => (environment.DISCORD_TOKEN?.trim() ? serve : openConsole)(environment, args)],
  ["batch", async (environment) => (await import("./batch.js")).runBatch(await openApp(soundDataFolder(environment)))],
  ["doctor", async (environment) => (await import("./operating/doctor.js")).doctor(environment)],
]);

const MODES = new Map<string | undefined, Mode>([
  ...BARE_MODES,
  ["backup", async (environment, args) => (await import("./operating/backups.js")).backup(environment, args)],
  ["restore", async (environment, args) => (await import("./operating/backups.js")).restore(environment, args)],
]);

async function runCommand(environment: Environment, args: string[]): Promise<Outcome> {
  const { name, rest } = splitCommandName(args);
  const command = await requireCommand(name);
  const options = parseFlags(command, rest);
  // A look-up writes nothing, so it need not wait for the whole database to be checked.
  const app = await openApp((command.effect === "change" ? soundDataFolder : dataFolderOf)(environment));
  return runCall(app, name, options);
}

async function helpText(words: string[]): Promise<string> {
  const { usage, commandUsage, groupUsage } = await import("./usage.js");
  const { name } = splitCommandName(words);
  if (Object.hasOwn(GROUP_SUMMARIES, name)) return groupUsage(name);
  return !name || MODES.has(name) ? usage() : commandUsage(await requireCommand(name));
}

async function run(args: string[]): Promise<Outcome | number> {
  const words = args.filter((arg) => arg !== "--help" && arg !== "-h");
  const [first, ...rest] = words;
  if (words.length < args.length || first === "--version" || (first === "help" && !wantsJson)) {
    const text =
      first === "--version" ? (await import("./usage.js")).version() : await helpText(first === "help" ? rest : words);
    process.stdout.write(`${text}\n`);
    return 0;
  }
  if (BARE_MODES.has(first) && rest.length)
    throw new Failure("usage", `${first} takes no arguments. See: tablejudge --help`);
  const mode = MODES.get(first);
  return mode ? mode(readEnvironment(), rest) : runCommand(readEnvironment(), words);
}

function report(outcome: Outcome): number {
  if (outcome.lines) process.stdout.write(outcome.lines.map((record) => `${JSON.stringify(record)}\n`).join(""));
  else if (wantsJson) process.stdout.write(`${resultJson(outcome)}\n`);
  else if (!outcome.failed) process.stdout.write(viewText(outcome.view, screenOf(process.stdout)));
  if (outcome.failed) process.stderr.write(`tablejudge: ${printable(outcome.error?.message ?? "")}\n`);
  return exitStatus(outcome);
}

const wantsJson = process.argv.includes("--json");
// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
const ended = await run(process.argv.slice(2).filter((arg) => arg !== "--json")).catch((thrown) =>
  logged(failureOutcome(thrown)),
);
process.exitCode = typeof ended === "number" ? ended : report(ended);
