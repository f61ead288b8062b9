import { ChannelType, MessageFlags, PermissionFlagsBits } from "discord.js";
import { z } from "zod";
import type { Caller } from "../../commands/framework/command.js";
import type { Abilities } from "../render/message.js";

const DEFAULT_FILE_BYTES = 10 * 1024 * 1024;
const THREADS: readonly number[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

const digits = z.string().regex(/^\d+$/);
const user = z.object({ id: digits });

const option = z.object({
  name: z.string(),
  type: z.number(),
  value: z.union([z.string(), z.number(), z.boolean()]).optional(),
  focused: z.boolean().optional(),
});

const input = z.object({
  custom_id: z.string().optional(),
  value: z.string().nullish(),
  values: z.array(z.string()).nullish(),
});

/** The parts of Discord's interaction object that the bot reads. */
export const interactionSchema = z.object({
  id: z.string(),
  application_id: z.string(),
  token: z.string(),
  type: z.number(),
  guild_id: z.string().nullish(),
  channel_id: z.string().nullish(),
  channel: z.object({ id: z.string(), type: z.number().optional(), parent_id: z.string().nullish() }).nullish(),
  member: z.object({ user, roles: z.array(z.string()).default([]), permissions: digits.default("0") }).nullish(),
  user: user.nullish(),
  app_permissions: digits.nullish(),
  attachment_size_limit: z.number().nullish(),
  message: z.object({ id: z.string().optional(), flags: z.number().nullish() }).nullish(),
  data: z.object({
    name: z.string().default(""),
    options: z.array(option.extend({ options: z.array(option).optional() })).default([]),
    target_id: z.string().nullish(),
    resolved: z
      .object({
        attachments: z
          .record(z.string(), z.object({ filename: z.string(), size: z.number(), url: z.string() }))
          .optional(),
        messages: z.record(z.string(), z.object({ content: z.string().default("") })).optional(),
      })
      .nullish(),
    custom_id: z.string().default(""),
    values: z.array(z.string()).default([]),
    components: z.array(z.object({ component: input.optional(), components: z.array(input).optional() })).default([]),
  }),
});

export type Interaction = z.output<typeof interactionSchema>;

function grants(permissions: string, wanted: bigint): boolean {
  return (BigInt(permissions) & (wanted | PermissionFlagsBits.Administrator)) !== 0n;
}

/** From the interaction alone, so it is current, and right too in a server that has not added the bot. */
export function callerOf({ guild_id, channel_id, channel, member, user }: Interaction): Caller {
  const serverId = (member && guild_id) ?? null;
  return {
    userId: member?.user.id ?? user?.id ?? "0",
    serverId,
    channelId: channel?.id ?? channel_id ?? "",
    // An ordinary channel's parent is its category.
    parentChannelId: THREADS.includes(channel?.type ?? -1) ? (channel?.parent_id ?? null) : null,
    // Everyone has the @everyone role, whose id is the server's, but Discord does not list it.
    roleIds: member && serverId ? [...member.roles, serverId] : [],
    managesServer: Boolean(member && serverId && grants(member.permissions, PermissionFlagsBits.ManageGuild)),
    operator: false,
  };
}

export function abilitiesOf({ app_permissions, attachment_size_limit }: Interaction): Abilities {
  const may = (wanted: bigint): boolean => !app_permissions || grants(app_permissions, wanted);
  return {
    embeds: may(PermissionFlagsBits.EmbedLinks),
    fileBytes: may(PermissionFlagsBits.AttachFiles) ? attachment_size_limit || DEFAULT_FILE_BYTES : 0,
  };
}

export function isOnPrivateMessage({ message }: Interaction): boolean {
  return ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}
