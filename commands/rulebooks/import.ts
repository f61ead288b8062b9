import { resolve } from "node:path";
import { z } from "zod";
import { counted } from "../../base/phrasing.js";
import type { ParsedDocument, SourceDocument } from "../../rules-index/document.js";
import { parseDocument } from "../../rules-index/parse.js";
import { gatherDocuments } from "../../rules-index/sources/gather.js";
import { EVERYONE } from "../../rules-index/store/editions.js";
import { fingerprintOf } from "../../rules-index/store/fingerprint.js";
import { saveEdition } from "../../rules-index/store/save.js";
import { defineCommand } from "../framework/command.js";
import { heading, small } from "../framework/view.js";
import { suggestGames } from "../game-in-play.js";
import { reportParagraphs } from "./import-report.js";

export default defineCommand({
  name: "import",
  summary: "Index rulebooks from files, folders, zip archives or URLs, for every server",
  input: z.object({
    sources: z.array(z.string().min(1)).min(1).describe("Files, folders, zip archives or URLs"),
    game: z.string().trim().min(1).describe("The game's id; a new one makes a new game"),
    prefix: z.string().trim().min(1).max(20).optional().describe("For an excerpt: with 90, its item 12 is rule 90.12"),
    edition: z
      .string()
      .trim()
      .min(1)
      .max(80)
      .optional()
      .describe("A label for this edition, if not the date that it prints"),
  }),
  access: "operator",
  effect: "change",
  suggest: { game: suggestGames },
  async run({ sources, game: typedGame, prefix, edition }, { app, progress }) {
    const game = app.library.gameIdFor(typedGame, null);
    const read: { source: SourceDocument; parsed: ParsedDocument; origin: string }[] = [];
    const skipped: { name: string; reason: string }[] = [];
    for (const given of sources) {
      const gathered = await gatherDocuments(given);
      skipped.push(...gathered.skipped);
      for (const source of gathered.documents) {
        const parsed = await parseDocument(source, {
          prefix,
          onProgress: (done, total) => progress?.(`Reading ${source.name}`, done, total),
        });
        read.push({ source, parsed, origin: /^https?:\/\//i.test(given) ? given : resolve(given) });
      }
    }
    const saved = app.database.transaction(() =>
      read.map(({ source: { name, files }, parsed, origin }) => {
        const title = parsed.title ?? name;
        const label = edition ?? parsed.edition ?? `imported ${new Date().toISOString().slice(0, 10)}`;
        const contents = { files, fingerprint: fingerprintOf(files), sections: parsed.sections };
        const where = { owner: EVERYONE, game, name, origin, prefix };
        return {
          name,
          title,
          parsed,
          ...saveEdition(app.database, { ...where, ...contents, title, label, authority: "rule" }),
        };
      }),
    );
    const documents = saved.map(({ parsed, label, ...rest }) => ({
      ...rest,
      edition: label,
      sections: parsed.sections.length,
      report: parsed.report,
    }));
    return {
      result: { game, documents, skipped },
      view: {
        title: `Imported ${counted(saved.length, "document")} into ${game}`,
        tone: "good",
        body: [
          ...saved.flatMap(({ title, label, outcome, parsed }) => [
            heading(`${title} (${label}): ${outcome}`),
            ...reportParagraphs(parsed),
          ]),
          ...skipped.slice(0, 8).map(({ name, reason }) => small(`Skipped ${name}: ${reason}`)),
        ],
        footer: "--json gives the whole report.",
      },
    };
  },
});
