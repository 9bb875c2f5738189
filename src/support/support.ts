import type { Archive } from "../archive/archive.js";
import type { Config } from "../config/config-schema.js";
import { messageOf } from "../errors.js";
import type { Revision } from "../knowledge/site/revisions.js";
import type { SiteKnowledge } from "../knowledge/site/site-knowledge.js";
import type { Log } from "../log.js";
import { endsWithin } from "../patience.js";
import type { Store } from "../store/store.js";
import type { TicketSystem } from "../tickets/ticket-system.js";
import { Analyst } from "./analysis/analyst.js";
import { type ArchiveReader, archiveReaderFor } from "./archive-reader.js";
import type { ChatEvent, ChatPlatform, CommandEvent, Intake, PlatformName } from "./chat.js";
import { helpFor } from "./commands/commands.js";
import { type SignInLinks, withSignInLink } from "./commands/console.js";
import { eventHandler } from "./conversation/on-event.js";
import { Policy } from "./conversation/policy.js";
import { RateLimit } from "./conversation/rate-limit.js";
import { type CaseView, caseView } from "./curation/case-view.js";
import { askToShare } from "./curation/consent.js";
import { Coverage } from "./curation/coverage.js";
import { Curator, type Proposal } from "./curation/curator.js";
import { Drafts } from "./curation/drafts.js";
import { lessonFrom, type LessonOutcome } from "./curation/lessons.js";
import { type Overview, overviewOf } from "./curation/overview.js";
import { Queue } from "./curation/queue.js";
import { Shelf } from "./curation/shelf.js";
import type { Viewer } from "./curation/sight.js";
import type { LessonSource } from "./curation/sources.js";
import { Courier } from "./delivery/courier.js";
import { Inbox } from "./delivery/inbox.js";
import { Outbox } from "./delivery/outbox.js";
import { type Backlog, Traffic } from "./delivery/traffic.js";
import type { Desk } from "./desk.js";
import { Clerk } from "./escalation/clerk.js";
import { openOffice } from "./escalation/office.js";
import { StaffTickets } from "./escalation/staff-tickets.js";
import { Cases } from "./records/cases.js";
import { Consents } from "./records/consents.js";
import { Dismissals } from "./records/dismissals.js";
import { Ledger } from "./records/ledger.js";
import { Notices } from "./records/notices.js";
import { Silences } from "./records/silences.js";
import { Votes } from "./records/votes.js";
import { homeReply } from "./replies/help.js";
import type { Form, Reply } from "./replies/reply.js";
import { expireOldText } from "./retention.js";

const SWEEP_MS = 60_000;
/** How soon the bot sees that a retry or a poll is due, or that the command line has left it work. */
const TICK_MS = 1000;
/** With the time that connections get to close, this fits in the ten seconds that Docker allows. */
const FINISHING_MS = 6000;
const RECENT_CASES = 10;

export interface Rights {
  curates: boolean;
  isStaff: boolean;
}

export interface SupportParts {
  store: Store;
  config: Config;
  site: SiteKnowledge;
  archive: Archive;
  /** The built-in one, if absent. */
  ticketSystem?: TicketSystem;
  /** Absent where no pages are served. */
  signInLinks?: SignInLinks;
  log: Log;
}

/** The bot, on any platform: events come in through `receive`, and replies go out through what is attached. */
export class Support implements Intake {
  readonly traffic = new Traffic();
  readonly #parts: SupportParts;
  readonly #platforms = new Map<PlatformName, ChatPlatform>();
  readonly #desk: Desk;
  readonly #inbox: Inbox;
  readonly #courier: Courier;
  readonly #clerk: Clerk;
  #ticker: NodeJS.Timeout | undefined;
  #sweeper: NodeJS.Timeout | undefined;
  #sweeping = Promise.resolve();

  constructor(parts: SupportParts) {
    const { store, config, site, archive, ticketSystem, log } = parts;
    const votes = new Votes(store);
    const cases = new Cases(store);
    const outbox = new Outbox(store);
    const analyst = new Analyst(site, () => votes.feedback());
    this.#parts = parts;
    this.#desk = {
      get knowledge() {
        return site.current;
      },
      site,
      archive,
      analyst,
      policy: new Policy(config),
      rateLimit: new RateLimit(config.answersPerMinute),
      platform: (name) => this.#platformNamed(name),
      inbox: { wasDeleted: (channel, id) => this.#inbox.wasDeleted(channel, id) },
      outbox,
      traffic: this.traffic,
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
    this.#inbox = new Inbox(store, eventHandler(this.#desk), log, this.traffic);
    this.#courier = new Courier(store, outbox, this.#platforms, log, this.traffic, (reply, row) =>
      withSignInLink(reply, row, parts.signInLinks),
    );
    this.#clerk = new Clerk(store, this.#desk, log);
  }

  attach(name: PlatformName, platform: ChatPlatform): void {
    this.#platforms.set(name, platform);
  }

  /** Takes up the events and replies that an earlier run left. Attach every platform first. */
  start(): void {
    const { store, config, log } = this.#parts;
    const sweep = (): void => {
      this.#sweeping = this.#sweeping
        .then(() => expireOldText(store, this.#desk, this.#inbox, config.keepPastesDays))
        .catch((error: unknown) => {
          log.error({ error: messageOf(error) }, "could not expire old pastes");
        });
    };
    sweep();
    this.#sweeper = setInterval(sweep, SWEEP_MS);
    this.#inbox.start();
    this.#courier.start();
    this.#desk.office.onChange = this.#clerk.wake.bind(this.#clerk);
    this.#clerk.wake();
    this.#ticker = setInterval(() => {
      this.#clerk.wake();
      this.#courier.takeUpWaiting();
    }, TICK_MS);
  }

  async receive(event: ChatEvent): Promise<void> {
    // A channel that is off is not even read. A deletion there still erases, and a slash command is private.
    const unheard =
      this.#desk.policy.modeOf(event.channel) === "off" && event.kind !== "delete" && event.kind !== "command";
    if (!unheard) await this.#inbox.receive(event);
  }

  home(platform: PlatformName, user: string): Reply {
    const { cases, knowledge } = this.#desk;
    const recent = cases
      .recentBy(platform, user, RECENT_CASES)
      .map((each) => ({ ...each, title: knowledge.entry(each.cause ?? "")?.title }));
    return homeReply(helpFor(platform, user, this.#desk), recent);
  }

  formFor({ channel, about, author, text }: CommandEvent): Form | undefined {
    const pressed = about === undefined ? undefined : this.#desk.outbox.seenBy(author, channel, about);
    return pressed?.reply?.actions.find(({ command }) => command === text)?.form;
  }

  /** Throws a NotAllowedError for anyone who is not a curator. */
  curator(user: string): Curator {
    return new Curator(user, this.#desk);
  }

  drafts(user: string): Drafts {
    return new Drafts(user, this.#desk);
  }

  queue(viewer: Viewer): Queue {
    return new Queue(viewer, this.#desk);
  }

  lesson(source: LessonSource, viewer: Viewer): Promise<LessonOutcome> {
    return lessonFrom(source, viewer, this.#desk);
  }

  /** Asks a private case's author, by direct message, to share it. The curator hears the answer in chat. */
  async askConsent(curator: string, caseId: number): Promise<void> {
    await this.#parts.store.write(await askToShare(caseId, curator, this.#desk));
  }

  caseFor(id: number, viewer: Viewer): Promise<CaseView | undefined> {
    return caseView(id, viewer, this.#desk);
  }

  overview(viewer: Viewer, days: number): Promise<Overview> {
    return overviewOf(viewer, days, this.#desk);
  }

  /** Throws a NotAllowedError for anyone who is not staff. */
  tickets(user: string): StaffTickets {
    return new StaffTickets(user, this.#parts.store, this.#desk, this.#parts.log);
  }

  /** Throws a NotAllowedError for anyone who is neither a curator nor staff. */
  archive(user: string): ArchiveReader {
    return archiveReaderFor(user, this.#desk);
  }

  /** For showing only what will work. Each action makes its own check. */
  rightsOf(user: string): Rights {
    return { curates: this.#desk.policy.isCurator(user), isStaff: this.#desk.policy.isStaff(user) };
  }

  publish(proposal: Proposal): Promise<Revision[]> {
    return this.#parts.store.write(() => proposal.commit());
  }

  /** The bot's messages in one channel, for a page that has no chat server to keep them. */
  repliesIn(platform: PlatformName, channel: string): { id: string; thread?: string; reply: Reply }[] {
    return this.#desk.outbox
      .inChannel(platform, channel)
      .flatMap(({ messageId, destination, reply }) =>
        messageId && reply ? [{ id: messageId, thread: destination.thread, reply }] : [],
      );
  }

  backlog(): Record<"inbox" | "outbox" | "tickets", Backlog> {
    const { outbox, office } = this.#desk;
    return { inbox: this.#inbox.backlog(), outbox: outbox.backlog(), tickets: office.sends.backlog() };
  }

  /** Resolves when every event so far is handled and every reply delivered. */
  async idle(): Promise<void> {
    await this.#sweeping;
    await this.#inbox.idle();
    await this.#clerk.idle();
    await this.#courier.idle();
  }

  /** Finishes what is under way, if that is quick. The rest, and whatever still arrives, stays stored for the next run. */
  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    clearInterval(this.#ticker);
    const underWay = Promise.all([this.#sweeping, this.#inbox.stop(), this.#clerk.stop(), this.#courier.stop()]);
    if (!(await endsWithin(FINISHING_MS, underWay))) this.#parts.log.warn("left unfinished work for the next start");
    this.#inbox.close();
    await this.#desk.analyst.close();
  }

  #platformNamed(name: PlatformName): ChatPlatform {
    const platform = this.#platforms.get(name);
    if (!platform) throw new Error(`${name} is not configured`);
    return platform;
  }
}
