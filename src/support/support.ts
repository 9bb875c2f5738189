import { messageOf } from "../errors.js";
import type { Log } from "../log.js";
import { endsWithin } from "../patience.js";
import type { ChatEvent, ChatPlatform, CommandEvent, Intake, PlatformName } from "./chat.js";
import { helpFor } from "./commands/commands.js";
import { type SignInLinks, withSignInLink } from "./commands/console.js";
import { eventHandler } from "./conversation/on-event.js";
import { Courier } from "./delivery/courier.js";
import { Inbox } from "./delivery/inbox.js";
import { type Backlog, Traffic } from "./delivery/traffic.js";
import type { Desk } from "./desk.js";
import { Clerk } from "./escalation/clerk.js";
import { type DeskParts, openDesk } from "./open-desk.js";
import { homeReply } from "./replies/help.js";
import type { Form, Reply } from "./replies/reply.js";
import { expireOldText } from "./retention.js";
import { Workbench } from "./workbench.js";

const SWEEP_MS = 60_000;
/** How soon the bot sees that a retry or a poll is due, or that the command line has left it work. */
const TICK_MS = 1000;
/** With the time that connections get to close, this fits in the ten seconds that Docker allows. */
const FINISHING_MS = 6000;
const RECENT_CASES = 10;

export interface SupportParts extends DeskParts {
  /** Absent where no pages are served. */
  signInLinks?: SignInLinks;
  log: Log;
}

/** The bot, on any platform: events come in through `receive`, and replies go out through what is attached. */
export class Support implements Intake {
  readonly traffic = new Traffic();
  readonly workbench: Workbench;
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
    const { store, log } = parts;
    this.#parts = parts;
    this.#desk = openDesk(parts, {
      platform: (name) => this.#platformNamed(name),
      inbox: { wasDeleted: (channel, id) => this.#inbox.wasDeleted(channel, id) },
      traffic: this.traffic,
    });
    this.workbench = new Workbench(store, this.#desk, log);
    this.#inbox = new Inbox(store, eventHandler(this.#desk), log, this.traffic);
    this.#courier = new Courier(store, this.#desk.outbox, this.#platforms, log, this.traffic, (reply, row) =>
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

  /** The bot's messages in one channel, for a page that has no chat server to keep them. */
  repliesIn(platform: PlatformName, channel: string): { id: string; thread?: string; reply: Reply }[] {
    return this.#desk.outbox
      .inChannel(platform, channel)
      .flatMap(({ messageId, destination, reply }) =>
        messageId && reply ? [{ id: messageId, thread: destination.thread, reply }] : [],
      );
  }

  backlog(): Record<"inbox" | "outbox" | "tickets", Backlog> {
    return {
      inbox: this.#inbox.backlog(),
      outbox: this.#courier.backlog(),
      tickets: this.#desk.office.sends.backlog(),
    };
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
