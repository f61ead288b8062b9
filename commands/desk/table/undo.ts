import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { defineCommand } from "../../framework/command.js";
import { internal } from "../../framework/options.js";
import { line } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { tableOverview } from "./overview.js";
import { checkPlayerOrJudge } from "./seats.js";

export default defineCommand({
  name: "table undo",
  summary: "Take back the last change to this channel's table",
  input: z.object({ move: internal(z.int().optional()) }),
  access: "member",
  effect: "change",
  async run({ move }, context) {
    const { tables } = serverOf(context);
    const { channelId } = context.caller;
    const { summary } = tables.undo(channelId, (last, before) => {
      checkPlayerOrJudge(context, last, before);
      if (move !== undefined && move !== last.moveId) {
        throw new Failure(
          "changed",
          `That is not the last change here, so nothing was undone. /table undo would take back this: ${last.summary}`,
        );
      }
    });
    const { result, view } = await tableOverview(
      context,
      tables.at(channelId),
      "Undone",
      line(`Taken back: ${summary}`),
    );
    return { result: { ...result, undone: summary }, view };
  },
});
