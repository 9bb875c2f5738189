import { basename, dirname, extname, relative, resolve } from "node:path";
import { readYamlFile } from "../config/yaml-document.js";
import { Diagnoser } from "../diagnosis/diagnoser.js";
import type { Entry } from "../diagnosis/entry.js";
import { entrySchema } from "./entry-schema.js";
import { standardsProblems } from "./pack-standards.js";
import { entryFilesIn, PACK_FOLDER } from "./pack-files.js";
import { loadShippedPack } from "./pack.js";
import { sampleProblems } from "./sample-check.js";

/** The pack's files that an id, a layer or a path names. With no name, all of them. */
export function shippedFilesNamed(name = PACK_FOLDER): string[] {
  return entryFilesIn(PACK_FOLDER).filter(
    (file) =>
      [basename(file, extname(file)), basename(dirname(file))].includes(name) ||
      [file, dirname(file), resolve(PACK_FOLDER)].includes(resolve(name)),
  );
}

/** Holds shipped entries to the pack's standards and to their samples. Each problem names its file and key. */
export function testShippedFiles(files: readonly string[]): { entries: Entry[]; problems: string[] } {
  const entries = new Map(files.map((file) => [file, readYamlFile(file, entrySchema)]));
  const pack = loadShippedPack();
  const diagnoser = new Diagnoser(pack);
  const ids = new Set(pack.map(({ id }) => id));
  const problems = [...entries].flatMap(([file, entry]) =>
    [...standardsProblems(entry, file, ids), ...sampleProblems(entry, diagnoser)].map(
      (problem) => `${relative(".", file)}: ${problem}`,
    ),
  );
  return { entries: [...entries.values()], problems };
}
