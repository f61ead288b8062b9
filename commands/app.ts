import { type Database, openDatabase } from "../storage/database.js";

/** Everything that commands work on. One for the whole process. */
export interface App {
  dataFolder: string;
  database: Database;
}

export async function openApp(dataFolder: string): Promise<App> {
  return { dataFolder, database: openDatabase(dataFolder) };
}
