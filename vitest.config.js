import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

// Code that runs in the tests' own process must not take this machine's way out.
const NETWORK_SETTINGS = /^(?:(?:https?|all|no)_proxy|SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS)$/i;
const blanked = Object.keys(process.env).flatMap((name) => (NETWORK_SETTINGS.test(name) ? [[name, ""]] : []));

export default defineConfig({
  test: {
    // Most of the time goes on waiting for servers and child processes, so even two cores can take two files at once.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: "quick",
          env: Object.fromEntries(blanked),
          include: ["test/**/*.test.ts"],
          exclude: ["test/real/**"],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        // The first run installs the servers.
        test: {
          name: "real",
          include: ["test/real/**/*.test.ts"],
          testTimeout: 240_000,
          hookTimeout: 900_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
