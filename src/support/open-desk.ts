import type { Archive } from "../archive/archive.js";
import type { Config } from "../config/config-schema.js";
import type { SiteKnowledge } from "../knowledge/site/site-knowledge.js";
import type { Store } from "../store/store.js";
import type { TicketSystem } from "../tickets/ticket-system.js";
import { Analyst } from "./analysis/analyst.js";
import { Policy } from "./conversation/policy.js";
import { RateLimit } from "./conversation/rate-limit.js";
import { Coverage } from "./curation/coverage.js";
import { Shelf } from "./curation/shelf.js";
import { Outbox } from "./delivery/outbox.js";
import type { Desk } from "./desk.js";
import { openOffice } from "./escalation/office.js";
import { Cases } from "./records/cases.js";
import { Consents } from "./records/consents.js";
import { Dismissals } from "./records/dismissals.js";
import { Ledger } from "./records/ledger.js";
import { Notices } from "./records/notices.js";
import { Silences } from "./records/silences.js";
import { Votes } from "./records/votes.js";

export interface DeskParts {
  store: Store;
  config: Config;
  site: SiteKnowledge;
  archive: Archive;
  /** The built-in one, if absent. */
  ticketSystem?: TicketSystem;
}

/** `chat` is the part that only a running bot has. */
export function openDesk(
  { store, config, site, archive, ticketSystem }: DeskParts,
  chat: Pick<Desk, "platform" | "inbox" | "traffic">,
): Desk {
  const votes = new Votes(store);
  const cases = new Cases(store);
  const outbox = new Outbox(store);
  const analyst = new Analyst(site, () => votes.feedback());
  return {
    ...chat,
    get knowledge() {
      return site.current;
    },
    site,
    archive,
    analyst,
    policy: new Policy(config),
    rateLimit: new RateLimit(config.answersPerMinute),
    outbox,
    cases,
    consents: new Consents(store, cases),
    consentRequests: new Shelf(store, outbox, "consent_requests"),
    drafts: new Shelf(store, outbox, "drafts"),
    ledger: new Ledger(store, cases),
    dismissals: new Dismissals(store),
    coverage: new Coverage(site, analyst),
    votes,
    notices: new Notices(store),
    silences: new Silences(store),
    office: openOffice(store, config, ticketSystem),
  };
}
