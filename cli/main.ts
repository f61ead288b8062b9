#!/usr/bin/env node
import { dataFolderOf, type Environment, readEnvironment } from "../base/settings.js";
import { openApp } from "../commands/app.js";
import { GROUP_SUMMARIES } from "../commands/catalogue.js";
import { failureOutcome, type Outcome, requireCommand } from "../commands/dispatch.js";
import { parseFlags, splitCommandName } from "./flags.js";
import { exitStatus, resultJson, runCall } from "./run-call.js";
import { printable, screenOf, viewText } from "./terminal-text.js";

type Mode = (environment: Environment, args: string[]) => Promise<number>;

const openConsole: Mode = async (environment) =>
  (await import("./console/console.js")).runConsole(await openApp(dataFolderOf(environment)));

const serve: Mode = async (environment) => (await import("../bot/serve.js")).serve(environment);

const MODES = new Map<string | undefined, Mode>([
  [undefined, openConsole],
  ["batch", async (environment) => (await import("./batch.js")).runBatch(await openApp(dataFolderOf(environment)))],
  ["serve", serve],
  ["start", (environment, args) => (environment.DISCORD_TOKEN?.trim() ? serve : openConsole)(environment, args)],
]);

function report(outcome: Outcome, json: boolean): number {
  if (outcome.lines) process.stdout.write(outcome.lines.map((record) => `${JSON.stringify(record)}\n`).join(""));
  else if (json) process.stdout.write(`${resultJson(outcome)}\n`);
  else if (!outcome.failed) process.stdout.write(viewText(outcome.view, screenOf(process.stdout)));
  if (outcome.failed) process.stderr.write(`tablejudge: ${printable(outcome.error?.message ?? "")}\n`);
  return exitStatus(outcome);
}

async function printHelp(words: string[]): Promise<number> {
  const { usage, commandUsage } = await import("./usage.js");
  const { name } = splitCommandName(words);
  if (Object.hasOwn(GROUP_SUMMARIES, name)) return main(["help", name]);
  process.stdout.write(!name || MODES.has(name) ? await usage() : commandUsage(await requireCommand(name)));
  return 0;
}

async function main(argv: string[]): Promise<number> {
  const json = argv.includes("--json");
  const args = argv.filter((arg) => !["--json", "--help", "-h"].includes(arg));
  try {
    if (argv.includes("--help") || argv.includes("-h") || argv.join() === "help")
      return await printHelp(args.filter((arg) => arg !== "help"));
    if (args[0] === "--version") {
      console.log((await import("./usage.js")).version());
      return 0;
    }
    const environment = readEnvironment();
    const mode = MODES.get(args[0]);
    if (mode) return await mode(environment, args.slice(1));
    const { name, rest } = splitCommandName(args);
    const options = parseFlags(await requireCommand(name), rest);
    return report(await runCall(await openApp(dataFolderOf(environment)), name, options), json);
  } catch (thrown) {
    const outcome = failureOutcome(thrown);
    if (outcome.fault) console.error(outcome.fault);
    return report(outcome, json);
  }
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
process.exitCode = await main(process.argv.slice(2));
