import { publish, type PublishOptions } from "../curating.js";

/** The commands that take only an id. */
export function runner(kind: "disable" | "enable" | "remove" | "keep") {
  return (id: string, options: PublishOptions): Promise<void> => publish(options, () => [{ kind, id }]);
}
