import type { Discord } from "./discord.js";
import { snowflake } from "./ids.js";
import { ATTACH_FILES, EMBED_LINKS, type Result } from "./interaction.js";
import type { Reply } from "./reply.js";
import type { Json } from "./rules.js";

const MANAGE_SERVER = 1n << 5n;
const EVERYDAY = (1n << 10n) | (1n << 11n) | (1n << 31n);

export interface Channel {
  id: string;
  type: number;
  parent_id?: string;
  /** Absent in a direct message. */
  guild_id?: string;
  /** What Discord tells the bot that it may do here. By default, embed and attach. */
  botPermissions?: bigint;
  /** What it may really do, where that differs. */
  enforcedPermissions?: bigint;
  fileBytes?: number;
}

/** Change it at any time: each interaction carries what holds at that moment. */
export interface Standing {
  admin: boolean;
  roles: string[];
}

/** The value of a file option. `read` can hold the download back; `url` puts the file on another host. */
export interface Attached {
  name: string;
  bytes: Uint8Array | string;
  read?: () => Promise<unknown>;
  url?: string;
}

type Options = Record<string, string | number | boolean | Attached>;

export interface Modal {
  title: string;
  /** What each input holds, by its label. */
  fields: Record<string, string>;
  /** Values by option name or label; for a modal of menus, the labels to choose. Other inputs stay as they are. */
  submit(entered: Record<string, string> | string[]): Promise<Reply>;
}

function replyOf({ reply, modal }: Result): Reply {
  if (!reply) throw new Error(`Expected a message, but the bot opened the modal "${modal?.title}"`);
  return reply;
}

/** A person in one channel, who can do what Discord's client would let them. */
export class Member {
  /** How the last interaction was answered. */
  last?: Result;

  constructor(
    private readonly discord: Discord,
    readonly channel: Channel,
    readonly standing: Standing = { admin: false, roles: [] },
    readonly id = snowflake(),
  ) {}

  /** The same person in another channel. */
  in(channel: Channel): Member {
    return new Member(this.discord, channel, this.standing, this.id);
  }

  /** Runs a registered slash command: `run("ruling add", { question, answer })`. */
  async run(command: string, options: Options = {}): Promise<Reply> {
    return replyOf(await this.interact(2, this.commandData(command, options)));
  }

  async suggest(
    command: string,
    option: string,
    typed: string,
    others: Options = {},
  ): Promise<{ name: string; value: string }[]> {
    return (await this.interact(4, this.commandData(command, { ...others, [option]: typed }, option))).choices ?? [];
  }

  /** Uses the context menu of a message that says `content`. */
  async askAbout(content: string): Promise<Reply> {
    const { id, name } = this.discord.commands.find(({ type }) => type === 3);
    const message = { id: snowflake(), channel_id: this.channel.id, content, author: this.user };
    const resolved = { messages: { [message.id]: message } };
    return replyOf(await this.interact(2, { id, name, type: 3, target_id: message.id, resolved }));
  }

  /** Gives the same Reply if the bot changed the message, and another if it posted one. */
  async press(reply: Reply, label: string): Promise<Reply> {
    return replyOf(await this.pressButton(reply, label));
  }

  /** Chooses by label, or by value, from whichever menu offers the first. */
  async choose(reply: Reply, ...labels: string[]): Promise<Reply> {
    const offered = (menu: Json, wanted?: string): Json =>
      menu.options?.find(({ label, value }: Json) => label === wanted || value === wanted);
    const menu = reply.components.find((component) => offered(component, labels[0]));
    if (!menu) throw new Error(`No choice "${labels[0]}" among: ${reply.choices.join(" | ")}`);
    if (labels.length > menu.max_values) throw new Error(`That menu takes ${menu.max_values}`);
    const values = labels.map((label) => offered(menu, label).value);
    return replyOf(await this.interact(3, { custom_id: menu.custom_id, component_type: 3, values }, reply));
  }

  /** Presses a button that opens a modal. To see a refusal instead, use `press`. */
  async open(reply: Reply, label: string): Promise<Modal> {
    const { modal, reply: refusal } = await this.pressButton(reply, label);
    if (!modal) throw new Error(`Expected a modal, but the bot said: ${refusal?.text}`);
    const filled = ({ label, component: { type, custom_id, ...input } }: Json, entered: Json): Json => {
      if (type === 3) {
        const chosen = input.options.filter((option: Json) => entered.includes(option.label));
        return { type, custom_id, values: chosen.map((option: Json) => option.value) };
      }
      const value = entered[custom_id] ?? entered[label] ?? input.value ?? "";
      if (input.required && !value) throw new Error(`The input "${label}" is required`);
      return { type, custom_id, value };
    };
    return {
      title: modal.title,
      fields: Object.fromEntries(modal.components.map(({ label, component }: Json) => [label, component.value ?? ""])),
      submit: async (entered) => {
        const components = modal.components.map((input: Json) => ({ type: 18, component: filled(input, entered) }));
        return replyOf(await this.interact(5, { custom_id: modal.custom_id, components }, reply));
      },
    };
  }

  /** The text of every page, by pressing Next until there is none. */
  async readAll(reply: Reply): Promise<string> {
    const pages = [reply.text];
    for (let page = reply; page.buttons.includes("Next"); pages.push(page.text)) page = await this.press(page, "Next");
    return pages.join("\n");
  }

  /** Sends any data at all, for what the client would not offer. */
  async interact(type: number, data: Json, source?: Reply): Promise<Result> {
    if (source?.private && source.userId !== this.id) throw new Error("That message is someone else's private one");
    const { botPermissions = EMBED_LINKS | ATTACH_FILES, enforcedPermissions, fileBytes, ...channel } = this.channel;
    const { guild_id } = channel;
    const permissions = String(EVERYDAY | (this.standing.admin ? MANAGE_SERVER : 0n));
    const added = guild_id !== undefined && this.discord.gateway.servers.has(guild_id);
    const fields = {
      type,
      data,
      guild_id,
      channel,
      channel_id: channel.id,
      ...(guild_id ? { member: { user: this.user, roles: this.standing.roles, permissions } } : { user: this.user }),
      app_permissions: String(botPermissions),
      attachment_size_limit: fileBytes ?? 10 * 1024 * 1024,
      authorizing_integration_owners: added ? { 0: guild_id } : { 1: this.id },
      context: guild_id ? 0 : 1,
      entitlements: [],
      locale: "en-GB",
      message: source && { ...source.body, id: source.id, channel_id: channel.id, flags: source.private ? 64 : 0 },
    };
    this.last = await this.discord.interact(fields, source, enforcedPermissions);
    return this.last;
  }

  private get user(): Json {
    return { id: this.id, username: `member${this.id.slice(-4)}`, discriminator: "0" };
  }

  private pressButton(reply: Reply, label: string): Promise<Result> {
    const button = reply.components.find((component) => component.label === label);
    if (!button) throw new Error(`No button "${label}" among: ${reply.buttons.join(" | ")}\n${reply.text}`);
    return this.interact(3, { custom_id: button.custom_id, component_type: 2 }, reply);
  }

  private attachment({ name, bytes, read, url }: Attached): Json {
    const data = Buffer.from(bytes);
    const hosted = url ?? this.discord.host(name, () => Promise.resolve(read?.()).then(() => data));
    return { id: snowflake(), filename: name, size: data.length, url: hosted, proxy_url: hosted };
  }

  private commandData(command: string, given: Options, focused?: string): Json {
    const [name, subName] = command.split(" ");
    const top = this.discord.commands.find((known) => known.type === 1 && known.name === name);
    const declared = subName ? top?.options?.find((option: Json) => option.name === subName) : top;
    if (!declared || declared.options?.[0]?.type === 1) throw new Error(`/${command} is not registered`);
    const missing = declared.options?.find((option: Json) => option.required && !(option.name in given));
    if (missing && !focused) throw new Error(`/${command} needs ${missing.name}`);
    const attachments: Json = {};
    const options = Object.entries(given).map(([option, value]) => {
      const { type, autocomplete } = declared.options?.find((known: Json) => known.name === option) ?? {};
      if (!type) throw new Error(`/${command} has no option ${option}`);
      if (option === focused && !autocomplete) throw new Error(`${option} of /${command} does not autocomplete`);
      if (typeof value !== "object") return { name: option, type, value, focused: option === focused || undefined };
      const attachment = this.attachment(value);
      attachments[attachment.id] = attachment;
      return { name: option, type, value: attachment.id };
    });
    const nested = subName ? [{ type: 1, name: subName, options }] : options;
    return { id: top.id, type: 1, name, options: nested, resolved: { attachments } };
  }
}
