import type { APIApplicationCommandOptionChoice } from "discord.js";
import { fold } from "../../base/fold.js";
import { commandNamed } from "../../commands/catalogue.js";
import { repliesPrivately } from "../../commands/desk/replies.js";
import { requireCommand, suggestions } from "../../commands/dispatch.js";
import type { Command, Context, Suggestion } from "../../commands/framework/command.js";
import { optionsOf } from "../../commands/framework/options.js";
import { takesPrivateOption } from "../registration/definitions.js";
import { labelled, MENU_CHOICES } from "../render/controls.js";
import { wellFormed } from "../render/markdown.js";
import { type Exchange, holdToPace } from "./exchange.js";
import { runCall } from "./run-call.js";
import type { TypedCall } from "./typed-call.js";

/** Whether a new message with this command's answer is private, where the caller has not said. */
export function privateByDefault(command: Command, context: Context): boolean {
  return command.private === true || (command.effect === "look-up" && repliesPrivately(context));
}

export async function answerCommand(exchange: Exchange, typed: TypedCall): Promise<void> {
  const command = await requireCommand(typed.command);
  const { private: asked, ...others } = typed.options;
  const chosen = takesPrivateOption(command) && typeof asked === "boolean" ? asked : undefined;
  const hidden = chosen ?? privateByDefault(command, exchange.context);
  await runCall(exchange, command, chosen === undefined ? typed.options : others, {
    place: hidden ? "private" : "public",
  });
}

async function offered(
  command: Command,
  { options, focused = "" }: TypedCall,
  context: Context,
): Promise<Suggestion[]> {
  if (command.suggest?.[focused]) return suggestions(command.name, focused, options, context);
  // An option with more fixed choices than Discord lists is completed instead.
  const typed = fold(String(options[focused] ?? ""));
  const choices = optionsOf(command).find(({ name }) => name === focused)?.choices ?? [];
  return choices.filter((choice) => fold(choice).includes(typed)).map((choice) => ({ label: choice, value: choice }));
}

export async function answerAutocomplete(exchange: Exchange, typed: TypedCall): Promise<void> {
  const { context, responder, record } = exchange;
  const command = await commandNamed(typed.command);
  if (!command) return responder.suggest([]);
  record.command = command.name;
  record.options = typed.options;
  holdToPace(exchange, 1);
  const numeric = optionsOf(command).find(({ name }) => name === typed.focused)?.type === "integer";
  const choices = (await offered(command, typed, context))
    // A value cut short would be another value.
    .filter(({ value }) => value.length > 0 && value.length <= 100)
    .slice(0, MENU_CHOICES)
    .map(
      ({ label, value }): APIApplicationCommandOptionChoice => ({
        name: labelled(label, 100),
        value: numeric ? Number(value) : wellFormed(value),
      }),
    );
  await responder.suggest(choices);
}
