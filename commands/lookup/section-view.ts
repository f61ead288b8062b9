import { shortened } from "../../base/phrasing.js";
import type { Book } from "../../rules-index/library/book.js";
import type { Section } from "../../rules-index/section.js";
import { bold, button, type Control, italic, line, type Paragraph, type Span, small } from "../framework/view.js";
import { nameOf, ruleCall, sectionMenu } from "./section-text.js";

const DEEPEST_INDENT = 3;

function textSpans(text: string): Span[] {
  return text.split(/(?<=\n)/).map((row) => (/^Examples?\b[^:]{0,20}:/.test(row) ? italic(row) : row));
}

/** Under its parent, "Technology note 3" needs only its end. */
function labelUnder(parent: Section | undefined, section: Section): string {
  if (section.numbered) return nameOf(section);
  const note = /\bnote \S+$/.exec(section.address)?.[0];
  return section.title ?? (parent && note) ?? section.address;
}

function subRuleParagraph(book: Book, top: Section, section: Section): Paragraph {
  const depth = book.ancestors(section).length - book.ancestors(top).length - 1;
  const label = labelUnder(book.parent(section), section);
  const gap = section.text && (section.title ? "\n" : " ");
  return { ...line(bold(label), gap, ...textSpans(section.text)), indent: Math.min(depth, DEEPEST_INDENT) };
}

/** A section's own words, then everything beneath it, a paragraph a sub-rule, each followed by what goes `beside` it. */
export function sectionBody(
  book: Book,
  section: Section,
  beside: (section: Section) => Paragraph[] = () => [],
): Paragraph[] {
  const own = section.text.split("\n").flatMap((row) => (row ? line(...textSpans(row)) : []));
  return [
    ...own,
    ...beside(section),
    ...book.descendants(section).flatMap((child) => [subRuleParagraph(book, section, child), ...beside(child)]),
  ];
}

/** Where it sits: the game, the sections above it, and its page. */
export function placeOf(book: Book, section: Section): Paragraph {
  const above = book.ancestors(section).map((ancestor) => shortened(nameOf(ancestor), 60));
  return small([book.game.name, ...above].join(" › ") + (section.page === null ? "" : `, page ${section.page}`));
}

export function sectionControls(book: Book, section: Section, namesakes: readonly Section[]): Control[] {
  const moves: [string, Section | undefined][] = [
    ["◀", book.previous(section)],
    ["▲", book.parent(section)],
    ["▶", book.next(section)],
  ];
  const shown = [section, ...book.descendants(section)];
  const onScreen = new Set(shown);
  const elsewhere = (sections: Section[]): Section[] => sections.filter((other) => !onScreen.has(other));
  const parts = shown.length > 12 ? book.children(section).filter(({ title }) => title) : [];
  return [
    ...moves.flatMap(([arrow, to]) => (to ? button(`${arrow} ${shortened(to.address, 24)}`, ruleCall(book, to)) : [])),
    ...sectionMenu(book, "Go to a part", parts),
    ...sectionMenu(book, "See also", elsewhere([...namesakes, ...shown.flatMap((part) => book.references(part))])),
    ...sectionMenu(book, "Rules that refer to this", elsewhere(book.referencedBy(section))),
  ];
}
