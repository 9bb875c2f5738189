import { expect, it } from "vitest";
import { shippedFilesNamed, testShippedFiles } from "../../src/knowledge/pack-test.js";
import { knowledge } from "../helpers/knowledge.js";

it("has every shipped entry meet the pack's standards, match its samples and miss its near misses", () => {
  const report = testShippedFiles(shippedFilesNamed());
  expect(report.problems).toEqual([]);
  expect(report.entries.length).toBeGreaterThanOrEqual(150);
});

it("gives each entry its own id and title", () => {
  for (const key of ["id", "title"] as const) {
    expect(new Set(knowledge.entries.map((entry) => entry[key])).size).toBe(knowledge.entries.length);
  }
});
