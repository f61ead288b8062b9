import { LRUCache } from "lru-cache";
import { shortened } from "../../base/phrasing.js";
import type { Book } from "../../rules-index/library/book.js";
import { LABEL_BREAK } from "../../rules-index/library/resolve.js";
import type { Authority, Section } from "../../rules-index/section.js";
import type { Suggest, Suggestion } from "../framework/command.js";
import { type Call, call, type Menu, MOST_CHOICES } from "../framework/view.js";
import { bookInPlay } from "../game-in-play.js";

const LONGEST_REMEMBERED = 12;

export const AUTHORITY_LABELS: Record<Authority, string> = {
  rule: "rulebook text",
  note: "note, not a rule",
  digest: "digest, in our words",
  summary: "summary, not the full rule",
  card: "card facts, in our words",
};

/** The contract's Section. */
export function sectionJson(section: Section): Record<string, unknown> {
  const { address, title, text, document, edition, authority, page } = section;
  return { address, title, text, document, edition, authority, page };
}

/** "90.9 Researching Technology", or the address alone where it holds the title. */
export function nameOf({ address, title, numbered }: Pick<Section, "address" | "title" | "numbered">): string {
  if (!title || address.includes(title)) return address;
  return numbered ? `${address} ${title}` : `${address}: ${title}`;
}

/** Document, edition and authority: a judge must always know what is on screen. */
export function provenanceOf(sections: readonly Section[]): string {
  const sources = new Map<string, Set<string>>();
  for (const { document, edition, authority } of sections) {
    const source = `${document} (${edition})`;
    sources.set(source, (sources.get(source) ?? new Set()).add(AUTHORITY_LABELS[authority]));
  }
  return [...sources].map(([source, authorities]) => source + LABEL_BREAK + [...authorities].join("; ")).join("\n");
}

export function ruleCall(book: Book, section: Section): Call {
  return call("rule", { ref: book.refOf(section), game: book.game.id });
}

/** A menu that opens any of these sections; none if there are none. */
export function sectionMenu(book: Book, label: string, sections: readonly Section[], opens?: Menu["opens"]): Menu[] {
  const shown = new Map(sections.map((section) => [book.refOf(section), section]));
  const choices = [...shown].slice(0, MOST_CHOICES).map(([value, section]) => ({
    label: shortened(value === section.address ? nameOf(section) : value, 100),
    description: shortened(section.text, 100) || undefined,
    value,
  }));
  return choices.length
    ? [{ kind: "menu", label, call: call("rule", { game: book.game.id }), option: "ref", choices, aside: true, opens }]
    : [];
}

function suggestionOf(book: Book, section: Section): Suggestion {
  const value = book.refOf(section);
  const gist = section.title && !value.includes(section.title) ? section.title : section.text.slice(0, 120);
  return { value, label: gist && value.length < 90 ? shortened(value + LABEL_BREAK + gist, 100) : value };
}

/** Everyone types the same first few letters. */
const completions = new LRUCache<string, Suggestion[]>({ max: 1_000 });

/** Completes an address or a name in the game of the call. */
export const suggestRefs: Suggest = async (typed, context, options) => {
  const book = await bookInPlay(context, options.game);
  const key = `${book.serial} ${typed}`;
  const known = completions.get(key);
  if (known) return known;
  const sections = typed.trim()
    ? (await book.finder()).complete(typed, MOST_CHOICES)
    : book.children(null).slice(0, MOST_CHOICES);
  const suggestions = sections.map((section) => suggestionOf(book, section));
  if (typed.length <= LONGEST_REMEMBERED) completions.set(key, suggestions);
  return suggestions;
};
