import { z } from "zod";
import { shortened } from "../../../base/phrasing.js";
import { findRulings } from "../../../community/precedent/search.js";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { nothingListed } from "../record-text.js";
import { rulingListing } from "./listing.js";
import { archiveOf } from "./other-wordings.js";

export default defineCommand({
  name: "ruling find",
  summary: "Search this server's rulings",
  input: z.object({
    query: z.string().trim().min(1).max(6000).describe("Words of the question or the answer, a rule's number, or #12"),
    limit: z.int().min(1).max(25).default(5).describe("How many rulings to show"),
  }),
  access: "member",
  effect: "look-up",
  run({ query, limit }, context) {
    const server = serverOf(context);
    const numbered = /^#?\d{1,10}$/.test(query) ? server.rulings.get(Number(query.replace("#", ""))) : undefined;
    const rulings = numbered ? [numbered] : findRulings(archiveOf(context), query, limit);
    const typed = shortened(query, 100);
    if (rulings.length) return rulingListing(context, `Rulings: ${typed}`, rulings);
    return nothingListed(
      { rulings },
      `No ruling here matches "${typed}". /ruling list shows them all, and /dispute asks the judges.`,
    );
  },
});
