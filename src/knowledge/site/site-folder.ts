import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError, messageOf, unreadableFile } from "../../errors.js";
import { entryFilesIn } from "../pack-files.js";
import { readRecordFile, recordToYaml } from "./entry-files.js";
import type { SiteRecord } from "./site-record.js";

/** Only a file that starts with this is ever replaced or removed, so comments and unimported work are safe. */
const MARK = "# Written by `rootrank kb export`, which replaces or removes this file while it starts with this line.\n";

export interface Exported {
  written: string[];
  removed: string[];
  /** Files that a person wrote, and that say something else than the site's knowledge now does. */
  kept: string[];
}

const isExported = (file: string): boolean =>
  readFileSync(file, "utf8")
    .replace(/^\ufeff/, "")
    .startsWith(MARK.trimEnd());

function textOf(file: string): string | undefined {
  try {
    return recordToYaml({ ...readRecordFile(file), overrides: undefined });
  } catch {
    return undefined;
  }
}

/** Makes a folder hold one file for each record. A file that was moved to a subfolder stays there. */
export function exportRecords(records: readonly SiteRecord[], folder: string, { prune }: { prune: boolean }): Exported {
  const result: Exported = { written: [], removed: [], kept: [] };
  try {
    mkdirSync(folder, { recursive: true });
    const unclaimed = new Set(entryFilesIn(folder));
    for (const record of records) {
      const present = [...unclaimed].find((each) => basename(each).replace(/\.ya?ml$/i, "") === record.id);
      const file = present ?? join(folder, `${record.id}.yaml`);
      unclaimed.delete(file);
      if (!existsSync(file) || isExported(file)) {
        writeFileSync(file, MARK + recordToYaml(record));
        result.written.push(file);
      } else if (textOf(file) !== recordToYaml({ ...record, overrides: undefined })) result.kept.push(file);
    }
    if (prune) result.removed = [...unclaimed].filter(isExported);
    for (const file of result.removed) rmSync(file);
  } catch (error) {
    throw new InputError(`Cannot write to ${folder}: ${messageOf(error)}. Name a folder that you can write.`);
  }
  return result;
}

/** Reads a file, or every YAML file below a folder. It reports all the faulty ones at once. */
export function readRecords(path: string): SiteRecord[] {
  let files: string[];
  try {
    files = statSync(path).isDirectory() ? entryFilesIn(path) : [path];
  } catch (error) {
    throw unreadableFile(path, error);
  }
  const found = new Map<string, { file: string; record: SiteRecord }>();
  const problems: string[] = [];
  for (const file of files) {
    try {
      const record = readRecordFile(file);
      const twin = found.get(record.id);
      if (twin) problems.push(`${file}: ${twin.file} has the id ${record.id} too. Remove one, or change its id.`);
      else found.set(record.id, { file, record });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw new InputError(problems.join("\n"));
  return [...found.values()].map(({ record }) => record);
}
