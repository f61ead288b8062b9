import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";
import type { Context } from "../framework/command.js";
import type { Control, Paragraph } from "../framework/view.js";
import { glanceHere } from "./place.js";

/** What a server's judges have added to a reply. */
export interface Annotations {
  /** The house rules on a section or above it, and with `beneath` those under it too. Each is given out only once. */
  beside(section: Section, beneath?: boolean): Paragraph[];
  /** Earlier rulings, and for a search the house rules that match it without being on any of its hits. */
  precedent: Paragraph[];
  controls: Control[];
  json: { houseRules: unknown[]; rulings: unknown[] };
}

/** Which earlier rulings belong in a reply: those that cite its rules, that match a search, or on a like question. */
export type Occasion = { for: "rules" } | { for: "search" | "question"; text: string };

const NONE: Annotations = { beside: () => [], precedent: [], controls: [], json: { houseRules: [], rulings: [] } };

export async function annotationsOf(
  context: Context,
  book: Book,
  sections: readonly Section[],
  occasion: Occasion,
): Promise<Annotations> {
  // Most servers have nothing to add, and a look-up at the terminal should not wait for the code that finds it.
  if (!glanceHere(context)?.annotated) return NONE;
  const { judgesNotes } = await import("./judges-notes.js");
  return judgesNotes(context, book, sections, occasion);
}
