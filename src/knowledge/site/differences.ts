import { structuredPatch } from "diff";

export interface DifferenceLine {
  /** `gap` stands for lines that are the same and left out. */
  kind: "added" | "removed" | "same" | "gap";
  text: string;
}

const MARKS = { added: "+", removed: "-", same: " ", gap: "…" };

/** The lines that differ, with a little round them. */
export function differences(before: string, after: string): DifferenceLine[] {
  return structuredPatch("", "", before, after, "", "", { context: 2 }).hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? [{ kind: "gap", text: "" } as const] : []),
    ...lines.map((line): DifferenceLine => {
      const kind = line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "same";
      return { kind, text: line.slice(1) };
    }),
  ]);
}

export function differencesAsText(lines: readonly DifferenceLine[]): string {
  return lines.map(({ kind, text }) => `${MARKS[kind]} ${text}`.trimEnd()).join("\n");
}
