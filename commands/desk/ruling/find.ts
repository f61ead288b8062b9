import { z } from "zod";
import { shortened } from "../../../base/phrasing.js";
import { findRulings } from "../../../community/precedent/search.js";
import type { Precedent } from "../../../community/rulings.js";
import { type Context, defineCommand } from "../../framework/command.js";
import { bookInPlay } from "../../game-in-play.js";
import { rulingsCiting } from "../citations.js";
import { serverOf } from "../place.js";
import { nothingListed } from "../record-text.js";
import { rulingListing } from "./listing.js";
import { archiveOf } from "./other-wordings.js";

/** The index has an address as it was cited, so those that cite the rule which has it today come first. */
async function matching(context: Context, query: string, limit: number): Promise<Precedent[]> {
  const archive = archiveOf(context);
  const { server } = archive;
  const book = /^\S*\d\S*$/.test(query) ? await bookInPlay(context) : undefined;
  const citing = book ? rulingsCiting(server, book, book.at(query)).slice(0, limit) : [];
  const others = findRulings(archive, query, limit).filter(({ number }) => !citing.includes(number));
  return [...citing.map((number) => server.rulings.require(number)), ...others].slice(0, limit);
}

export default defineCommand({
  name: "ruling find",
  summary: "Search this server's rulings",
  input: z.object({
    query: z.string().trim().min(1).max(6000).describe("Words of the question or the answer, a rule's number, or #12"),
    limit: z.int().min(1).max(25).default(5).describe("How many rulings to show"),
  }),
  access: "member",
  effect: "look-up",
  async run({ query, limit }, context) {
    const server = serverOf(context);
    const numbered = /^#?\d{1,10}$/.test(query) ? server.rulings.get(Number(query.replace("#", ""))) : undefined;
    const rulings = numbered ? [numbered] : await matching(context, query, limit);
    const typed = shortened(query, 100);
    if (rulings.length) return rulingListing(context, `Rulings: ${typed}`, rulings);
    return nothingListed(
      { rulings },
      `No ruling here matches "${typed}". /ruling list shows them all, and /dispute asks the judges.`,
    );
  },
});
