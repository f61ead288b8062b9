import { fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import { Failure } from "../../base/failure.js";
import { packagePath } from "../../base/package-path.js";
import type { ParseOptions, SourceFile } from "../document.js";
import { checkSize, formatBytes, LIMITS } from "../limits.js";
import type { Job, ParsedUpload, Reply } from "./messages.js";

export interface IsolationOptions extends ParseOptions {
  /** Counted from when the upload's turn comes. */
  timeoutMs?: number;
  memoryBytes?: number;
}

/** The share of the memory limit that is V8's heap. Knowing its limit, V8 collects garbage before it gets there. */
const HEAP_SHARE = 0.7;

let queue: Promise<unknown> = Promise.resolve();
let queued = 0;

/**
 * Unpacks and parses an upload in a process of its own, so that the bot keeps answering and outlives whatever the file
 * does. Uploads take turns: together they never use more than one core and one allowance of memory.
 */
export async function parseUploadIsolated(file: SourceFile, options: IsolationOptions = {}): Promise<ParsedUpload> {
  checkSize(file.name, file.bytes.length, LIMITS.uploadBytes);
  if (queued > LIMITS.uploadsWaiting) {
    throw new Failure("busy", "Too many rulebooks are waiting to be read. Try again in a few minutes.");
  }
  queued++;
  const result = queue.then(() => parseInProcess(file, options)).finally(() => queued--);
  queue = result.then(
    () => undefined,
    () => undefined,
  );
  return result;
}

function parseInProcess(file: SourceFile, options: IsolationOptions): Promise<ParsedUpload> {
  const { prefix, onProgress, timeoutMs = LIMITS.uploadMs, memoryBytes = LIMITS.uploadMemoryBytes } = options;
  const child = fork(packagePath("dist/rules-index/isolated/parser-process.js"), {
    execArgv: [`--max-old-space-size=${Math.ceil((HEAP_SHARE * memoryBytes) / 2 ** 20)}`],
    env: {}, // The parser has no use for the bot's token.
    serialization: "advanced",
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  lowerPriority(child.pid);

  return new Promise((resolve, reject) => {
    let outcome: ParsedUpload | Error | undefined;
    let complaints = "";
    const end = (result: ParsedUpload | Error): void => {
      outcome ??= result;
      child.kill("SIGKILL");
    };
    const advice = "Split it, or leave out what is not rules.";
    const timer = setTimeout(
      () => end(new Failure("too-slow", `Reading ${file.name} took more than ${timeoutMs / 1000} seconds. ${advice}`)),
      timeoutMs,
    );

    child.stderr?.on("data", (chunk: Buffer) => {
      complaints = (complaints + chunk).slice(-16_000);
    });
    child.on("message", (reply: Reply) => {
      if (reply.kind === "progress") onProgress?.(reply.done, reply.total);
      else if (reply.kind === "parsed") end(reply.upload);
      else end(reply.kind === "failure" ? new Failure(reply.code, reply.message) : new Error(reply.stack));
    });
    child.on("error", end);
    child.on("close", (status, signal) => {
      clearTimeout(timer);
      // A SIGKILL that is neither ours nor the watchdog's is the system's, when it runs out of memory.
      outcome ??=
        signal === "SIGKILL" || /out of memory/i.test(complaints)
          ? new Failure(
              "too-large",
              `Reading ${file.name} needs more than ${formatBytes(memoryBytes)} of memory. ${advice}`,
            )
          : new Error(`The parser ended with ${signal ?? status}: ${complaints}`);
      if (outcome instanceof Error) reject(outcome);
      else resolve(outcome);
    });
    // If the process is gone before it has the job, its exit says why.
    child.send({ file, prefix, memoryBytes } satisfies Job, () => {});
  });
}

function lowerPriority(pid: number | undefined): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Some containers forbid it, and the parser then runs at the bot's own priority.
  }
}
