// The `kb` commands that change nothing.
import { InputError } from "../../../errors.js";
import { recordToYaml } from "../../../knowledge/site/entry-files.js";
import { replying } from "../../commands/command.js";
import { codeBlocks, isShownWhole } from "../../replies/fit.js";
import { usageList } from "../../replies/help.js";
import { heading, note, paragraph, type Reply, say } from "../../replies/reply.js";
import { detailsReply, differencesReply, historyReply, listReply, warningsOn } from "../replies.js";
import { curating, ID, trialInChat } from "./curating.js";

const USAGES = {
  "kb queue": "what went unanswered, commonest first. `kb dismiss KEY` drops one",
  "teach [case N | T42 | ticket ID]": "draft an entry from this thread, or from that one",
  "kb add": "draft an entry from fields, or from YAML in a code block or a file",
  "kb edit ID": "draft a change to an entry",
  drafts: "your drafts. `draft fix: TEXT` corrects one, then `draft publish` or `draft discard`",
  "kb note ID [hosts gpu* partition NAME channel here:] TEXT": "add this site's advice. `kb unnote ID N` removes it",
  "kb list | show ID | test [ID]": "this site's entries, one in full, or a trial of them",
  "kb disable | enable | remove | keep ID": "switch an entry, drop this site's version, or keep it after an upgrade",
  "kb history ID | diff ID [N] | revert ID [N]": "an entry's revisions, what one changed, or go back to one",
  "kb export ID | import": "an entry's YAML, out or in",
};

const KB_HELP: Reply = {
  summary: "How to curate",
  blocks: [heading("How to curate"), usageList(Object.entries(USAGES).map(([usage, does]) => ({ usage, does })))],
  actions: [],
};

/** It also answers any `kb` command that is mistyped, so it comes last. */
export const kbHelp = {
  ...curating(String.raw`kb(?: [\s\S]*)?`, (request, _, desk) => replying(request, KB_HELP, desk)),
  usage: "kb",
  does: "list the commands for this site's knowledge",
};

export const listEntries = curating("kb list", (request, _, desk) =>
  replying(request, listReply(request.curator.list()), desk),
);

export const showEntry = curating(`kb show ${ID}`, (request, [id = ""], desk) =>
  replying(request, detailsReply(request.curator.show(id)), desk),
);

export const showHistory = curating(`kb history ${ID}`, (request, [id = ""], desk) =>
  replying(request, historyReply(id, request.curator.history(id)), desk),
);

export const showDifferences = curating(
  String.raw`kb diff ${ID}(?: (\d{1,9}))?(?: (\d{1,9}))?`,
  (request, [id = "", ...typed], desk) => {
    const [to, from] = typed.filter(Boolean).map(Number).reverse();
    return replying(request, differencesReply(id, request.curator.compare(id, from, to)), desk);
  },
);

export const testEntries = curating(`kb test(?: ${ID})?`, async (request, [id], desk) => {
  const { curator } = request;
  const standings = id ? [curator.show(id)] : curator.list().filter(({ origin }) => origin !== "shipped");
  const records = standings.flatMap(({ id, entry }) => (entry ? [{ ...desk.site.record(id), entry }] : []));
  const flagged = standings.flatMap(warningsOn);
  if (records.length + flagged.length === 0)
    return replying(request, "This site has no entry of its own to test.", desk);
  const trial = await curator.test(records);
  const summary = `Entries tested: ${records.length}. Problems: ${trial.problems.length}.`;
  const blocks = [
    paragraph(undefined, summary),
    ...trialInChat({ ...trial, warnings: [...flagged, ...trial.warnings] }),
  ];
  return replying(request, { summary, blocks, actions: [] }, desk);
});

export const exportEntry = curating(`kb export(?: ${ID})?`, (request, [id], desk) => {
  const inFull = "`rootrank kb export FOLDER`, on the bot's host, writes all of this site's knowledge.";
  if (!id) return replying(request, say(`\`kb export ID\` gives one entry. ${inFull}`), desk);
  const { entry } = request.curator.show(id);
  const yaml = recordToYaml({ ...desk.site.record(id), entry });
  const parts = codeBlocks(yaml);
  const lead = parts.length > 1 ? `\`${id}.yaml\`, in ${parts.length} parts to join:` : `\`${id}.yaml\`:`;
  if (!isShownWhole(yaml))
    throw new InputError(
      `\`${id}\` is too long for chat. The console shows its YAML, and so does \`rootrank kb show ${id} --yaml\`.`,
    );
  return replying(request, { summary: `${id}.yaml`, blocks: [note(lead), ...parts], actions: [] }, desk);
});
