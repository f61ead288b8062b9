import { addToGroup } from "../../base/grouped.js";
import { isOurWords } from "../section.js";
import type { StoredSection } from "../store/editions.js";
import { addressKey, compareAddresses } from "./address.js";

export interface MergedTree {
  /** What is on show, one document after another. */
  sections: StoredSection[];
  /** By parent's id; the top level is under null. */
  children: Map<number | null, StoredSection[]>;
  byKey: Map<string, StoredSection[]>;
  /** The digest's section that an imported one took the place of, by key. */
  displaced: Map<string, StoredSection>;
}

/** Lays a game's documents over one another. Imported text takes a digest's place; the rest of the digest fits in by number. */
export function mergeDocuments(stored: readonly StoredSection[]): MergedTree {
  const tree: MergedTree = { sections: [], children: new Map(), byKey: new Map(), displaced: new Map() };
  const standIns = new Map<number | null, number>();
  for (const original of stored) {
    const key = addressKey(original.address);
    const ours = isOurWords(original);
    const imported = ours ? tree.byKey.get(key)?.find((other) => !isOurWords(other)) : undefined;
    if (imported) {
      standIns.set(original.id, imported.id);
      tree.displaced.set(key, original);
      continue;
    }
    const section = standIns.has(original.parentId)
      ? { ...original, parentId: standIns.get(original.parentId) ?? null }
      : original;
    tree.sections.push(section);
    addToGroup(tree.byKey, key, section);
    const siblings = ours && section.numbered ? (tree.children.get(section.parentId) ?? []) : [];
    const before = siblings.findLastIndex(
      (other) => other.numbered && compareAddresses(other.address, section.address) < 0,
    );
    if (siblings.length) siblings.splice(before + 1, 0, section);
    else addToGroup(tree.children, section.parentId, section);
  }
  return tree;
}
