import { collect } from "../collect/collect.js";
import { Host } from "../collect/host.js";
import { Runner } from "../collect/runner.js";
import { type OutputOptions, printResult } from "../output.js";

interface Options extends OutputOptions {
  timeout: number;
  ldd?: string;
}

export async function run(options: Options): Promise<void> {
  const runner = new Runner(process.env, options.timeout * 1000);
  const stop = runner.stop.bind(runner);
  // The commands are in groups of their own, which a terminal's signals do not reach.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);
  const collected = await collect(new Host(process.env, runner), options.ldd).finally(stop);
  printResult(options, collected, () => collected.block);
}
