import { nameKey } from "../../base/fold.js";
import { grouped } from "../../base/grouped.js";
import { keyWordsOf, overlap } from "../library/likeness.js";
import type { Pace } from "../search/pace.js";
import type { Section } from "../section.js";
import { signatureOf } from "./wording.js";

/** How alike two sections must be to count as one rule reworded: the less their places agree, the more. */
export const LEAST_LIKENESS = { samePlace: 0.3, sameParent: 0.5, anywhere: 0.7 } as const;

/** Two editions with this little in common are not worth comparing section against section. */
const MOST_COMPARISONS = 250_000;

function cached<Value>(compute: (section: Section) => Value): (section: Section) => Value {
  const known = new Map<Section, Value>();
  return (section) => known.get(section) ?? (known.set(section, compute(section)).get(section) as Value);
}

/** What an address adds to its parent's: "c" of "702.19c". It survives the parent's renumbering. */
function lastPart({ address }: Section): string {
  return /(\d+|\D+)$/.exec(address)?.[0] ?? address;
}

class Pairing {
  readonly successors = new Map<Section, Section>();
  private readonly taken = new Set<Section>();
  private readonly words = cached(keyWordsOf);
  readonly signature = cached(signatureOf);

  constructor(private readonly pace: Pace) {}

  pair(old: Section, current: Section): void {
    this.successors.set(old, current);
    this.taken.add(current);
  }

  free(sections: readonly Section[]): Section[] {
    return sections.filter((section) => !this.successors.has(section) && !this.taken.has(section));
  }

  /** Pairs the sections that share a key: if `lone`, only where nothing else has it; otherwise in order. */
  byKey(
    old: readonly Section[],
    current: readonly Section[],
    keyOf: (section: Section) => string,
    lone: boolean,
  ): void {
    const candidates = grouped(this.free(current), keyOf);
    for (const [key, group] of grouped(this.free(old), keyOf)) {
      const others = candidates.get(key) ?? [];
      if (lone && (!key || group.length > 1 || others.length > 1)) continue;
      for (const [i, section] of group.entries()) if (others[i]) this.pair(section, others[i]);
    }
  }

  /** Pairs the likest first. */
  async byLikeness(
    old: readonly Section[],
    current: readonly Section[],
    least: (a: Section, b: Section) => number,
  ): Promise<void> {
    const [left, right] = [this.free(old), this.free(current)];
    const twins = grouped(right, lastPart);
    const rivalsOf = (a: Section): Section[] =>
      left.length * right.length > MOST_COMPARISONS ? (twins.get(lastPart(a)) ?? []).slice(0, 10) : right;
    const scored: { a: Section; b: Section; score: number }[] = [];
    await this.pace.each(left, (a) => {
      for (const b of rivalsOf(a)) {
        const score = overlap(this.words(a), this.words(b));
        // Two entries with different titles are different entries, unless all else is nearly the same.
        const renamed = a.title && b.title && a.text && b.text && !a.numbered && nameKey(a.title) !== nameKey(b.title);
        if (score >= (renamed ? 0.9 : least(a, b))) scored.push({ a, b, score });
      }
    });
    for (const { a, b } of scored.sort((x, y) => y.score - x.score))
      if (this.free([a, b]).length === 2) this.pair(a, b);
  }
}

/** A heading that was rewritten is still the one that most of its children went to. */
function pairByChildren(pairing: Pairing, old: readonly Section[], current: readonly Section[]): void {
  const byId = new Map<number | null, Section>(current.map((section) => [section.id, section]));
  const children = grouped(old, ({ parentId }) => parentId);
  for (const parent of pairing.free(old).reverse()) {
    const own = children.get(parent.id) ?? [];
    for (const [heir, votes] of grouped(own, (child) => byId.get(pairing.successors.get(child)?.parentId ?? null))) {
      if (heir && votes.length > own.length / 2 && pairing.free([heir]).length) pairing.pair(parent, heir);
    }
  }
}

/** Which section of the new edition each old one became. It goes by the words, since numbers shift. */
export async function pairSections(
  old: readonly Section[],
  current: readonly Section[],
  pace: Pace,
): Promise<Map<Section, Section>> {
  const pairing = new Pairing(pace);
  await pace.each([...old, ...current], pairing.signature);
  const [oldChildren, newChildren] = [old, current].map((sections) => grouped(sections, ({ parentId }) => parentId));
  const pairChildren = async (oldParent: number | null, newParent: number | null): Promise<void> => {
    const [left = [], right = []] = [oldChildren?.get(oldParent), newChildren?.get(newParent)];
    if (!pairing.free(left).length) return;
    pairing.byKey(left, right, pairing.signature, false);
    pairing.byKey(left, right, ({ title }) => nameKey(title ?? ""), true);
    await pairing.byLikeness(
      left,
      right,
      (a, b) => LEAST_LIKENESS[lastPart(a) === lastPart(b) ? "samePlace" : "sameParent"],
    );
  };
  const pairFamilies = async (): Promise<void> => {
    await pairChildren(null, null);
    for (const section of old) {
      const successor = pairing.successors.get(section);
      if (successor) await pairChildren(section.id, successor.id);
    }
  };
  pairing.byKey(old, current, pairing.signature, true);
  pairByChildren(pairing, old, current);
  await pairFamilies();
  pairing.byKey(old, current, ({ title }) => nameKey(title ?? ""), true);
  await pairing.byLikeness(old, current, () => LEAST_LIKENESS.anywhere);
  await pairFamilies();
  return pairing.successors;
}
