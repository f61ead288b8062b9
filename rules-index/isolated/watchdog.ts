// A thread of the parsing process, which keeps watch however busy the parser is. V8's own limit covers only its heap,
// and what an archive or a PDF inflates to lies outside that.
import { writeSync } from "node:fs";
import { workerData } from "node:worker_threads";

const memoryBytes: number = workerData;
const parent = process.ppid;

setInterval(() => {
  const tooBig = process.memoryUsage.rss() > memoryBytes;
  if (tooBig) writeSync(2, "out of memory\n");
  if (tooBig || process.ppid !== parent) process.kill(process.pid, "SIGKILL");
}, 20);
