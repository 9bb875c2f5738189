import type { Archive, Audience, ThreadSummary } from "../archive/archive.js";
import { explainCode } from "../diagnosis/codes/decode.js";
import type { DecodedNumber } from "../diagnosis/diagnosis.js";
import type { Entry } from "../diagnosis/entry.js";
import type { Knowledge } from "../knowledge/knowledge.js";
import { entryReply } from "./replies/entry.js";
import type { Reply } from "./replies/reply.js";
import { threadReply } from "./replies/threads.js";

export interface Library {
  knowledge: Knowledge;
  archive: Archive | undefined;
}

export interface LookUpResult {
  codes: DecodedNumber[];
  entries: Entry[];
  threads: ThreadSummary[];
}

/** Finds words, an error or a code among the entries and the archive. */
export function lookUp(query: string, { knowledge, archive }: Library, audience: Audience): LookUpResult {
  const codes = explainCode(query);
  const entries = codes.length > 0 ? codes.flatMap((code) => knowledge.entriesWithCode(code)) : [];
  return {
    codes,
    entries: entries.length > 0 ? [...new Set(entries)] : knowledge.search(query),
    threads: archive?.search(query, audience) ?? [],
  };
}

/** The entry or thread with this id, as data and as a reply. */
export function showById(
  id: string,
  { knowledge, archive }: Library,
  audience: Audience,
): { data: object; reply: Reply } | undefined {
  const entry = knowledge.entry(id.toLowerCase());
  if (entry)
    return { data: { ...entry, notes: knowledge.site.notes.get(entry.id) }, reply: entryReply(entry, knowledge) };
  const thread = archive?.thread(id, audience);
  return thread && { data: thread, reply: threadReply(thread) };
}
