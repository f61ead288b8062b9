import { ApplicationIntegrationType, DiscordAPIError, PermissionFlagsBits, type REST, Routes } from "discord.js";
import type { Log } from "../log.js";
import type { Definition } from "./definitions.js";

/** Discord adds ids and defaults to what it is given, so only the fields that we set are compared. */
const COMPARED = [
  ...["type", "name", "description", "options", "contexts", "integration_types", "default_member_permissions"],
  ...["required", "autocomplete", "choices", "value", "min_value", "max_value", "max_length"],
];

function fingerprint(definitions: unknown): string {
  const isDefault = (value: unknown): boolean =>
    value === null || value === false || value === "" || (Array.isArray(value) && value.length === 0);
  const printed = (Array.isArray(definitions) ? definitions : []).map((definition) => {
    const known = JSON.parse(JSON.stringify(definition, COMPARED));
    return JSON.stringify(known, (_, value) => (isDefault(value) ? undefined : value));
  });
  return printed.sort().join("\n");
}

/** Compares with what Discord has, rather than with a note of our own, which a restored backup would make untrue. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: Definition[],
  log: Log,
): Promise<void> {
  const route = Routes.applicationCommands(applicationId);
  const registered = fingerprint(await rest.get(route).catch(() => undefined));
  const put = async (body: Definition[]): Promise<void> => {
    if (fingerprint(body) === registered) return;
    await rest.put(route, { body });
    log.info({ commands: body.length }, "Registered the commands");
  };
  try {
    await put(definitions);
  } catch (thrown) {
    if (!(thrown instanceof DiscordAPIError) || thrown.status !== 400) throw thrown;
    await put(
      definitions.map((command) => ({ ...command, integration_types: [ApplicationIntegrationType.GuildInstall] })),
    );
    log.warn("The commands work in servers only. To let people install them, turn on User Install for the application");
  }
}

export function inviteLink(applicationId: string): string {
  const { EmbedLinks, AttachFiles } = PermissionFlagsBits;
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${EmbedLinks | AttachFiles}`;
}
