import { Archive } from "../archive/archive.js";
import { loadSettings } from "../config/settings.js";
import { ExplainedError } from "../errors.js";
import type { Change } from "../knowledge/site/changes.js";
import type { Revision } from "../knowledge/site/revisions.js";
import { openKnowledge } from "../knowledge/site/site-knowledge.js";
import { createLog } from "../log.js";
import { Store } from "../store/store.js";
import { OPERATOR } from "../support/conversation/policy.js";
import type { Curator } from "../support/curation/curator.js";
import { publishedReply } from "../support/curation/replies.js";
import { trialBlocks } from "../support/curation/trial-reply.js";
import { mustHavePassed } from "../support/curation/trial.js";
import { Support } from "../support/support.js";
import type { Workbench } from "../support/workbench.js";
import { confirm } from "./confirm.js";
import { type OutputOptions, print, printResult } from "./output.js";
import { blocksForTerminal, forTerminal } from "./terminal.js";

export const MOST_CHANGES_SHOWN = 20;

export interface PublishOptions extends OutputOptions {
  dryRun?: boolean;
  yes?: boolean;
}

/** The core, with no chat attached. Unless it `writes`, it creates no data folder. */
export async function withWorkbench(
  use: (workbench: Workbench) => Promise<void> | void,
  { writes = false } = {},
): Promise<void> {
  const config = loadSettings();
  const store = writes ? Store.open(config.dataFolder) : (Store.openIfExists(config.dataFolder) ?? Store.inMemory());
  const site = openKnowledge(store, config);
  const support = new Support({ store, config, site, archive: new Archive(store), log: createLog("silent") });
  try {
    await use(support.workbench);
  } finally {
    await support.stop();
    store.close();
  }
}

export function withCurator(use: (curator: Curator) => Promise<void> | void): Promise<void> {
  return withWorkbench((workbench) => use(workbench.curator(OPERATOR)));
}

export function revisionAsJson({ record, number, action, author, at }: Revision): object {
  return { id: record.id, revision: number, action, author, time: new Date(at).toISOString() };
}

/** Tries changes out, shows the result and publishes them. At a terminal it asks first, if another entry would lose an answer. */
export function publish(options: PublishOptions, changesFor: (curator: Curator) => Change[]): Promise<void> {
  const run = async (workbench: Workbench): Promise<void> => {
    const curator = workbench.curator(OPERATOR);
    const proposal = await curator.propose(...changesFor(curator));
    const { trial } = proposal;
    mustHavePassed(trial);
    const report = blocksForTerminal(trialBlocks(trial, MOST_CHANGES_SHOWN));
    if (report && !options.json) print(report);

    const asks = !options.dryRun && !options.yes && !options.json && process.stdin.isTTY;
    if (asks && trial.changed.some(({ before }) => before) && !(await confirm("Publish it?")))
      throw new ExplainedError("Nothing was published.");
    const revisions = options.dryRun ? [] : await workbench.publish(proposal);
    printResult(options, { revisions: revisions.map(revisionAsJson), ...trial }, () =>
      options.dryRun
        ? "It can be published. Nothing was, as this is a dry run."
        : forTerminal(publishedReply(revisions)),
    );
  };
  return withWorkbench(run, { writes: !options.dryRun });
}
