import { Failure } from "../base/failure.js";

const ADVICE: [RegExp, code: string, message: string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    "storage-full",
    "The disk is full, so nothing was saved. The operator needs to free some space.",
  ],
  [
    /^(SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    "storage-read-only",
    "The data folder cannot be written to, so nothing was saved. The operator needs to check its permissions, or set TABLEJUDGE_DATA to another folder.",
  ],
  [
    /^(SQLITE_CORRUPT|SQLITE_NOTADB)/,
    "storage-damaged",
    "The database is damaged, and has been left as it is. The operator can put a backup in its place with: tablejudge restore FILE",
  ],
  [
    /^SQLITE_IOERR/,
    "storage-failed",
    "The disk refused a read or write, so nothing was saved. It may be full or failing.",
  ],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    "storage-busy",
    "The database is busy with another change, so nothing was saved. Try again in a moment.",
  ],
];

/** Turns what SQLite or the file system threw into advice, where there is any to give. */
export function storageFailure(thrown: unknown): Failure | undefined {
  const code = thrown instanceof Error && "code" in thrown ? String(thrown.code) : "";
  const advice = ADVICE.find(([pattern]) => pattern.test(code));
  return advice && new Failure(advice[1], advice[2], { cause: thrown });
}
