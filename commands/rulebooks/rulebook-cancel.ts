import { deleteEditions } from "../../rules-index/store/manage.js";
import { defineCommand } from "../framework/command.js";
import { line } from "../framework/view.js";
import { draftsInput, requireDrafts } from "./drafts.js";

export default defineCommand({
  name: "rulebook cancel",
  summary: "Throw a preview away",
  input: draftsInput,
  access: "admin",
  effect: "change",
  unlisted: true,
  run({ drafts }, context) {
    const cancelled = requireDrafts(context, drafts).filter(({ status }) => status === "draft");
    deleteEditions(context.app.database, cancelled);
    return {
      result: { cancelled: cancelled.length },
      view: { title: "Cancelled", body: [line("Nothing was published, and the upload has been deleted.")] },
    };
  },
});
