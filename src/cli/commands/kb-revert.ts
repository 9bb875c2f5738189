import { publish, type PublishOptions } from "../curating.js";

export function run(id: string, to: number | undefined, options: PublishOptions): Promise<void> {
  return publish(options, () => [{ kind: "revert", id, to }]);
}
