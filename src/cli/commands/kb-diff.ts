import { differencesAsText } from "../../knowledge/site/differences.js";
import { withCurator } from "../curating.js";
import { type OutputOptions, printResult } from "../output.js";
import { inert } from "../terminal.js";

export function run(
  id: string,
  one: number | undefined,
  other: number | undefined,
  options: OutputOptions,
): Promise<void> {
  return withCurator((curator) => {
    const lines = other === undefined ? curator.compare(id, undefined, one) : curator.compare(id, one, other);
    printResult(options, lines, () => inert(differencesAsText(lines)) || "They do not differ.");
  });
}
