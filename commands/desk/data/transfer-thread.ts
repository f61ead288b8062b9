// The thread that off-thread.ts starts for each export and import.
import { parentPort, workerData } from "node:worker_threads";
import { Failure } from "../../../base/failure.js";
import { openDatabase } from "../../../storage/database.js";
import { storageFailure } from "../../../storage/faults.js";
import { exportFiles } from "./export-file.js";
import { importFile } from "./import-file.js";

/** Waiting for another writer holds nobody up here. */
const WRITE_PATIENCE_MS = 60_000;

const TRANSFERS = { export: exportFiles, import: importFile };

export type Transfers = typeof TRANSFERS;
export type Reply<Result> = { result: Result } | { code: string; message: string };

async function transfer(): Promise<unknown> {
  const { dataFolder, kind, serverId, input } = workerData;
  const database = openDatabase(dataFolder);
  try {
    database.connection.pragma(`busy_timeout = ${WRITE_PATIENCE_MS}`);
    return await TRANSFERS[kind as keyof Transfers](database, serverId, input);
  } finally {
    database.close();
  }
}

async function reply(): Promise<Reply<unknown>> {
  try {
    return { result: await transfer() };
  } catch (thrown) {
    const failure = thrown instanceof Failure ? thrown : storageFailure(thrown);
    if (failure) return { code: failure.code, message: failure.message };
    throw thrown;
  }
}

parentPort?.postMessage(await reply());
