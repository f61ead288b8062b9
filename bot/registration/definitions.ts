import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import { addToGroup } from "../../base/grouped.js";
import { shortened } from "../../base/phrasing.js";
import { GROUP_SUMMARIES } from "../../commands/catalogue.js";
import type { Command } from "../../commands/framework/command.js";
import { type Option, optionsOf } from "../../commands/framework/options.js";
import { MENU_CHOICES } from "../render/controls.js";

export type Definition = RESTPostAPIApplicationCommandsJSONBody;

const MESSAGE_MENU_NAME = "Ask tablejudge";
const STRING_LENGTH = 6_000;

const PICKED_TYPES = {
  flag: ApplicationCommandOptionType.Boolean,
  file: ApplicationCommandOptionType.Attachment,
  role: ApplicationCommandOptionType.Role,
  user: ApplicationCommandOptionType.User,
} as const;

const PRIVATE_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.Boolean,
  name: "private",
  description: "Show the answer only to you, with a button to share it",
};

export function takesPrivateOption(command: Command): boolean {
  return command.effect === "look-up" && !command.private && !("private" in command.input.shape);
}

function optionDefinition(option: Option, command: Command): APIApplicationCommandBasicOption {
  const { name, type, required, choices, minimum, maximum, maxLength } = option;
  const base = { name, description: shortened(option.description || name, 100), required };
  const suggested = command.suggest?.[name] !== undefined;
  if (type === "integer") {
    const bounds = { min_value: minimum, max_value: maximum };
    return { ...base, ...bounds, type: ApplicationCommandOptionType.Integer, autocomplete: suggested };
  }
  if (type !== "text" && type !== "list") return { ...base, type: PICKED_TYPES[type] };
  const text = { ...base, type: ApplicationCommandOptionType.String } as const;
  if (choices && choices.length <= MENU_CHOICES && !suggested) {
    return { ...text, choices: choices.map((choice) => ({ name: choice, value: choice })) };
  }
  const most = maxLength === undefined ? undefined : Math.min(maxLength, STRING_LENGTH);
  return { ...text, max_length: most, autocomplete: suggested || choices !== undefined };
}

function optionDefinitions(command: Command): APIApplicationCommandBasicOption[] {
  const options = optionsOf(command)
    .filter((option) => !option.internal)
    .sort((a, b) => Number(b.required) - Number(a.required))
    .map((option) => optionDefinition(option, command));
  return takesPrivateOption(command) ? [...options, PRIVATE_OPTION] : options;
}

/** Discord sets these for a whole command, so a group gets the widest that any of its members needs. */
function availability(
  commands: Command[],
): Pick<Definition, "contexts" | "integration_types" | "default_member_permissions"> {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const forAdmins = commands.every(({ access }) => access === "admin");
  return {
    contexts: commands.some(({ access }) => access === "anyone") ? [Guild, BotDM, PrivateChannel] : [Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall],
    default_member_permissions: forAdmins ? String(PermissionFlagsBits.ManageGuild) : undefined,
  };
}

function slashDefinition(name: string, members: Command[]): Definition {
  const bare = members.find((command) => command.name === name);
  if (bare && members.length > 1) throw new Error(`Discord cannot run /${name} bare, as it has subcommands.`);
  const subcommands = members.map((command) => ({
    type: ApplicationCommandOptionType.Subcommand as const,
    name: command.name.slice(name.length + 1),
    description: shortened(command.summary, 100),
    options: optionDefinitions(command),
  }));
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description: shortened(bare?.summary ?? GROUP_SUMMARIES[name] ?? name, 100),
    options: bare ? optionDefinitions(bare) : subcommands,
    ...availability(members),
  };
}

/** What Discord is told of the commands. */
export function definitionsOf(commands: Command[]): Definition[] {
  const groups = new Map<string, Command[]>();
  for (const command of commands.filter(({ unlisted, access }) => !unlisted && access !== "operator")) {
    const [name = ""] = command.name.split(" ");
    addToGroup(groups, name, command);
  }
  const definitions = [...groups].map(([name, members]) => slashDefinition(name, members));
  const ask = groups.get("ask");
  if (ask) definitions.push({ type: ApplicationCommandType.Message, name: MESSAGE_MENU_NAME, ...availability(ask) });
  return definitions;
}
