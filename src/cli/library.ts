import { statSync } from "node:fs";
import { loadSettings } from "../config/settings.js";
import { Knowledge } from "../knowledge/knowledge.js";
import { loadShippedPack } from "../knowledge/pack.js";
import { databaseIn } from "../store/data-folder.js";
import { explained, StorageError } from "../store/failures.js";
import type { Store } from "../store/store.js";
import { type SiteLibrary, siteLibrary } from "../support/site-library.js";

async function openStore(dataFolder: string, needsSite: boolean): Promise<Store | undefined> {
  try {
    if (!statSync(databaseIn(dataFolder), { throwIfNoEntry: false })) return undefined;
    return (await import("../store/store.js")).Store.open(dataFolder);
  } catch (error) {
    const failure = explained(error, dataFolder);
    if (needsSite || !(failure instanceof StorageError)) throw failure;
    console.error(`rootrank: Going on without the site's entries and threads. ${failure.message}`);
    return undefined;
  }
}

/**
 * Runs a command that only reads. With no data folder it has the shipped entries alone, and creates nothing.
 * Unless it `needsSite`, the same goes for one that is another user's, read-only or over quota.
 */
export async function withLibrary(
  use: (library: SiteLibrary) => Promise<void> | void,
  { needsSite = false } = {},
): Promise<void> {
  const { dataFolder, site } = loadSettings();
  const shipped = new Knowledge(loadShippedPack());
  const store = await openStore(dataFolder, needsSite);
  try {
    await use(await siteLibrary(shipped, site, store));
  } finally {
    store?.close();
  }
}
