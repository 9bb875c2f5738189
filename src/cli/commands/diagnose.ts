import { z } from "zod";
import { SOMETHING_ELSE } from "../../diagnosis/ranking/weights.js";
import { InputError } from "../../errors.js";
import { logFileText, logText } from "../../input/log-text.js";
import type { Findings } from "../../support/findings.js";
import { asPublished, findingsFor } from "../../support/operator-findings.js";
import { answerReply } from "../../support/replies/answer.js";
import { redact } from "../../redaction/redact.js";
import { readJsonLines } from "../json-lines.js";
import { withLibrary } from "../library.js";
import { type OutputOptions, print, printResult } from "../output.js";
import { forTerminal } from "../terminal.js";

interface Options extends OutputOptions {
  jsonl?: boolean;
  explain?: boolean;
}

function sums({ diagnosis }: Findings): string {
  const row = (points: number, text: string): string => `${points.toFixed(2).padStart(7)}  ${text}`;
  const causes = diagnosis.causes.flatMap(({ id, confidence, sum }) => [
    row(
      sum.reduce((total, { points }) => total + points, 0),
      `${id} (${confidence})`,
    ),
    ...sum.map(({ points, reason }) => `       ${row(points, reason)}`),
  ]);
  return [
    "",
    "The sum behind each rank",
    ...causes,
    row(SOMETHING_ELSE, "something else"),
    `Facts: ${diagnosis.facts.join(", ") || "none"}`,
  ].join("\n");
}

export async function run(file: string | undefined, options: Options): Promise<void> {
  if (file === undefined && process.stdin.isTTY) {
    throw new InputError(
      "Name a log file, or pipe one in. To paste it, run `rootrank diagnose -` and end with Ctrl-D.",
    );
  }
  const path = file === "-" ? undefined : file;
  const name = path ?? "Standard input";
  const text = path === undefined ? logText(process.stdin, name) : logFileText(path);

  await withLibrary(async (library) => {
    if (options.jsonl) {
      for (const row of await readJsonLines(text, z.looseObject({ text: z.string() }), name)) {
        print(JSON.stringify(asPublished(await findingsFor(redact(row.text).text, library), options)));
      }
      return;
    }
    const findings = await findingsFor(text, library);
    const [leader] = findings.diagnosis.causes;
    printResult(options, asPublished(findings, options), () =>
      [
        forTerminal(answerReply(findings, library.knowledge)),
        ...(leader ? [`More: rootrank show ${leader.id}`] : []),
        ...(options.explain ? [sums(findings)] : []),
      ].join("\n"),
    );
  });
}
