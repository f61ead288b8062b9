import { z } from "zod";
import { allCommands, GROUP_SUMMARIES } from "./catalogue.js";
import { requireCommand } from "./dispatch.js";
import { examplesOf } from "./examples.js";
import { type Answer, type Command, type Context, defineCommand } from "./framework/command.js";
import { ACCESS_LABELS, optionsOf } from "./framework/options.js";
import { bold, call, code, heading, line, MOST_CHOICES, type Paragraph, small } from "./framework/view.js";

async function offered({ caller }: Context): Promise<Command[]> {
  return (await allCommands()).filter(
    ({ unlisted, access }) => !unlisted && (caller.operator || access !== "operator"),
  );
}

function topicOf({ name }: Command): string {
  return name.split(" ")[0] ?? name;
}

function describe(command: Command, context: Context): Record<string, unknown> {
  const { name, summary, access } = command;
  return { name, summary, access, examples: examplesOf(command, context) };
}

function detailsOf(command: Command, context: Context): Paragraph[] {
  const options = optionsOf(command).filter(({ internal }) => !internal);
  return [
    line(
      bold(`/${command.name}`),
      ` ${command.summary}.`,
      command.access === "anyone" ? "" : ` For ${ACCESS_LABELS[command.access]}.`,
    ),
    ...options.map(({ name, required, description }) => ({
      ...line(code(name), required ? " " : " (optional) ", description),
      indent: 1,
    })),
    ...examplesOf(command, context).map((example) => ({ ...small("Try ", code(example)), indent: 1 })),
  ];
}

function overview(commands: readonly Command[], context: Context): Answer {
  const topics = [...new Set(commands.map(topicOf))].map((topic) => ({
    topic,
    summary: GROUP_SUMMARIES[topic] ?? commands.find(({ name }) => name === topic)?.summary ?? "",
  }));
  const examples = commands.slice(0, 4).flatMap((command) => examplesOf(command, context).slice(0, 1));
  const choices = topics
    .slice(0, MOST_CHOICES)
    .map(({ topic, summary }) => ({ label: `/${topic}`, value: topic, description: summary }));
  return {
    result: { commands: commands.map((command) => describe(command, context)) },
    view: {
      title: "tablejudge settles rules questions",
      body: [
        ...examples.map((example) => line("Try ", code(example))),
        heading("Commands"),
        ...topics.map(({ topic, summary }) => line(bold(`/${topic}`), ` ${summary}`)),
      ],
      controls: [
        { kind: "menu", label: "Options and examples of a command", call: call("help"), option: "command", choices },
      ],
    },
  };
}

export default defineCommand({
  name: "help",
  summary: "What the bot can do, with examples",
  examples: ["/help", "/help rule"],
  input: z.object({ command: z.string().trim().max(100).optional().describe("A command to explain") }),
  access: "anyone",
  effect: "look-up",
  private: true,
  suggest: {
    command: async (typed, context) =>
      [...new Set((await offered(context)).map(topicOf))]
        .filter((topic) => topic.includes(typed.toLowerCase().replace("/", "")))
        .slice(0, MOST_CHOICES)
        .map((topic) => ({ label: topic, value: topic })),
  },
  async run({ command }, context) {
    const commands = await offered(context);
    if (!command) return overview(commands, context);
    const wanted = command.toLowerCase().replace("/", "");
    const group = commands.filter((known) => topicOf(known) === wanted);
    const shown = group.length ? group : [await requireCommand(wanted)];
    return {
      result: {
        commands: shown.map((known) => ({
          ...describe(known, context),
          options: optionsOf(known).filter(({ internal }) => !internal),
        })),
      },
      view: { title: `/${wanted}`, body: shown.flatMap((known) => detailsOf(known, context)) },
    };
  },
});
