import { randomBytes } from "node:crypto";
import { closeSync, fsyncSync, openSync, renameSync, rmSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { createPrivateFile } from "./data-folder.js";

/** Makes a file under another name first, so that `path` is never a part of one. */
export async function writeWhole(path: string, fill: (partial: string) => Promise<void>): Promise<void> {
  const partial = startPartial(path);
  try {
    await fill(partial);
    finishPartial(partial, path);
  } finally {
    rmSync(partial, { force: true });
  }
}

function startPartial(path: string): string {
  const partial = `${path}.partial-${randomBytes(4).toString("hex")}`;
  createPrivateFile(partial);
  return partial;
}

function finishPartial(partial: string, path: string): void {
  const descriptor = openSync(partial, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, path);
}

/** Copies a database as it stood at one moment, while others go on writing to it. */
export function writeSnapshot(db: Database, path: string): void {
  const partial = startPartial(path);
  try {
    db.prepare("VACUUM INTO ?").run(partial);
    finishPartial(partial, path);
  } finally {
    for (const file of [partial, `${partial}-journal`]) rmSync(file, { force: true });
  }
}
