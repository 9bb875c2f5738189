import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { diagnose } from "../src/index.js";
import { mail, mboxFile } from "./archive/fixtures.js";
import { rootrank } from "./helpers/cli.js";
import { SCRATCH_PASTE, SCRATCH_YAML } from "./helpers/entries.js";
import { SHM_FULL } from "./helpers/pastes.js";
import { scratchFile, scratchFolder } from "./helpers/scratch.js";

const dataFolder = scratchFolder();
const configFile = scratchFile("config.yaml", "site: { fabric: roce }");
const env = { ROOTRANK_DATA: dataFolder, ROOTRANK_CONFIG: configFile };
const printed = async (input: string, env = {}) =>
  JSON.parse((await rootrank(["diagnose", "--json"], { input, env })).stdout);

beforeAll(async () => {
  await rootrank(["kb", "add", scratchFile("entry.yaml", SCRATCH_YAML)], { env });
  await rootrank(["ingest", mboxFile(mail({ id: "a", subject: "No scratch", body: SCRATCH_PASTE }))], { env });
});

it("numbers lines that end in CR alone, as the command does", async () => {
  const log = `starting\r${SHM_FULL.text}\r`;
  const diagnosis = await diagnose(log);
  expect(diagnosis.causes[0].evidence).toMatchObject([{ line: 2, text: SHM_FULL.text }]);
  expect(diagnosis).toEqual(await printed(log));
});

it("gives what the command prints, redacted", async () => {
  const log = `starting\r\n${SHM_FULL.text} password=made-up-Secret9`;
  const diagnosis = await diagnose(log);
  expect(diagnosis).toEqual(await printed(log));
  expect(diagnosis.causes[0].id).toBe(SHM_FULL.cause);
  expect(JSON.stringify(diagnosis)).toContain("password=");
  expect(JSON.stringify(diagnosis)).not.toContain("Secret9");
});

it("uses a site's entries, threads and facts when it is given them", async () => {
  const diagnosis = await diagnose(SCRATCH_PASTE, { dataFolder, configFile });
  expect(diagnosis).toEqual(await printed(SCRATCH_PASTE, env));
  expect(diagnosis).toMatchObject({
    causes: [{ id: "scratch-not-mounted" }],
    threads: [{ subject: "No scratch" }],
    assumed: expect.arrayContaining(["roce"]),
  });
});

it("takes nothing from the environment, or from an earlier call", async () => {
  await diagnose(SCRATCH_PASTE, { dataFolder, configFile });
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await diagnose(SCRATCH_PASTE)).toEqual(await printed(SCRATCH_PASTE));
});

it("lets a caller change its result without changing the next", async () => {
  const log = "NET/IB : Got completion from peer 10.0.0.2 with error 12, opcode 0, len 0, vendor err 129";
  const empty = (value) => {
    if (typeof value !== "object") return;
    for (const key of Object.keys(value)) {
      empty(value[key]);
      delete value[key];
    }
  };
  const first = await diagnose(log);
  const copy = structuredClone(first);
  empty(first);
  expect(await diagnose(log)).toEqual(copy);
});

it("ignores an empty log", async () => {
  expect((await diagnose("")).verdict).toBe("ignored");
});

it("refuses bad arguments, and creates nothing", async () => {
  const missing = join(scratchFolder(), "data");
  await expect(diagnose(Buffer.from("error"))).rejects.toThrow("must be a string");
  await expect(diagnose("error", { data: dataFolder })).rejects.toThrow("The keys here are dataFolder, configFile");
  await expect(diagnose("error", { configFile: "" })).rejects.toThrow("configFile: must be a path");
  await expect(diagnose("error", { dataFolder: missing })).rejects.toThrow("holds no rootrank database");
  expect(existsSync(missing)).toBe(false);
});

it.each([
  [1, "an older rootrank"],
  [9999, "a newer rootrank"],
])("leaves a database of schema %i untouched", async (schema, message) => {
  const folder = scratchFolder();
  const path = join(folder, "rootrank.db");
  new Database(path).exec(`PRAGMA user_version = ${schema}`).close();
  const before = readFileSync(path);
  await expect(diagnose("error", { dataFolder: folder })).rejects.toThrow(message);
  expect(readFileSync(path)).toEqual(before);
});
