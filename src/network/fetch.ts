// The one way out for HTTP and WebSocket: by the environment's proxy, and trusting its authorities.
import type { Socket } from "node:net";
import { Agent, type buildConnector, type Dispatcher, type RequestInit, type Response, fetch as send } from "undici";
import { connectTo, connectToProxy } from "./connect.js";
import { ConnectError } from "./failures.js";
import { endpointOf } from "./no-proxy.js";
import { type Proxy, proxyFor, proxyRefusal } from "./proxy.js";

// Node's own FormData would be sent as the text "[object FormData]".
export { FormData, type Headers, type RequestInit, type Response } from "undici";

function connector(connect: (origin: URL) => Promise<Socket>): buildConnector.connector {
  return ({ protocol, host = "" }, done) => {
    connect(new URL(`${protocol}//${host}`)).then(
      (socket) => {
        done(null, socket);
      },
      (error: unknown) => {
        done(error as Error, null);
      },
    );
  };
}

/** Proxies commonly refuse a tunnel to port 80, so a plain request is handed to the proxy whole. */
function forwarder(proxy: Proxy): Dispatcher {
  return new Agent({ connect: connector(() => connectToProxy(proxy)) }).compose((dispatch) => (request, handler) => {
    const target = new URL(String(request.origin));
    const headers = { ...(request.headers as Record<string, string>), ...proxy.headers, host: target.host };
    const onResponseStart: Dispatcher.DispatchHandler["onResponseStart"] = (controller, status, ...rest) => {
      // fetch would turn it into an error that says nothing.
      if (status === 407) controller.abort(proxyRefusal(proxy, endpointOf(target), status));
      else handler.onResponseStart?.(controller, status, ...rest);
    };
    return dispatch(
      { ...request, origin: proxy.url.origin, path: target.origin + request.path, headers },
      {
        onRequestStart: handler.onRequestStart?.bind(handler),
        onResponseStart,
        onResponseData: handler.onResponseData?.bind(handler),
        onResponseEnd: handler.onResponseEnd?.bind(handler),
        onResponseError: handler.onResponseError?.bind(handler),
      },
    );
  });
}

let forwarding: Dispatcher | undefined;

/** It chooses for each request, so a redirect to another host takes that host's way. */
const shared = new Agent({ connect: connector(connectTo) }).compose((dispatch) => (request, handler) => {
  const target = new URL(String(request.origin));
  const proxy = target.protocol === "http:" ? proxyFor(target, process.env) : undefined;
  return proxy ? (forwarding ??= forwarder(proxy)).dispatch(request, handler) : dispatch(request, handler);
});

/** As the global one, but a failure to connect is a ConnectError. `silenceMs` limits each wait for more of the answer. */
export async function fetch(
  url: string | URL,
  { silenceMs, ...init }: RequestInit & { silenceMs?: number } = {},
): Promise<Response> {
  const limits = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  const dispatcher = silenceMs
    ? shared.compose((dispatch) => (request, handler) => dispatch({ ...request, ...limits }, handler))
    : shared;
  try {
    return await send(url, { ...init, dispatcher });
  } catch (error) {
    if (error instanceof Error && error.cause instanceof ConnectError) throw error.cause;
    // That message quotes the header.
    if (error instanceof TypeError && error.message.includes("invalid header value"))
      throw new ConnectError("A token holds a line break. Set it to the token alone.", true);
    throw error;
  }
}

/** The way out for WebSockets, which hide both their socket and why it could not be opened. */
export class SocketDialler {
  readonly dispatcher = new Agent({ connect: connector((origin) => this.#dial(origin)) });
  /** Of the last try. */
  failure: Error | undefined;
  readonly #sockets = new Set<Socket>();

  /** A peer that has gone silent would otherwise keep its socket, and so the process, alive. */
  hangUp(): void {
    for (const socket of this.#sockets) socket.destroy();
  }

  async #dial(origin: URL): Promise<Socket> {
    this.failure = undefined;
    const socket = await connectTo(origin).catch((error: unknown) => Promise.reject((this.failure = error as Error)));
    this.#sockets.add(socket);
    return socket.once("close", () => this.#sockets.delete(socket));
  }
}
