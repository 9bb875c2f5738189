import type { Command } from "commander";

/** Commands load on demand, so that `diagnose` does not pay for the chat SDKs. */
export function lazily<Args extends unknown[]>(load: () => Promise<{ run: (...args: Args) => Promise<void> | void }>) {
  return async (...args: Args): Promise<void> => {
    await (await load()).run(...args);
  };
}

export function command(parent: Command, usage: string, summary: string): Command {
  return parent.command(usage).description(summary).option("--json", "print JSON");
}
