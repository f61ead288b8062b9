import type { z } from "zod";
import type { App } from "../app.js";
import type { View } from "./view.js";

/** Who is asking and where, as the transport vouches for it at this moment. */
export interface Caller {
  userId: string;
  /** Null in a direct message. */
  serverId: string | null;
  channelId: string;
  /** The channel that a thread is in. */
  parentChannelId: string | null;
  roleIds: string[];
  managesServer: boolean;
  /** At the terminal of the machine that stores the data. */
  operator: boolean;
}

/** Made for one call, and never used for another. */
export interface Context {
  app: App;
  caller: Caller;
  /** Shows how far slow work has come, where the transport can. */
  progress?(task: string, done: number, total: number): void;
}

export interface Answer {
  /** What `--json` and `batch` print beside `ok`. */
  result: Record<string, unknown>;
  view: View;
  /** Records that a terminal call prints as JSON Lines, in place of both. */
  lines?: readonly unknown[];
  /** Set where the answer is that nothing was found, which scripts see as a failure. */
  error?: { code: string; message: string };
  /** An empty result that is no error, such as a search without hits. It exits with status 1. */
  empty?: boolean;
  /** Told where the reply was posted, by a transport that can change it later. */
  onPosted?(address: string): void;
  /** An address that `onPosted` was once given. The message there is to show this answer too. */
  redraws?: string;
}

export interface Suggestion {
  label: string;
  value: string;
}

/** `options` holds what has been typed so far for the other options, unchecked. */
export type Suggest = (
  typed: string,
  context: Context,
  options: Record<string, unknown>,
) => Suggestion[] | Promise<Suggestion[]>;

/** `member` is anyone inside a server; `admin` has Manage Server; `operator` is at the terminal. */
export type Access = "anyone" | "member" | "judge" | "admin" | "operator";

interface CommandDefinition<Input extends z.ZodObject> {
  /** One word, or a group's and its own: "ruling add". */
  name: string;
  /** At most 100 characters. */
  summary: string;
  /** Console lines that work on a fresh install; a test runs them. Those that name a game's things are in its `game.json`. */
  examples?: string[];
  /** Each option's `.describe()` is its help. The first takes the bare words of a terminal call. */
  input: Input;
  access: Access;
  /** A look-up changes nothing, so it can be run again to turn a page or to be shared. */
  effect: "look-up" | "change";
  /** Its answer rests on nothing but its options, the game's book and what the server has recorded, so it can be remembered. */
  repeatable?: boolean;
  /** Only its asker ever sees the reply. */
  private?: boolean;
  /** May take longer than a transport waits for a first answer. */
  slow?: boolean;
  /** Reached only through a control of another reply, so it is in no list of commands. */
  unlisted?: boolean;
  suggest?: { [Option in keyof z.input<Input>]?: Suggest };
  /** Throws a `Failure` for what the user can mend. */
  run(input: z.output<Input>, context: Context): Answer | Promise<Answer>;
}

export type Command = CommandDefinition<z.ZodObject>;

export function defineCommand<Input extends z.ZodObject>(command: CommandDefinition<Input>): Command {
  return command as Command;
}
