import type { Archive } from "../archive/archive.js";
import type { Config } from "../config/config-schema.js";
import { messageOf } from "../errors.js";
import type { Revision } from "../knowledge/site/revisions.js";
import type { SiteKnowledge } from "../knowledge/site/site-knowledge.js";
import type { Log } from "../log.js";
import type { Store } from "../store/store.js";
import type { TicketSystem } from "../tickets/ticket-system.js";
import { Analyst } from "./analysis/analyst.js";
import type { ChatEvent, ChatPlatform, CommandEvent, Intake, PlatformName } from "./chat.js";
import { helpFor } from "./commands/commands.js";
import { eventHandler } from "./conversation/on-event.js";
import { Policy } from "./conversation/policy.js";
import { RateLimit } from "./conversation/rate-limit.js";
import { Curator, type Proposal } from "./curation/curator.js";
import { Courier } from "./delivery/courier.js";
import { Inbox } from "./delivery/inbox.js";
import { Outbox } from "./delivery/outbox.js";
import type { Desk } from "./desk.js";
import { Clerk } from "./escalation/clerk.js";
import { openOffice } from "./escalation/office.js";
import { Cases } from "./records/cases.js";
import { Notices } from "./records/notices.js";
import { Silences } from "./records/silences.js";
import { Votes } from "./records/votes.js";
import { homeReply } from "./replies/help.js";
import type { Form, Reply } from "./replies/reply.js";
import { expireOldText } from "./retention.js";

const SWEEP_MS = 60_000;
/** How soon the bot sees that a retry or a poll is due, or that the command line has left it work. */
const TICK_MS = 1000;
const RECENT_CASES = 10;

export interface SupportParts {
  store: Store;
  config: Config;
  site: SiteKnowledge;
  archive: Archive;
  /** The built-in one, if absent. */
  ticketSystem?: TicketSystem;
  log: Log;
}

/** The bot, on any platform: events come in through `receive`, and replies go out through what is attached. */
export class Support implements Intake {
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
    this.#parts = parts;
    this.#desk = {
      get knowledge() {
        return site.current;
      },
      site,
      archive,
      analyst: new Analyst(site, () => votes.feedback()),
      policy: new Policy(config),
      rateLimit: new RateLimit(config.answersPerMinute),
      platform: (name) => this.#platformNamed(name),
      inbox: { wasDeleted: (channel, id) => this.#inbox.wasDeleted(channel, id) },
      outbox: new Outbox(store),
      cases: new Cases(store),
      votes,
      notices: new Notices(store),
      silences: new Silences(store),
      office: openOffice(store, config, ticketSystem),
    };
    this.#inbox = new Inbox(store, eventHandler(this.#desk), log);
    this.#courier = new Courier(store, this.#desk.outbox, this.#platforms, log);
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

  formFor({ channel, about, text }: CommandEvent): Form | undefined {
    const pressed = about === undefined ? undefined : this.#desk.outbox.byMessage(channel, about);
    return pressed?.reply?.actions.find(({ command }) => command === text)?.form;
  }

  /** Throws a NotAllowedError for anyone who is not a curator. */
  curator(user: string): Curator {
    return new Curator(user, this.#desk);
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

  /** Resolves when every event so far is handled and every reply delivered. */
  async idle(): Promise<void> {
    await this.#sweeping;
    await this.#inbox.idle();
    await this.#clerk.idle();
    await this.#courier.idle();
  }

  /** Finishes what is under way. The rest stays stored for the next run. */
  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    clearInterval(this.#ticker);
    await Promise.all([this.#sweeping, this.#inbox.stop(), this.#clerk.stop(), this.#courier.stop()]);
    await this.#desk.analyst.close();
  }

  #platformNamed(name: PlatformName): ChatPlatform {
    const platform = this.#platforms.get(name);
    if (!platform) throw new Error(`${name} is not configured`);
    return platform;
  }
}
