import { writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Failure, messageOf } from "../base/failure.js";
import type { App } from "../commands/app.js";
import { dispatch, failureOutcome, type Outcome, requireCommand } from "../commands/dispatch.js";
import { LOCAL_CALLER } from "./local-caller.js";
import { progressLine } from "./progress.js";
import { withUploads } from "./uploads.js";

/** The name of the option that says where a reply's file goes. It belongs to the terminal, not to any command. */
export const OUTPUT_OPTION = "output";

function saveFiles(outcome: Outcome, output: unknown): Outcome {
  const { files = [] } = outcome.view;
  const paths = files.map(({ name, bytes }, i) => {
    const path = resolve(typeof output === "string" && i === 0 ? output : basename(name));
    try {
      writeFileSync(path, bytes);
    } catch (error) {
      throw new Failure(
        "write-failed",
        `Cannot write ${path} (${messageOf(error)}). Name another place with --output.`,
      );
    }
    return path;
  });
  if (!paths.length) return outcome;
  const saved = paths.map((path) => ({ kind: "text" as const, spans: [`Saved ${path}`] }));
  return {
    ...outcome,
    result: { ...outcome.result, files: paths },
    view: { ...outcome.view, body: [...outcome.view.body, ...saved] },
  };
}

/** Runs a command as the terminal's user, reading and writing the files that it takes and gives. It never throws. */
export async function runCall(
  app: App,
  name: string,
  { [OUTPUT_OPTION]: output, ...options }: Record<string, unknown>,
): Promise<Outcome> {
  const progress = progressLine(process.stderr);
  let outcome: Outcome;
  try {
    const given = withUploads(await requireCommand(name), options);
    outcome = saveFiles(await dispatch(name, given, { app, caller: LOCAL_CALLER, progress: progress.show }), output);
  } catch (thrown) {
    outcome = failureOutcome(thrown);
  }
  progress.clear();
  return logged(outcome);
}

/** A fault of ours goes to standard error with its stack. One of the disk's has its advice already. */
export function logged(outcome: Outcome): Outcome {
  if (outcome.error?.code === "internal") console.error(outcome.fault);
  return outcome;
}

export function resultJson({ error, result }: Outcome): string {
  return JSON.stringify({ ok: !error, error, ...result });
}

export function exitStatus({ error, empty }: Outcome): number {
  if (error?.code === "usage") return 2;
  return error || empty ? 1 : 0;
}
