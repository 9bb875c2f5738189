// A made-up cluster network on loopback: a proxy that alone knows the .test names, and a private authority.
import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { type AddressInfo, connect, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";
import { scratchFolder } from "../helpers/scratch.js";
import { spawnServe } from "../helpers/serve.js";

export const hasOpenssl = !spawnSync("openssl", ["version"]).error;
const PROXY_PASSWORD = "s3cret/p@ss";
const LOGIN = `Basic ${btoa(`ana:${PROXY_PASSWORD}`)}`;
const NAMES = ["slack", "socket", "matrix", "desk", "lists", "direct"].map((name) => `DNS:${name}.test`);

function makeAuthority() {
  const folder = scratchFolder();
  const make = (name: string, more: string) => {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name} ${more}`;
    const files = ["-keyout", `${name}.key`, "-out", `${name}.pem`];
    execFileSync("openssl", [...request.split(" "), ...files], { cwd: folder, stdio: "ignore" });
  };
  make("ca", "-addext basicConstraints=critical,CA:true");
  make("server", `-CA ca.pem -CAkey ca.key -addext subjectAltName=${NAMES},IP:127.0.0.1`);
  const [key, cert] = ["server.key", "server.pem"].map((name) => readFileSync(join(folder, name)));
  return { file: join(folder, "ca.pem"), identity: { key, cert } };
}

let made: ReturnType<typeof makeAuthority> | undefined;
export const authority = () => (made ??= makeAuthority());

async function listen(server: Server) {
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return (server.address() as AddressInfo).port;
}

function splice(near, port: number) {
  const far = connect(port, "127.0.0.1");
  near.pipe(far).pipe(near);
  near.on("error", () => {}).on("close", () => far.destroy());
  far.on("error", () => near.destroy());
}

const portOf = (url: string) => Number(new URL(url).port);

/** The port of a TLS server in front of a plain one. */
export const tlsBefore = (url: string) =>
  listen(createTlsServer(authority().identity, (socket) => splice(socket, portOf(url))));

/** `sites` gives the loopback server behind each origin. The proxy refuses all else, and tunnels only to port 443. */
export async function startWalledNetwork(sites: Record<string, string>, { scheme = "http" } = {}) {
  const ports = new Map<string, number>();
  for (const [origin, url] of Object.entries(sites))
    ports.set(origin, origin.startsWith("https") ? await tlsBefore(url) : portOf(url));
  const asked: string[] = [];
  const faults: ("drop" | number)[] = [];
  const verdict = ({ method, url, headers }, origin: string) => {
    asked.push(`${method} ${url}`);
    return faults.shift() ?? (headers["proxy-authorization"] !== LOGIN ? 407 : ports.has(origin) ? 200 : 403);
  };

  const proxy = scheme === "https" ? createSecureServer(authority().identity) : createServer();
  proxy.on("connect", (request, socket) => {
    const origin = `https://${request.url.replace(/:443$/, "")}`;
    const status = verdict(request, origin);
    if (status === "drop") return socket.destroy();
    // It echoes the credentials, as a careless proxy might.
    socket.on("error", () => {}).write(`HTTP/1.1 ${status} For ${request.headers["proxy-authorization"]}\r\n\r\n`);
    return status === 200 ? splice(socket, ports.get(origin)!) : socket.end();
  });
  proxy.on("request", (request, response) => {
    const { origin, pathname: path } = new URL(request.url);
    const status = verdict(request, origin);
    if (status !== 200) return response.writeHead(Number(status)).end();
    const onward = { host: "127.0.0.1", port: ports.get(origin), path, method: request.method, agent: false };
    const relay = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    return request.pipe(forward({ ...onward, headers: request.headers }, relay).on("error", () => response.destroy()));
  });
  const address = `127.0.0.1:${await listen(proxy)}`;
  const url = `${scheme}://ana:${encodeURIComponent(PROXY_PASSWORD)}@${address}`;

  const env = {
    NODE_OPTIONS: `--import=${new URL("no-dns.js", import.meta.url)}`,
    NODE_EXTRA_CA_CERTS: authority().file,
    HTTPS_PROXY: url,
    HTTP_PROXY: url,
  };
  return { env, url, address, asked, faults, stop: () => once(proxy.close(), "close") };
}

/** Every spelling of the proxy's password. */
export const PROXY_SECRET = new RegExp(`s3cret|${LOGIN.slice(6, 20)}`);

/** `rootrank serve`, which ends with the test. */
export function serve(variables: Record<string, string>) {
  const bot = spawnServe({ ROOTRANK_DATA: scratchFolder(), ...variables });
  onTestFinished(() => bot.stop("SIGKILL"));
  return bot;
}
