import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { listed } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { namesIn } from "../name-lists.js";
import { checkUnchanged, seenOption } from "../stamps.js";
import { changeSeat, requireNames } from "./change.js";
import { seatVersion } from "./seat-text.js";
import { fits, namesOption, seatOption } from "./seats.js";

export default defineCommand({
  name: "table-record",
  summary: "Record a research that was ruled legal, and what it exhausted",
  input: z.object({ gains: namesOption, exhausts: namesOption.optional(), seat: seatOption, seen: seenOption }),
  access: "member",
  effect: "change",
  unlisted: true,
  run: (input, context) =>
    changeSeat(context, input.seat, (seat, { judge }) => {
      checkUnchanged(
        context,
        seatVersion(context, seat),
        input.seen,
        "Ask again, since the answer may be another now.",
      );
      const gains = requireNames(input.gains).map((name) => judge.resolve(["technology"], name).name);
      const exhausts = namesIn(input.exhausts);
      if (!fits(seat, { gains, exhausts }))
        throw new Failure("changed", "That research does not fit the seat as it is now. Ask again.");
      return {
        seat: { ...seat, technologies: [...seat.technologies, ...gains], exhausted: [...seat.exhausted, ...exhausts] },
        summary: `${seat.faction} researched ${listed(gains)}${exhausts.length ? `, and exhausted ${listed(exhausts)}` : ""}.`,
      };
    }),
});
