import { setFlagsFromString } from "node:v8";
import { Failure } from "../base/failure.js";
import type { Environment } from "../base/settings.js";
import { createLog, describeError } from "./log.js";
import { readSettings } from "./settings.js";

const LAST_WORDS_MS = 1_000;

/** Runs the bot as this process's one job, until a signal or a refusal. Gives the exit status. */
export async function serve(environment: Environment): Promise<number> {
  // Where memory is plentiful, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const stopping = new AbortController();
  // Once only, so that a second signal ends the process at once.
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => stopping.abort());
  // A log on a full disk or a closed pipe is no reason to stop answering.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners("error").on("error", () => undefined);
  try {
    const settings = readSettings(environment);
    const log = createLog(settings, process.stderr);
    process.on("unhandledRejection", (thrown) =>
      log.error({ error: describeError(thrown) }, "A background task failed"),
    );
    const { runBot } = await import("./run.js");
    await runBot(settings, { log, print: (line) => process.stdout.write(`${line}\n`), stop: stopping.signal });
    return 0;
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    process.stderr.write(`${thrown.message}\n`);
    return 1;
  } finally {
    // A socket that never closes, or work that was given up on, must not keep the process alive.
    setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
  }
}
