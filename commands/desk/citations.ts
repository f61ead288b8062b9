import { Failure } from "../../base/failure.js";
import { listed, shortened } from "../../base/phrasing.js";
import type { Citation } from "../../community/citations.js";
import type { Server } from "../../community/community.js";
import { type Followed, follow } from "../../rules-index/editions/follow.js";
import { addressKey, enclosingKeys } from "../../rules-index/library/address.js";
import type { Book } from "../../rules-index/library/book.js";
import { resolve } from "../../rules-index/library/resolve.js";
import type { Section } from "../../rules-index/section.js";
import type { Context } from "../framework/command.js";
import { withNamesakes } from "./namesakes.js";

export function citationOf(book: Book, section: Section): Citation {
  const { address, edition, authority, title, text } = section;
  return {
    game: book.game.id,
    address,
    document: book.editionOf(section).name,
    edition,
    authority,
    title,
    words: text,
  };
}

/** The book of a stored record's game; undefined if that game has been removed since. */
export async function bookOfGame({ app, caller }: Context, id: string): Promise<Book | undefined> {
  const game = app.library.findGame(id, caller.serverId);
  return game && app.library.book(game, caller.serverId);
}

/** For a change to a record that needs its game's rules. */
export async function requireBookOfGame(context: Context, id: string): Promise<Book> {
  const book = await bookOfGame(context, id);
  if (book) return book;
  throw new Failure(
    "unknown-game",
    `This record is about ${id}, whose rulebooks have been removed, so its rules cannot be cited. /rulebook add brings them back.`,
  );
}

export async function booksOfGames(context: Context, ids: string[]): Promise<Map<string, Book | undefined>> {
  const books = new Map<string, Book | undefined>();
  for (const id of new Set(ids)) books.set(id, await bookOfGame(context, id));
  return books;
}

/** The one place where a stored citation is matched to today's section. */
function followed(book: Book, citation: Citation): Pick<Followed, "section" | "reworded"> | undefined {
  // A rule that only the full book has is shown under the summary of its topic.
  const [printed] = book.at(citation.address);
  const [topic] = printed ? [] : enclosingKeys(addressKey(citation.address)).flatMap((key) => book.at(key));
  if (topic?.authority === "summary") return { section: topic, reworded: false };
  // It was cited by its number alone, before the full book came, so there are no words to compare.
  if (printed && citation.authority === "summary" && !citation.words) return { section: printed, reworded: false };
  return follow(book, { ...citation, text: citation.words });
}

export function sectionNow(book: Book, citation: Citation): Section | undefined {
  return followed(book, citation)?.section;
}

export interface Standing {
  citation: Citation;
  section?: Section;
  /** The address that it has today, or had last. */
  address: string;
  /** Why a judge should look at it again, if so. */
  review?: string;
}

export function standingOf(book: Book | undefined, citation: Citation): Standing {
  const now = book && followed(book, citation);
  if (!now)
    return { citation, address: citation.address, review: `what was ${citation.address} is no longer in the rules` };
  const { section, reworded } = now;
  const address = section.authority === "summary" ? citation.address : section.address;
  return { citation, section, address, review: reworded ? `${address} has been reworded since` : undefined };
}

/** Neither a book nor a stored citation ever changes, so each is matched once. */
const matched = new WeakMap<Book, Map<number, Section | undefined>>();

/** The ids of a server's citations whose rule is today one of these. */
export function citationsOf({ citations }: Server, book: Book, sections: readonly Section[]): number[] {
  const wanted = new Set<Section | undefined>(sections);
  const known = matched.get(book) ?? new Map<number, Section | undefined>();
  matched.set(book, known);
  return citations.ids(book.game.id).filter((id) => {
    if (!known.has(id)) known.set(id, sectionNow(book, citations.get(id)));
    return wanted.has(known.get(id));
  });
}

/** The numbers of the rulings that stand and cite one of these or a rule beneath it, newest first. */
export function rulingsCiting(server: Server, book: Book, sections: readonly Section[]): number[] {
  const reach = sections.flatMap((section) => [section, ...book.descendants(section)]);
  return server.rulings.citing(citationsOf(server, book, withNamesakes(book, reach)));
}

/** A rule must be named exactly: a record that is attached to a guess would mislead whoever reads it later. */
export async function citationsTyped(book: Book, ref: string): Promise<Citation[]> {
  const found = await resolve(book, ref);
  if (found.kind === "one" && found.exact) return [citationOf(book, found.section)];
  if (found.kind === "summary") {
    // Only the full book has this rule, so there are no words to keep.
    return [{ ...citationOf(book, found.section), address: addressKey(found.wanted), words: "" }];
  }
  if (found.kind === "list") {
    const parts = found.sections.filter(({ authority }) => authority !== "summary" || !found.absent.length);
    const rest = await Promise.all(found.absent.map((number) => citationsTyped(book, number)));
    return [...parts.map((section) => citationOf(book, section)), ...rest.flat()];
  }
  const near = found.kind === "one" ? [found.section] : found.kind === "several" ? found.candidates : found.nearest;
  const refs = near.slice(0, 5).map((section) => `"${book.refOf(section)}"`);
  const way = refs.length ? `Did you mean ${listed(refs, "or")}?` : "/search finds a rule's address.";
  if (found.kind === "several") {
    throw new Failure("ambiguous", `"${shortened(ref, 80)}" can mean more than one rule. ${way}`);
  }
  throw new Failure("not-found", `${book.game.name} has no rule "${shortened(ref, 80)}". ${way}`);
}
