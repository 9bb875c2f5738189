import type { RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { Archive } from "./archive/archive.js";
import { startArchiveUpkeep } from "./archive/upkeep.js";
import { matrixCredentials, slackCredentials } from "./config/credentials.js";
import { type Environment, loadSettings } from "./config/settings.js";
import { openKnowledge } from "./knowledge/site/site-knowledge.js";
import type { Log } from "./log.js";
import { Store } from "./store/store.js";
import type { ChatConnection, PlatformName } from "./support/chat.js";
import { OPERATOR } from "./support/conversation/policy.js";
import { Support } from "./support/support.js";
import { openSystem } from "./tickets/open-system.js";
import { baseUrlOf } from "./web/address.js";
import { listen } from "./web/listen.js";
import { LocalChat } from "./web/local-chat.js";
import { SignIns } from "./web/sign-ins.js";
import { createSite } from "./web/site.js";

export interface App {
  url: string;
  signInLink: string;
  /** The chat platforms that are configured. */
  platforms: PlatformName[];
  /** Resolves when every event so far is handled and every reply delivered. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** Wires the parts together and starts them. If one fails to start, those before it are stopped. */
export async function startApp(env: Environment, log: Log): Promise<App> {
  const settings = loadSettings(env);
  const slack = slackCredentials(env);
  const matrix = matrixCredentials(env);

  const stopping = new AbortController();
  const ticketSystem = await openSystem(settings.tickets, env, { signal: stopping.signal });

  const store = Store.openToServe(settings.dataFolder);
  const stoppers: (() => unknown)[] = [store.close.bind(store)];
  const stop = async (): Promise<void> => {
    stopping.abort();
    for (const stopPart of stoppers.splice(0).reverse()) await stopPart();
  };

  try {
    const knowledge = openKnowledge(store, settings);
    const support = new Support({
      store,
      config: settings,
      site: knowledge,
      archive: new Archive(store),
      ticketSystem,
      signInLinks: (user) => signIns.newLink(url, user),
      log,
    });
    const connections = new Map<PlatformName, ChatConnection>();
    const webhooks: Record<string, RequestListener | undefined> = {};
    // Each SDK is slow to load, so only those in use are.
    if (slack) {
      const { SlackConnection } = await import("./chat/slack/slack-connection.js");
      const connection = new SlackConnection({ credentials: slack, intake: support, log });
      connections.set("slack", connection);
      webhooks["/slack/events"] = connection.handleHttp;
    }
    if (matrix) {
      const { MatrixConnection } = await import("./chat/matrix/matrix-connection.js");
      connections.set(
        "matrix",
        new MatrixConnection({ credentials: matrix, store, ...settings.matrix, intake: support, log }),
      );
    }
    const chat = new LocalChat();
    support.attach("web", chat);
    for (const [name, connection] of connections) support.attach(name, connection);

    const signIns = new SignIns(store);
    const connected = (): Record<string, boolean> =>
      Object.fromEntries([...connections].map(([name, each]) => [name, each.connected]));
    const site = createSite({ http: settings.http, signIns, support, chat, connections: connected, log });
    const server = await listen(site, webhooks, settings.http);
    stoppers.push(() => {
      server.close();
      server.closeAllConnections();
    });

    const url = baseUrlOf({ ...settings.http, port: (server.address() as AddressInfo).port });

    // Replies under way need their connections, so the core stops first.
    stoppers.push(() => Promise.all([...connections.values()].map((each) => each.stop())), support.stop.bind(support));
    await Promise.all([...connections.values()].map((each) => each.start()));
    support.start();
    const upkeep = startArchiveUpkeep({ store, settings, entries: () => knowledge.current.entries, log });
    stoppers.push(() => upkeep.stop());

    const signInLink = await signIns.newLink(url, OPERATOR);
    return { url, signInLink, platforms: [...connections.keys()], idle: () => support.idle(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
