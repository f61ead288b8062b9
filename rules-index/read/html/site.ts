import { posix } from "node:path";
import type { ReadFile } from "../block.js";
import { readHtml } from "./read-html.js";
import { parseStylesheet, type StyleRule } from "./stylesheet.js";

const SERVER_CODE = /<\?(?:php|=)[\s\S]*?(?:\?>|$)|<!--#include [^>]*>/g;
const INCLUDED_NAME = /(?:include|require)[^"';]{0,60}["']([^"']+)["']/g;

function fileName(path: string): string {
  return posix.basename(path.replace(/[?#].*/, "")).toLowerCase();
}

function includedBy(code: string): string[] {
  return [...code.matchAll(INCLUDED_NAME)].map(([, path = ""]) => fileName(path));
}

/** The pages and stylesheets of one site, by their paths. Server code is never run: only its include lines are followed. */
export class Site {
  private readonly byName: Map<string, string>;
  private readonly included: Set<string>;
  private readonly rules: Map<string, StyleRule[]>;

  constructor(pages: Map<string, string>, stylesheets: Map<string, string>) {
    this.byName = new Map([...pages, ...stylesheets].map(([path, text]) => [fileName(path), text]));
    this.included = new Set([...pages.values()].flatMap((html) => (html.match(SERVER_CODE) ?? []).flatMap(includedBy)));
    this.rules = new Map(
      [...stylesheets].map(([path, css]) => [fileName(path), parseStylesheet(css.replace(SERVER_CODE, "0"))]),
    );
  }

  /** Whether a file is only a part that other pages include. */
  isFragment(path: string): boolean {
    return this.included.has(fileName(path));
  }

  read(html: string): ReadFile {
    return readHtml(this.expand(html, new Set()), (addresses) => {
      const linked = addresses.flatMap((address) => this.rules.get(fileName(address)) ?? []);
      // A page whose head is missing, or whose stylesheet was renamed, still belongs with the ones beside it.
      return linked.length > 0 ? linked : [...this.rules.values()].flat();
    });
  }

  /** Each file is included once a page, so that files that include one another cannot multiply. */
  private expand(html: string, seen: Set<string>): string {
    return html.replace(SERVER_CODE, (code) =>
      includedBy(code)
        .map((name) =>
          seen.has(name) || seen.size > 50 ? "" : this.expand(this.byName.get(name) ?? "", seen.add(name)),
        )
        .join(""),
    );
  }
}
