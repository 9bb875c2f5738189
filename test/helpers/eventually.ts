import { vi } from "vitest";

/** Tries `check` until it passes. It gives up before the test's own time-out, so that its last failure is shown. */
export function eventually<Value>(check: () => Value | Promise<Value>) {
  return vi.waitFor(check, { timeout: 55_000, interval: 25 });
}
