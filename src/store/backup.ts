import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../errors.js";
import { createFolder, databaseIn } from "./data-folder.js";
import { explained } from "./failures.js";
import { writeSnapshot } from "./snapshot.js";
import { Store } from "./store.js";

const SQLITE_HEADER = "SQLite format 3\0";
/** The header's byte that is 2 in a database with a write-ahead log, as a live one has and a backup has not. */
const JOURNAL_BYTE = 18;

function isEarlierBackup(file: string): boolean {
  const header = Buffer.alloc(JOURNAL_BYTE + 1);
  const descriptor = openSync(file, "r");
  try {
    const length = readSync(descriptor, header);
    return length === 0 || (header.toString("latin1").startsWith(SQLITE_HEADER) && header[JOURNAL_BYTE] === 1);
  } finally {
    closeSync(descriptor);
  }
}

function checkTarget(file: string, database: string): void {
  if (!existsSync(file)) return;
  const [target, source] = [statSync(file), statSync(database)];
  if (!target.isFile()) throw new InputError(`${file} is not a file. Name one, such as rootrank.backup.`);
  const isDatabase = target.ino === source.ino && target.dev === source.dev;
  if (isDatabase || !isEarlierBackup(file))
    throw new InputError(`${file} exists and is not a backup, so it was left alone. Choose another name.`);
}

/** Writes all that a data folder holds into one file, which replaces an earlier backup only once it is whole. */
export function backUp(folder: string, file: string): void {
  // Not migrated: a backup may be wanted exactly because an upgrade is next.
  const store = Store.openToRead(folder);
  if (!store) throw new InputError(`There is no ${databaseIn(folder)} to back up. Check ROOTRANK_DATA.`);
  try {
    checkTarget(file, store.db.name);
    createFolder(dirname(file));
    writeSnapshot(store.db, file);
  } catch (error) {
    throw explained(error, file, { access: "Name a file in a folder that you can write.", database: store.db.name });
  } finally {
    store.close();
  }
}
