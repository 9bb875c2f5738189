import { readRecords } from "../../knowledge/site/site-folder.js";
import { blankRecord } from "../../knowledge/site/site-record.js";
import { publish, type PublishOptions } from "../curating.js";

export function run(folder: string, options: PublishOptions & { prune?: boolean }): Promise<void> {
  const records = readRecords(folder);
  if (records.length === 0) console.error(`${folder} holds no .yaml file.`);
  return publish(options, (curator) => {
    const absent = options.prune ? curator.list().filter(({ id }) => !records.some((record) => record.id === id)) : [];
    return [...records, ...absent.map(({ id }) => blankRecord(id))].map((record) => ({ kind: "import", record }));
  });
}
