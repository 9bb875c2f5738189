import type { Diagnoser } from "../../diagnosis/diagnoser.js";
import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import type { Kind } from "../message.js";
import { causeWeights } from "../search/cause-weights.js";
import { errorsOf } from "../search/fingerprints.js";
import type { ThreadSnapshot } from "../tables/digests.js";
import type { StoredMessage } from "../tables/thread-messages.js";
import { clip } from "../text/clip.js";
import { subjectFrom } from "../text/subject.js";
import type { ThreadStatus } from "../thread.js";
import { solvingLines } from "./advice.js";
import { outcomeOf } from "./outcome.js";

const LONGEST_DIAGNOSED = { support: 12_000, patch: 3000 };
const LONGEST_INDEXED = 1_000_000;

export interface IndexedText {
  subject: string;
  question: string;
  replies: string;
  quotes: string;
}

/** All that is worked out from a thread's messages. */
export interface Digest {
  id: number;
  changes: number;
  kind: Kind;
  status: ThreadStatus;
  date: string | null;
  subject: string;
  url: string | null;
  answerId: number | null;
  solution: string | null;
  errors: string[];
  causes: Map<string, number>;
  /** Left out when only the entries have changed. */
  indexed: IndexedText | undefined;
}

const fullText = ({ text, attached }: StoredMessage): string => (attached ? `${text}\n\n${attached}` : text);

/** The failure is in the question; failing that, in what the asker sent later, or in a quote of a message now lost. */
function diagnose(diagnoser: Diagnoser, [question, ...replies]: StoredMessage[]): Diagnosis | undefined {
  if (question?.kind !== "support" && question?.kind !== "patch") return undefined;
  const run = (...texts: string[]): Diagnosis =>
    diagnoser.diagnose(clip(texts.join("\n\n"), LONGEST_DIAGNOSED[question.kind === "patch" ? "patch" : "support"]));
  const first = run(question.subject, fullText(question));
  if (first.causes.length > 0 || first.errors.length > 0 || question.kind === "patch") return first;
  const later = replies.filter(({ authorKey }) => authorKey === question.authorKey).map(fullText);
  return later.length > 0 || question.quoted ? run([question.quoted, ...later].join("\n\n")) : first;
}

/** Quotes add only the lines that the thread has nowhere else. */
function indexedText(subject: string, messages: StoredMessage[]): IndexedText {
  const [question = "", ...replies] = messages.map(fullText);
  const linesOf = (texts: string[]): string[] => texts.flatMap((text) => text.split("\n").map((line) => line.trim()));
  const quotes = new Set(linesOf(messages.map(({ quoted }) => quoted)));
  if (replies.length > 0) for (const line of linesOf([question, ...replies])) quotes.delete(line);
  return {
    subject: [...new Set([subject, ...messages.map((message) => message.subject)])].join("\n"),
    question,
    replies: clip(replies.join("\n"), LONGEST_INDEXED),
    quotes: clip([...quotes].join("\n"), LONGEST_INDEXED),
  };
}

export function digestThread({ id, changes, messages }: ThreadSnapshot, diagnoser: Diagnoser): Digest {
  const spoken = messages.filter(({ kind }) => kind !== "notice");
  const [first] = spoken;
  const diagnosis = diagnose(diagnoser, spoken);
  const { status, answer } = outcomeOf(spoken.filter((message) => message === first || message.kind !== "robot"));
  // Most spam passes for mail. What gives it away is that it reports no failure, and nobody replies.
  const isIdle = first?.kind === "support" && spoken.length === 1 && diagnosis?.verdict === "ignored";
  const subject = spoken.find((message) => message.subject)?.subject ?? subjectFrom(first ? fullText(first) : "");
  return {
    id,
    changes,
    kind: isIdle ? "bulk" : (first?.kind ?? "notice"),
    status,
    date: first?.date ?? null,
    subject,
    url: spoken.find(({ url }) => url)?.url ?? null,
    answerId: answer?.id ?? null,
    solution: solvingLines(answer?.text ?? "") || null,
    errors: diagnosis ? errorsOf(diagnosis) : [],
    causes: diagnosis && first?.kind === "support" ? causeWeights(diagnosis) : new Map<string, number>(),
    indexed: changes > 0 && first ? indexedText(subject, spoken) : undefined,
  };
}
