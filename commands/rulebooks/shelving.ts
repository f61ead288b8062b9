import { resolve } from "node:path";
import { shortened } from "../../base/phrasing.js";
import type { ParsedDocument, SourceDocument } from "../../rules-index/document.js";
import { documentContinued, isMostlyTheSame } from "../../rules-index/editions/identity.js";
import type { Game } from "../../rules-index/library/book.js";
import { EVERYONE, editionInUse } from "../../rules-index/store/editions.js";
import { fingerprintOf } from "../../rules-index/store/fingerprint.js";
import { type NewEdition, unusedName } from "../../rules-index/store/save.js";
import type { App } from "../app.js";
import type { Context } from "../framework/command.js";

export interface ReadDocument {
  source: SourceDocument;
  parsed: ParsedDocument;
  origin?: string;
  prefix?: string;
  /** The stored document that it is known to be an edition of. */
  continues?: string;
}

export interface Skipped {
  name: string;
  reason: string;
}

export interface Destination {
  owner: string;
  game: Pick<Game, "id" | "name">;
  /** The document's name and the edition's label, where the user chose them. */
  document?: string;
  edition?: string;
}

/** For a file whose name is only spaces. */
const UNNAMED = "rulebook";

export function isUrl(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** Fetches and parses everything before anything is stored, so that a failure changes nothing. For the terminal only. */
export async function readSources(
  sources: readonly { origin: string; prefix?: string }[],
  { progress }: Context,
): Promise<{ documents: ReadDocument[]; skipped: Skipped[] }> {
  const [{ gatherDocuments }, { parseDocument }] = await Promise.all([
    import("../../rules-index/sources/gather.js"),
    import("../../rules-index/parse.js"),
  ]);
  const documents: ReadDocument[] = [];
  const skipped: Skipped[] = [];
  for (const { origin, prefix } of sources) {
    if (isUrl(origin)) progress?.(`Downloading ${origin}`, 0, 1);
    const gathered = await gatherDocuments(origin);
    skipped.push(...gathered.skipped);
    for (const source of gathered.documents) {
      const onProgress = (done: number, total: number): void => progress?.(`Reading ${source.name}`, done, total);
      onProgress(0, 1);
      const parsed = await parseDocument(source, { prefix, onProgress });
      documents.push({ source, parsed, prefix, origin: isUrl(origin) ? origin : resolve(origin) });
    }
  }
  return { documents, skipped };
}

/** Decides which document each file is an edition of, and what to call it. */
export function planEditions(app: App, to: Destination, documents: readonly ReadDocument[]): NewEdition[] {
  const histories = app.library.history.documents(to.owner === EVERYONE ? null : to.owner, to.game.id);
  const stored = histories.flatMap((history) => editionInUse(history) ?? history.slice(-1));
  const planned: NewEdition[] = [];
  for (const { source, parsed, origin, prefix, continues } of documents) {
    const { sections } = parsed;
    const fingerprint = fingerprintOf(source.files);
    const continued = to.document ?? continues ?? documentContinued(app.database, stored, source.name, sections)?.name;
    // Two files of one call that share only a name are two documents.
    const strangers = planned.filter(
      (other) => other.fingerprint !== fingerprint && !isMostlyTheSame(other.sections, sections),
    );
    const name = unusedName(
      shortened(continued ?? source.name, 60) || UNNAMED,
      strangers.map((other) => other.name),
    );
    const known = histories.flat().find((edition) => edition.name === name && edition.fingerprint === fingerprint);
    const label = to.edition ?? known?.label ?? parsed.edition ?? `imported ${new Date().toISOString().slice(0, 10)}`;
    const named = {
      name,
      title: shortened(parsed.title ?? name.replaceAll("_", " "), 100) || name,
      label: shortened(label, 80),
    };
    planned.push({
      owner: to.owner,
      game: to.game.id,
      gameName: to.game.name,
      ...named,
      authority: "rule",
      fingerprint,
      origin,
      prefix,
      files: source.files,
      sections,
    });
  }
  return planned;
}
