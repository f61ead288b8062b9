import { readFileSync } from "node:fs";
import { z } from "zod";
import { nameKey } from "../../base/fold.js";
import { packagePath } from "../../base/package-path.js";
import { parseDocument } from "../../rules-index/parse.js";
import type { Section } from "../../rules-index/section.js";
import { gatherDocuments } from "../../rules-index/sources/gather.js";

const labelledQuery = z.object({
  game: z.string().default(""),
  query: z.string(),
  /** "none" marks an off-topic query. */
  kind: z.string().default("question"),
  /** A right hit is at one of these addresses, or holds one of these runs of words. */
  addresses: z.array(z.string()).default([]),
  answers: z.array(z.string()).default([]),
  heldOut: z.boolean().default(false),
});
export type LabelledQuery = z.infer<typeof labelledQuery>;

export interface Workload {
  sections: Section[];
  queries: LabelledQuery[];
  vocabularyFiles: string[];
  isRight(query: LabelledQuery, section: Section, passage: string): boolean;
}

/** Queries whose answer the corpus lacks are left out. */
export async function loadWorkload(corpus: string, queriesFile: string): Promise<Workload> {
  const sections = await sectionsOf(corpus);
  const lines = readFileSync(queriesFile, "utf8").split("\n").filter(Boolean);
  const all = lines.map((line) => labelledQuery.parse(JSON.parse(line)));
  const parents = new Set(sections.map(({ parentId }) => parentId));
  const isRight: Workload["isRight"] = ({ addresses, answers }, section, passage) =>
    // A topic without rules of its own, such as a summary, stands for them all.
    addresses.some((address) => (parents.has(section.id) ? address : address.split(".")[0]) === section.address) ||
    addresses.includes(section.address) ||
    answers.some((answer) => nameKey(`${section.title ?? ""} ${passage}`).includes(nameKey(answer)));
  const isSettled = (query: LabelledQuery): boolean =>
    query.answers.length > 0 || sections.some((section) => isRight(query, section, ""));
  return {
    sections,
    queries: all.filter((query) => query.kind === "none" || isSettled(query)),
    vocabularyFiles: [
      packagePath("data", "vocabulary.yaml"),
      packagePath("data", all[0]?.game || "-", "vocabulary.yaml"),
    ],
    isRight,
  };
}

async function sectionsOf(corpus: string): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [editionId, document] of (await gatherDocuments(corpus)).documents.entries()) {
    const first = sections.length;
    for (const { parent, references: _, ...section } of (await parseDocument(document)).sections) {
      sections.push({
        ...section,
        id: sections.length,
        parentId: parent === null ? null : first + parent,
        document: document.name,
        edition: "",
        editionId,
        authority: section.kind === "note" ? "note" : "rule",
      });
    }
  }
  return sections;
}
