import { grouped } from "../../base/grouped.js";
import type { Database } from "../../storage/database.js";
import type { SectionKind, SourceFile } from "../document.js";
import type { Authority, Section } from "../section.js";

/** The owner of what every server sees. */
export const EVERYONE = "";

export type EditionStatus = "draft" | "live" | "withdrawn";

export interface Edition {
  id: number;
  documentId: number;
  owner: string;
  game: string;
  gameName: string;
  name: string;
  bundled: 0 | 1;
  status: EditionStatus;
  pinned: 0 | 1;
  title: string;
  label: string;
  authority: Authority;
  fingerprint: string;
  origin: string | null;
  prefix: string | null;
  importedAt: string;
  bytes: number;
}

export interface StoredSection extends Section {
  references: string[];
}

const VISIBLE_EDITIONS = `
  SELECT e.id, d.id AS documentId, d.owner, d.game, d.game_name AS gameName, d.name, d.bundled, e.status, e.title, e.label, e.authority,
    e.fingerprint, e.origin, e.prefix, e.imported_at AS importedAt, e.bytes,
    EXISTS (SELECT 1 FROM edition_pins WHERE edition_id = e.id AND server_id = :server) AS pinned
  FROM documents d JOIN editions e ON e.document_id = d.id
  WHERE d.owner IN (:server, '${EVERYONE}')`;

/** Every edition that is a server's own or everyone's, of one game or all: the operator's first, oldest first. */
export function visibleEditions(database: Database, serverId: string | null, game?: string): Edition[] {
  const server = serverId ?? EVERYONE;
  const order = "ORDER BY d.owner, d.id, e.sequence";
  return game === undefined
    ? database.all(`${VISIBLE_EDITIONS} ${order}`, { server })
    : database.all(`${VISIBLE_EDITIONS} AND d.game = :game ${order}`, { server, game });
}

/** The editions of each document, oldest first. A server's own copy of a document continues the operator's. */
export function byDocument(editions: readonly Edition[]): Edition[][] {
  return [...grouped(editions, ({ game, bundled, name }) => `${game} ${bundled} ${name.toLowerCase()}`).values()];
}

export function editionInUse(history: readonly Edition[]): Edition | undefined {
  const live = history.filter(({ status }) => status === "live");
  return live.find(({ pinned }) => pinned) ?? live.at(-1);
}

export function editionBefore(history: readonly Edition[], edition: Edition): Edition | undefined {
  const at = history.findIndex(({ id }) => id === edition.id);
  return history.slice(0, Math.max(at, 0)).findLast(({ status }) => status === "live");
}

export interface ShownEdition extends Edition {
  before?: Edition;
}

/** The edition of each document that a server sees: its own first, then the operator's, then the bundled ones. */
export function editionsOnShow(database: Database, game: string, serverId: string | null): ShownEdition[] {
  const rank = ({ bundled, owner }: Edition): number => bundled + Number(owner === EVERYONE);
  return byDocument(visibleEditions(database, serverId, game))
    .flatMap((history) => {
      const edition = editionInUse(history);
      return edition ? { ...edition, before: editionBefore(history, edition) } : [];
    })
    .sort((a, b) => rank(a) - rank(b));
}

/** The same wherever `editionsOnShow` is, and several times quicker to ask for. */
export function shelfMark(database: Database, game: string, serverId: string | null): string | null | undefined {
  return database.get<{ mark: string | null }>(
    `SELECT group_concat(e.id || ':' || e.sequence || iif(p.edition_id IS NULL, '', ' pinned')) AS mark
     FROM documents d JOIN editions e ON e.document_id = d.id AND e.status = 'live'
     LEFT JOIN edition_pins p ON p.edition_id = e.id AND p.server_id = :server
     WHERE d.owner IN (:server, '${EVERYONE}') AND d.game = :game`,
    { game, server: serverId ?? EVERYONE },
  )?.mark;
}

export function filesOfEdition(database: Database, edition: Edition): SourceFile[] {
  return database.all("SELECT name, bytes FROM edition_files WHERE edition_id = ? ORDER BY rowid", edition.id);
}

export function importedGames(database: Database, serverId: string | null): { id: string; name: string }[] {
  const rows = database.all<{ id: string; name: string }>(
    `SELECT game AS id, game_name AS name, min(d.id) FROM documents d WHERE owner IN (?, ?) AND NOT bundled
     AND EXISTS (SELECT 1 FROM editions WHERE document_id = d.id AND status = 'live') GROUP BY game ORDER BY game`,
    serverId ?? EVERYONE,
    EVERYONE,
  );
  return rows.map(({ id, name }) => ({ id, name }));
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

function toSection(row: SectionRow, edition: Edition): StoredSection {
  return {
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
  };
}

export function sectionsOfEdition(database: Database, edition: Edition): StoredSection[] {
  const rows = database.all<SectionRow>("SELECT * FROM sections WHERE edition_id = ? ORDER BY id", edition.id);
  return rows.map((row) => toSection(row, edition));
}

export function sectionOfEdition(database: Database, edition: Edition, address: string): StoredSection | undefined {
  const row = database.get<SectionRow>(
    "SELECT * FROM sections WHERE edition_id = ? AND address = ?",
    edition.id,
    address,
  );
  return row && toSection(row, edition);
}
