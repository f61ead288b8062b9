import type { Database } from "../../storage/database.js";
import type { ParsedSection, SourceFile } from "../document.js";
import type { Authority } from "../section.js";
import type { EditionStatus } from "./editions.js";

export interface NewEdition {
  owner: string;
  game: string;
  gameName: string;
  /** Which document this is an edition of. */
  name: string;
  bundled?: boolean;
  title: string;
  label: string;
  authority: Authority;
  fingerprint: string;
  origin?: string;
  prefix?: string;
  importedAt?: string;
  files: readonly SourceFile[];
  sections: readonly ParsedSection[];
}

export type SaveOutcome = "added" | "replaced" | "new edition";

function documentId(database: Database, { owner, game, gameName, name, bundled }: NewEdition): number {
  const key = [owner, game, name, Number(bundled ?? false)];
  return (
    database.get<{ id: number }>(
      "SELECT id FROM documents WHERE owner = ? AND game = ? AND name = ? AND bundled = ?",
      ...key,
    )?.id ??
    database.run(
      "INSERT INTO documents (owner, game, name, bundled, game_name) VALUES (?, ?, ?, ?, ?)",
      ...key,
      gameName,
    ).id
  );
}

function insertSections(database: Database, editionId: number, sections: readonly ParsedSection[]): void {
  const ids: number[] = [];
  for (const { parent, address, numbered, title, text, kind, terms, references, page } of sections) {
    const { id } = database.run(
      `INSERT INTO sections (edition_id, parent_id, address, numbered, title, text, kind, terms, refs, page)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[editionId, parent === null ? null : (ids[parent] ?? null), address, Number(numbered), title, text, kind],
      ...[JSON.stringify(terms), JSON.stringify(references), page],
    );
    ids.push(id);
  }
}

export function unusedName(name: string, taken: readonly string[]): string {
  let unused = name;
  for (let n = 2; taken.some((other) => other.toLowerCase() === unused.toLowerCase()); n++) unused = `${name} (${n})`;
  return unused;
}

function bytesOf({ files, sections }: Pick<NewEdition, "files" | "sections">): number {
  const fileBytes = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  return sections.reduce((sum, { address, title, text }) => sum + Buffer.byteLength(address + title + text), fileBytes);
}

/** Stores an edition that nobody sees yet. */
export function saveDraft(database: Database, edition: NewEdition): number {
  return database.transaction(() => {
    const { label, title, authority, fingerprint, origin = null, prefix = null } = edition;
    const { id } = database.run(
      `INSERT INTO editions (document_id, sequence, status, label, title, authority, fingerprint, origin, prefix, imported_at, bytes)
       VALUES (:document, (SELECT coalesce(max(sequence), 0) + 1 FROM editions WHERE document_id = :document), 'draft',
         :label, :title, :authority, :fingerprint, :origin, :prefix, :importedAt, :bytes)`,
      {
        ...{ document: documentId(database, edition), label, title, authority, fingerprint, origin, prefix },
        ...{ importedAt: edition.importedAt ?? new Date().toISOString(), bytes: bytesOf(edition) },
      },
    );
    for (const { name, bytes } of edition.files)
      database.run("INSERT INTO edition_files VALUES (?, ?, ?)", id, name, bytes);
    insertSections(database, id, edition.sections);
    return id;
  });
}

interface Sibling {
  id: number;
  sequence: number;
  status: EditionStatus;
  label: string;
  fingerprint: string;
}

/** Makes an edition its document's current one. One of the same contents is replaced; others are kept. */
export function publish(database: Database, id: number): SaveOutcome {
  return database.transaction(() => {
    const all = database.all<Sibling>(
      `SELECT id, sequence, status, label, fingerprint FROM editions
       WHERE document_id = (SELECT document_id FROM editions WHERE id = ?) ORDER BY sequence`,
      id,
    );
    const own = all.find((edition) => edition.id === id) as Sibling;
    const others = all.filter((edition) => edition !== own && edition.status !== "draft");
    const same = others.find(({ fingerprint }) => fingerprint === own.fingerprint);
    const label = unusedName(
      own.label,
      others.flatMap((other) => (other === same ? [] : other.label)),
    );
    const sequence = (all.at(-1)?.sequence ?? 0) + 1;
    database.run("UPDATE editions SET status = 'live', label = ?, sequence = ? WHERE id = ?", label, sequence, id);
    if (!same) return others.length ? "new edition" : "added";
    replaceEdition(database, same.id, id);
    return "replaced";
  });
}

/** Deletes an edition, and hands its pins to its successor. */
export function replaceEdition(database: Database, old: number, successor: number): void {
  database.run("UPDATE OR REPLACE edition_pins SET edition_id = ? WHERE edition_id = ?", successor, old);
  database.run("DELETE FROM editions WHERE id = ?", old);
}
