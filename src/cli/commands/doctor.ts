import { examine } from "../../doctor/examine.js";
import { type OutputOptions, printResult } from "../output.js";
import { inert } from "../terminal.js";

export async function run(options: OutputOptions): Promise<void> {
  const checks = await examine(process.env);
  const ok = checks.every(({ status }) => status !== "failed");
  const width = Math.max(...checks.map(({ name }) => name.length));
  printResult(options, { ok, checks }, () =>
    checks
      .map(({ name, status, message }) => inert(`${status.padEnd(7)}  ${name.padEnd(width)}  ${message}`))
      .join("\n"),
  );
  if (!ok) process.exitCode = 1;
}
