import type { Section } from "../section.js";

export const NONE = -1;

/** A game's sections by their place in reading order, with the way up from each. */
export class Tree {
  readonly #parents: Int32Array;
  readonly #headings: Int32Array;
  readonly #depths: Int32Array;

  constructor(readonly sections: readonly Section[]) {
    const places = new Map<number | null, number>();
    this.#parents = new Int32Array(sections.length);
    this.#headings = new Int32Array(sections.length);
    this.#depths = new Int32Array(sections.length);
    // A heading that takes a number in its list ("51.3 Agents") stands over the rules that follow it there.
    const headings = new Map<number | null, number>();
    sections.forEach(({ id, parentId, numbered, title, text }, place) => {
      if (title || !numbered) headings.delete(parentId);
      this.#parents[place] = headings.get(parentId) ?? places.get(parentId) ?? NONE;
      this.#headings[place] = title ? place : this.heading(this.parent(place));
      this.#depths[place] = this.depth(this.parent(place)) + 1;
      places.set(id, place);
      if (numbered && title && !text && sections[place + 1]?.parentId === parentId) headings.set(parentId, place);
    });
  }

  at(place: number): Section {
    const section = this.sections[place];
    if (!section) throw new RangeError(`No section at ${place}`);
    return section;
  }

  parent(place: number): number {
    return this.#parents[place] ?? NONE;
  }

  /** 1 at the top level. */
  depth(place: number): number {
    return place === NONE ? 0 : (this.#depths[place] ?? 0);
  }

  /** The section if it has a title, or else the nearest above it that has. */
  heading(place: number): number {
    return place === NONE ? NONE : (this.#headings[place] ?? NONE);
  }

  headingAbove(place: number): number {
    return this.heading(this.parent(place));
  }

  /** The section and those above it, innermost first. */
  lineage(place: number): number[] {
    const places: number[] = [];
    for (let at = place; at !== NONE; at = this.parent(at)) places.push(at);
    return places;
  }

  trail(place: number): string[] {
    const titles: string[] = [];
    for (let at = this.headingAbove(place); at !== NONE; at = this.headingAbove(at))
      titles.push(this.at(at).title ?? "");
    return titles.reverse();
  }
}

export interface TitleParts {
  /** What the thing is called: one name, or several as in "Harbinger — The Last Call". */
  names: string[];
  /** What kind of thing it is, from a closing bracket: "Flagship". */
  kind: string;
}

export function titleParts(title: string): TitleParts {
  const [, name = title, kind = ""] = /^(.{1,200}?)\s*\(([^()]+)\)$/.exec(title) ?? [];
  const parts = name.split(/ [—–] | \/ ?/);
  // "Step 2" in "Step 2 – Movement" only counts it off.
  return { names: [name, ...parts.filter((part) => part !== name && !/^\p{L}+ \d+$/u.test(part))], kind };
}
