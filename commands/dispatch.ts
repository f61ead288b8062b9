import type { z } from "zod";
import { editDistance } from "../base/edit-distance.js";
import { Failure } from "../base/failure.js";
import { listed, shortened } from "../base/phrasing.js";
import { storageFailure } from "../storage/faults.js";
import { checkAccess } from "./access.js";
import { COMMAND_NAMES, commandNamed } from "./catalogue.js";
import { examplesOf } from "./examples.js";
import type { Answer, Command, Context, Suggestion } from "./framework/command.js";
import { coerced, optionsOf } from "./framework/options.js";
import { line } from "./framework/view.js";
import { rememberedAnswer } from "./remembered.js";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

export async function requireCommand(name: string): Promise<Command> {
  const command = await commandNamed(name);
  if (command) return command;
  const near = COMMAND_NAMES.filter((known) => known.startsWith(`${name} `) || editDistance(known, name, 2) <= 2);
  const way = near.length ? `Did you mean ${listed(near, "or")}?` : "The help command lists them.";
  throw new Failure("usage", `There is no command "${shortened(name, 40)}". ${way}`);
}

function faultOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "too_small":
      return issue.origin === "string" ? "is empty" : `must be at least ${issue.minimum}`;
    case "too_big":
      return `must be at most ${issue.maximum}${issue.origin === "string" ? " characters long" : ""}`;
    case "invalid_value":
      return `must be ${listed(issue.values.map(String), "or")}`;
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    default:
      return `is not right (${issue.message})`;
  }
}

function describeIssue(issue: z.core.$ZodIssue, given: Record<string, unknown>): string {
  const option = String(issue.path[0]);
  return `The option "${option}" ${given[option] === undefined ? "is needed" : faultOf(issue)}.`;
}

function parseInput(command: Command, options: Record<string, unknown>, context: Context): Record<string, unknown> {
  // Whether a reply is private is the transport's business, but scripts may send the option all the same.
  const given = coerced(command, "private" in command.input.shape ? options : { ...options, private: undefined });
  const stray = Object.keys(given).find((name) => !Object.hasOwn(command.input.shape, name));
  if (stray !== undefined) {
    const names = optionsOf(command).flatMap((option) => (option.internal ? [] : option.name));
    const way = names.length ? `Its options are ${listed(names)}.` : "It takes none.";
    throw new Failure("usage", `${command.name} has no option "${shortened(stray, 40)}". ${way}`);
  }
  const parsed = command.input.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => describeIssue(issue, given));
  const [example] = examplesOf(command, context);
  throw new Failure("usage", problems.join(" ") + (example ? ` For example: ${example}` : ""));
}

export interface Outcome extends Answer {
  /** The command did not run to its end, so only the asker should see the reply. */
  failed?: true;
  /** An error that is our fault and not the user's, for the transport to log. */
  fault?: unknown;
}

export function failureOutcome(thrown: unknown): Outcome {
  const failure = thrown instanceof Failure ? thrown : storageFailure(thrown);
  const error = failure
    ? { code: failure.code, message: failure.message }
    : { code: "internal", message: "Something went wrong inside tablejudge. The operator's log has the details." };
  return {
    result: {},
    view: { title: "That did not work", tone: "bad", body: [line(error.message)] },
    error,
    failed: true,
    fault: thrown instanceof Failure ? undefined : thrown,
  };
}

/** The one way into a command, for every transport and control: access, then input, then the run. It never throws. */
export async function dispatch(name: string, options: Record<string, unknown>, context: Context): Promise<Outcome> {
  try {
    const command = await requireCommand(name);
    checkAccess(command, context);
    const input = parseInput(command, options, context);
    return await (command.repeatable ? rememberedAnswer(command, input, context) : command.run(input, context));
  } catch (thrown) {
    return failureOutcome(thrown);
  }
}

/** What to offer for the option being typed. Whoever may not run the command is offered nothing. */
export async function suggestions(
  name: string,
  focused: string,
  options: Record<string, unknown>,
  context: Context,
): Promise<Suggestion[]> {
  try {
    const command = await requireCommand(name);
    checkAccess(command, context);
    return (await command.suggest?.[focused]?.(String(options[focused] ?? ""), context, options)) ?? [];
  } catch (thrown) {
    if (thrown instanceof Failure) return [];
    throw thrown;
  }
}
