import { logFileText } from "../../input/log-text.js";
import { evaluate, type Evaluation, labelledCaseSchema, type Ratio } from "../../knowledge/evaluation.js";

import { readJsonLines } from "../json-lines.js";
import { withLibrary } from "../library.js";
import { type OutputOptions, printResult } from "../output.js";

function row(label: string, { count, of }: Ratio): string {
  const percent = of === 0 ? "-" : `${((100 * count) / of).toFixed(1)}%`;
  return `${label.padEnd(44)}${percent.padStart(6)}  ${count} of ${of}`;
}

function inWords(result: Evaluation): string {
  const misses = result.misses.map(
    ({ id, kind, expected, verdict, got }) =>
      `  ${id}: wanted ${expected.join(" or ") || kind}, got ${got.join(", ") || verdict}`,
  );
  return [
    row("Right cause first", result.first),
    ...Object.entries(result.firstByOrigin).map(([origin, ratio]) => row(`  ${origin}`, ratio)),
    row("Right cause in the top three", result.topThree),
    row("High confidence given", result.highGiven),
    ...Object.entries(result.precision).map(([band, ratio]) => row(`Precision at ${band} confidence`, ratio)),
    row("Real failures answered", result.answered),
    row("False answers: chatter answered", result.falseAnswers.chatter),
    row("False answers: another field's, above low", result.falseAnswers.foreign),
    row("False answers: novel, at high confidence", result.falseAnswers.novel),
    ...(misses.length > 0 ? ["", "Misses", ...misses] : []),
  ].join("\n");
}

export async function run(file: string, options: OutputOptions): Promise<void> {
  const cases = await readJsonLines(logFileText(file), labelledCaseSchema, file);
  await withLibrary(
    ({ knowledge }) => {
      const result = evaluate(cases, (text) => knowledge.diagnoser.diagnose(text));
      printResult(options, result, () => inWords(result));
    },
    { needsSite: true },
  );
}
