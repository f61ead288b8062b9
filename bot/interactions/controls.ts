import { InteractionType } from "discord.js";
import { Failure } from "../../base/failure.js";
import { checkAccess } from "../../commands/access.js";
import { requireCommand } from "../../commands/dispatch.js";
import type { Call, Form, Menu } from "../../commands/framework/view.js";
import { type Action, type Opens, unknownControl, unpackAction } from "../action.js";
import { type Entries, enteredOptions, modalOf } from "../render/modal.js";
import { privateByDefault } from "./commands.js";
import { type Exchange, holdToPace, show } from "./exchange.js";
import { type Interaction, isOnPrivateMessage } from "./interaction.js";
import { type Delivery, runCall } from "./run-call.js";

/** In place for the message's asker, and privately for anyone else, so that nobody's page is turned under them. */
function here({ interaction, context }: Exchange, askerId: string): Delivery {
  const own = askerId === context.caller.userId || isOnPrivateMessage(interaction);
  return { place: own && interaction.message ? "replace" : "private" };
}

async function runControl(
  exchange: Exchange,
  call: Call,
  added: Call["options"],
  opens: Opens,
  askerId: string,
): Promise<void> {
  const command = await requireCommand(call.command);
  const onPrivate = isOnPrivateMessage(exchange.interaction);
  const delivery = (): Delivery => {
    if (command.private && !onPrivate) return { place: "private" };
    if (opens === "public" && !command.private) return { place: "public" };
    if (opens === "here") return here(exchange, askerId);
    if (opens === "shared" && exchange.interaction.message) return { place: "replace", askerId, communal: true };
    const hidden = (onPrivate && command.effect === "look-up") || privateByDefault(command, exchange.context);
    return { place: hidden ? "private" : "public" };
  };
  await runCall(exchange, command, { ...call.options, ...added }, delivery());
}

async function repeatLookUp(
  exchange: Exchange,
  action: Extract<Action, { kind: "turn" | "share" }>,
  askerId: string,
): Promise<void> {
  const { kind, call, position } = action;
  const command = await requireCommand(call.command);
  if (command.effect !== "look-up") throw unknownControl();
  if (command.private && (kind === "share" || !isOnPrivateMessage(exchange.interaction))) throw unknownControl();
  const delivery: Delivery =
    kind === "share" ? { place: "public", sharedBy: exchange.context.caller.userId } : here(exchange, askerId);
  await runCall(exchange, command, call.options, { ...delivery, position });
}

function entriesOf({ data }: Interaction): Entries {
  const inputs = data.components.flatMap(({ component, components = [] }) => component ?? components);
  return new Map(inputs.map(({ custom_id = "", value, values }) => [custom_id, values ?? [value ?? ""]]));
}

/** The modal has the custom id of the button that opened it. */
async function answerModal(exchange: Exchange, control: Form | Menu, askerId: string): Promise<void> {
  const { interaction, context, responder, record } = exchange;
  if (interaction.type === InteractionType.ModalSubmit) {
    const entered = enteredOptions(control, entriesOf(interaction));
    return runControl(exchange, control.call, entered, control.opens ?? "here", askerId);
  }
  const command = await requireCommand(control.call.command);
  record.command = command.name;
  holdToPace(exchange, 1);
  checkAccess(command, context);
  await responder.openModal(modalOf(control, command, interaction.data.custom_id));
}

/** A press, a choice from a menu, or a submitted modal. */
export async function answerControl(exchange: Exchange): Promise<void> {
  const { interaction, context, responder, shelf } = exchange;
  const { action, askerId } = unpackAction(interaction.data.custom_id, shelf);
  switch (action.kind) {
    case "run":
      return runControl(exchange, action.call, {}, action.opens, askerId);
    case "choose": {
      const chosen = interaction.data.values.map((value) => (action.values ? action.values[Number(value)] : value));
      return runControl(exchange, action.call, { [action.option]: chosen.join(",") }, action.opens, askerId);
    }
    case "modal":
      return answerModal(exchange, action.control, askerId);
    case "turn":
    case "share":
      return repeatLookUp(exchange, action, askerId);
    case "browse":
      holdToPace(exchange, 1);
      return show(exchange, action.view, here(exchange, askerId).place, { position: action.position });
    case "dismiss":
      if (askerId !== context.caller.userId) throw new Failure("forbidden", "Only whoever asked can dismiss a reply.");
      return responder.deleteMessage();
  }
}
