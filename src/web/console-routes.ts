import { Hono } from "hono";
import type { Support } from "../support/support.js";
import { archivePage } from "./pages/archive.js";
import { chatPage } from "./pages/chat.js";
import { entriesPage } from "./pages/entries.js";
import { changeEntry } from "./pages/entry-changes.js";
import { entryPage } from "./pages/entry.js";
import { entryHistoryPage } from "./pages/entry-history.js";
import { historyPage } from "./pages/history.js";
import { threadPage } from "./pages/thread.js";
import { ticketLog, ticketPage, workOnTicket } from "./pages/ticket.js";
import { ticketsPage } from "./pages/tickets.js";
import type { Handler, SignedIn } from "./visitor.js";

/** No rights are checked here: each handler's first call to the core does that. */
const ROUTES: [method: "GET" | "POST", path: string, handler: Handler][] = [
  ["GET", "/", chatPage],
  ["GET", "/entries", entriesPage],
  ["GET", "/entries/:id", entryPage],
  ["POST", "/entries/:id", changeEntry],
  ["GET", "/entries/:id/history", entryHistoryPage],
  ["GET", "/history", historyPage],
  ["GET", "/archive", archivePage],
  ["GET", "/archive/:id", threadPage],
  ["GET", "/tickets", ticketsPage],
  ["GET", "/tickets/:id", ticketPage],
  ["POST", "/tickets/:id", workOnTicket],
  ["GET", "/tickets/:id/log", ticketLog],
];

export function consoleRoutes(support: Support): Hono<SignedIn> {
  const routes = new Hono<SignedIn>();
  for (const [method, path, handler] of ROUTES) routes.on(method, path, (visit) => handler(visit, support));
  return routes;
}
