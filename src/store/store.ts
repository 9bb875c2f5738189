import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { codeOf, ExplainedError, messageOf } from "../errors.js";
import { migrate } from "./migrate.js";

const FILE_NAME = "rootrank.db";
/** Writers hold the lock for about 50 ms, so one that holds it this long is stuck. */
const LONGEST_WAIT_MS = 60_000;
const RETRY_MS = 5;

/** The SQLite file. Each folder owns its tables and its SQL. */
export class Store {
  readonly db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();

  private constructor(db: Database.Database) {
    this.db = db;
  }

  /** Creates the folder and the database if need be, and migrates it. */
  static open(folder: string): Store {
    const path = join(folder, FILE_NAME);
    let db: Database.Database | undefined;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      db = new Database(path);
      migrate(db);
      db.pragma("journal_mode = WAL");
      // An event is acknowledged once it is stored, so a commit must outlast a power cut.
      db.pragma("synchronous = FULL");
      // Erased text must not linger in free pages.
      db.pragma("secure_delete = ON");
      // SQLite's own wait would block the event loop: `write` waits instead.
      db.pragma("busy_timeout = 0");
      return new Store(db);
    } catch (error) {
      db?.close();
      if (error instanceof ExplainedError) throw error;
      const damaged = /^SQLITE_(?:NOTADB|CORRUPT)/.test(codeOf(error) ?? "");
      const fix = damaged
        ? "Put a backup in its place, or move it aside."
        : "Set ROOTRANK_DATA to a folder that you can write.";
      throw new ExplainedError(`Cannot open ${path}: ${messageOf(error)}. ${fix}`);
    }
  }

  /** For commands that only read, and so should create nothing. */
  static openIfExists(folder: string): Store | undefined {
    return existsSync(join(folder, FILE_NAME)) ? Store.open(folder) : undefined;
  }

  /** An empty one, for a command that needs the tables but must leave nothing behind. */
  static inMemory(): Store {
    const db = new Database(":memory:");
    migrate(db);
    return new Store(db);
  }

  /** A prepared statement, cached by its text. */
  sql<Row = unknown>(source: string): Database.Statement<unknown[], Row> {
    let statement = this.#statements.get(source);
    if (!statement) this.#statements.set(source, (statement = this.db.prepare(source)));
    return statement as Database.Statement<unknown[], Row>;
  }

  /** Runs `work` in one transaction, waiting without blocking while another process writes. Keep it short. */
  async write<Result>(work: () => Result): Promise<Result> {
    const deadline = Date.now() + LONGEST_WAIT_MS;
    for (;;) {
      try {
        return this.db.transaction(work).immediate();
      } catch (error) {
        const code = codeOf(error) ?? "";
        if (code === "SQLITE_FULL")
          throw new ExplainedError(`The disk that holds ${this.db.name} is full. Free some space.`);
        if (!code.startsWith("SQLITE_BUSY")) throw error;
        if (Date.now() > deadline)
          throw new ExplainedError(`Another process keeps ${this.db.name} locked. Stop it and try again.`);
        await sleep(RETRY_MS);
      }
    }
  }

  /** The write-ahead log keeps old pages, and so erased text. This clears it, unless another process is reading. */
  emptyJournal(): void {
    this.db.pragma("wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.db.close();
  }
}
