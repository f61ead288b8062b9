import Fuse from "fuse.js";
import { foldedWords, nameKey } from "../../base/fold.js";
import type { Section } from "../section.js";
import type { Finder, Hit } from "./types.js";

/** Builds the finder for one game's sections, given in reading order. */
export async function buildFinder(sections: readonly Section[], _vocabularyFiles: readonly string[]): Promise<Finder> {
  const shown = sections.filter((section) => section.kind !== "matter");
  const byId = new Map(sections.map((section) => [section.id, section]));
  const words = shown.map((section) => new Set(foldedWords(`${section.title ?? ""} ${section.text}`)));
  const titled = shown.filter((section) => section.title);
  const fuse = new Fuse(titled, { keys: ["title"], threshold: 0.3 });
  const trailOf = (section: Section): string[] => {
    const parent = byId.get(section.parentId ?? -1);
    return parent ? [...trailOf(parent), ...(parent.title ? [parent.title] : [])] : [];
  };
  return {
    bytes: shown.reduce((sum, section) => sum + section.text.length * 8, 0),
    search(query, limit) {
      const scores = shown.map(() => 0);
      for (const word of new Set(foldedWords(query))) {
        const holders = words.flatMap((set, i) => (set.has(word) ? [i] : []));
        for (const i of holders) scores[i] = (scores[i] ?? 0) + Math.log(1 + shown.length / holders.length);
      }
      const hits: Hit[] = shown
        .map((section, i) => ({ section, score: scores[i] ?? 0 }))
        .filter(({ section, score }) => score > 0 && section.text)
        .sort((a, b) => b.score - a.score)
        .slice(0, limit)
        .map((hit) => ({ ...hit, passage: hit.section.text, trail: trailOf(hit.section), marks: [] }));
      return { hits, repairs: [], clear: false };
    },
    named(name) {
      const key = nameKey(name);
      const byTitle = shown.filter((section) => section.title && nameKey(section.title) === key);
      const [section, ...also] = [...byTitle, ...shown.filter((s) => s.terms.some((term) => nameKey(term) === key))];
      if (key && section) return { kind: "one", section, exact: true, also };
      return { kind: "none", nearest: fuse.search(name.slice(0, 64), { limit: 5 }).map(({ item }) => item) };
    },
    complete(typed, limit) {
      const start = typed.trim().toLowerCase();
      return shown.filter((s) => [s.address, s.title].some((n) => n?.toLowerCase().startsWith(start))).slice(0, limit);
    },
  };
}
