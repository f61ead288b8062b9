import { posix } from "node:path";
import type { SourceFile } from "../document.js";
import { checkSize, LIMITS } from "../limits.js";

const INCLUDE =
  /<\?(?:php)?\s*(?:include|require)(?:_once)?[\s(]*["']([^"'\n]+)["'][\s);]*\?>|<!--#include\s+(?:file|virtual)="([^"\n]+)"\s*-->/g;
const INCLUDE_DEPTH = 3;

/** Latin-1 maps bytes to characters one to one, so whatever the real encoding is, it passes through unharmed. */
function asText(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("latin1");
}

/** Puts a site's pages together as its server would. A file that is included is no page of its own. */
export function assemblePages(files: SourceFile[]): { pages: SourceFile[]; included: string[] } {
  const texts = new Map(files.map(({ name, bytes }) => [name, asText(bytes)]));
  const included = new Set<string>();
  let size = 0;

  function expand(name: string, text: string, within: string[]): string {
    size += text.length;
    checkSize("The site's text", size, LIMITS.textBytes);
    return text.replace(INCLUDE, (line: string, php?: string, ssi?: string) => {
      const path = php ?? ssi ?? "";
      const target = path.startsWith("/") ? path.slice(1) : posix.join(posix.dirname(name), path);
      const part = texts.get(target);
      if (part === undefined || target === name || within.includes(target) || within.length >= INCLUDE_DEPTH)
        return line;
      included.add(target);
      return expand(target, part, [...within, name]);
    });
  }

  const pages = [...texts].map(([name, text]) => ({ name, bytes: Buffer.from(expand(name, text, []), "latin1") }));
  return { pages: pages.filter(({ name }) => !included.has(name)), included: [...included] };
}

/** The stylesheets that a page links to, as written. Rule numbers may exist only there, as counters. */
export function linkedStylesheets(page: SourceFile): string[] {
  const links = asText(page.bytes).match(/<link\b[^<>]*>/gi) ?? [];
  const targets = links
    .filter((link) => /\brel\s*=\s*["']?stylesheet/i.test(link))
    .flatMap((link) => /\bhref\s*=\s*(?:"([^"]+)|'([^']+)|([^\s>]+))/i.exec(link)?.slice(1).find(Boolean) ?? []);
  return [...new Set(targets)].slice(0, LIMITS.stylesheets);
}
