import { createInterface } from "node:readline/promises";
import type { App } from "../../commands/app.js";
import { commandNamed } from "../../commands/catalogue.js";
import { failureOutcome, type Outcome } from "../../commands/dispatch.js";
import { examplesOf } from "../../commands/examples.js";
import { code, line, small, type View } from "../../commands/framework/view.js";
import { LOCAL_CALLER } from "../local-caller.js";
import { runCall } from "../run-call.js";
import { screenOf, styled, viewText } from "../terminal-text.js";
import { type Choice, choicesOf, choicesText, picked, unfolded } from "./choices.js";
import { complete } from "./completion.js";
import { optionsOfLine, readLine } from "./line.js";

async function welcome(app: App): Promise<View> {
  const commands = await Promise.all(["ask", "rule", "search", "check"].map(commandNamed));
  const examples = commands.flatMap((command) =>
    command ? examplesOf(command, { app, caller: LOCAL_CALLER }).slice(0, 1) : [],
  );
  return {
    title: "tablejudge",
    body: [
      line("Type a question, or a slash command. Things to try:"),
      ...examples.map((example) => ({ ...line(code(example.replace(/^\/ask /, ""))), indent: 1 })),
      small("Tab completes. A number picks what a reply offers. /help lists the commands, and /quit leaves."),
    ],
  };
}

async function answer(app: App, typed: string): Promise<Outcome> {
  try {
    if (/^§?\s*\d+(\.\d+\w*)*$/.test(typed)) return await runCall(app, "rule", { ref: typed });
    const parsed = await readLine(typed.replace(/^help$/i, "/help"));
    return await runCall(app, parsed.command.name, optionsOfLine(parsed));
  } catch (thrown) {
    return failureOutcome(thrown);
  }
}

/** The slash commands at a prompt. Piped input is answered line by line, without the greeting. */
export async function runConsole(app: App): Promise<number> {
  const { stdin, stdout } = process;
  const screen = screenOf(stdout);
  const interactive = stdin.isTTY === true;
  const completer = (typed: string): ReturnType<typeof complete> => complete(app, typed);
  const terminal = createInterface({
    input: stdin,
    output: interactive ? stdout : undefined,
    completer,
    crlfDelay: Number.POSITIVE_INFINITY,
  });
  const lines = terminal[Symbol.asyncIterator]();
  let open = true;
  terminal.once("close", () => {
    open = false;
  });
  const nextLine = async (prompt: string): Promise<string | undefined> => {
    terminal.setPrompt(prompt);
    if (interactive && open) terminal.prompt();
    return (await lines.next()).value?.trim();
  };
  if (interactive) stdout.write(`${viewText(await welcome(app), screen)}\n`);
  let choices: Choice[] = [];
  for (;;) {
    const typed = await nextLine(styled(screen, "code", "judge> "));
    if (typed === undefined || /^\/?(quit|exit)$/i.test(typed)) break;
    if (!typed) continue;
    const pick = await picked(typed, choices, async (question) => (await nextLine(question)) ?? "");
    if (pick && "choices" in pick) {
      choices = unfolded(pick);
      stdout.write(`${choicesText(choices, screen)}\n`);
      continue;
    }
    const { view, failed } = await (pick ? runCall(app, pick.command, pick.options) : answer(app, typed));
    if (!failed) choices = choicesOf(view.controls ?? []);
    stdout.write(`${viewText(view, screen)}${failed ? "" : choicesText(choices, screen)}\n`);
  }
  terminal.close();
  return 0;
}
