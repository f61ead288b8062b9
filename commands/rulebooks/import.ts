import { z } from "zod";
import { counted } from "../../base/phrasing.js";
import { EVERYONE } from "../../rules-index/store/editions.js";
import { defineCommand } from "../framework/command.js";
import { suggestGames } from "../game-in-play.js";
import { importDocuments } from "./import-documents.js";
import { skippedParagraphs } from "./import-report.js";
import { shelvingOptions } from "./options.js";
import { readSources } from "./shelving.js";

export default defineCommand({
  name: "import",
  summary: "Index rulebooks from files, folders, zip archives or URLs, for every server",
  input: z.object({
    sources: z.array(z.string().min(1)).min(1).describe("Files, folders, zip archives or URLs"),
    ...shelvingOptions,
  }),
  access: "operator",
  effect: "change",
  suggest: { game: suggestGames },
  async run({ sources, game: typedGame, prefix, edition, document }, context) {
    const game = context.app.library.gameToFill(typedGame, null);
    const { documents, skipped } = await readSources(
      sources.map((origin) => ({ origin, prefix })),
      context,
    );
    const imported = await importDocuments(context.app, { owner: EVERYONE, game, edition, document }, documents);
    return {
      result: { game: game.id, documents: imported.map(({ json }) => json), skipped },
      view: {
        title: `Imported ${counted(imported.length, "document")} into ${game.id}`,
        tone: "good",
        body: [...imported.flatMap(({ paragraphs }) => paragraphs), ...skippedParagraphs(skipped)],
        footer: "--json gives the whole report.",
      },
    };
  },
});
