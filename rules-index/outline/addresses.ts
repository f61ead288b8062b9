import { nameKey } from "../../base/fold.js";
import { countBy } from "./count-by.js";
import { type Draft, lineage, textOf } from "./draft.js";
import { readLabel } from "./label.js";
import { shorten } from "./prose.js";

const LONGEST_ADDRESS = 100;
const LONGEST_NAME = 70;
const LONGEST_OPENING = 40;
const FARTHEST_ANCESTOR = 5;

/** A title without the number or symbol before it. */
function nameIn(title: string): string {
  const label = readLabel(title);
  const name = label?.rest && label.marks && !label.word ? label.rest : title;
  return name.replace(/^[^\p{L}\p{N}"“'‘([【「『《+−-]+/u, "").replace(/\s+/g, " ");
}

/** "Name (Other Name)" as its two names. */
function splitName(name: string): [string, string?] {
  const [, outer, inner] = /^([^()]+) \(([^()]+)\)$/.exec(name) ?? [];
  return outer && inner ? [outer, inner] : [name];
}

function looksPrinted(name: string): boolean {
  const label = readLabel(name);
  return !/\p{L}/u.test(name) || (label !== null && !/\p{L}{2}/u.test(label.rest));
}

function nameOf(draft: Draft): string {
  if (draft.head?.numbering?.repeated) return `${draft.head.numbering.address} (repeated)`;
  if (draft.title) return shorten(nameIn(draft.title), LONGEST_NAME);
  return draft.number ?? shorten(nameIn(textOf(draft.body.slice(0, 1))), LONGEST_OPENING);
}

function beneath(above: string, name: string): string {
  return `${shorten(above, Math.max(LONGEST_ADDRESS - 12 - name.length, 15))} > ${name}`;
}

/** The ways to name a section, shortest first: by its title, then by its title beneath each section above it. */
function spellingsOf(draft: Draft, names: Map<Draft, string>): string[] {
  const name = names.get(draft) || "Untitled";
  if (draft.head?.numbering?.repeated) return [name];
  const above = lineage(draft)
    .slice(1, FARTHEST_ANCESTOR + 1)
    .flatMap((ancestor) => splitName(names.get(ancestor) ?? "")[0] || []);
  const alone = [...new Set([draft.title ? splitName(name)[0] : name, name])].filter((each) => !looksPrinted(each));
  const qualified = [...new Set(above)].map((ancestor) => beneath(ancestor, name));
  const spellings = [...alone, ...qualified].filter((each) => /\p{L}{2}|\p{Lo}/u.test(each));
  return spellings.length > 0 ? spellings : [`${draft.title ? "Heading" : "Text"} “${name}”`];
}

class AddressBook {
  readonly addresses = new Map<Draft, string>();
  private readonly taken = new Set<string>();
  private readonly copies = new Map<string, number>();

  number(draft: Draft, number: string): void {
    this.addresses.set(draft, number);
    this.taken.add(nameKey(number));
  }

  name(draft: Draft, wanted: string): void {
    const base = shorten(wanted, LONGEST_ADDRESS - 10);
    let address = base;
    while (this.taken.has(nameKey(address))) {
      const copy = (this.copies.get(nameKey(base)) ?? 1) + 1;
      this.copies.set(nameKey(base), copy);
      address = `${base} (${copy})`;
    }
    this.number(draft, address);
  }
}

/** Gives every section a unique address: its number, else its title, else its title beneath another's. */
export function assignAddresses(drafts: Draft[]): Map<Draft, string> {
  const names = new Map(drafts.filter(({ place }) => !place).map((draft) => [draft, nameOf(draft)]));
  const named = [...names.keys()].filter(({ title, number }) => title || !number);
  const spellings = new Map(named.map((draft) => [draft, spellingsOf(draft, names)]));
  const uses = countBy([...spellings.values()].flat(), nameKey);
  const ruleTitles = new Set(named.flatMap((draft) => (draft.number ? nameKey(spellings.get(draft)?.[0] ?? "") : [])));
  const isUnique = (spelling: string): boolean => uses.get(nameKey(spelling)) === 1;

  const book = new AddressBook();
  for (const draft of drafts) if (draft.number) book.number(draft, draft.number);
  for (const draft of drafts) {
    if (draft.place) {
      const { owner, suffix } = draft.place;
      const [shortest = ""] = spellings.get(owner) ?? [];
      const title = isUnique(shortest) ? shortest : names.get(owner);
      const topic = owner.number && owner.title ? title : book.addresses.get(owner);
      book.name(draft, `${shorten(topic ?? "", LONGEST_ADDRESS - 30)} ${suffix}`);
    } else if (!draft.number) {
      const options = spellings.get(draft) ?? [];
      const name = options.find(isUnique) ?? options.find((each) => each.includes(" > ")) ?? options.at(-1) ?? "";
      // Asked for a rule's title, the book must give the rule.
      const qualifier = draft.kind === "note" ? "notes" : "unnumbered";
      book.name(draft, ruleTitles.has(nameKey(name)) ? `${name} (${qualifier})` : name);
    }
  }
  return book.addresses;
}

/** Adds the other names in each title: both halves of "Name (Other Name)", unless the second only says what it is. */
export function addTerms(drafts: Draft[]): void {
  const names = new Map(drafts.flatMap((draft) => (draft.title ? [[draft, nameIn(draft.title)] as const] : [])));
  const titles = new Set([...names.values()].map(nameKey));
  const asides = countBy(names.values(), (name) => nameKey(splitName(name)[1] ?? ""));
  for (const [draft, name] of names) {
    const [outer, inner] = splitName(name);
    const halves = outer.split(/: | [—–] /);
    const others = [
      outer,
      ...(halves.length === 2 ? halves : []),
      ...(inner && asides.get(nameKey(inner)) === 1 ? [inner] : []),
    ];
    const fresh = others.filter(
      (term) => !titles.has(nameKey(term)) && !looksPrinted(term) && !/^step \d+$/i.test(term),
    );
    const isEntry = draft.kind === "glossary" && draft.head?.role !== "glossary";
    draft.terms = [...new Set([...(isEntry || name !== draft.title ? [name] : []), ...fresh, ...draft.terms])];
  }
}
