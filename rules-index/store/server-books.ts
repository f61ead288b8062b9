import { z } from "zod";
import type { Database } from "../../storage/database.js";
import { byDocument, type Edition, filesOfEdition, sectionsOfEdition, visibleEditions } from "./editions.js";
import { fingerprintOf } from "./fingerprint.js";
import { pin, withdraw } from "./manage.js";
import { checkQuota, SERVER_QUOTA } from "./quota.js";
import { publish, saveDraft } from "./save.js";

const name = z.string().min(1).max(500);

const sectionSchema = z.object({
  address: name,
  numbered: z.boolean(),
  parent: z.int().min(0).nullable(),
  title: z.string().nullable(),
  text: z.string(),
  kind: z.enum(["rule", "glossary", "note", "matter"]),
  terms: z.array(z.string()),
  references: z.array(z.string()),
  page: z.int().nullable(),
});

const DEEPEST_OUTLINE = 256;

function isOutline(sections: readonly z.output<typeof sectionSchema>[]): boolean {
  const depths: number[] = [];
  for (const { parent } of sections) depths.push(parent === null ? 0 : (depths[parent] ?? DEEPEST_OUTLINE) + 1);
  return (
    depths.every((depth) => depth < DEEPEST_OUTLINE) &&
    new Set(sections.map(({ address }) => address)).size === sections.length
  );
}

const editionSchema = z.object({
  game: z.string().regex(/^[\p{L}\p{N}-]{1,50}$/u),
  gameName: name,
  document: name,
  title: name,
  edition: name,
  withdrawn: z.boolean(),
  prefix: z.string().nullable(),
  importedAt: z.iso.datetime(),
  files: z.array(z.object({ name: z.string(), base64: z.base64() })),
  sections: z
    .array(sectionSchema)
    .max(SERVER_QUOTA.sectionsInUpload)
    .refine(isOutline, "addresses must differ, and a parent must come before its children"),
});

/** A server's own rulebooks, oldest edition first, and the editions that it has pinned. */
export const booksSchema = z.object({
  editions: z.array(editionSchema),
  pins: z.array(z.object({ game: name, document: name, edition: name })),
});

export type Books = z.output<typeof booksSchema>;

function exportEdition(database: Database, edition: Edition): Books["editions"][number] {
  const sections = sectionsOfEdition(database, edition);
  const positions = new Map<number | null, number>(sections.map(({ id }, position) => [id, position]));
  const { game, gameName, name: document, title, label, status, prefix, importedAt } = edition;
  return {
    ...{ game, gameName, document, title, edition: label, withdrawn: status === "withdrawn", prefix, importedAt },
    files: filesOfEdition(database, edition).map((file) => ({
      name: file.name,
      base64: Buffer.from(file.bytes).toString("base64"),
    })),
    sections: sections.map((section) =>
      sectionSchema.parse({ ...section, parent: positions.get(section.parentId) ?? null }),
    ),
  };
}

export function exportBooks(database: Database, serverId: string): Books {
  const visible = visibleEditions(database, serverId);
  const own = visible.filter(({ owner, status }) => owner === serverId && status !== "draft");
  return {
    editions: own.map((edition) => exportEdition(database, edition)),
    pins: visible
      .filter(({ pinned }) => pinned)
      .map(({ game, name, label }) => ({ game, document: name, edition: label })),
  };
}

/** Adds exported books to a server; one that it has already is replaced. Returns the pins whose edition is not on this host. */
export function importBooks(database: Database, serverId: string, books: Books): Books["pins"] {
  return database.transaction(() => {
    for (const { document, edition: label, withdrawn, prefix, files: encoded, ...rest } of books.editions) {
      const files = encoded.map((file) => ({ name: file.name, bytes: Buffer.from(file.base64, "base64") }));
      const contents = { files, fingerprint: fingerprintOf(files), prefix: prefix ?? undefined };
      const id = saveDraft(database, {
        ...rest,
        ...contents,
        owner: serverId,
        name: document,
        label,
        authority: "rule",
      });
      publish(database, id);
      if (withdrawn) withdraw(database, { id });
    }
    checkQuota(database, serverId);
    return books.pins.filter(({ game, document, edition }) => {
      const history = byDocument(visibleEditions(database, serverId, game)).find(([first]) => first?.name === document);
      const pinned = history?.findLast(({ label, status }) => label === edition && status === "live");
      if (history && pinned) pin(database, serverId, history, pinned);
      return !pinned;
    });
  });
}

export function eraseBooks(database: Database, serverId: string): void {
  database.transaction(() => {
    database.run("DELETE FROM edition_pins WHERE server_id = ?", serverId);
    database.run("DELETE FROM documents WHERE owner = ?", serverId);
  });
}
