import { grouped } from "../../base/grouped.js";
import type { Finder } from "../search/types.js";
import { isOurWords, type Section } from "../section.js";
import type { ShownEdition, StoredSection } from "../store/editions.js";
import { addressKey } from "./address.js";
import { likeness } from "./likeness.js";
import { type MergedTree, mergeDocuments } from "./merged-tree.js";

/** Parts an address from the document that it is in, where two documents print the same one. */
export const IN_DOCUMENT = " @ ";

export interface Game {
  id: string;
  name: string;
  otherNames: string[];
  citedAs: string[];
  examples: string[];
  source?: string;
}

/** A restatement shares at least this much with its rule, and nearly as much as with any rule of the topic. */
const LEAST_LIKENESS = 0.12;
const NEARLY = 0.7;

/** All that one server sees of one game, as one tree. It never changes: an import makes a new one. */
export class Book {
  private static made = 0;
  /** Stands for it in a cache's key, where the book itself would be kept in memory. */
  readonly serial = ++Book.made;
  private readonly tree: MergedTree;
  private readonly byId: Map<number, StoredSection>;
  private readonly byAddress: Map<string, Section[]>;
  private readonly quotable = new Map<string, Section | undefined>();
  private citations?: Map<string, { from: Section }[]>;
  private building?: Promise<Finder>;

  constructor(
    readonly game: Game,
    readonly editions: readonly ShownEdition[],
    stored: readonly StoredSection[],
    private readonly buildFinder: (sections: readonly Section[]) => Promise<Finder>,
  ) {
    this.tree = mergeDocuments(stored);
    this.byAddress = grouped(this.tree.sections, ({ address }) => address);
    this.byId = new Map(this.tree.sections.map((section) => [section.id, section]));
  }

  /** Search, names and completion. Built on first use, since an address needs none of it. */
  finder(): Promise<Finder> {
    this.building ??= this.buildFinder(this.tree.sections);
    return this.building;
  }

  /** The sections at an address however it is spelt: one, unless two documents print it. */
  at(address: string): readonly Section[] {
    return this.byAddress.get(address) ?? this.tree.byKey.get(addressKey(address)) ?? [];
  }

  /** What to type to get this section and no other. */
  refOf(section: Section): string {
    if (this.at(section.address).length < 2) return section.address;
    return section.address + IN_DOCUMENT + this.editionOf(section).name;
  }

  editionOf(section: Section): ShownEdition {
    return this.editions.find(({ id }) => id === section.editionId) as ShownEdition;
  }

  parent(section: Section): Section | undefined {
    return section.parentId === null ? undefined : this.byId.get(section.parentId);
  }

  /** Outermost first. */
  ancestors(section: Section): Section[] {
    const parent = this.parent(section);
    return parent ? [...this.ancestors(parent), parent] : [];
  }

  /** Of null, the top level. */
  children(section: Section | null): readonly Section[] {
    return this.tree.children.get(section?.id ?? null) ?? [];
  }

  /** In reading order; of null, the whole book. */
  descendants(section: Section | null): Section[] {
    return this.children(section).flatMap((child) => [child, ...this.descendants(child)]);
  }

  siblings(section: Section): readonly Section[] {
    return this.children(this.parent(section) ?? null);
  }

  previous(section: Section): Section | undefined {
    const siblings = this.siblings(section);
    return siblings[siblings.indexOf(section) - 1];
  }

  /** What follows it and all beneath it. */
  next(section: Section): Section | undefined {
    const siblings = this.siblings(section);
    const parent = this.parent(section);
    return siblings[siblings.indexOf(section) + 1] ?? (parent && this.next(parent));
  }

  references(section: Section): Section[] {
    return (this.byId.get(section.id)?.references ?? []).flatMap((address) => {
      const found = this.at(address);
      return found.find(({ editionId }) => editionId === section.editionId) ?? found[0] ?? [];
    });
  }

  referencedBy(section: Section): Section[] {
    this.citations ??= grouped(
      this.tree.sections.flatMap((from) => from.references.map((address) => ({ from, address }))),
      ({ address }) => address,
    );
    const citing = (this.citations.get(section.address) ?? []).map(({ from }) => from);
    // Where two documents print the address, each one's references mean its own rule.
    return this.at(section.address).length > 1
      ? citing.filter((from) => this.references(from).includes(section))
      : citing;
  }

  /**
   * What a ruling's citation stands for. Rulings are written against the digest's numbering, so an imported book is
   * quoted only where its rule of that number is the one that the digest restates.
   */
  cited(address: string): Section | undefined {
    if (!this.quotable.has(address)) {
      const shown = this.at(address);
      const digest = this.tree.displaced.get(addressKey(address));
      const section = digest ? (shown.find((other) => this.restates(digest, other)) ?? digest) : shown.find(isOurWords);
      this.quotable.set(address, section);
    }
    return this.quotable.get(address);
  }

  private restates(digest: Section, imported: Section): boolean {
    if (digest.title && imported.title) return addressKey(digest.title) === addressKey(imported.title);
    const topic = this.descendants(this.ancestors(imported)[0] ?? imported);
    const rivals = topic.filter(({ numbered }) => numbered === imported.numbered);
    const own = likeness(digest, imported);
    return own >= LEAST_LIKENESS && rivals.every((rival) => own >= NEARLY * likeness(digest, rival));
  }
}
