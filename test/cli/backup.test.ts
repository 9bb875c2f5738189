import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { Store } from "../../src/store/store.js";
import { mail, mboxFile } from "../archive/fixtures.js";
import { startTestApp } from "../helpers/app.js";
import { MAIN, rootrank } from "../helpers/cli.js";
import { SCRATCH_PASTE, SCRATCH_YAML } from "../helpers/entries.js";
import { scratchFile, scratchFolder } from "../helpers/scratch.js";

const on = (folder: string, ...args: string[]) => rootrank(args, { env: { ROOTRANK_DATA: folder } });
const newFolder = () => join(scratchFolder(), "data");
const BACKUP = join(scratchFolder(), "nightly", "rootrank.backup");

beforeAll(async () => {
  const folder = newFolder();
  const app = await startTestApp({ ROOTRANK_DATA: folder });
  await on(folder, "kb", "add", scratchFile("entry.yaml", SCRATCH_YAML));
  await on(folder, "ingest", mboxFile(mail({ id: "a", subject: "Prolog trouble", body: SCRATCH_PASTE })));
  await on(folder, "escalate", scratchFile("job.log", SCRATCH_PASTE), "--yes");
  expect((await on(folder, "backup", BACKUP)).status).toBe(0);
  await app.stop();
  rmSync(folder, { recursive: true });
});

it("brings back entries, threads and tickets from a backup that was made while serving", async () => {
  const folder = newFolder();
  expect((await on(folder, "restore", BACKUP)).status).toBe(0);
  const diagnosis = JSON.parse((await on(folder, "diagnose", scratchFile("job.log", SCRATCH_PASTE), "--json")).stdout);
  expect(diagnosis).toMatchObject({
    causes: [{ id: "scratch-not-mounted" }],
    threads: [{ subject: "Prolog trouble" }],
  });
  expect((await on(folder, "tickets", "show", "1")).stdout).toContain("is not a mount point");
  expect([BACKUP, join(folder, "rootrank.db")].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

it("replaces a database only when told to, when nothing uses it, and keeps it", async () => {
  const folder = newFolder();
  const serving = Store.openToServe(folder);
  await serving.write(() => serving.db.exec("CREATE TABLE precious (n)"));
  expect(await on(folder, "restore", BACKUP, "--force")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Stop it"),
  });
  const importing = Store.open(folder);
  serving.close();
  expect((await on(folder, "restore", BACKUP, "--force")).stderr).toContain("Another process has");
  importing.close();
  expect(await on(folder, "restore", BACKUP)).toMatchObject({ status: 2, stderr: expect.stringContaining("--force") });

  const { replaced } = JSON.parse((await on(folder, "restore", BACKUP, "--force", "--json")).stdout);
  expect(new Database(replaced).prepare("SELECT * FROM precious").all()).toEqual([]);
  expect((await on(folder, "kb", "list", "--site")).stdout).toContain("scratch-not-mounted");
});

it("restores over a damaged database", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "rootrank.db"), "x".repeat(9999));
  expect((await on(folder, "search", "prolog")).stderr).toContain("rootrank restore FILE --force");
  expect((await on(folder, "restore", BACKUP, "--force")).status).toBe(0);
  expect((await on(folder, "search", "prolog")).stdout).toContain("Prolog trouble");
});

function altered(sql: string) {
  const file = scratchFile("altered", readFileSync(BACKUP));
  new Database(file).exec(sql).close();
  return readFileSync(file);
}

it.each([
  ["is compressed", () => gzipSync(readFileSync(BACKUP)), "Unpack it first"],
  ["is empty", () => "", "is not a rootrank backup"],
  ["is cut short", () => readFileSync(BACKUP).subarray(0, 100_000), "is damaged"],
  ["is from a newer release", () => altered("PRAGMA user_version = 999"), "newer rootrank"],
])("changes nothing when the backup %s", async (_, content, message) => {
  const folder = newFolder();
  Store.open(folder).close();
  const before = readFileSync(join(folder, "rootrank.db"));
  const { status, stderr } = await on(folder, "restore", scratchFile("bad.backup", content()), "--force");
  expect([status > 0, stderr]).toEqual([true, expect.stringContaining(message)]);
  expect(readdirSync(folder).sort()).toEqual(["rootrank.db", "serve.lock"]);
  expect(readFileSync(join(folder, "rootrank.db")).equals(before)).toBe(true);
});

it("replaces an earlier backup but no other file, and backs up no folder that is empty", async () => {
  const folder = newFolder();
  expect(await on(folder, "backup", BACKUP)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ROOTRANK_DATA"),
  });
  expect(existsSync(folder)).toBe(false);
  Store.open(folder).close();
  expect((await on(folder, "backup", scratchFile("old.backup", readFileSync(BACKUP)))).status).toBe(0);
  for (const file of [scratchFile("notes.txt", "mine"), join(folder, "rootrank.db")])
    expect(await on(folder, "backup", file)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("left alone"),
    });
});

it("passes a backup through pipes, as a container needs", async () => {
  const [first, second] = [newFolder(), newFolder()];
  await rootrank(["restore", "-"], { input: readFileSync(BACKUP), env: { ROOTRANK_DATA: first } });
  const { stdout } = spawnSync(process.execPath, [MAIN, "backup", "-"], {
    env: { ROOTRANK_DATA: first },
  });
  await rootrank(["restore", "-"], { input: stdout, env: { ROOTRANK_DATA: second } });
  expect((await on(second, "kb", "list", "--site")).stdout).toContain("scratch-not-mounted");
  expect(readdirSync(first).sort()).toEqual(["rootrank.db", "serve.lock"]);
});

it("refuses a second `serve` on one data folder, until the first has gone", async () => {
  const folder = newFolder();
  const first = await startTestApp({ ROOTRANK_DATA: folder });
  onTestFinished(() => first.stop());
  const second = await rootrank(["serve"], { env: { ROOTRANK_DATA: folder, ROOTRANK_PORT: "0" } });
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining("already running on") });
  await first.stop();
  await (await startTestApp({ ROOTRANK_DATA: folder })).stop();
});
