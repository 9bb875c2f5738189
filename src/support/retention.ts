import type { Store } from "../store/store.js";
import type { Inbox } from "./delivery/inbox.js";
import type { Desk } from "./desk.js";
import { expireTickets } from "./escalation/erasure.js";

/** Rows to a transaction, which keeps each short. */
const BATCH = 100;

/** Erases pastes and replies older than the site keeps them, and whatever else has run out. */
export async function expireOldText(
  store: Store,
  desk: Pick<Desk, "cases" | "outbox" | "notices" | "office" | "drafts" | "consentRequests">,
  inbox: Inbox,
  keepDays: number,
): Promise<void> {
  const before = Date.now() - keepDays * 24 * 3600_000;
  const sweep = (): number => {
    desk.notices.expire();
    desk.drafts.expire(before);
    desk.consentRequests.expire(before);
    const erased = desk.cases.expire(before, BATCH) + desk.outbox.expire(before, BATCH) + inbox.expire(BATCH);
    return erased + expireTickets(before, BATCH, desk);
  };
  while ((await store.write(sweep)) > 0) await new Promise(setImmediate);
  store.dropOldCopies();
}
