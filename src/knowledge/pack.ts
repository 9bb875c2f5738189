import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readYamlFile } from "../config/yaml-document.js";
import type { Entry } from "../diagnosis/entry.js";
import { type PatternShape, precomputedShapes, shapeOf } from "../diagnosis/matching/pattern-shape.js";
import { Rulebook } from "../diagnosis/rulebook.js";
import { packagePath } from "../package-path.js";
import { quickEntrySchema } from "./entry-schema.js";

export const PACK_FOLDER = packagePath("knowledge");

export function entryFilesIn(folder: string): string[] {
  return (
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      // A folder that is kept in git has hidden YAML of other kinds, and editors and macOS leave hidden copies.
      .filter((file) => /\.ya?ml$/i.test(file) && !/(?:^|[\\/])\./.test(file))
      .sort()
      .map((file) => join(folder, file))
  );
}

/** Named after the pack's content, so that an edited entry is never read from a stale copy. */
function parsedCopyOf(files: readonly string[]): string {
  const hash = files.reduce((sum, file) => sum.update(readFileSync(file)), createHash("sha1"));
  return packagePath(`dist/pack-${hash.digest("hex")}.json`);
}

interface ParsedCopy {
  entries: Entry[];
  shapes: [source: string, shape: PatternShape][];
}

export function loadShippedPack(): Entry[] {
  const files = entryFilesIn(PACK_FOLDER);
  const copy = parsedCopyOf(files);
  if (!existsSync(copy)) return files.map((file) => readYamlFile(file, quickEntrySchema));
  const { entries, shapes } = JSON.parse(readFileSync(copy, "utf8")) as ParsedCopy;
  for (const [source, shape] of shapes) precomputedShapes.set(source, shape);
  return entries;
}

/** For the build. Parsing the YAML and its patterns would otherwise be most of every command's start-up. */
export function writeParsedCopy(): void {
  const entries = loadShippedPack();
  const sources = [...new Rulebook(entries).patterns()].flatMap(({ search, source }) => (search ? [source] : []));
  const copy: ParsedCopy = { entries, shapes: sources.map((source) => [source, shapeOf(source)]) };
  writeFileSync(parsedCopyOf(entryFilesIn(PACK_FOLDER)), JSON.stringify(copy));
}
