import { z } from "zod";
import { counted } from "../../../base/phrasing.js";
import { type Context, defineCommand } from "../../framework/command.js";
import { button, call } from "../../framework/view.js";
import { bookInPlay, gameOption, suggestGames } from "../../game-in-play.js";
import { suggestRefs } from "../../lookup/section-text.js";
import { booksOfGames, citationsTyped, rulingsCiting, sectionNow, standingOf } from "../citations.js";
import { serverOf } from "../place.js";
import { nothingListed } from "../record-text.js";
import { rulingListing } from "./listing.js";

/** As many as one menu holds. Discord shows them a few at a time. */
const A_PAGE = 25;

async function citingRule(context: Context, ref: string, game: string | undefined): Promise<number[]> {
  const book = await bookInPlay(context, game);
  const sections = (await citationsTyped(book, ref)).flatMap((citation) => sectionNow(book, citation) ?? []);
  return rulingsCiting(serverOf(context), book, sections);
}

async function needingReview(context: Context): Promise<number[]> {
  const { rulings, citations } = serverOf(context);
  const books = await booksOfGames(context, rulings.games());
  const stale = [...books].flatMap(([game, book]) =>
    citations.ids(game).flatMap((id) => (standingOf(book, citations.get(id)).review ? id : [])),
  );
  return rulings.citing(stale);
}

export default defineCommand({
  name: "ruling list",
  summary: "List this server's rulings, newest first",
  input: z.object({
    rule: z.string().trim().min(1).max(300).optional().describe("Only those that cite this rule or one beneath it"),
    review: z.boolean().default(false).describe("Only those whose rules have changed since they were made"),
    page: z.int().min(1).default(1).describe("Which page of the list"),
    game: gameOption.describe("The game of that rule, if not this channel's"),
  }),
  access: "member",
  effect: "look-up",
  suggest: { rule: suggestRefs, game: suggestGames },
  async run({ rule, review, page: wanted, game }, context) {
    const { rulings } = serverOf(context);
    const flagged = review ? new Set(await needingReview(context)) : undefined;
    const citing = rule === undefined ? flagged && [...flagged] : await citingRule(context, rule, game);
    const chosen = citing?.filter((number) => flagged?.has(number) ?? true);
    const total = chosen?.length ?? rulings.count();
    if (!total) {
      const message = chosen
        ? "No ruling here fits that."
        : "This server has no rulings yet. Judges make them from /dispute or with /ruling add.";
      return nothingListed({ rulings: [], total }, message);
    }
    const pages = Math.ceil(total / A_PAGE);
    const page = Math.min(wanted, pages);
    const offset = (page - 1) * A_PAGE;
    const numbers = chosen?.slice(offset, offset + A_PAGE) ?? rulings.numbers(A_PAGE, offset);
    const title =
      pages > 1
        ? `${offset + 1} to ${offset + numbers.length} of ${counted(total, "ruling")}`
        : counted(total, "ruling");
    const { result, view } = await rulingListing(
      context,
      title,
      numbers.map((number) => rulings.require(number)),
    );
    const turns = Object.entries({ "Newer rulings": page - 1, "Older rulings": page + 1 })
      .filter(([, to]) => to >= 1 && to <= pages)
      .map(([label, to]) => button(label, call("ruling list", { rule, game, review: review || undefined, page: to })));
    return {
      result: { ...result, total, page, pages },
      view: { ...view, controls: [...turns, ...(view.controls ?? [])] },
    };
  },
});
