import { statSync } from "node:fs";
import { loadSettings } from "../config/settings.js";
import { statedFacts } from "../config/site-schema.js";
import { Knowledge } from "../knowledge/knowledge.js";
import { loadShippedPack } from "../knowledge/pack.js";
import { type Overlay, overlaid } from "../knowledge/site/overlay.js";
import { Revisions } from "../knowledge/site/revisions.js";
import { databaseIn } from "../store/data-folder.js";
import { explained, StorageError } from "../store/failures.js";
import type { Store } from "../store/store.js";
import type { Library } from "../support/look-up.js";

export interface SiteLibrary extends Library {
  shipped: Knowledge;
  overlay: Overlay;
}

/** Someone whose job has died still gets an answer when the data folder is another user's, read-only or over quota. */
async function openStore(dataFolder: string): Promise<Store | undefined> {
  try {
    if (!statSync(databaseIn(dataFolder), { throwIfNoEntry: false })) return undefined;
    return (await import("../store/store.js")).Store.open(dataFolder);
  } catch (error) {
    const failure = explained(error, dataFolder);
    if (!(failure instanceof StorageError)) throw failure;
    console.error(`rootrank: Going on without the site's entries and threads. ${failure.message}`);
    return undefined;
  }
}

/** Runs a command that only reads. With no data folder it has the shipped entries alone, and creates nothing. */
export async function withLibrary(use: (library: SiteLibrary) => Promise<void> | void): Promise<void> {
  const { dataFolder, site } = loadSettings();
  const shipped = new Knowledge(loadShippedPack());
  const store = await openStore(dataFolder);
  try {
    const overlay = { records: store ? new Revisions(store).records() : [], facts: statedFacts(site) };
    const archive = store && new (await import("../archive/archive.js")).Archive(store);
    await use({ knowledge: overlaid(shipped, overlay), archive, shipped, overlay });
  } finally {
    store?.close();
  }
}
