import { z } from "zod";
import { Failure } from "../../../base/failure.js";
import { counted } from "../../../base/phrasing.js";
import { defineCommand } from "../../framework/command.js";
import { userOption } from "../../framework/options.js";
import { call, line } from "../../framework/view.js";
import { confirmOption, unconfirmed } from "../confirmation.js";
import { memberSpan } from "../record-text.js";
import { forgetMember } from "./holdings.js";
import { serverOption, targetServer } from "./target.js";

export default defineCommand({
  name: "data forget",
  summary: "Remove your id from this server's records, after confirming",
  examples: ["/data forget"],
  input: z.object({
    member: userOption.optional().describe("For admins: someone else who has asked for it"),
    confirm: confirmOption,
    server: serverOption,
  }),
  access: "member",
  effect: "change",
  private: true,
  run({ member, confirm, server: id }, context) {
    const server = targetServer(context, id);
    const userId = member ?? context.caller.userId;
    const own = userId === context.caller.userId;
    if (!own && !context.caller.managesServer) {
      throw new Failure("forbidden", "Removing someone else's id needs the Manage Server permission.");
    }
    const asking = unconfirmed(context, confirm, {
      title: own ? "Remove your id?" : "Remove this member's id?",
      body: [
        line(
          "The rulings, house rules and disputes of ",
          memberSpan(userId),
          " stay, without a name, and their seats become vacant. This cannot be undone.",
        ),
      ],
      label: "Remove the id",
      call: call("data forget", { member: own ? undefined : userId, server: id }),
      subject: userId,
    });
    if (asking) return asking;
    const records = forgetMember(context.app, server.id, userId);
    const body = [
      line(`It was in ${counted(records, "record")}. Messages that the bot has posted stay in their channels.`),
    ];
    return { result: { done: true, records }, view: { title: "The id is removed", tone: "good", body } };
  },
});
