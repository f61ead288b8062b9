import { setTimeout as sleep } from "node:timers/promises";
import { GatewayDispatchEvents, REST } from "discord.js";
import { type App, openApp } from "../commands/app.js";
import { allCommands } from "../commands/catalogue.js";
import { delayAfter } from "./gateway/back-off.js";
import { Connection } from "./gateway/connection.js";
import { Housekeeping } from "./housekeeping.js";
import { Answerer } from "./interactions/answerer.js";
import { describeError, type Log } from "./log.js";
import { type Definition, definitionsOf } from "./registration/definitions.js";
import { inviteLink, registerCommands } from "./registration/register.js";
import { choreFor } from "./server-events.js";
import type { Settings } from "./settings.js";
import { warmUp } from "./warm-up.js";

const STOP_PATIENCE_MS = 25_000;

export interface Surroundings {
  log: Log;
  /** For what the operator is meant to read: the invite link. */
  print(line: string): void;
  stop: AbortSignal;
}

function restFor({ apiUrl, token }: Settings): REST {
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    // Discord exempts answers to interactions from its global limit, but discord.js would queue edits behind it.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // Each deferred answer leaves a queue behind, by default for an hour.
    handlerSweepInterval: 10_000,
  }).setToken(token);
}

/** The commands that Discord already has go on working meanwhile, so a failure here stops nothing. */
async function keepRegistering(
  rest: REST,
  applicationId: string,
  definitions: Definition[],
  { log, stop }: Surroundings,
): Promise<void> {
  for (let failures = 1; !stop.aborted; failures++) {
    try {
      return await registerCommands(rest, applicationId, definitions, log);
    } catch (thrown) {
      log.error({ error: describeError(thrown) }, "Could not register the commands, and will try again");
      await sleep(delayAfter(failures + 2), undefined, { signal: stop, ref: false }).catch(() => undefined);
    }
  }
}

async function serveApp(app: App, settings: Settings, surroundings: Surroundings): Promise<void> {
  const { log, print, stop } = surroundings;
  const definitions = definitionsOf(await allCommands());
  await warmUp(app);
  const rest = restFor(settings);
  const housekeeping = new Housekeeping(app, log);
  const answerer = new Answerer(app, rest, settings, log);
  let introduced = false;
  const introduce = async (applicationId: string): Promise<void> => {
    introduced = true;
    // Commands are the whole application's, so of several hosts only one registers them.
    if (settings.shards?.ids.includes(0) ?? true) await keepRegistering(rest, applicationId, definitions, surroundings);
    print(`tablejudge is running. Add it to a server: ${inviteLink(applicationId)}`);
  };
  const connection = new Connection(settings, rest, log, (packet) => {
    const chore = choreFor(app, packet);
    if (chore) housekeeping.add(chore);
    if (packet.t === GatewayDispatchEvents.InteractionCreate) answerer.receive(packet.d);
    else if (packet.t === GatewayDispatchEvents.Ready && !introduced) void introduce(packet.d.application.id);
  });
  const watched = { connection, answerer, database: app.database };
  let closeHealth: (() => void) | undefined;
  try {
    if (settings.health) closeHealth = await (await import("./health.js")).serveHealth(settings.health, watched);
    await connection.run(stop);
  } finally {
    if (stop.aborted) log.info({ inFlight: answerer.busyWith }, "Stopping");
    const finished = answerer.finished().then(() => housekeeping.finish());
    await Promise.race([finished, sleep(STOP_PATIENCE_MS, undefined, { ref: false })]);
    if (answerer.busyWith) log.warn({ inFlight: answerer.busyWith }, "Stopped with answers unfinished");

    closeHealth?.();
    rest.clearHandlerSweeper();
    rest.clearHashSweeper();
  }
}

/** Runs the bot until `stop`, then finishes what is in flight. Throws a Failure if it cannot start or go on. */
export async function runBot(settings: Settings, surroundings: Surroundings): Promise<void> {
  const app = await openApp(settings.dataFolder);
  try {
    await serveApp(app, settings, surroundings);
  } finally {
    app.database.close();
  }
}
