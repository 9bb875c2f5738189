// Drafting ranks a sample against all the knowledge, several times over.
import type { Entry } from "../../diagnosis/entry.js";
import { InputError } from "../../errors.js";
import { type Candidate, candidatesIn, draftEntry, type Lesson } from "../../knowledge/drafting/draft-entry.js";
import { entryFromFields, type SimpleFields, withFields } from "../../knowledge/drafting/simple-fields.js";
import type { Knowledge } from "../../knowledge/knowledge.js";
import type { Overlay } from "../../knowledge/site/overlay.js";

/** An error would lose its class on the way out of a worker. */
export type Drafted = { entry: Entry } | { refusal: string };

function drafted(make: () => Entry): Drafted {
  try {
    return { entry: make() };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

export function draftingJobsOver(knowledgeOf: (overlay: Overlay) => Knowledge) {
  return {
    draft: ({ overlay, lesson }: { overlay: Overlay; lesson: Lesson }): Drafted =>
      drafted(() => draftEntry(lesson, knowledgeOf(overlay))),

    fill: ({ overlay, entry, fields }: { overlay: Overlay; entry?: Entry; fields: Partial<SimpleFields> }): Drafted =>
      drafted(() =>
        entry ? withFields(entry, fields, knowledgeOf(overlay)) : entryFromFields(fields, knowledgeOf(overlay)),
      ),

    candidates: ({ overlay, paste }: { overlay: Overlay; paste: string }): Candidate[] =>
      candidatesIn(paste, knowledgeOf(overlay)),
  };
}
