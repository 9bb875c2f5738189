import type { Config } from "../config/config-schema.js";
import { statedFacts } from "../config/site-schema.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { type Overlay, overlaid } from "../knowledge/site/overlay.js";
import { Revisions } from "../knowledge/site/revisions.js";
import type { Store } from "../store/store.js";
import type { Library } from "./look-up.js";

export interface SiteLibrary extends Library {
  shipped: Knowledge;
  overlay: Overlay;
}

/** What a site knows at this moment. With no store, SQLite is not loaded. */
export async function siteLibrary(shipped: Knowledge, site: Config["site"], store?: Store): Promise<SiteLibrary> {
  const overlay = { records: store ? new Revisions(store).records() : [], facts: statedFacts(site) };
  const archive = store && new (await import("../archive/archive.js")).Archive(store);
  return { knowledge: overlaid(shipped, overlay), archive, shipped, overlay };
}
