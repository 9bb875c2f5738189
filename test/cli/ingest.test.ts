import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, it, vi } from "vitest";
import { folderOf, mail, mboxFile, openArchive } from "../archive/fixtures.js";
import { MAIN, rootrank } from "../helpers/cli.js";
import { scratchFile, scratchFolder } from "../helpers/scratch.js";

function withData(more = {}) {
  const env = { ROOTRANK_DATA: scratchFolder(), ...more };
  const run = (...args: string[]) => rootrank(args, { env });
  return { run, json: async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout) };
}

it("says what it added, repeated and skipped, then lists and removes the source", async () => {
  const { run, json } = withData();
  const message = mail({ id: "a", body: "ibv_create_srq fails." });
  const folder = folderOf({ "a.eml": message, "b.eml": message, core: Buffer.alloc(99, 1) });
  const { status, stdout, stderr } = await run("ingest", folder, "--name", "users");
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^Added 1 message in 1 thread.\nRepeated: 1 message.*\nSkipped 1:\n.*core: it is a binary file/,
  );
  expect((await json("search", "ibv_create_srq")).threads).toMatchObject([{ id: "T1", subject: "About a" }]);
  expect((await run("sources", "list")).stdout).toContain("1  users: 1 message, public, read 20");

  expect(await run("sources", "remove", "nobody")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("sources list"),
  });
  expect(await json("sources", "remove", "users")).toEqual({ id: 1, name: "users", messages: 1 });
  expect(await json("sources", "list")).toEqual([]);
  expect((await json("search", "ibv_create_srq")).threads).toEqual([]);
});

it("exits with 2 when it can read nothing, and records no source", async () => {
  const { run, json } = withData();
  const { status, stdout, stderr } = await run("ingest", "/no/such/list", scratchFile("empty", ""), scratchFolder());
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(
    /^rootrank: Nothing could be read.\n.*no such file.*\n.*it is empty.\n.*holds no messages.\n$/,
  );
  expect(await json("sources", "list")).toEqual([]);
});

it("refreshes the config's sources, with their visibility", async () => {
  const location = mboxFile(mail({ id: "a" }));
  const { json } = withData({
    ROOTRANK_CONFIG: scratchFile("config.yaml", `sources: [{location: ${location}, visibility: staff}]`),
  });
  expect(await json("sources", "refresh")).toMatchObject({ messages: 1, duplicates: 0, threads: 1, skipped: [] });
  expect(await json("sources", "list")).toMatchObject([{ location, visibility: "staff" }]);
});

it("lets the bot write during an import, survives a kill, and finishes on the next run", async () => {
  const total = 3000;
  const path = mboxFile(
    ...Array.from({ length: total }, (_, id) => mail({ id: `m${id}`, parent: `m${id - (id % 10)}` })),
  );
  const { store, folder, threads } = openArchive();
  const env = { ROOTRANK_DATA: folder };
  const stored = () => store.sql<number>("SELECT count(*) FROM archive_messages").pluck().get()!;

  const child = spawn(process.execPath, [MAIN, "ingest", path], { env, stdio: "ignore" });
  const ended = once(child, "exit");
  await vi.waitFor(() => expect(stored()).toBeGreaterThan(0), { timeout: 50_000, interval: 2 });
  // Holding the lock keeps the import from finishing before the signal lands.
  await store.write(() => child.kill("SIGKILL"));
  expect(await ended).toEqual([null, "SIGKILL"]);
  expect(store.db.pragma("integrity_check", { simple: true })).toBe("ok");

  const kept = stored();
  const { stdout } = await rootrank(["ingest", path, "--json"], { env });
  expect(JSON.parse(stdout)).toMatchObject({ messages: total - kept, duplicates: kept });
  expect(threads().map(({ messages }) => messages.length)).toEqual(Array(total / 10).fill(10));
});
