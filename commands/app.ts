import { judgeOf } from "../adjudicator/games.js";
import { packagePath } from "../base/package-path.js";
import { Community } from "../community/community.js";
import { Library } from "../rules-index/library/library.js";
import { type Database, openDatabase } from "../storage/database.js";

/** Everything that commands work on. One for the whole process. */
export interface App {
  dataFolder: string;
  database: Database;
  library: Library;
  community: Community;
}

export async function openApp(dataFolder: string): Promise<App> {
  const database = openDatabase(dataFolder);
  const library = new Library(database, {
    gamesFolder: packagePath("data"),
    dataFolder,
    cardsOf: async (game) => (await judgeOf(game))?.cards?.() ?? [],
  });
  return { dataFolder, database, library, community: new Community(database) };
}
