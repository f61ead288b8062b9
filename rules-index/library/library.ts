import { statSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { Failure } from "../../base/failure.js";
import { foldedWords, nameKey } from "../../base/fold.js";
import { listed, shortened } from "../../base/phrasing.js";
import type { Database } from "../../storage/database.js";
import { EditionHistory } from "../editions/history.js";
import type { Finder } from "../search/types.js";
import type { Section } from "../section.js";
import { type Edition, editionsOnShow, importedGames, sectionsOfEdition, shelfMark } from "../store/editions.js";
import { Book, type Game } from "./book.js";
import { type CardsOf, indexBundledGame } from "./bundled.js";
import { type Manifest, readManifests } from "./manifest.js";
import { LABEL_BREAK } from "./resolve.js";

const CACHE_BYTES = 48 * 1024 * 1024;
const BYTES_A_SECTION = 600;
const LONGEST_GAME_ID = 50;

const ignore = (): void => undefined;

export interface LibraryOptions {
  /** Holds a folder for each bundled game, and the vocabulary that they share. */
  gamesFolder: string;
  dataFolder: string;
  cardsOf: CardsOf;
}

/** Every game's rules. Each call asks the database which editions are on show, so an import is seen at once. */
export class Library {
  readonly history: EditionHistory;
  private readonly manifests: Manifest[];
  private lastBuild = Promise.resolve();
  private readonly indexed = new Map<string, Promise<void>>();
  private readonly books = new LRUCache<string, { book: Book }>({ maxSize: CACHE_BYTES });

  constructor(
    private readonly database: Database,
    private readonly options: LibraryOptions,
  ) {
    this.history = new EditionHistory(database);
    this.manifests = readManifests(options.gamesFolder);
  }

  get defaultGame(): Game {
    return this.manifests[0] as Manifest;
  }

  games(serverId: string | null): Game[] {
    const imported = importedGames(this.database, serverId).filter(
      ({ id }) => !this.manifests.some((game) => game.id === id),
    );
    return [...this.manifests, ...imported.map((game) => ({ ...game, otherNames: [], citedAs: [], examples: [] }))];
  }

  /** By its id, a name, or a suggestion's label. */
  findGame(typed: string, serverId: string | null): Game | undefined {
    const exact = ({ id }: Game): boolean => id === typed;
    const bundled = this.manifests.find(exact);
    if (bundled) return bundled;
    const games = this.games(serverId);
    const key = nameKey(typed.split(LABEL_BREAK)[0] ?? "");
    return (
      games.find(exact) ??
      games.find(({ id }) => nameKey(id) === key) ??
      games.find(({ name, otherNames }) => [name, ...otherNames].some((known) => nameKey(known) === key))
    );
  }

  requireGame(typed: string, serverId: string | null): Game {
    const game = this.findGame(typed, serverId);
    if (game) return game;
    const ids = this.games(serverId).map(({ id }) => id);
    throw new Failure(
      "unknown-game",
      `There is no game "${shortened(typed, 60)}". Choose ${listed(ids.slice(0, 20), "or")}.`,
    );
  }

  /** The game to import into: the one meant, or else a new one. */
  gameToFill(typed: string, serverId: string | null): Pick<Game, "id" | "name"> {
    const id = foldedWords(typed).join("-");
    if (!id || id.length > LONGEST_GAME_ID) {
      throw new Failure("usage", `A game's id needs letters or digits, ${LONGEST_GAME_ID} at most, such as "my-game".`);
    }
    const games = this.games(serverId);
    // Another name is not enough here: a new game called "glossary" must not land in a bundled one.
    const key = nameKey(typed.split(LABEL_BREAK)[0] ?? "");
    return (
      games.find((game) => nameKey(game.id) === key || nameKey(game.name) === key) ?? {
        id,
        name: shortened(typed, 100),
      }
    );
  }

  async editions(game: Game, serverId: string | null): Promise<Edition[]> {
    await this.indexOnce(game.id);
    return editionsOnShow(this.database, game.id, serverId);
  }

  async book(game: Game, serverId: string | null): Promise<Book> {
    const ownList = this.ownListOf(game.id);
    const keyNow = (): string =>
      [
        game.id,
        game.name,
        statSync(ownList, { throwIfNoEntry: false })?.mtimeMs,
        shelfMark(this.database, game.id, serverId),
      ].join(" ");
    await this.indexOnce(game.id);
    const cached = this.books.get(keyNow());
    if (cached) return cached.book;
    // One snapshot, in case another process replaces an edition between the reads.
    const { key, editions, stored } = this.database.snapshot(() => {
      const editions = editionsOnShow(this.database, game.id, serverId);
      return {
        key: keyNow(),
        editions,
        stored: editions.flatMap((edition) => sectionsOfEdition(this.database, edition)),
      };
    });
    const bytes = stored.reduce((sum, { text }) => sum + BYTES_A_SECTION + 2 * text.length, 1);
    // A book too large for the cache pushes out all others rather than being rebuilt for each question.
    const keep = (size: number): void => void this.books.set(key, { book }, { size: Math.min(size, CACHE_BYTES) });
    const book: Book = new Book(game, editions, stored, async (sections) => {
      const finder = await this.finderOf(sections, game.id);
      keep(bytes + Math.ceil(finder.bytes));
      return finder;
    });
    keep(bytes);
    return book;
  }

  /** The vocabulary files that a game has: everyone's, its own, and the operator's. */
  wordListsOf(game: string): string[] {
    const { gamesFolder } = this.options;
    const lists = [
      join(gamesFolder, "vocabulary.yaml"),
      join(gamesFolder, game, "vocabulary.yaml"),
      this.ownListOf(game),
    ];
    return lists.filter((path) => statSync(path, { throwIfNoEntry: false }));
  }

  private ownListOf(game: string): string {
    return join(this.options.dataFolder, "vocabulary", `${game}.yaml`);
  }

  private async finderOf(sections: readonly Section[], game: string): Promise<Finder> {
    const { buildFinder } = await import("../search/finder.js");
    // One at a time: builds share the answering thread, so side by side all end late and their scraps pile up.
    const building = this.lastBuild.then(() => buildFinder(sections, this.wordListsOf(game)));
    this.lastBuild = building.then(ignore, ignore);
    return building;
  }

  private async indexOnce(game: string): Promise<void> {
    const manifest = this.manifests.find(({ id }) => id === game);
    if (!manifest) return;
    const indexing = this.indexed.get(game) ?? indexBundledGame(this.database, manifest, this.options.cardsOf);
    this.indexed.set(game, indexing);
    try {
      await indexing;
    } catch (error) {
      this.indexed.delete(game);
      throw error;
    }
  }
}
