import { requireCommand } from "../../commands/dispatch.js";
import type { Command } from "../../commands/framework/command.js";
import { optionsOf } from "../../commands/framework/options.js";
import { splitCommandName, withBareWords } from "../flags.js";
import { OUTPUT_OPTION } from "../run-call.js";

export interface ConsoleLine {
  command: Command;
  /** The text before the first named option. */
  bare: string;
  /** In the order typed. */
  named: [string, string][];
}

/** Reads "/rule en passant game:chess" as Discord shows a command; "--game chess" works too. No slash means /ask. */
export async function readLine(typed: string): Promise<ConsoleLine> {
  const text = typed.trimStart();
  const full = text.startsWith("/") ? text.slice(1) : `ask ${text}`;
  const { name } = splitCommandName(full.toLowerCase().split(/\s+/));
  const command = await requireCommand(name);
  const names = [...optionsOf(command).flatMap((option) => (option.internal ? [] : option.name)), OUTPUT_OPTION].join(
    "|",
  );
  const rest = full.replace(new RegExp(`^\\S+(\\s+\\S+){${name.split(" ").length - 1}}`), "");
  // In a question, "my question: ..." and "mid game: ..." are only words.
  const colon = text.startsWith("/") ? `(${names}):` : "(game):(?=\\S)";
  const [bare = "", ...pieces] = rest.split(new RegExp(`\\s(?:${colon}|--(${names})(?:=|(?=\\s|$)))`));
  const named: [string, string][] = [];
  for (let at = 0; at < pieces.length; at += 3)
    named.push([pieces[at] ?? pieces[at + 1] ?? "", (pieces[at + 2] ?? "").trimStart()]);
  return { command, bare: bare.trimStart(), named };
}

function unquoted(text: string): string {
  return text.trim().replace(/^"([^"]*)"$/, "$1");
}

export function optionsOfLine({ command, bare, named }: ConsoleLine): Record<string, unknown> {
  const typeOf = (name: string): string | undefined => optionsOf(command).find((option) => option.name === name)?.type;
  const options = Object.fromEntries(
    named.map(([name, value]) => [name, unquoted(value) || (typeOf(name) === "flag" ? "true" : "")]),
  );
  const takesPaths = optionsOf(command).some(({ type }) => type === "list" || type === "file");
  const words = takesPaths ? (bare.match(/"[^"]*"|\S+/g) ?? []).map(unquoted) : [bare.trim()].filter(Boolean);
  return withBareWords(command, options, words);
}
