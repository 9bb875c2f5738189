import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, vi } from "vitest";
import { packagePath } from "../../../src/package-path.js";
import { scratchFile, scratchFolder } from "../../helpers/scratch.js";

/** A real `rootrank serve`, which can be killed and started again on the same data. */
export function program({ homeserver, accessToken }, data = scratchFolder()) {
  let running;
  const launch = (config = {}) => {
    const env = {
      ROOTRANK_DATA: data,
      ROOTRANK_PORT: "0",
      ROOTRANK_CONFIG: scratchFile("config.yaml", JSON.stringify({ answersPerMinute: 1000, ...config })),
      MATRIX_HOMESERVER: homeserver,
      MATRIX_ACCESS_TOKEN: accessToken,
    };
    const child = spawn(process.execPath, [packagePath("dist/cli/main.js"), "serve"], { env });
    const run = { child, log: "", ended: once(child, "close").then(([status]) => status) };
    child.stderr.on("data", (chunk) => (run.log += chunk));
    return (running = run);
  };
  const kill = (signal = "SIGKILL") => {
    running?.child.kill(signal);
    return running?.ended;
  };
  onTestFinished(() => kill());
  const start = async (config = {}) => {
    const run = launch(config);
    await vi.waitFor(() => expect(run.log).toContain("Connected to Matrix"), 60_000);
    return run;
  };
  return { launch, start, kill };
}
