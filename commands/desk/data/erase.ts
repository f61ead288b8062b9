import { z } from "zod";
import { defineCommand } from "../../framework/command.js";
import { call, line } from "../../framework/view.js";
import { confirmOption, unconfirmed } from "../confirmation.js";
import { contentsOf, contentsText } from "./contents.js";
import { eraseServer } from "./holdings.js";
import { serverOption, targetServer } from "./target.js";

export default defineCommand({
  name: "data erase",
  summary: "Erase everything that this server has stored, after confirming",
  examples: ["/data erase"],
  input: z.object({ confirm: confirmOption, server: serverOption }),
  access: "admin",
  effect: "change",
  private: true,
  run({ confirm, server: id }, context) {
    const server = targetServer(context, id);
    const contents = contentsOf(context.app, server);
    const held = contentsText(contents) || "no records";
    const asking = unconfirmed(context, confirm, {
      title: "Erase this server's data?",
      body: [line(`It holds ${held}. Erasing cannot be undone; /data export makes a copy first.`)],
      label: "Erase everything",
      call: call("data erase", { server: id }),
      subject: contents,
    });
    if (asking) return asking;
    eraseServer(context.app, server.id);
    return {
      result: { done: true, erased: contents },
      view: {
        title: "Erased",
        tone: "good",
        body: [line(`It held ${held}. Messages that the bot has posted stay in their channels.`)],
      },
    };
  },
});
