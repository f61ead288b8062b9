// The process that parse-isolated.ts starts for each upload.
import { Worker } from "node:worker_threads";
import { Failure } from "../../base/failure.js";
import { checkCount, LIMITS } from "../limits.js";
import { parseDocument } from "../parse.js";
import { documentsOfFile } from "../sources/gather.js";
import type { Job, ParsedUpload, Reply } from "./messages.js";

function reply(message: Reply): void {
  process.send?.(message);
}

async function parseUpload({ file, prefix }: Job): Promise<ParsedUpload> {
  const { documents, skipped } = documentsOfFile(file);
  checkCount(file.name, documents.length, LIMITS.uploadDocuments, "rulebooks");
  const onProgress = (done: number, total: number): void => reply({ kind: "progress", done, total });
  const upload: ParsedUpload = { documents: [], skipped };
  let sections = 0;
  for (const source of documents) {
    const parsed = await parseDocument(source, { prefix, onProgress }).catch((error: unknown) => {
      if (!(error instanceof Failure) || documents.length === 1 || error.message.startsWith(source.name)) throw error;
      throw new Failure(error.code, `${source.name}: ${error.message}`);
    });
    sections += parsed.sections.length;
    checkCount(file.name, sections, LIMITS.sections, "sections");
    upload.documents.push({ source, parsed });
  }
  return upload;
}

process.on("message", async (job: Job) => {
  new Worker(new URL("watchdog.js", import.meta.url), { workerData: job.memoryBytes }).unref();
  try {
    reply({ kind: "parsed", upload: await parseUpload(job) });
  } catch (error) {
    if (error instanceof Failure) reply({ kind: "failure", code: error.code, message: error.message });
    else reply({ kind: "fault", stack: (error instanceof Error && error.stack) || String(error) });
  }
});
