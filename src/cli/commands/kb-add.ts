import { changesOf } from "../../knowledge/site/changes.js";
import { readRecordFile } from "../../knowledge/site/entry-files.js";
import { publish, type PublishOptions } from "../curating.js";

export function run(files: string[], options: PublishOptions): Promise<void> {
  const changes = files.map(readRecordFile).flatMap(changesOf);
  return publish(options, () => changes);
}
