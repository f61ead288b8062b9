import { parseArgs } from "node:util";
import { Failure } from "../base/failure.js";
import { COMMAND_NAMES } from "../commands/catalogue.js";
import type { Command } from "../commands/framework/command.js";
import { optionsOf } from "../commands/framework/options.js";

/** "ruling add" is two words, "rule" one. */
export function splitCommandName(words: readonly string[]): { name: string; rest: string[] } {
  const length = COMMAND_NAMES.includes(words.slice(0, 2).join(" ")) ? 2 : 1;
  return { name: words.slice(0, length).join(" "), rest: words.slice(length) };
}

/** Bare words go to the first option that was not named. */
export function withBareWords(
  command: Command,
  named: Record<string, unknown>,
  words: readonly string[],
): Record<string, unknown> {
  if (!words.length) return named;
  const free = optionsOf(command).filter(
    ({ name, type, internal }) => !internal && type !== "flag" && !(name in named),
  );
  const target = free.find(({ required }) => required) ?? (free[0] === optionsOf(command)[0] ? free[0] : undefined);
  if (!target)
    throw new Failure(
      "usage",
      `${command.name} does not know what to do with "${words.join(" ")}". See: help ${command.name}`,
    );
  return { ...named, [target.name]: target.type === "list" ? words : words.join(" ") };
}

/** A command's options from a terminal call. A yes-or-no flag stands alone or takes true or false. */
export function parseFlags(command: Command, args: readonly string[]): Record<string, unknown> {
  const isFlag = (name: string): boolean =>
    name === "private" || optionsOf(command).some((option) => option.name === name && option.type === "flag");
  const spelledOut = args.map((arg, i) =>
    arg.startsWith("--") && isFlag(arg.slice(2)) && !/^(true|false)$/i.test(args[i + 1] ?? "") ? `${arg}=true` : arg,
  );
  const names = spelledOut.flatMap((arg) => /^--([^=\s]+)/.exec(arg)?.[1] ?? []);
  // "-2 CP" is a question, not a flag: there are no short ones.
  const shielded = spelledOut.map((arg) => (/^-[^-]/.test(arg) ? ` ${arg}` : arg));
  const options = Object.fromEntries(names.map((name) => [name, { type: "string", multiple: true } as const]));
  const { values, positionals } = parseArgs({ args: shielded, options, strict: false, allowPositionals: true });
  const named = Object.entries(values).map(([name, given]) => {
    const texts = [given].flat();
    if (texts.some((text) => typeof text !== "string" || text.startsWith("--"))) {
      const known = optionsOf(command).some((option) => option.name === name);
      throw new Failure(
        "usage",
        known
          ? `--${name} needs a value.`
          : `${command.name} has no option --${name}. See: tablejudge help ${command.name}`,
      );
    }
    return [name, texts.join(", ").trim()];
  });
  return withBareWords(command, Object.fromEntries(named), positionals);
}
