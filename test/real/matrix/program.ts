import { expect, onTestFinished, vi } from "vitest";
import { scratchFile, scratchFolder } from "../../helpers/scratch.js";
import { spawnServe } from "../../helpers/serve.js";

/** A real `rootrank serve`, which can be killed and started again on the same data. */
export function program({ homeserver, accessToken }, data = scratchFolder()) {
  let running;
  const launch = (config = {}) => {
    const env = {
      ROOTRANK_DATA: data,
      ROOTRANK_CONFIG: scratchFile("config.yaml", JSON.stringify({ answersPerMinute: 1000, ...config })),
      MATRIX_HOMESERVER: homeserver,
      MATRIX_ACCESS_TOKEN: accessToken,
    };
    return (running = spawnServe(env));
  };
  const kill = (signal = "SIGKILL") => running?.stop(signal);
  onTestFinished(() => kill());
  const start = async (config = {}) => {
    const run = launch(config);
    await vi.waitFor(() => expect(run.log).toContain("Connected to Matrix"), 60_000);
    return run;
  };
  return { launch, start, kill };
}
