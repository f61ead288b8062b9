import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { rulingCard } from "./card.js";
import { rulingNumber, suggestRulings } from "./options.js";

export default defineCommand({
  name: "ruling show",
  summary: "Show a ruling with the rules that it cites and its history",
  input: z.object({ number: rulingNumber }),
  access: "member",
  effect: "look-up",
  suggest: { number: suggestRulings },
  run: ({ number }, context) => rulingCard(context, serverOf(context).rulings.require(number)),
});
