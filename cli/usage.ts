import { readFileSync } from "node:fs";
import { packagePath } from "../base/package-path.js";
import { allCommands, GROUP_SUMMARIES } from "../commands/catalogue.js";
import type { Command } from "../commands/framework/command.js";
import { type Option, optionsOf } from "../commands/framework/options.js";

/** What the terminal does besides running a command. */
export const MODES: [call: string, does: string][] = [
  ["(nothing)", "Open the console"],
  ["serve", "Run the Discord bot"],
  ["start", "Run the bot if there is a DISCORD_TOKEN, and otherwise the console"],
  ["batch", "Answer one line of JSON for each line of JSON read"],
  ["doctor", "Check the settings, the data folder and the database"],
  ["backup FILE", "Copy the database to a file, even while the bot runs"],
  ["restore FILE", "Put a backup in the database's place"],
];

export function version(): string {
  return JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;
}

function table(rows: readonly [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export async function usage(): Promise<string> {
  const commands = (await allCommands()).filter(({ unlisted }) => !unlisted);
  const rows = new Map(
    commands.map(({ name, summary }): [string, string] => {
      const [group = "", own] = name.split(" ");
      return own ? [`${group} …`, GROUP_SUMMARIES[group] ?? ""] : [name, summary];
    }),
  );
  return `Usage: tablejudge [COMMAND] [WORDS] [--OPTION VALUE] [--json]\n\n${table(MODES)}\n\n${table([...rows])}\n\nFor a command's options: tablejudge COMMAND --help`;
}

function flagOf({ name, type, choices }: Option): string {
  return type === "flag"
    ? `--${name}`
    : `--${name} ${choices?.join("|") ?? (type === "integer" ? "N" : name.toUpperCase())}`;
}

export function commandUsage(command: Command): string {
  const options = optionsOf(command).filter(({ internal }) => !internal);
  const [first] = options;
  const bare = first?.required ? first : undefined;
  const rows = options.map((option): [string, string] => [
    option === bare ? option.name.toUpperCase() : flagOf(option),
    option.description,
  ]);
  const call = [
    "tablejudge",
    command.name,
    ...options.flatMap((option, i) => (option.required ? (rows[i]?.[0] ?? []) : [])),
  ];
  const general: [string, string][] = [
    ["--json", "Print the result as JSON"],
    ["--output FILE", "Where to save the file, if the reply has one"],
  ];
  return `Usage: ${call.join(" ")} [options]\n\n${command.summary}.\n\n${table([...rows, ...general])}`;
}

export async function groupUsage(group: string): Promise<string> {
  const commands = (await allCommands()).filter(({ name, unlisted }) => !unlisted && name.startsWith(`${group} `));
  return `${GROUP_SUMMARIES[group]}.\n\n${table(commands.map(({ name, summary }) => [name, summary]))}`;
}
