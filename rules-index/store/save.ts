import type { Database } from "../../storage/database.js";
import type { ParsedSection, SourceFile } from "../document.js";
import type { Authority } from "../section.js";

export interface NewEdition {
  owner: string;
  game: string;
  /** Which document this is an edition of. */
  name: string;
  bundled?: boolean;
  title: string;
  label: string;
  authority: Authority;
  fingerprint: string;
  origin?: string;
  prefix?: string;
  files: readonly SourceFile[];
  sections: readonly ParsedSection[];
}

export type SaveOutcome = "added" | "replaced" | "new edition";

function documentId(database: Database, { owner, game, name, bundled }: NewEdition): number {
  const key = [owner, game, name, Number(bundled ?? false)];
  return (
    database.get<{ id: number }>(
      "SELECT id FROM documents WHERE owner = ? AND game = ? AND name = ? AND bundled = ?",
      ...key,
    )?.id ?? database.run("INSERT INTO documents (owner, game, name, bundled) VALUES (?, ?, ?, ?)", ...key).id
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

function unusedLabel(label: string, taken: readonly string[]): string {
  let unused = label;
  for (let n = 2; taken.includes(unused); n++) unused = `${label} (${n})`;
  return unused;
}

/** Makes this the document's current edition, all or nothing. One with the same contents is replaced; others are kept. */
export function saveEdition(database: Database, edition: NewEdition): { outcome: SaveOutcome; label: string } {
  return database.transaction(() => {
    const document = documentId(database, edition);
    const earlier = database.all<{ id: number; sequence: number; label: string; fingerprint: string }>(
      "SELECT id, sequence, label, fingerprint FROM editions WHERE document_id = ? ORDER BY sequence",
      document,
    );
    const same = earlier.find(({ fingerprint }) => fingerprint === edition.fingerprint);
    const label = unusedLabel(
      edition.label,
      earlier.flatMap((other) => (other === same ? [] : other.label)),
    );
    const { id } = database.run(
      `INSERT INTO editions (document_id, sequence, status, label, title, authority, fingerprint, origin, prefix, imported_at)
       VALUES (?, ?, 'live', ?, ?, ?, ?, ?, ?, ?)`,
      ...[document, (earlier.at(-1)?.sequence ?? 0) + 1, label, edition.title, edition.authority, edition.fingerprint],
      ...[edition.origin ?? null, edition.prefix ?? null, new Date().toISOString()],
    );
    for (const { name, bytes } of edition.files)
      database.run("INSERT INTO edition_files VALUES (?, ?, ?)", id, name, bytes);
    insertSections(database, id, edition.sections);
    if (same) {
      database.run("UPDATE edition_pins SET edition_id = ? WHERE edition_id = ?", id, same.id);
      database.run("DELETE FROM editions WHERE id = ?", same.id);
    }
    return { outcome: same ? "replaced" : earlier.length ? "new edition" : "added", label };
  });
}
