import { snowflake } from "./ids.js";
import type { Json } from "./rules.js";

export interface SentFile {
  name: string;
  bytes: Buffer;
}

/** What a reader sees of some markdown. A mark that is not escaped disappears, and a mention reads as @id or #id. */
export function shown(markdown: string): string {
  const inline =
    /\\([^\w\s]|_)|`([^`]+)`|(https?:\/\/[^\s<]+)|<(?:@&?|(#))(\d+)>|<t:(\d+):\w>|\[([^\]]*)\]\([^)]*\)|[*_~|`\u200b]/g;
  return markdown
    .replace(/^(?:> |-# |#{1,3} )?\u2003*(?: *(?:[-*]|\d+\.) )?/gm, "")
    .replace(inline, (_, literal, code, link, hash, id, seconds, label) => {
      if (id) return `${hash ?? "@"}${id}`;
      return seconds ? new Date(seconds * 1000).toISOString().slice(0, 10) : (literal ?? code ?? link ?? label ?? "");
    });
}

/** A message of the bot's. Like the one on screen, it changes when the bot edits it. */
export class Reply {
  readonly id = snowflake();
  /** As last sent. */
  body: Json = {};
  files: SentFile[] = [];
  deleted = false;
  /** The ids that were notified when it was posted, with "everyone" for @everyone and @here. */
  readonly pings: string[];
  readonly private: boolean;

  constructor(
    /** Whose interaction made it. */
    readonly userId: string,
    body: Json,
    files: SentFile[],
  ) {
    this.private = Boolean(body.flags & 64);
    this.edit(body, files);
    const { parse = [], roles = [], users = [] } = body.allowed_mentions ?? { parse: ["users"] };
    this.pings = [...(body.content ?? "").matchAll(/<@(&?)(\d+)>|@everyone|@here/g)].flatMap(([, role, id]) => {
      if (!id) return parse.includes("everyone") ? "everyone" : [];
      return parse.includes(role ? "roles" : "users") || (role ? roles : users).includes(id) ? id : [];
    });
  }

  edit(body: Json, files: SentFile[]): void {
    this.body = { ...this.body, ...body };
    this.files = body.attachments ? files : [...this.files, ...files];
  }

  get title(): string {
    return shown(this.body.embeds?.[0]?.title ?? "");
  }

  /** Between the title and the footer. */
  get description(): string {
    return shown(this.body.embeds?.[0]?.description ?? "");
  }

  get footer(): string {
    return this.body.embeds?.[0]?.footer?.text ?? "";
  }

  /** Everything that can be read in it, without markdown. */
  get text(): string {
    return [shown(this.body.content ?? ""), this.title, this.description, this.footer].filter(Boolean).join("\n");
  }

  get components(): Json[] {
    return (this.body.components ?? []).flatMap((row: Json) => row.components);
  }

  /** The buttons' labels. */
  get buttons(): string[] {
    return this.components.flatMap((component) => (component.type === 2 ? component.label : []));
  }

  /** The labels of every menu's choices. */
  get choices(): string[] {
    return this.components.flatMap((component) => component.options ?? []).map((option) => option.label);
  }
}
