import { nameKey } from "../../base/fold.js";
import { countBy } from "./count-by.js";
import { type Draft, lineage, textOf } from "./draft.js";
import { readLabel } from "./label.js";
import { shorten } from "./prose.js";

const LONGEST_ADDRESS = 100;
const LONGEST_NAME = 70;

/** A title without the number or symbol before it. */
function nameIn(title: string): string {
  const label = readLabel(title);
  const name = label?.rest && label.marks && !label.word ? label.rest : title;
  return name.replace(/^[^\p{L}\p{N}"“'‘([+−-]+/u, "").replace(/\s+/g, " ");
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

function wordsFor(draft: Draft): string {
  if (draft.head?.numbering?.repeated) return `${draft.head.numbering.address} (repeated)`;
  const name = draft.title
    ? shorten(nameIn(draft.title), LONGEST_NAME)
    : shorten(nameIn(textOf(draft.body.slice(0, 1))), 40);
  if (!nameKey(name)) return "Untitled";
  return looksPrinted(name) ? `${draft.title ? "Heading" : "Text"} “${name}”` : name;
}

function joinPath(above: string, name: string): string {
  return `${shorten(above, Math.max(LONGEST_ADDRESS - 10 - name.length, 15))} > ${name}`;
}

/** Gives every section a unique address: its number, else its title, else its title beneath its parents'. */
export function assignAddresses(drafts: Draft[]): Map<Draft, string> {
  const words = new Map(
    drafts.filter((draft) => draft.title || !(draft.number || draft.place)).map((draft) => [draft, wordsFor(draft)]),
  );
  const nameOf = (draft: Draft): string => words.get(draft) ?? draft.number ?? "";
  const shortName = (draft: Draft): string =>
    draft.title && !looksPrinted(splitName(nameOf(draft))[0]) ? splitName(nameOf(draft))[0] : nameOf(draft);
  const pathOf = (draft: Draft, depth: number): string =>
    lineage(draft)
      .slice(1, depth + 1)
      .filter(({ parent }) => parent)
      .reduce((path, above) => joinPath(shortName(above), path), nameOf(draft));
  const spellings: ((draft: Draft) => string)[] = [
    shortName,
    nameOf,
    (draft) => pathOf(draft, 1),
    (draft) => pathOf(draft, 2),
  ];
  const uses = spellings.map((spell) => countBy(words.keys(), (draft) => nameKey(spell(draft))));
  const uniqueName = (draft: Draft): string | undefined =>
    spellings.map((spell) => spell(draft)).find((name, at) => uses[at]?.get(nameKey(name)) === 1);

  const addresses = new Map<Draft, string>();
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  const ruleTitles = new Set(
    drafts.filter(({ number, title }) => number && title).map((rule) => nameKey(shortName(rule))),
  );
  const claim = (draft: Draft, wanted: string): void => {
    const base = shorten(wanted, LONGEST_ADDRESS - 8);
    let address = base;
    while (taken.has(nameKey(address))) {
      const copy = (copies.get(nameKey(base)) ?? 1) + 1;
      copies.set(nameKey(base), copy);
      address = `${base} (${copy})`;
    }
    taken.add(nameKey(address));
    addresses.set(draft, address);
  };
  for (const draft of drafts) {
    if (!draft.number) continue;
    addresses.set(draft, draft.number);
    taken.add(nameKey(draft.number));
  }
  for (const draft of drafts) {
    if (draft.number) continue;
    if (draft.place) {
      const { owner, suffix } = draft.place;
      // A rule's notes go by its title even where a card or a page of notes has the same one.
      const topic = owner.number && owner.title ? (ruleName(owner) ?? nameOf(owner)) : addresses.get(owner);
      claim(draft, `${shorten(topic ?? "", LONGEST_ADDRESS - 25)} ${suffix}`);
      continue;
    }
    const name = uniqueName(draft) ?? pathOf(draft, 2);
    const isRuleTitle = ruleTitles.has(nameKey(name));
    claim(draft, isRuleTitle ? `${name} (${draft.kind === "note" ? "notes" : "unnumbered"})` : name);
  }
  return addresses;

  function ruleName(rule: Draft): string | undefined {
    return uses[0]?.get(nameKey(shortName(rule))) === 1 ? shortName(rule) : undefined;
  }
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
