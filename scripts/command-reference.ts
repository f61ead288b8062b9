import { MODES } from "../cli/usage.js";
import { allCommands } from "../commands/catalogue.js";
import { examplesOf } from "../commands/examples.js";
import type { Command, Context } from "../commands/framework/command.js";
import { ACCESS_LABELS, type Option, optionsOf } from "../commands/framework/options.js";

const INTRODUCTION = `# Commands

This page is made from the commands' declarations by \`npm run docs\`.

A command has the same name and options everywhere:

| where | how |
| --- | --- |
| Discord and the console | \`/rule ref:war crime game:cardgame\`; in the console the first option's name can be left out |
| the shell | \`tablejudge rule war crime --game cardgame\`; add \`--json\` for the [result](scripting.md) |
| \`tablejudge batch\` | \`{"command": "rule", "options": {"ref": "war crime", "game": "cardgame"}}\` |

In Discord every look-up also takes \`private\`, which shows the reply to you alone, with a button to share it.
At the terminal, \`--output FILE\` says where a picture or an export is saved.`;

function optionRow({ name, description, required, choices, default: usual }: Option): string {
  const notes = [choices?.join(", "), usual === undefined || usual === false ? undefined : `default ${usual}`].filter(
    Boolean,
  );
  return `| \`${name}\`${required ? " (required)" : ""} | ${description}${notes.length ? ` (${notes.join("; ")})` : ""} |`;
}

function entry(command: Command, context: Context): string {
  const options = optionsOf(command).filter(({ internal }) => !internal);
  const examples = examplesOf(command, context);
  return [
    `### ${command.access === "operator" ? "tablejudge " : "/"}${command.name}`,
    `${command.summary}.${command.access === "anyone" ? "" : ` For ${ACCESS_LABELS[command.access]}.`}`,
    ...(options.length ? [["| option | meaning |", "| --- | --- |", ...options.map(optionRow)].join("\n")] : []),
    ...(examples.length ? [["```tablejudge", ...examples, "```"].join("\n")] : []),
  ].join("\n\n");
}

export async function commandReference(context: Context): Promise<string> {
  const commands = (await allCommands()).filter(({ unlisted }) => !unlisted);
  const entries = (operator: boolean): string[] =>
    commands.filter(({ access }) => (access === "operator") === operator).map((command) => entry(command, context));
  const modes = ["| `tablejudge …` | does |", "| --- | --- |", ...MODES.map(([call, does]) => `| ${call} | ${does} |`)];
  return `${[INTRODUCTION, "## Everywhere", ...entries(false), "## At the terminal only", modes.join("\n"), ...entries(true)].join("\n\n")}\n`;
}
