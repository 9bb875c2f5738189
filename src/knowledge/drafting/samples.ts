import type { Entry, Signal } from "../../diagnosis/entry.js";
import { SignalFinder } from "../../diagnosis/signal-finder.js";
import { errorLines } from "./error-field.js";
import { tellingWords } from "./generalise.js";

export const LONGEST_SAMPLE = 3000;
const LINES_AROUND = 15;

const OPPOSITES: [RegExp, string][] = [
  [/\b(?:failed to|unable to|cannot|can't|could not|couldn't) /gi, "managed to "],
  [/ (?:not|no|never)(?= )/gi, ""],
  [/\b(?:failed|failure|aborted)\b/gi, "succeeded"],
  [/\b(?:denied|refused|rejected)\b/gi, "accepted"],
  [/\b(?:exceeded|exhausted|expired)\b/gi, "checked"],
  [/\b(?:un(?=available|reachable|supported|known|defined)|in(?=valid|sufficient))/gi, ""],
  [/\bmissing\b/gi, "present"],
];

/** A test of whether any of these signals is in a text. */
export function matcherFor(signals: Signal[]): (text: string) => boolean {
  const finder = new SignalFinder([{ ...blankEntry(), signals, origin: "site" }]);
  return (text) => finder.find(text).length > 0;
}

export function blankEntry(): Entry {
  const samples = { matches: [], shares: [], misses: [] };
  const lists = { signals: [], facts: [], yieldsTo: [], rivals: [], checks: [], fixes: [], sources: [] };
  return { id: "", title: "", explanation: "", ...lists, samples };
}

/** The first error line, with something in place of each star. */
export function madeUpSample(signals: readonly Signal[]): string {
  return (errorLines(signals)[0] ?? "").replaceAll("*", "example");
}

/** As many lines round one as fit the form's box. Lines count from 1. */
export function excerptAround(paste: string, number: number): string {
  const lines = paste.split("\n", number + LINES_AROUND).map((line) => line.trimEnd());
  for (let reach = LINES_AROUND; reach >= 0; reach--) {
    const excerpt = lines.slice(Math.max(0, number - 1 - reach), number + reach).join("\n");
    if (excerpt.length <= LONGEST_SAMPLE) return excerpt.trim();
  }
  return "";
}

/** Texts much like an error's, likeliest first: the same line as good news, then with less and less of it. */
export function nearMissesOf(error: string): string[] {
  const mended = OPPOSITES.reduce((text, [bad, good]) => text.replace(bad, good), error);
  const words = error.split(" ");
  const without = words.flatMap((word, index) => (tellingWords(word).length > 0 ? [words.toSpliced(index, 1)] : []));
  const openings = words.map((_, index) => words.slice(0, index));
  const cut = [...without.reverse(), ...openings.reverse()].map((rest) => rest.join(" "));
  return [mended, ...cut, error.slice(0, error.length / 2)].map((text) => text.trim()).filter(Boolean);
}
