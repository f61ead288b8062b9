import { z } from "zod";
import { listed, shortened } from "../../base/phrasing.js";
import type { Book, Game } from "../../rules-index/library/book.js";
import { annotationsOf } from "../desk/annotations.js";
import { type Answer, type Context, defineCommand } from "../framework/command.js";
import { button, call, line, MOST_CHOICES, small } from "../framework/view.js";
import { bookInPlay, gameOption, suggestGames } from "../game-in-play.js";
import { hitJson, hitParagraph } from "./hit-text.js";
import { provenanceOf, sectionMenu } from "./section-text.js";

/** Each other game that is tried may have to be loaded, so a search that finds nothing tries only a few. */
const MOST_OTHER_GAMES = 4;

async function gamesThatMatch({ app, caller }: Context, book: Book, query: string): Promise<Game[]> {
  const others = app.library.games(caller.serverId).filter(({ id }) => id !== book.game.id);
  const matching: Game[] = [];
  for (const game of others.slice(-MOST_OTHER_GAMES)) {
    const finder = await (await app.library.book(game, caller.serverId)).finder();
    if (finder.search(query, 1).clear) matching.push(game);
  }
  return matching;
}

async function nothingFound(context: Context, book: Book, query: string): Promise<Answer> {
  const elsewhere = await gamesThatMatch(context, book, query);
  const hint = elsewhere.length
    ? `There is a match in ${listed(elsewhere.map(({ name }) => name))}.`
    : "Try the rulebook's own words or a card's name, or choose another game: /games lists them.";
  return {
    empty: true,
    result: { hits: [], repairs: [], houseRules: [], rulings: [], otherGames: elsewhere.map(({ id }) => id) },
    view: {
      title: "Nothing found",
      tone: "caution",
      body: [line(`Nothing in ${book.game.name} matches "${shortened(query, 100)}". ${hint}`)],
      controls: elsewhere.map(({ id, name }) =>
        button(`Search ${shortened(name, 60)}`, call("search", { query, game: id })),
      ),
    },
  };
}

export default defineCommand({
  name: "search",
  summary: "Find the passages that match some words or a question",
  input: z.object({
    query: z.string().trim().min(1).max(6000).describe("Words or a question; put an exact phrase in quotes"),
    limit: z.int().min(1).max(100).default(5).describe("How many passages to show"),
    game: gameOption,
  }),
  access: "anyone",
  effect: "look-up",
  repeatable: true,
  suggest: { game: suggestGames },
  async run({ query, limit, game }, context) {
    const book = await bookInPlay(context, game);
    const { hits, repairs } = (await book.finder()).search(query, limit);
    const sections = hits.map(({ section }) => section);
    const notes = await annotationsOf(context, book, sections, { for: "search", text: query });
    if (!hits.length && !notes.precedent.length) return nothingFound(context, book, query);
    const repaired = repairs.slice(0, 6).map(({ typed, read }) => `"${typed}" as "${read}"`);
    return {
      result: { hits: hits.map(hitJson), repairs, ...notes.json },
      view: {
        title: `Search: ${shortened(query, 120)}`,
        body: [
          ...(repaired.length ? [small(`Read ${listed(repaired)}.`)] : []),
          ...notes.precedent,
          ...hits.flatMap((hit) => [hitParagraph(hit), ...notes.beside(hit.section, true)]),
        ],
        footer: provenanceOf(sections),
        controls: [...sectionMenu(book, "Open a passage", sections.slice(0, MOST_CHOICES)), ...notes.controls],
      },
    };
  },
});
