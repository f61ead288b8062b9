import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { LRUCache } from "lru-cache";
import { Failure } from "../../base/failure.js";
import { packagePath } from "../../base/package-path.js";

const MOST_WAITING = 24;
const TIMEOUT_MS = 30_000;

/**
 * Loading fonts and encoding would hold up the thread that answers everyone, and the allocator keeps the pixel buffers
 * long after they are freed. A process that ends with its picture does neither.
 */
async function render(svg: string): Promise<Buffer> {
  const script = packagePath("dist/commands/technology/picture-process.js");
  const drawing = promisify(execFile)(process.execPath, [script], { encoding: "buffer", env: {}, timeout: TIMEOUT_MS });
  // If it dies before reading, its exit status says why.
  drawing.child.stdin?.on("error", () => {}).end(svg);
  return (await drawing).stdout;
}

const pictures = new LRUCache<string, Promise<Buffer>>({ max: 64 });
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** One picture is drawn at a time, so that a burst takes one core at most. */
export async function drawPng(svg: string): Promise<Buffer> {
  const known = pictures.get(svg);
  if (known) return known;
  if (waiting >= MOST_WAITING) {
    throw new Failure("busy", "Too many pictures are being drawn. Try again in a moment, or use /tech for a list.");
  }
  waiting++;
  const picture = queue.then(() => render(svg)).finally(() => waiting--);
  pictures.set(svg, picture);
  queue = picture.catch(() => pictures.delete(svg));
  return picture;
}
