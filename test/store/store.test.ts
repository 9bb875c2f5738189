import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { migrate, removeOldUpgradeCopies } from "../../src/store/migrate.js";
import { Store } from "../../src/store/store.js";
import { scratchFolder } from "../helpers/scratch.js";

it("opens in WAL mode, and keeps its data across openings", async () => {
  const folder = scratchFolder();
  const first = Store.open(folder);
  await first.write(() => first.db.exec("CREATE TABLE kept (n); INSERT INTO kept VALUES (7)"));
  first.close();
  const second = Store.open(folder);
  expect([second.db.pragma("journal_mode", { simple: true }), second.sql("SELECT n FROM kept").get()]).toEqual([
    "wal",
    { n: 7 },
  ]);
});

it("applies no migration when a later one fails", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "001-good.sql"), "CREATE TABLE a (n)");
  writeFileSync(join(folder, "002-bad.sql"), "NOT SQL");
  const db = new Database(":memory:");
  expect(() => migrate(db, folder)).toThrow(/syntax/);
  expect([db.pragma("user_version", { simple: true }), db.prepare("SELECT name FROM sqlite_schema").all()]).toEqual([
    0,
    [],
  ]);
});

it("keeps a copy from before an upgrade, for a month", () => {
  const [migrations, folder] = [scratchFolder(), scratchFolder()];
  const db = new Database(join(folder, "rootrank.db"));
  writeFileSync(join(migrations, "001-first.sql"), "CREATE TABLE a (n); INSERT INTO a VALUES (7)");
  migrate(db, migrations);
  expect(readdirSync(folder)).toEqual(["rootrank.db"]);
  db.pragma("journal_mode = WAL");
  db.exec("INSERT INTO a VALUES (8)");
  writeFileSync(join(migrations, "002-second.sql"), "DROP TABLE a");
  migrate(db, migrations);

  const copy = join(folder, "rootrank.db.schema-1.backup");
  removeOldUpgradeCopies(db);
  expect(new Database(copy).prepare("SELECT n FROM a").pluck().all()).toEqual([7, 8]);
  const longAgo = new Date(Date.now() - 31 * 24 * 3600_000);
  utimesSync(copy, longAgo, longAgo);
  removeOldUpgradeCopies(db);
  expect(readdirSync(folder).join()).not.toContain("backup");
});

it("does not upgrade a database under an older bot that is still running", () => {
  const folder = scratchFolder();
  const older = Store.openToServe(folder);
  older.db.pragma("user_version = 1");
  expect(() => Store.open(folder)).toThrow("Restart it");
  older.close();
});

it.each([
  ["a newer schema", (path: string) => new Database(path).exec("PRAGMA user_version = 999").close(), /newer rootrank/],
  ["a file that is no database", (path: string) => writeFileSync(path, "x".repeat(999)), /Put a backup in its place/],
])("refuses %s and leaves it untouched", (_, make, message) => {
  const folder = scratchFolder();
  const path = join(folder, "rootrank.db");
  make(path);
  const before = readFileSync(path);
  expect(() => Store.open(folder)).toThrow(message);
  expect(readFileSync(path)).toEqual(before);
});

it("waits for another writer without blocking the event loop", async () => {
  const folder = scratchFolder();
  const [holder, waiter] = [Store.open(folder), Store.open(folder)];
  holder.db.exec("BEGIN IMMEDIATE");
  const order: string[] = [];
  const writing = waiter.write(() => order.push("written"));
  await sleep(20);
  order.push("released");
  holder.db.exec("COMMIT");
  await writing;
  expect(order).toEqual(["released", "written"]);
});
