import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import type { Socket } from "node:net";
import { promisify } from "node:util";
import { buildConnector } from "undici";
import { connectFailure } from "./failures.js";
import { authorityOf, endpointOf, goesDirect } from "./no-proxy.js";
import { type Proxy, proxyFor, proxyRefusal } from "./proxy.js";
import { trustedContext } from "./trust.js";

/** For each step. It is below the callers' limits, so that they learn which step failed. */
const STEP_TIMEOUT_MS = 10_000;

const plain = buildConnector({ timeout: STEP_TIMEOUT_MS });
let secure: buildConnector.connector | undefined;

/** Connects, or starts TLS inside `httpSocket`. */
function open(url: URL, httpSocket?: Socket): Promise<Socket> {
  const { host, protocol, port } = url;
  const connector =
    protocol === "https:"
      ? (secure ??= buildConnector({ timeout: STEP_TIMEOUT_MS, secureContext: trustedContext() }))
      : plain;
  return promisify(connector)({ hostname: endpointOf(url).host, host, protocol, port, httpSocket }) as Promise<Socket>;
}

function proxyFailure({ name, setting }: Proxy, error: unknown): Error {
  return connectFailure(name, error, `Check ${setting}, and that the proxy is running.`);
}

export function connectToProxy(proxy: Proxy): Promise<Socket> {
  return open(proxy.url).catch((error: unknown) => Promise.reject(proxyFailure(proxy, error)));
}

async function tunnel(proxy: Proxy, target: URL): Promise<Socket> {
  const socket = await connectToProxy(proxy);
  const path = authorityOf(endpointOf(target));
  const headers = { ...proxy.headers, host: path, connection: "keep-alive" };
  const asking = request({ method: "CONNECT", path, headers, createConnection: () => socket }).end();
  const answered = once(asking, "connect", { signal: AbortSignal.timeout(STEP_TIMEOUT_MS) });
  const [{ statusCode = 0 }] = (await answered.catch((error: unknown) => {
    asking.on("error", () => undefined).destroy();
    throw proxyFailure(proxy, error);
  })) as [IncomingMessage];
  if (statusCode >= 200 && statusCode < 300) return socket;
  socket.destroy();
  throw proxyRefusal(proxy, endpointOf(target), statusCode);
}

/** A socket to an http or https origin, by the way that the environment names. It fails with a ConnectError. */
export async function connectTo(target: URL): Promise<Socket> {
  const proxy = proxyFor(target, process.env);
  const passage = proxy && (await tunnel(proxy, target));
  if (passage && target.protocol === "http:") return passage;
  return open(target, passage).catch((error: unknown) => {
    passage?.destroy();
    const endpoint = endpointOf(target);
    const fix = proxy
      ? `Check the address, and that ${proxy.name} lets it through.`
      : goesDirect(endpoint)
        ? "Check the address, and that the server is running."
        : `Check the address. If it needs a proxy, see ${target.protocol === "https:" ? "HTTPS" : "HTTP"}_PROXY and NO_PROXY.`;
    throw connectFailure(authorityOf(endpoint), error, fix);
  });
}
