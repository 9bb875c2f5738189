import type { Change } from "../../knowledge/site/changes.js";
import { readRecordFile } from "../../knowledge/site/entry-files.js";
import type { SiteRecord } from "../../knowledge/site/site-record.js";
import { publish, type PublishOptions } from "../curating.js";

/** Unlike an import, it leaves alone the notes that the file does not mention. */
function changesFor({ id, entry, notes, disabled }: SiteRecord): Change[] {
  return [
    ...(entry ? [{ kind: "save", entry } as const] : []),
    ...notes.map((note) => ({ kind: "note", id, note }) as const),
    ...(disabled === undefined ? [] : [{ kind: disabled ? "disable" : "enable", id } as const]),
  ];
}

export function run(files: string[], options: PublishOptions): Promise<void> {
  const changes = files.map(readRecordFile).flatMap(changesFor);
  return publish(options, () => changes);
}
