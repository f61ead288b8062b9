import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { line } from "../../framework/view.js";
import { serverOf } from "../place.js";
import { setupState } from "./state.js";

const SEEN_BY = { public: "everyone in the channel", private: "only their asker" };

export default defineCommand({
  name: "setup replies",
  summary: "Choose whether look-ups are answered in public or in private by default",
  examples: ["/setup replies public"],
  input: z.object({
    visibility: z.enum(["public", "private"]).describe("Who sees a reply, unless its asker says otherwise"),
  }),
  access: "admin",
  effect: "change",
  run({ visibility }, context) {
    serverOf(context).settings.set("replies", visibility);
    const news = `Replies to look-ups are now seen by ${SEEN_BY[visibility]}, unless the private option says otherwise.`;
    return setupState(context, "Replies set", line(news));
  },
});
