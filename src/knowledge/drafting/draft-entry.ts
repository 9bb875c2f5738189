import type { Entry } from "../../diagnosis/entry.js";
import { InputError } from "../../errors.js";
import type { Knowledge } from "../knowledge.js";
import { signalFor } from "./error-field.js";
import { type ErrorLine, errorLinesOf } from "./error-lines.js";
import { leadingOn } from "./leading.js";
import { idFor, NO_EXPLANATION, titleFor } from "./naming.js";
import { blankEntry, excerptAround, matcherFor, nearMissesOf } from "./samples.js";
import { readSolution } from "./solution.js";

/** A failure and what solved it, already redacted. */
export interface Lesson {
  paste: string;
  solution?: string;
  subject?: string;
  /** The thread's address. */
  source?: string;
}

const MOST_CANDIDATES = 5;

function bestLines(paste: string, knowledge: Knowledge): ErrorLine[] {
  return errorLinesOf(paste, knowledge.diagnoser.diagnose(paste)).slice(0, MOST_CANDIDATES);
}

/** The few lines that could stand for a paste's failure, generalised, best first. */
export function candidateLines(paste: string, knowledge: Knowledge): string[] {
  return [...new Set(bestLines(paste, knowledge).map(({ pattern }) => pattern))];
}

function draftFrom({ pattern, text, line }: ErrorLine, lesson: Lesson, knowledge: Knowledge): Entry | undefined {
  const signals = [signalFor(pattern, "strong")];
  const matches = matcherFor(signals);
  const miss = nearMissesOf(text).find((near) => !matches(near));
  if (!miss) return undefined;
  const { fixes, checks, reason } = readSolution(lesson.solution);
  const title = titleFor(pattern, lesson.subject);
  const draft = {
    ...blankEntry(),
    id: idFor(title, knowledge),
    title,
    explanation: reason ?? NO_EXPLANATION,
    signals,
    checks,
    fixes,
    sources: lesson.source?.trim() ? [lesson.source.trim()] : [],
  };
  for (const sample of [excerptAround(lesson.paste, line.number), text].filter(matches)) {
    const entry = leadingOn(
      sample,
      { ...draft, samples: { matches: [sample], shares: [], misses: [miss] } },
      knowledge,
    );
    if (entry) return entry;
  }
  return undefined;
}

/** An entry for a curator to correct. It ranks first on its own sample. */
export function draftEntry(lesson: Lesson, knowledge: Knowledge): Entry {
  for (const line of bestLines(lesson.paste, knowledge)) {
    const entry = draftFrom(line, lesson, knowledge);
    if (entry) return entry;
  }
  throw new InputError(
    "No line here tells this failure from others. Teach from a message that holds the error as the program printed it, or write the entry yourself.",
  );
}
