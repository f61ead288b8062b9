import { createRequire } from "node:module";
import { promisify } from "node:util";
import { crc32, deflate } from "node:zlib";
import { renderAsync } from "@resvg/resvg-js";
import { LRUCache } from "lru-cache";
import { Failure } from "../../base/failure.js";

const MOST_WAITING = 24;
const FONT_FILES = ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"].map((file) =>
  createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${file}`),
);
const PNG_SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const EIGHT_BIT_RGBA = [8, 6, 0, 0, 0];

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** resvg's own encoder would compress on the thread that answers everyone; zlib's does not. */
async function encodePng(width: number, height: number, pixels: Buffer): Promise<Buffer> {
  const stride = width * 4;
  // Each row starts with a byte for its filter, and 0 is none.
  const rows = Buffer.alloc((stride + 1) * height);
  for (let y = 0; y < height; y++) pixels.copy(rows, y * (stride + 1) + 1, y * stride, (y + 1) * stride);
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), Buffer.from(EIGHT_BIT_RGBA)])),
    chunk("IDAT", await promisify(deflate)(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

async function render(svg: string): Promise<Buffer> {
  const { width, height, pixels } = await renderAsync(svg, { font: { fontFiles: FONT_FILES, loadSystemFonts: false } });
  return encodePng(width, height, pixels);
}

const pictures = new LRUCache<string, Promise<Buffer>>({ max: 64 });
let queue: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Draws an opaque SVG off the main thread, one at a time, so that a burst leaves the other worker threads free. */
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
