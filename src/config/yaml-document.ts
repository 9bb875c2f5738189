import { readFileSync } from "node:fs";
import { CORE_SCHEMA, load, YAMLException } from "js-yaml";
import type { z } from "zod";
import { InputError, unreadableFile } from "../errors.js";
import { decodeText } from "../input/decode-text.js";

function keyPath(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const known = issue.inst && "shape" in issue.inst ? Object.keys(issue.inst.shape as object) : [];
    return `unknown key ${issue.keys.join(", ")}. The keys here are ${known.join(", ")}`;
  }
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined || issue.input === null) return "is missing: add it";
  const wanted: Record<string, string> = {
    string: "text: put it in quotes",
    array: "a list: start each item with a hyphen",
    object: "a group of keys",
    boolean: "true or false",
  };
  return `must be ${wanted[issue.expected] ?? `a ${issue.expected}`}`;
}

/** Checks outside data, with errors that give its origin, the key and the fix. */
export function validate<Value>(data: unknown, schema: z.ZodType<Value>, origin: string): Value {
  const result = schema.safeParse(data, { error: inPlainWords });
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) =>
    [origin, keyPath(path), message].filter(Boolean).join(": "),
  );
  throw new InputError(problems.join("\n"));
}

/** YAML that was copied from a web page or a chat comes in a code fence, or with no-break spaces for its layout. */
function asTyped(text: string): string {
  const fenced = text.trimStart().startsWith("```");
  return (fenced ? text.replace(/^```(?:ya?ml)?(?=[ \t]*$)/gim, "") : text).replace(
    /^[ \u00a0-]*(?:\w+:[ \u00a0]+)?/gm,
    (start) => start.replaceAll("\u00a0", " "),
  );
}

export function readYamlFile<Value>(path: string, schema: z.ZodType<Value>): Value {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw unreadableFile(path, error);
  }
  return readYaml(decodeText(bytes, path), schema, path);
}

/** `origin` names the text in errors. */
export function readYaml<Value>(text: string, schema: z.ZodType<Value>, origin: string): Value {
  try {
    return validate(load(asTyped(text), { schema: CORE_SCHEMA }) ?? {}, schema, origin);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    // Some errors, such as a second document, have no place.
    const mark = error.mark as YAMLException["mark"] | undefined;
    const place = mark ? `${origin}:${mark.line + 1}` : origin;
    throw new InputError(
      `${place}: not valid YAML: ${error.reason}. Indent with spaces, and quote text that holds ": " or "#".`,
    );
  }
}
