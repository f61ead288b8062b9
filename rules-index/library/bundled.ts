import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../base/package-path.js";
import type { Database } from "../../storage/database.js";
import type { ParsedSection, SourceFile } from "../document.js";
import { EVERYONE, editionsOnShow } from "../store/editions.js";
import { fingerprintOf } from "../store/fingerprint.js";
import type { NewEdition } from "../store/save.js";
import type { Manifest } from "./manifest.js";

export interface Card {
  address: string;
  title: string;
  text: string;
  nicknames: string[];
  references: string[];
}

/** The entries that a game's facts yield. The adjudicator has them, and the index must not import it. */
export type CardsOf = (game: string) => Promise<Card[]>;

function sourceFile(path: string): SourceFile {
  return { name: path, bytes: readFileSync(path) };
}

/** package.json stands for the code: a new version may read the same data better. */
function fingerprintOfGame({ folder }: Manifest): string {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.\w+$/.test(name));
  return fingerprintOf(
    [packagePath("package.json"), ...files.sort().map((name) => join(folder, name))].map(sourceFile),
  );
}

function cardSection({ nicknames, ...card }: Card): ParsedSection {
  return { ...card, terms: nicknames, numbered: false, parent: null, kind: "rule", page: null };
}

async function readBundle(
  manifest: Manifest,
  cardsOf: CardsOf,
): Promise<Pick<NewEdition, "title" | "label" | "authority" | "sections">[]> {
  const { parseDocument } = await import("../parse.js");
  const digests = manifest.documents.map(async ({ file, title, authority }) => {
    const { sections } = await parseDocument({ name: title, files: [sourceFile(join(manifest.folder, file))] });
    return { title, label: manifest.edition, authority, sections };
  });
  const sections = (await cardsOf(manifest.id)).map(cardSection);
  const cards = { title: "Card Facts", label: "bundled", authority: "card", sections } as const;
  return [...(await Promise.all(digests)), ...(sections.length ? [cards] : [])];
}

/** Indexes a bundled game's digests and cards, if that has not been done since they last changed. */
export async function indexBundledGame(database: Database, manifest: Manifest, cardsOf: CardsOf): Promise<void> {
  const fingerprint = fingerprintOfGame(manifest);
  const stored = editionsOnShow(database, manifest.id, null).filter(({ bundled }) => bundled);
  if (stored.length && stored.every((edition) => edition.fingerprint === fingerprint)) return;
  const [documents, { saveDraft, publish }] = await Promise.all([
    readBundle(manifest, cardsOf),
    import("../store/save.js"),
  ]);
  database.transaction(() => {
    database.run("DELETE FROM documents WHERE owner = ? AND game = ? AND bundled", EVERYONE, manifest.id);
    for (const document of documents) {
      const identity = {
        owner: EVERYONE,
        game: manifest.id,
        gameName: manifest.name,
        name: document.title,
        bundled: true,
      };
      publish(database, saveDraft(database, { ...document, ...identity, fingerprint, files: [] }));
    }
  });
}
