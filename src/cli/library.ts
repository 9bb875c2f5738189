import { existsSync } from "node:fs";
import { loadSettings } from "../config/settings.js";
import { statedFacts } from "../config/site-schema.js";
import { Knowledge } from "../knowledge/knowledge.js";
import { loadShippedPack } from "../knowledge/pack.js";
import { type Overlay, overlaid } from "../knowledge/site/overlay.js";
import { Revisions } from "../knowledge/site/revisions.js";
import type { Store } from "../store/store.js";
import type { Library } from "../support/look-up.js";

export interface SiteLibrary extends Library {
  shipped: Knowledge;
  overlay: Overlay;
}

async function openStore(dataFolder: string): Promise<Store | undefined> {
  return existsSync(dataFolder) ? (await import("../store/store.js")).Store.openIfExists(dataFolder) : undefined;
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
