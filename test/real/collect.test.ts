import { expect, it } from "vitest";
import { adapters, collectOn, FILES } from "../cli/collect/made-up-node.js";
import { rootrank } from "../helpers/cli.js";
import { ensureProgram } from "./servers/debian-package.js";

const PACKAGES = {
  ibv_devinfo: "ibverbs-utils",
  ucx_info: "ucx-utils",
  fi_info: "libfabric-bin",
  mpirun: "openmpi-bin",
};
const installed = Object.entries(PACKAGES).every(([program, name]) => ensureProgram(program, name));
const env = { PATH: process.env.PATH };

it.runIf(installed)("reads the real tools' versions and a program's libraries", async () => {
  const { stdout } = await rootrank(["collect", "--ldd", "fi_info", "--timeout", "60"], { env });
  for (const line of [
    /\(Open MPI\) \d/,
    /ucx_info: .*version:? \d/i,
    /libfabric: \d/,
    /libfabric\.so\.1 => \//,
    /MB free/,
  ])
    expect(stdout).toMatch(line);
  expect(stdout).not.toContain("Did not finish");
});

it.runIf(installed)("reads the real tools' transports, beside a made-up adapter", async () => {
  const { block } = await collectOn({ files: { ...FILES, ...adapters({}) }, env });
  expect(block).toContain("# Transport: self");
  expect(block).toMatch(/provider: tcp\S* fabric: /);
});
