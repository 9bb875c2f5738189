import { existsSync, statSync } from "node:fs";
import { basename, dirname, extname, relative, resolve } from "node:path";
import { readYamlFile } from "../config/yaml-document.js";
import { Diagnoser } from "../diagnosis/diagnoser.js";
import type { Entry } from "../diagnosis/entry.js";
import { InputError } from "../errors.js";
import { entrySchema } from "./entry-schema.js";
import { standardsProblems } from "./pack-standards.js";
import { entryFilesIn, loadShippedPack, PACK_FOLDER } from "./pack.js";
import { sampleProblems } from "./sample-check.js";

export interface TestReport {
  entries: number;
  samples: number;
  /** Each names its file and key. */
  problems: string[];
}

const isShipped = (file: string): boolean => !relative(PACK_FOLDER, file).startsWith("..");

function filesNamedBy(target: string): string[] {
  const shipped = entryFilesIn(PACK_FOLDER).filter((file) =>
    [basename(file, extname(file)), basename(dirname(file))].includes(target),
  );
  if (shipped.length > 0) return shipped;
  if (!existsSync(target))
    throw new InputError(`${target} is no entry, layer, file or folder. \`rootrank kb list\` shows the entries.`);
  return statSync(target).isDirectory() ? entryFilesIn(target) : [target];
}

/** Tests entries, named by id, layer or path, against the shipped pack. With no names, tests the pack. */
export function testEntries(targets: readonly string[]): TestReport {
  const files = targets.length > 0 ? targets.flatMap(filesNamedBy) : entryFilesIn(PACK_FOLDER);
  const entries = new Map<string, Entry>(files.map((file) => [file, readYamlFile(file, entrySchema)]));
  const drafts = [...entries].filter(([file]) => !isShipped(resolve(file))).map(([, entry]) => entry);
  const shipped = loadShippedPack().filter(({ id }) => !drafts.some((draft) => draft.id === id));
  const diagnoser = new Diagnoser([...shipped, ...drafts.map((draft): Entry => ({ ...draft, origin: "site" }))]);
  const ids = new Set(shipped.map(({ id }) => id));

  const problems = [...entries].flatMap(([file, entry]) =>
    [...(drafts.includes(entry) ? [] : standardsProblems(entry, file, ids)), ...sampleProblems(entry, diagnoser)].map(
      (problem) => `${relative(".", file)}: ${problem}`,
    ),
  );
  const samples = [...entries.values()].flatMap((entry) => Object.values(entry.samples).flat()).length;
  return { entries: entries.size, samples, problems };
}
