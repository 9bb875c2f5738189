import { ExplainedError } from "../../errors.js";
import { exportRecords } from "../../knowledge/site/site-folder.js";
import { withLibrary } from "../library.js";
import { counted, type OutputOptions, printResult } from "../output.js";

export function run(folder: string, options: OutputOptions): Promise<void> {
  return withLibrary(
    ({ overlay, archive }) => {
      // With no database, ROOTRANK_DATA may be wrong, and that must not empty the folder.
      const result = exportRecords(overlay.records, folder, { prune: archive !== undefined });
      const { written, removed, kept } = result;
      printResult(
        options,
        result,
        () => `Wrote ${counted(written.length, "file")} to ${folder}, and removed ${removed.length}.`,
      );
      if (kept.length === 0) return;
      const problem = "These were not written by an export and differ from what is in force, so they were left alone.";
      throw new ExplainedError([`${problem} Import them, or delete them and export again:`, ...kept].join("\n"));
    },
    { needsSite: true },
  );
}
