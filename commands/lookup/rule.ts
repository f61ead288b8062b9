import { z } from "zod";
import { listed, shortened } from "../../base/phrasing.js";
import type { Book } from "../../rules-index/library/book.js";
import { type Resolution, resolve } from "../../rules-index/library/resolve.js";
import type { Section } from "../../rules-index/section.js";
import { type Annotations, annotationsOf } from "../desk/annotations.js";
import { type Answer, defineCommand } from "../framework/command.js";
import { bold, button, call, heading, line, quote, small } from "../framework/view.js";
import { bookInPlay, gameOption, suggestGames } from "../game-in-play.js";
import { withFormerMeaning } from "./former-meaning.js";
import { nameOf, provenanceOf, sectionJson, sectionMenu, suggestRefs } from "./section-text.js";
import { placeOf, sectionBody, sectionControls } from "./section-view.js";

const MOST_CANDIDATES_SHOWN = 8;

function withChildren(book: Book, section: Section): Record<string, unknown> {
  return { section: sectionJson(section), children: book.descendants(section).map(sectionJson) };
}

function summaryNotice({ game }: Book, wanted?: string): string {
  const missing = wanted
    ? `Rule ${wanted} is only in the full book, so this is a summary of its topic.`
    : "This is a summary, not the full rule.";
  const operator = game.source ? `tablejudge sync ${game.id}` : `tablejudge import FILE --game ${game.id}`;
  return `${missing} To get the full text, the bot's operator runs "${operator}", or a server's admin uses /rulebook add.`;
}

function oneSection(
  book: Book,
  notes: Annotations,
  section: Section,
  also: readonly Section[],
  notice?: string,
): Answer {
  const addresses = (sections: readonly Section[]): string[] => sections.map((other) => book.refOf(other));
  // A book's notes on a card take for granted what the card does.
  const cards = also.filter(({ authority }) => authority === "card");
  return {
    result: {
      ...withChildren(book, section),
      ancestors: addresses(book.ancestors(section)),
      references: addresses(book.references(section)),
      referencedBy: addresses(book.referencedBy(section)),
      notice,
      ...notes.json,
    },
    view: {
      title: nameOf(section),
      tone: notice ? "caution" : "plain",
      body: [
        placeOf(book, section),
        ...cards.map((card) => quote(bold(card.address), ` ${card.text.replace(/\n+/g, " ")}`)),
        ...sectionBody(book, section, notes.beside),
        ...(notice ? [small(notice)] : []),
        ...notes.precedent,
      ],
      footer: provenanceOf([section, ...book.descendants(section), ...cards]),
      controls: [...sectionControls(book, section, also), ...notes.controls],
    },
  };
}

function severalSections(
  book: Book,
  notes: Annotations,
  sections: readonly Section[],
  absent: readonly string[],
): Answer {
  const notices = [
    ...(absent.length ? [`Not in the rules that I have: ${listed(absent)}.`] : []),
    ...(sections.some(({ authority }) => authority === "summary") ? [summaryNotice(book)] : []),
  ];
  const entries = sections.map((section) => withChildren(book, section));
  return {
    result: { ...entries[0], sections: entries, notice: notices.join(" ") || undefined, ...notes.json },
    view: {
      title: listed(sections.map(({ address }) => address)),
      body: [
        ...sections.flatMap((section) => [
          heading(nameOf(section)),
          placeOf(book, section),
          ...sectionBody(book, section, notes.beside),
        ]),
        ...notices.map((notice) => small(notice)),
        ...notes.precedent,
      ],
      footer: provenanceOf(sections),
      controls: [...sectionMenu(book, "Open one", sections), ...notes.controls],
    },
  };
}

function noSingleSection(
  book: Book,
  ref: string,
  code: "ambiguous" | "not-found",
  candidates: readonly Section[],
): Answer {
  const typed = shortened(ref, 80);
  const message =
    code === "ambiguous" ? `"${typed}" can mean more than one entry.` : `${book.game.name} has no rule "${typed}".`;
  const way =
    code === "ambiguous" ? "Choose one:" : candidates.length ? "The nearest are:" : "Try a search, or another game.";
  const rows = candidates.slice(0, MOST_CANDIDATES_SHOWN).map((section) => {
    const ref = book.refOf(section);
    return line(bold(ref === section.address ? nameOf(section) : ref), ` ${shortened(section.text, 70)}`);
  });
  return {
    error: { code, message },
    result: { candidates: candidates.map((section) => ({ ...sectionJson(section), ref: book.refOf(section) })) },
    view: {
      title: code === "ambiguous" ? "Which one?" : "Nothing found",
      tone: "caution",
      body: [line(`${message} ${way}`), ...rows],
      controls: [
        ...sectionMenu(book, "Open one", candidates),
        button("Search for it", call("search", { query: ref, game: book.game.id })),
      ],
    },
  };
}

function answerFor(book: Book, notes: Annotations, ref: string, found: Resolution): Answer {
  switch (found.kind) {
    case "one": {
      const nearName = found.exact
        ? undefined
        : `Nothing is called "${shortened(ref, 80)}" exactly; this is the nearest name.`;
      return oneSection(
        book,
        notes,
        found.section,
        found.also,
        found.section.authority === "summary" ? summaryNotice(book) : nearName,
      );
    }
    case "summary":
      return oneSection(book, notes, found.section, [], summaryNotice(book, found.wanted));
    case "list":
      return severalSections(book, notes, found.sections, found.absent);
    case "several":
      return noSingleSection(book, ref, "ambiguous", found.candidates);
    case "none":
      return noSingleSection(book, ref, "not-found", found.nearest);
  }
}

export default defineCommand({
  name: "rule",
  summary: "Show a rule by its number or name",
  input: z.object({
    ref: z.string().trim().min(1).max(300).describe("A number such as 90.12, several numbers, a title or a term"),
    game: gameOption,
  }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: { ref: suggestRefs, game: suggestGames },
  async run({ ref, game }, context) {
    const book = await bookInPlay(context, game);
    const found = await resolve(book, ref);
    const shown = "section" in found ? [found.section] : found.kind === "list" ? found.sections : [];
    const answer = answerFor(book, await annotationsOf(context, book, shown, { for: "rules" }), ref, found);
    if (found.kind === "none")
      return withFormerMeaning(context, book, book.editions, ref.replace(/^\D*(?=\d)|\.$/g, ""), answer);
    if (found.kind !== "one") return answer;
    return withFormerMeaning(context, book, [book.editionOf(found.section)], found.section.address, answer);
  },
});
