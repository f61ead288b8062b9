import type { Database } from "../../storage/database.js";
import type { SectionKind } from "../document.js";
import type { Authority, Section } from "../section.js";

/** The owner of what every server sees. */
export const EVERYONE = "";

export interface Edition {
  id: number;
  documentId: number;
  owner: string;
  name: string;
  bundled: 0 | 1;
  title: string;
  label: string;
  authority: Authority;
  fingerprint: string;
}

export interface StoredSection extends Section {
  references: string[];
}

/** The edition of each document that a server sees: the one it pinned, else the current one. Its own come first. */
export function editionsOnShow(database: Database, game: string, serverId: string | null): Edition[] {
  const editions = database.all<Edition>(
    `SELECT e.id, d.id AS documentId, d.owner, d.name, d.bundled, e.title, e.label, e.authority, e.fingerprint
     FROM documents d JOIN editions e ON e.id = coalesce(
       (SELECT edition_id FROM edition_pins WHERE server_id = :server AND document_id = d.id),
       (SELECT id FROM editions WHERE document_id = d.id AND status = 'live' ORDER BY sequence DESC LIMIT 1))
     WHERE d.owner IN (:server, :everyone) AND d.game = :game
     ORDER BY d.bundled, d.owner DESC, d.id`,
    { game, server: serverId ?? EVERYONE, everyone: EVERYONE },
  );
  // A server's own copy of a document takes the place of the operator's.
  const identity = ({ bundled, name }: Edition): string => `${bundled} ${name.toLowerCase()}`;
  return editions.filter((edition, i) => editions.findIndex((other) => identity(other) === identity(edition)) === i);
}

export function importedGames(database: Database, serverId: string | null): string[] {
  const rows = database.all<{ game: string }>(
    `SELECT DISTINCT game FROM documents d WHERE owner IN (?, ?) AND NOT bundled
     AND EXISTS (SELECT 1 FROM editions WHERE document_id = d.id AND status = 'live') ORDER BY game`,
    serverId ?? EVERYONE,
    EVERYONE,
  );
  return rows.map(({ game }) => game);
}

interface SectionRow {
  id: number;
  parent_id: number | null;
  address: string;
  numbered: number;
  title: string | null;
  text: string;
  kind: SectionKind;
  terms: string;
  refs: string;
  page: number | null;
}

export function sectionsOfEdition(database: Database, edition: Edition): StoredSection[] {
  return database.all<SectionRow>("SELECT * FROM sections WHERE edition_id = ? ORDER BY id", edition.id).map((row) => ({
    id: row.id,
    parentId: row.parent_id,
    address: row.address,
    numbered: row.numbered === 1,
    title: row.title,
    text: row.text,
    kind: row.kind,
    terms: JSON.parse(row.terms),
    references: JSON.parse(row.refs),
    page: row.page,
    document: edition.title,
    edition: edition.label,
    editionId: edition.id,
    authority: edition.authority === "rule" && row.kind === "note" ? "note" : edition.authority,
  }));
}
