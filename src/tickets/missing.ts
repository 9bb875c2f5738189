import { Refusal } from "./http-failures.js";
import type { TicketState } from "./ticket-system.js";

/** GitHub and Jira give one answer for both, so that a stranger cannot learn what exists. */
export const MISSING: TicketState = { status: "deleted or hidden", open: false, replies: [] };

/**
 * Undefined if the ticket is not there. A bad token or a lost right can get the same answer,
 * so `readQueue` must first show that the ticket's neighbours can be read.
 */
export async function unlessMissing<Value>(
  reading: Promise<Value>,
  readQueue: () => Promise<unknown>,
): Promise<Value | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof Refusal && [404, 410].includes(error.status))) throw error;
    await readQueue();
    return undefined;
  }
}
