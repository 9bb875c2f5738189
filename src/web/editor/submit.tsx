import { InputError } from "../../errors.js";
import { type Change, ConflictError } from "../../knowledge/site/changes.js";
import { digestOf } from "../../knowledge/site/comparing.js";
import type { Workbench } from "../../support/workbench.js";
import { publishedPath } from "../parts/entries.js";
import { formOf, type Visit } from "../visitor.js";
import { editorPage } from "./editor-page.js";
import { type EditorForm, editorForm, entryOf, switched, withCandidate } from "./form.js";
import { PaneBody, summaryOf } from "./test-pane.js";
import { testOf } from "./testing.js";

/** Nothing is published unless its trial was shown first, for the entry just as it now stands. */
async function tryOrPublish(visit: Visit, workbench: Workbench, form: EditorForm): Promise<Response> {
  const { user } = visit.var;
  const entry = await entryOf(form, workbench.drafts(user));
  const change: Change = form.editing === undefined ? { kind: "add", entry } : { kind: "save", entry, base: form.base };
  const proposal = await workbench.curator(user).propose(change);
  const tried = { id: entry.id, trial: proposal.trial, digest: digestOf(entry) };
  if (form.publish !== tried.digest || tried.trial.problems.length > 0)
    return editorPage(visit, workbench, form, { tried });
  return visit.redirect(publishedPath(entry.id, await workbench.publish(proposal)), 303);
}

export async function submitEditor(visit: Visit, workbench: Workbench): Promise<Response> {
  const drafts = workbench.drafts(visit.var.user);
  const sent = await formOf(visit, editorForm);
  const form = { ...sent, base: sent.overrule ?? sent.base };
  try {
    if (form.switchTo) return await editorPage(visit, workbench, await switched(form, form.switchTo, drafts));
    if (form.pick === undefined) return await tryOrPublish(visit, workbench, form);
    const picked = (await testOf(form, visit.var.user, workbench)).candidates.find(({ error }) => error === form.pick);
    return await editorPage(visit, workbench, picked ? withCandidate(form, picked) : form);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (!(error instanceof ConflictError)) return editorPage(visit, workbench, form, { problem: error.message });
    const { latest, message } = error;
    const theirs = workbench.curator(visit.var.user).compare(form.editing ?? "", form.base, latest);
    return editorPage(visit, workbench, form, { problem: message, conflict: { latest, theirs } });
  }
}

/** The test pane alone, for the script that follows typing. */
export async function previewEntry(visit: Visit, workbench: Workbench): Promise<Response> {
  const { user } = workbench.curator(visit.var.user);
  const test = await testOf(await formOf(visit, editorForm), user, workbench);
  return visit.json({ summary: summaryOf(test), html: String(await (<PaneBody {...test} />)) });
}
