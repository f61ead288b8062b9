import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Failure, messageOf } from "../base/failure.js";
import { Connection, DATABASE_FILE, inspect, using } from "./database.js";
import { storageFailure } from "./faults.js";

/** The file appears under its name only once all of it is on the disk. */
function writeWhole(path: string, write: (partial: string) => void): void {
  const partial = `${path}.partial-${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    write(partial);
    const descriptor = openSync(partial, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(partial, path);
  } finally {
    if (existsSync(partial)) rmSync(partial);
  }
}

/** Unlike a copy of the file, this takes in what is still in the write-ahead log. */
function copyInto(source: string, target: string): void {
  using(new Connection(source, { readonly: true }), (connection) => connection.prepare("VACUUM INTO ?").run(target));
}

function isBackup(path: string): boolean {
  try {
    return inspect(path) > 0;
  } catch {
    return false;
  }
}

/** Copies the database as it is at one moment, while others go on writing. A folder gets a dated file. */
export function backUp(dataFolder: string, destination: string): string {
  const live = join(dataFolder, DATABASE_FILE);
  if (!existsSync(live))
    throw new Failure("not-found", `There is no database in ${dataFolder} yet. Check TABLEJUDGE_DATA.`);
  const dated = `tablejudge-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.db`;
  const isFolder = /[\\/]$/.test(destination) || statSync(destination, { throwIfNoEntry: false })?.isDirectory();
  const path = resolve(destination, isFolder ? dated : "");
  if (existsSync(path) && (realpathSync(path) === realpathSync(live) || !isBackup(path))) {
    throw new Failure("exists", `${path} is there already, and is not an earlier backup. Name another file.`);
  }
  try {
    writeWhole(path, (partial) => copyInto(live, partial));
  } catch (cause) {
    if (storageFailure(cause)?.code === "storage-damaged") throw cause;
    throw new Failure("write-failed", `Could not write ${path} (${messageOf(cause)}). Name another place.`, { cause });
  }
  return path;
}

function refuseIfInUse(live: string): void {
  try {
    using(new Connection(live, { timeout: 1000 }), (connection) => {
      connection.pragma("locking_mode = EXCLUSIVE");
      connection.exec("BEGIN EXCLUSIVE; COMMIT");
    });
  } catch (thrown) {
    // Anything else is damage, which is what a restore is for.
    if (storageFailure(thrown)?.code !== "storage-busy") return;
    throw new Failure("storage-busy", "The database is in use. Stop the bot and any console, then restore.");
  }
}

/** Puts a backup in the database's place. Returns where the database that was there has been moved to. */
export function restore(dataFolder: string, backup: string): string | undefined {
  if (!existsSync(backup)) throw new Failure("not-found", `There is no file ${backup}. Check the path.`);
  if (!isBackup(backup)) {
    throw new Failure(
      "bad-backup",
      `${backup} is damaged, from a newer tablejudge, or no backup at all. Nothing was changed.`,
    );
  }
  const live = join(dataFolder, DATABASE_FILE);
  const aside = existsSync(live) ? `${live}.replaced-${Date.now()}` : undefined;
  if (aside) refuseIfInUse(live);
  writeWhole(live, (partial) => {
    copyInto(backup, partial);
    for (const suffix of ["", "-wal", "-shm"]) {
      if (existsSync(live + suffix)) renameSync(live + suffix, (aside ?? `${live}.stray`) + suffix);
    }
  });
  return aside;
}
