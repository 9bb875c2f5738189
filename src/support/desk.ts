import type { Archive } from "../archive/archive.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import type { SiteKnowledge } from "../knowledge/site/site-knowledge.js";
import type { Analyst } from "./analysis/analyst.js";
import type { ChatPlatform, PlatformName } from "./chat.js";
import type { Policy } from "./conversation/policy.js";
import type { RateLimit } from "./conversation/rate-limit.js";
import type { ConsentRequest } from "./curation/consent.js";
import type { Coverage } from "./curation/coverage.js";
import type { Draft } from "./curation/chat-draft.js";
import type { Shelf } from "./curation/shelf.js";
import type { Inbox } from "./delivery/inbox.js";
import type { Outbox } from "./delivery/outbox.js";
import type { Traffic } from "./delivery/traffic.js";
import type { Office } from "./escalation/office.js";
import type { Cases } from "./records/cases.js";
import type { Consents } from "./records/consents.js";
import type { Dismissals } from "./records/dismissals.js";
import type { Ledger } from "./records/ledger.js";
import type { Notices } from "./records/notices.js";
import type { Silences } from "./records/silences.js";
import type { Votes } from "./records/votes.js";

/** What the bot works with. Each handler names the parts that it needs. */
export interface Desk {
  /** As it stands at this moment. */
  readonly knowledge: Knowledge;
  site: SiteKnowledge;
  archive: Archive;
  analyst: Analyst;
  policy: Policy;
  rateLimit: RateLimit;
  platform(name: PlatformName): ChatPlatform;
  inbox: Pick<Inbox, "wasDeleted">;
  outbox: Outbox;
  traffic: Traffic;
  cases: Cases;
  consents: Consents;
  consentRequests: Shelf<ConsentRequest>;
  drafts: Shelf<Draft>;
  ledger: Ledger;
  dismissals: Dismissals;
  coverage: Coverage;
  votes: Votes;
  notices: Notices;
  silences: Silences;
  office: Office;
}
