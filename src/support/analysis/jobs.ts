// The work that is too slow for the event loop. Each job takes and gives plain data.
import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import { type Highlight, SignalFinder } from "../../diagnosis/signal-finder.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import type { Overlay } from "../../knowledge/site/overlay.js";
import { checkEntry, type Remarks, sampleRemarks } from "../../knowledge/trial/check-entry.js";
import { type ChangedAnswer, replay, type Replayed, samplesOfOthers } from "../../knowledge/trial/replay.js";
import { type Analysis, analyse, type AnalysisTask } from "./analyse.js";
import { draftingJobsOver } from "./drafting-jobs.js";

/** The knowledge with and without a change to the entries that have these ids. */
export interface Comparison {
  ids: string[];
  before: Overlay;
  after: Overlay;
}

export interface Preview extends Remarks {
  diagnosis: Diagnosis;
  /** Where the entry's signals match the paste. */
  highlights: Highlight[];
}

export function jobsOver(knowledgeOf: (overlay: Overlay) => Knowledge) {
  return {
    ...draftingJobsOver(knowledgeOf),

    analyse: ({ overlay, ...task }: AnalysisTask & { overlay: Overlay }): Promise<Analysis> =>
      analyse(knowledgeOf(overlay).diagnoser, task),

    preview: ({ id, overlay, paste }: { id: string; overlay: Overlay; paste: string }): Preview => {
      const knowledge = knowledgeOf(overlay);
      const entries = knowledge.entries.filter((entry) => entry.id === id);
      const sightings = new SignalFinder(entries).find(paste).filter(({ counts }) => counts);
      return {
        ...(entries[0] ? sampleRemarks(entries[0], knowledge) : { problems: [], warnings: [] }),
        diagnosis: knowledge.diagnoser.diagnose(paste),
        highlights: sightings.flatMap(({ highlights }) => highlights),
      };
    },

    check: ({ ids, before, after }: Comparison): (Remarks & { id: string })[] => {
      const [old, knowledge] = [knowledgeOf(before), knowledgeOf(after)];
      return knowledge.entries
        .filter(({ id }) => ids.includes(id))
        .map((entry) => ({ id: entry.id, ...checkEntry(entry, old.entry(entry.id), knowledge) }));
    },

    /** With no pastes, it replays the other entries' samples. */
    replay: ({
      ids,
      before,
      after,
      pastes,
    }: Comparison & { pastes?: Replayed[] }): {
      count: number;
      changed: ChangedAnswer[];
    } => {
      const [old, knowledge] = [knowledgeOf(before), knowledgeOf(after)];
      const all = pastes ?? samplesOfOthers(ids, knowledge);
      return { count: all.length, changed: replay(ids, old, knowledge, all) };
    },
  };
}

export type Jobs = ReturnType<typeof jobsOver>;
