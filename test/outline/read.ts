import type { ParsedDocument, ParsedSection, ParseOptions } from "../../rules-index/document.js";
import { numberKey } from "../../rules-index/outline/label.js";
import { parseDocument } from "../../rules-index/parse.js";
import type { Rule } from "./invented-book.js";

export function readFiles(files: Record<string, string | Uint8Array>, options?: ParseOptions): Promise<ParsedDocument> {
  const sources = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
  return parseDocument({ name: "book", files: sources }, options);
}

export function read(content: string | Uint8Array, options?: ParseOptions): Promise<ParsedDocument> {
  return readFiles({ "book.txt": content }, options);
}

export function addressesOf({ sections }: ParsedDocument): string[] {
  return sections.map(({ address }) => address);
}

export function sectionAt({ sections }: ParsedDocument, wanted: string): ParsedSection & { above: string | null } {
  const section = sections.find(({ address }) => address === wanted);
  if (!section) throw new Error(`No ${wanted} among ${sections.map(({ address }) => address).join(", ")}`);
  return { ...section, above: sections[section.parent ?? -1]?.address ?? null };
}

/** The rules that their address does not lead to, and the numbers that the book does not have. */
export function mistakes({ sections }: ParsedDocument, rules: Rule[]): string[] {
  const numbered = new Map(
    sections.filter((section) => section.numbered).map((each) => [numberKey(each.address), each]),
  );
  const printed = new Set(rules.map(({ address }) => numberKey(address)));
  const missed = rules.filter(({ address, words }) => {
    const section = numbered.get(numberKey(address));
    return !`${section?.title ?? ""}${section?.text}`.replace(/\s/g, " ").startsWith(words);
  });
  const invented = [...numbered].filter(([key]) => !printed.has(key));
  return [
    ...missed.map(({ address }) => `missed ${address}`),
    ...invented.map(([, { address }]) => `invented ${address}`),
  ];
}

export async function numbersOf(text: string): Promise<string> {
  return (await read(text)).sections.flatMap(({ numbered, address }) => (numbered ? address : [])).join(" ");
}
