import { existsSync } from "node:fs";
import { z } from "zod";
import { Failure } from "../../base/failure.js";
import type { Game } from "../../rules-index/library/book.js";
import { type Edition, EVERYONE } from "../../rules-index/store/editions.js";
import { fingerprintOf } from "../../rules-index/store/fingerprint.js";
import { type Context, defineCommand } from "../framework/command.js";
import { line } from "../framework/view.js";
import { suggestGames } from "../game-in-play.js";
import { importDocuments } from "./import-documents.js";
import { skippedParagraphs } from "./import-report.js";
import { isUrl, type ReadDocument, readSources } from "./shelving.js";

/** Where each document last came from. A bundled game's own source joins them until something has brought its full text. */
async function sourcesOf(
  { app }: Context,
  game: Game,
  latest: readonly Edition[],
): Promise<{ origin: string; prefix?: string }[]> {
  const recorded = new Map(
    latest.flatMap(({ origin, prefix }) => (origin ? [[origin, prefix ?? undefined] as const] : [])),
  );
  const summarised = (await app.library.book(game, null))
    .children(null)
    .some(({ authority, numbered }) => authority === "summary" && numbered);
  if (game.source && summarised && ![...recorded.keys()].some(isUrl)) recorded.set(game.source, undefined);
  return [...recorded].map(([origin, prefix]) => ({ origin, prefix }));
}

/** A source of one book stays with the document that it was imported as, whatever its file is called or has come to say. */
function soleDocumentFrom(
  origin: string | undefined,
  read: readonly ReadDocument[],
  latest: readonly Edition[],
): string | undefined {
  const [stored, ...others] = latest.filter((edition) => edition.origin === origin);
  return !others.length && read.filter((document) => document.origin === origin).length === 1
    ? stored?.name
    : undefined;
}

export default defineCommand({
  name: "sync",
  summary: "Fetch a game's recorded sources again, and report what changed",
  input: z.object({ game: z.string().trim().min(1).max(200).describe("The game's id") }),
  access: "operator",
  effect: "change",
  suggest: { game: suggestGames },
  async run({ game: typed }, context) {
    const { app } = context;
    const game = app.library.requireGame(typed, null);
    const histories = app.library.history.documents(null, game.id);
    const latest = histories.flatMap((history) => history.slice(-1));
    const sources = await sourcesOf(context, game, latest);
    const gone = sources.filter(({ origin }) => !isUrl(origin) && !existsSync(origin));
    if (sources.length === gone.length) {
      const why = gone[0] ? `${gone[0].origin} is no longer there.` : `${game.name} has no recorded source.`;
      throw new Failure("not-found", `${why} Record one with: tablejudge import SOURCE --game ${game.id}`);
    }
    const { documents } = await readSources(
      sources.filter((source) => !gone.includes(source)),
      context,
    );
    const stored = ({ source }: ReadDocument): Edition | undefined =>
      latest.find(({ fingerprint }) => fingerprint === fingerprintOf(source.files));
    const unchanged = documents.flatMap((document) => stored(document) ?? []);
    const imported = await importDocuments(
      app,
      { owner: EVERYONE, game },
      documents
        .filter((document) => !stored(document))
        .map((document) => ({ ...document, continues: soleDocumentFrom(document.origin, documents, latest) })),
    );
    const skipped = gone.map(({ origin }) => ({ name: origin, reason: "no longer there" }));
    const unchangedJson = unchanged.map(({ name, title, label }) => ({
      name,
      title,
      edition: label,
      outcome: "unchanged",
    }));
    return {
      result: { game: game.id, documents: [...imported.map(({ json }) => json), ...unchangedJson], skipped },
      view: {
        title: imported.length ? `Synced ${game.name}` : `${game.name} is up to date`,
        tone: "good",
        body: [
          ...unchanged.map(({ title, label }) => line(`${title} (${label}): unchanged`)),
          ...imported.flatMap(({ paragraphs }) => paragraphs),
          ...skippedParagraphs(skipped),
        ],
      },
    };
  },
});
