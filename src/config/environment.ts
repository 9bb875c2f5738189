import { homedir } from "node:os";
import { join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

/** An empty variable, as a compose file leaves one, counts as unset. */
export function variable(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  return value === "" ? undefined : value;
}

function defaultDataFolder(env: Environment): string {
  let home = "/nonexistent";
  try {
    home = homedir();
  } catch {
    // A job in a container may run as a user who has no home.
  }
  return join(variable(env, "XDG_DATA_HOME") ?? join(home, ".local", "share"), "rootrank");
}

export function dataFolderIn(env: Environment): string {
  return resolve(variable(env, "ROOTRANK_DATA") ?? defaultDataFolder(env));
}
