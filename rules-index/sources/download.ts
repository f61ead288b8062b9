import { Failure, messageOf } from "../../base/failure.js";
import type { SourceFile } from "../document.js";
import { checkSize, formatBytes, LIMITS, tooLarge } from "../limits.js";

export interface DownloadOptions {
  /** Asked before every request, redirects included. */
  allow?: (url: URL) => boolean;
  maxBytes?: number;
  /** For the whole download, body and redirects included. */
  timeoutMs?: number;
}

export interface Download extends SourceFile {
  /** Where the redirects ended. */
  url: URL;
}

const EXTENSIONS: Record<string, string> = { "text/html": ".html", "text/markdown": ".md", "text/plain": ".txt" };

/** Fetches one file into memory. Whatever goes wrong is a Failure. */
export async function download(address: string, options: DownloadOptions = {}): Promise<Download> {
  const { allow = () => true, maxBytes = LIMITS.fileBytes, timeoutMs = LIMITS.downloadMs } = options;
  if (!URL.canParse(address)) throw new Failure("download-refused", `${address} is not a web address.`);
  const asked = new URL(address);
  const finished = new AbortController();
  const timer = setTimeout(() => finished.abort(), timeoutMs);
  try {
    let url = asked;
    for (let redirects = 0; redirects <= LIMITS.redirects; redirects++) {
      if (!/^https?:$/.test(url.protocol) || url.username || url.password || !allow(url)) {
        throw new Failure("download-refused", `Downloading from ${shown(url)} is not allowed.`);
      }
      const response = await fetch(url, { redirect: "manual", signal: finished.signal });
      const location = response.headers.get("location");
      if (response.ok) return { name: nameOf(response, asked), bytes: await bodyOf(response, url, maxBytes), url };
      if (!location || response.status >= 400) throw failed(url, `the server answered ${response.status}`);
      url = new URL(location, url);
    }
    throw failed(asked, `it redirects more than ${LIMITS.redirects} times`);
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (finished.signal.aborted) throw failed(asked, `it took more than ${timeoutMs / 1000} seconds`);
    // fetch says only "fetch failed", and keeps the reason in the cause.
    throw failed(asked, messageOf(error instanceof Error && error.cause ? error.cause : error) || "no connection");
  } finally {
    clearTimeout(timer);
    finished.abort(); // Closes the connections whose bodies were not read.
  }
}

async function bodyOf(response: Response, url: URL, maxBytes: number): Promise<Uint8Array> {
  checkSize(shown(url), Number(response.headers.get("content-length")), maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(shown(url), formatBytes(maxBytes));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function nameOf(response: Response, asked: URL): string {
  const offered = /filename\*?=(?:utf-8'')?"?([^";]+)/i.exec(response.headers.get("content-disposition") ?? "")?.[1];
  const last = decoded(offered ?? asked.pathname)
    .split(/[/\\]/)
    .findLast(Boolean);
  if (last && /\.[a-z]\w{1,7}$/i.test(last)) return last;
  const type = response.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() ?? "";
  return (last ?? asked.hostname) + (EXTENSIONS[type] ?? "");
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Without the password and the query, which may hold a signature. */
function shown(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

function failed(url: URL, reason: string): Failure {
  return new Failure("download-failed", `Could not download ${shown(url)}: ${reason}. Check the address, and retry.`);
}
