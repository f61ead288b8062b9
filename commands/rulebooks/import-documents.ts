import type { ParsedDocument } from "../../rules-index/document.js";
import { type Edition, editionBefore } from "../../rules-index/store/editions.js";
import { publish, saveDraft } from "../../rules-index/store/save.js";
import type { App } from "../app.js";
import { heading, line, type Paragraph } from "../framework/view.js";
import { changeCounts, changeSummary } from "./change-text.js";
import { reportParagraphs } from "./import-report.js";
import { type Destination, planEditions, type ReadDocument } from "./shelving.js";

interface Imported {
  json: Record<string, unknown>;
  paragraphs: Paragraph[];
}

/** Stores the operator's documents in one transaction, and reports on each. */
export async function importDocuments(
  app: App,
  to: Destination,
  documents: readonly ReadDocument[],
): Promise<Imported[]> {
  const { database, library } = app;
  const planned = planEditions(app, to, documents);
  const saved = database.transaction(() =>
    planned.map((edition) => {
      const id = saveDraft(database, edition);
      return { id, outcome: publish(database, id) };
    }),
  );
  const histories = library.history.documents(null, to.game.id);
  const reports = saved.map(async ({ id, outcome }, i): Promise<Imported[]> => {
    const history = histories.find((editions) => editions.some((edition) => edition.id === id));
    if (!history) return []; // The same file was named twice, and the second replaced it.
    const edition = history.find((other) => other.id === id) as Edition;
    const parsed = documents[i]?.parsed as ParsedDocument;
    const before = outcome === "new edition" ? editionBefore(history, edition) : undefined;
    const changes = before && (await library.history.changes(before, edition));
    const { name, title, label } = edition;
    const json = {
      name,
      title,
      edition: label,
      outcome,
      sections: parsed.sections.length,
      report: parsed.report,
      changes: changes && changeCounts(changes),
    };
    const since = changes
      ? [line(`Since ${before.label}: ${changeSummary(changes)}. See: tablejudge changes --game ${to.game.id}`)]
      : [];
    return [{ json, paragraphs: [heading(`${title} (${label}): ${outcome}`), ...reportParagraphs(parsed), ...since] }];
  });
  return (await Promise.all(reports)).flat();
}
