import { once } from "node:events";
import { createInterface } from "node:readline";
import { z } from "zod";
import { Failure } from "../base/failure.js";
import type { App } from "../commands/app.js";
import { failureOutcome, type Outcome } from "../commands/dispatch.js";
import { resultJson, runCall } from "./run-call.js";

const requestSchema = z.object({ command: z.string(), options: z.record(z.string(), z.unknown()).nullish() });

function answer(app: App, line: string): Outcome | Promise<Outcome> {
  let request: z.output<typeof requestSchema>;
  try {
    request = requestSchema.parse(JSON.parse(line));
  } catch {
    return failureOutcome(
      new Failure("usage", 'Each line must be JSON such as {"command": "rule", "options": {"ref": "90.12"}}.'),
    );
  }
  return runCall(app, request.command.replace(/^\//, ""), request.options ?? {});
}

/** One line of JSON out for each line in, in order. A bad line gets its failure, and the rest go on. */
export async function runBatch(app: App): Promise<number> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
    if (!line.trim()) continue;
    if (!process.stdout.write(`${resultJson(await answer(app, line.trim()))}\n`)) await once(process.stdout, "drain");
  }
  return 0;
}
