import pLimit from "p-limit";
import type { Analysis, Part } from "../analysis/analyse.js";
import type { Channel, Message } from "../chat.js";
import type { Redacted } from "../delivery/redact-event.js";
import type { Desk } from "../desk.js";
import { type Findings, findingsOf } from "../findings.js";
import type { Paste } from "../records/cases.js";
import { downloadAll } from "./downloads.js";
import { idsOf } from "./policy.js";

/** What a message and its files say, once read. */
export interface Report {
  findings: Findings;
  pastes: Paste[];
  /** Why a file was not read. */
  problems: string[];
  hadSecret: boolean;
}

/** Files are held in memory, so that nothing unredacted reaches the disk. This bounds how many. */
const fewAtOnce = pLimit(3);

/** Reads a message with its files. */
export async function readReport(
  message: Redacted<Message>,
  channel: Channel,
  desk: Pick<Desk, "analyst" | "archive" | "platform">,
): Promise<Report> {
  const text: Part[] = message.text.trim() ? [{ content: message.text }] : [];
  const read = async (): Promise<[Analysis, string[]]> => {
    const { parts, problems } = await downloadAll(message.files, desk.platform(channel.platform));
    return [await desk.analyst.analyse([...text, ...parts], idsOf(channel)), problems];
  };
  const [analysis, problems] = await (message.files.length > 0 ? fewAtOnce(read) : read());
  return {
    findings: findingsOf(analysis, desk.archive, "everyone"),
    pastes: analysis.parts.map(({ fileName, text }) => ({
      messageId: message.id,
      author: message.author,
      fileName,
      text,
      editedAt: 0,
    })),
    problems: [...problems, ...analysis.parts.flatMap((part) => part.problem ?? [])],
    hadSecret: message.hadSecret || analysis.hadSecret,
  };
}

/** Diagnoses stored pastes together. `channels` are the ids of the channel that they came from. */
export async function rediagnose(
  pastes: readonly Paste[],
  channels: string[],
  desk: Pick<Desk, "analyst" | "archive">,
): Promise<Findings> {
  const analysis = await desk.analyst.analyse(
    pastes.map(({ fileName, text }) => ({ fileName, content: text })),
    channels,
  );
  return findingsOf(analysis, desk.archive, "everyone");
}
