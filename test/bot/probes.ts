import { z } from "zod";
import { Failure } from "../../base/failure.js";
import type * as Catalogue from "../../commands/catalogue.js";
import { type Answer, type Command, type Context, defineCommand } from "../../commands/framework/command.js";
import { internal, roleOption, uploadOption, userOption } from "../../commands/framework/options.js";
import { line, type View } from "../../commands/framework/view.js";

type Script = (
  options: { text?: string; more?: string },
  context: Context,
) => Partial<Answer> | Promise<Partial<Answer>>;

/** What the probe commands answer. A test sets it, to put any view or failure through the real transport. */
export const probe: { script: Script; runs: number } = { script: () => ({}), runs: 0 };

export function showing(view: Partial<View>): void {
  probe.script = (options) => ({ view: { title: "Probe", body: [line(JSON.stringify(options))], ...view } });
}

function scripted(name: string, traits: Pick<Command, "access" | "effect"> & Partial<Command>): Command {
  return defineCommand({
    name,
    summary: "Answers as the test says",
    input: z.object({ text: z.string().optional().describe("Any text"), more: internal(z.string().optional()) }),
    ...(traits as Pick<Command, "access" | "effect">),
    async run(options, context) {
      probe.runs++;
      return { result: {}, view: { title: "Probe", body: [] }, ...(await probe.script(options, context)) };
    },
  });
}

const PROBES = [
  scripted("probe look", { access: "anyone", effect: "look-up" }),
  scripted("probe change", { access: "member", effect: "change" }),
  scripted("probe slow", { access: "anyone", effect: "look-up", slow: true }),
  scripted("probe secret", { access: "anyone", effect: "look-up", private: true }),
  scripted("probe-admin", { access: "admin", effect: "change" }),
  scripted("probe-unlisted", { access: "anyone", effect: "look-up", unlisted: true }),
  defineCommand({
    name: "probe caller",
    summary: "Says who asked, and what was given",
    input: z.object({
      colour: z
        .enum(Array.from({ length: 40 }, (_, at) => `colour ${at}`))
        .optional()
        .describe("One of many"),
      role: roleOption.optional().describe("A role"),
      user: userOption.optional().describe("A member"),
      file: uploadOption.optional().describe("A file"),
      word: z.string().optional().describe("A word"),
    }),
    access: "anyone",
    effect: "look-up",
    suggest: {
      word: (typed) => {
        if (typed === "fault") throw new Error("broken");
        if (typed === "failure") throw new Failure("usage", "No.");
        return Array.from({ length: 60 }, (_, at) => ({
          label: "long ".repeat(50),
          value: at % 2 ? "v".repeat(101) : `v${at}`,
        }));
      },
    },
    async run({ file, ...options }, { caller }) {
      const text = file && Buffer.from(await file.read(100)).toString();
      return { result: {}, view: { title: "Caller", body: [line(JSON.stringify({ ...caller, ...options, text }))] } };
    },
  }),
];

export function withProbes(real: typeof Catalogue): typeof Catalogue {
  return {
    ...real,
    commandNamed: async (name) => PROBES.find((command) => command.name === name) ?? real.commandNamed(name),
    allCommands: async () => [...(await real.allCommands()), ...PROBES],
  };
}
