import type { Thread, ThreadSummary } from "../archive/archive.js";
import { NotAllowedError, OPERATOR } from "./conversation/policy.js";
import type { Desk } from "./desk.js";

/** The archive as one person may see it, alone at their own screen. */
export interface ArchiveReader {
  search(query: string): ThreadSummary[];
  thread(id: string): Thread | undefined;
}

export function archiveReaderFor(user: string, { archive, policy }: Pick<Desk, "archive" | "policy">): ArchiveReader {
  if (!policy.isCurator(user) && !policy.isStaff(user))
    throw new NotAllowedError(
      "Only curators and staff can do that. The config lists them under `curators` and `staff`.",
    );
  const audience = user === OPERATOR ? "operator" : "everyone";
  return { search: (query) => archive.search(query, audience), thread: (id) => archive.thread(id, audience) };
}
