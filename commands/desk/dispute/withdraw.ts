import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { isJudge } from "../../access.js";
import { defineCommand } from "../../framework/command.js";
import { serverOf } from "../place.js";
import { closingCard, keyOption } from "./card.js";

export default defineCommand({
  name: "dispute-withdraw",
  summary: "Close a dispute without a ruling",
  input: z.object({ key: keyOption }),
  access: "member",
  effect: "change",
  unlisted: true,
  run({ key }, context) {
    const { userId } = context.caller;
    const withdrawn = serverOf(context).disputes.close(key, userId, ({ askerId }) => {
      if (askerId === userId || isJudge(context)) return { status: "withdrawn", rulingNumber: null };
      throw new Failure("forbidden", "Only its asker or a judge can withdraw a dispute.");
    });
    return closingCard(context, withdrawn);
  },
});
