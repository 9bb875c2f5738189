import { dump } from "js-yaml";
import { z } from "zod";
import { configSchema } from "./config-schema.js";

type Described = z.core.JSONSchema.JSONSchema;

const HEADER = [
  "## rootrank's config, with every key. ROOTRANK_CONFIG names the file; restart the bot after a change.",
  "## Each key is optional. To set one, remove the single # before it, and before the key that it is under.",
  "## A value is the default, unless it is marked as an example. The ids and addresses are made up.",
];

function linesFor(key: string, { description, examples, properties, enum: choices, ...rest }: Described): string[] {
  const [example] = examples ?? [];
  if (!description || (example ?? rest.default ?? properties) === undefined)
    throw new Error(`The config key ${key} needs a description, and a default or an example.`);
  const remarks = [description, choices && `One of ${choices.join(", ")}.`, example !== undefined && "For example:"];
  const body =
    example === undefined && properties
      ? [
          `${key}:`,
          ...keysOf(properties)
            .flat()
            .map((line) => `  ${line}`),
        ]
      : dump({ [key]: example ?? rest.default }, { quotingType: '"' })
          .trimEnd()
          .split("\n");
  return [`## ${remarks.filter(Boolean).join(" ")}`, ...body];
}

function keysOf(properties: Described["properties"] = {}): string[][] {
  return Object.entries(properties).map(([key, described]) => linesFor(key, described as Described));
}

/** A config file that sets nothing, and explains everything. */
export function sampleConfig(): string {
  const { properties } = z.toJSONSchema(configSchema, { unrepresentable: "any" });
  const commented = keysOf(properties).map((lines) => lines.map((line) => (line.startsWith("##") ? line : `#${line}`)));
  return `${[HEADER, ...commented].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
