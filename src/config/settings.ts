import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { InputError, unreadableFile } from "../errors.js";
import { decodeText } from "../input/decode-text.js";
import { type Config, configSchema } from "./config-schema.js";
import { readYamlFile, validate } from "./yaml-document.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings extends Config {
  dataFolder: string;
}

/** An empty variable, as a compose file leaves one, counts as unset. */
export function variable(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  return value === "" ? undefined : value;
}

/** A token or a password: the variable itself, or the file that NAME_FILE names, as Docker and systemd provide. */
export function secret(env: Environment, name: string): string | undefined {
  const [value, file] = [variable(env, name), variable(env, `${name}_FILE`)];
  if (file === undefined) return value;
  if (value !== undefined) throw new InputError(`Both ${name} and ${name}_FILE are set. Unset one.`);
  let bytes: Buffer;
  try {
    bytes = readFileSync(file);
  } catch (error) {
    // Never the path: the secret itself may have been put in the wrong variable.
    throw unreadableFile(`the file that ${name}_FILE names`, error);
  }
  const text = decodeText(bytes, `${name}_FILE`).trim();
  if (text === "" || text.includes("\n"))
    throw new InputError(`The file that ${name}_FILE names must hold the secret alone, on one line.`);
  return text;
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

/** The config file, if there is one, under the environment's overrides. */
export function loadSettings(env: Environment = process.env): Settings {
  const file = variable(env, "ROOTRANK_CONFIG");
  const config = file ? readYamlFile(file, configSchema) : validate({}, configSchema, "The default config");

  const port = variable(env, "ROOTRANK_PORT") ?? String(config.http.port);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new InputError(`ROOTRANK_PORT is "${port}". Set it to a number from 0 to 65535.`);
  }

  return {
    ...config,
    http: { ...config.http, host: variable(env, "ROOTRANK_HOST") ?? config.http.host, port: Number(port) },
    dataFolder: resolve(variable(env, "ROOTRANK_DATA") ?? defaultDataFolder(env)),
  };
}
