import { z } from "zod";
import { Failure } from "../../base/failure.js";
import { counted } from "../../base/phrasing.js";
import { filesOfEdition, visibleEditions } from "../../rules-index/store/editions.js";
import { ownersOfBooks, rebuild } from "../../rules-index/store/manage.js";
import { defineCommand } from "../framework/command.js";
import { line } from "../framework/view.js";
import { skippedParagraphs } from "./import-report.js";
import type { Skipped } from "./shelving.js";

export default defineCommand({
  name: "reindex",
  summary: "Read every stored rulebook again from its original files, as after an upgrade",
  input: z.object({}),
  access: "operator",
  effect: "change",
  async run(_, { app: { database }, progress }) {
    const { parseDocument } = await import("../../rules-index/parse.js");
    const editions = ownersOfBooks(database).flatMap((owner) =>
      visibleEditions(database, owner).filter(
        (edition) => edition.owner === owner && !edition.bundled && edition.status !== "draft",
      ),
    );
    const skipped: Skipped[] = [];
    for (const [done, edition] of editions.entries()) {
      progress?.("Reading the stored rulebooks", done, editions.length);
      try {
        const source = { name: edition.name, files: filesOfEdition(database, edition) };
        rebuild(database, edition, (await parseDocument(source, { prefix: edition.prefix ?? undefined })).sections);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        skipped.push({ name: edition.name, reason: `kept as it was: ${error.message}` });
      }
    }
    const rebuilt = editions.length - skipped.length;
    return {
      result: { rebuilt, skipped },
      view: {
        title: "Reindexed",
        tone: "good",
        body: [line(`Read ${counted(rebuilt, "edition")} again.`), ...skippedParagraphs(skipped)],
      },
    };
  },
});
