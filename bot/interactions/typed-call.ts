import { ApplicationCommandOptionType } from "discord.js";
import { Failure } from "../../base/failure.js";
import { download } from "../../commands/download.js";
import type { Upload } from "../../commands/framework/options.js";
import type { Interaction } from "./interaction.js";

const DISCORD_FILE_ORIGINS = ["https://cdn.discordapp.com", "https://media.discordapp.net"];

export interface TypedCall {
  command: string;
  options: Record<string, unknown>;
  /** The option being completed. */
  focused?: string;
}

export function isAttachmentHost(url: URL, apiUrl: string | undefined): boolean {
  return DISCORD_FILE_ORIGINS.includes(url.origin) || (apiUrl !== undefined && url.origin === new URL(apiUrl).origin);
}

function uploadOf({ data }: Interaction, id: string, apiUrl: string | undefined): Upload | undefined {
  const attachment = data.resolved?.attachments?.[id];
  if (!attachment) return undefined;
  const { filename: name, size, url } = attachment;
  const allow = (address: URL): boolean => isAttachmentHost(address, apiUrl);
  return { name, size, read: async (maxBytes) => (await download(url, { allow, maxBytes })).bytes };
}

function messageQuestion({ data }: Interaction, messageId: string): TypedCall {
  const text = data.resolved?.messages?.[messageId]?.content ?? "";
  const question = text.replace(/<(?:@[!&]?|#|a?:\w+:)\d+>[,:]?/g, "").trim();
  if (!question) throw new Failure("usage", "That message has no text to ask about. Type the question with /ask.");
  return { command: "ask", options: { question } };
}

/** What a slash command, its autocomplete or the message menu asks for. */
export function typedCall(interaction: Interaction, apiUrl: string | undefined): TypedCall {
  const { data } = interaction;
  if (data.target_id) return messageQuestion(interaction, data.target_id);
  const subcommand = data.options.find(({ type }) => type === ApplicationCommandOptionType.Subcommand);
  const given = subcommand ? (subcommand.options ?? []) : data.options;
  const entries = given.map(({ name, type, value }) => [
    name,
    type === ApplicationCommandOptionType.Attachment ? uploadOf(interaction, String(value), apiUrl) : value,
  ]);
  return {
    command: subcommand ? `${data.name} ${subcommand.name}` : data.name,
    options: Object.fromEntries(entries),
    focused: given.find((option) => option.focused)?.name,
  };
}
