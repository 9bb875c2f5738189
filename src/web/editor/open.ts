import { InputError } from "../../errors.js";
import type { Lesson } from "../../knowledge/drafting/draft-entry.js";
import { parseSource, sourceInWords } from "../../support/curation/sources.js";
import type { Workbench } from "../../support/workbench.js";
import { consentPage } from "../pages/consent.js";
import { viewerOf, type Visit } from "../visitor.js";
import { editorPage } from "./editor-page.js";
import { blankForm, holding, LONGEST_PASTE } from "./form.js";

async function draftPage(visit: Visit, workbench: Workbench, source: string, lesson: Lesson): Promise<Response> {
  const drafts = workbench.drafts(visit.var.user);
  const form = { ...blankForm(), source, paste: lesson.paste.replace(/\n{4,}/g, "\n\n\n") };
  try {
    const draft = holding(await drafts.from(lesson), form);
    return await editorPage(visit, workbench, form.paste.length > LONGEST_PASTE ? { ...draft, paste: "" } : draft);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return editorPage(visit, workbench, { ...form, paste: form.paste.slice(0, LONGEST_PASTE) }, { noDraft: true });
  }
}

/** On an entry, on a draft from something in the queue or the archive, or empty. */
export async function openEditor(visit: Visit, workbench: Workbench): Promise<Response> {
  const curator = workbench.curator(visit.var.user);
  const { entry: id, teach } = visit.req.query();
  if (id !== undefined) {
    const entry = curator.list().find((each) => each.id === id)?.entry;
    if (!entry) return visit.notFound();
    const form = { ...blankForm(), editing: id, base: curator.show(id).revision };
    return editorPage(visit, workbench, holding(entry, form));
  }
  if (teach === undefined) return editorPage(visit, workbench, blankForm());
  const source = parseSource(teach);
  if (!source) return visit.notFound();
  const outcome = await workbench.lesson(source, viewerOf(visit));
  return "lesson" in outcome
    ? draftPage(visit, workbench, sourceInWords(source), outcome.lesson)
    : consentPage(visit, outcome.needsConsentOf.caseId);
}
