import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "../../base/settings.js";
import { type Bot, botAsChild, botInProcess } from "./bots.js";
import { Discord } from "./discord.js";
import type { Member } from "./member.js";
import { directMessage, Server, type ServerOptions } from "./server.js";

export interface BotOptions {
  /** Runs `tablejudge serve` as a process of its own, which is slower to start but can be killed. */
  child?: boolean;
  environment?: Environment;
}

/**
 * A stand-in Discord, a temporary data folder, and the real bot between them.
 *
 *     const stage = await Stage.open();
 *     const player = stage.server().member();
 *     const reply = await player.run("rule", { ref: "90" });
 *     await player.press(reply, "Next");
 *     await stage.close();
 */
export class Stage {
  readonly dataFolder = mkdtempSync(join(tmpdir(), "tablejudge-"));
  private readonly bots: Bot[] = [];

  private constructor(readonly discord: Discord) {}

  /** With no bot yet. */
  static async empty(): Promise<Stage> {
    return new Stage(await Discord.start());
  }

  static async open(options: BotOptions = {}): Promise<Stage> {
    const stage = await Stage.empty();
    await stage.launch(options).ready;
    return stage;
  }

  get environment(): Environment {
    return { ...this.discord.environment, TABLEJUDGE_DATA: this.dataFolder };
  }

  /** The one started last. */
  get bot(): Bot {
    const bot = this.bots.at(-1);
    if (!bot) throw new Error("No bot has been started");
    return bot;
  }

  launch({ child, environment }: BotOptions = {}): Bot {
    this.bots.push((child ? botAsChild : botInProcess)({ ...this.environment, ...environment }));
    return this.bot;
  }

  /** Stops the bot, unless it has ended, and starts another on the same data. */
  async restart(options: BotOptions = {}): Promise<void> {
    await this.bot.stop();
    await this.launch(options).ready;
  }

  server(options?: ServerOptions): Server {
    return new Server(this.discord, options);
  }

  directMessage(): Member {
    return directMessage(this.discord);
  }

  async close(): Promise<void> {
    await Promise.allSettled(this.bots.map((bot) => bot.stop()));
    await this.discord.close();
    rmSync(this.dataFolder, { recursive: true, force: true });
  }
}
