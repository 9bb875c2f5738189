import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { collect } from "../../../src/cli/collect/collect.js";
import { Host } from "../../../src/cli/collect/host.js";
import { Runner } from "../../../src/cli/collect/runner.js";
import { scratchFolder } from "../../helpers/scratch.js";

// Every file and program here is made up, in the shape of the real one.

export function folderOf(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), `${content}\n`, { mode: 0o755 });
  }
  return folder;
}

/** A folder for the PATH, from the programs' shell scripts. */
export const programs = (scripts: Record<string, string>) =>
  folderOf(Object.fromEntries(Object.entries(scripts).map(([name, script]) => [name, `#!/bin/sh\n${script}`])));

export const prints = (...lines: string[]) =>
  `printf '%s\\n' ${lines.map((line) => `'${line.replaceAll("'", "'\\''")}'`).join(" ")}`;

export const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
export const IN_JOB = { SLURM_JOB_ID: "4711", SLURMD_NODENAME: "n01" };
export const DOWN = { state: "1: DOWN", phys_state: "2: Polling", rate: "10 Gb/sec (4X SDR)", sm_lid: "0x0" };
export const INIT = { state: "2: INIT", sm_lid: "0x0" };

export function roce(address?: string) {
  const gids = ["fe80:0000:0000:0000:0202:c9ff:fe00:0001", ...(address ? [`${"0000:".repeat(5)}ffff:${address}`] : [])];
  const entries = gids.flatMap((gid) => ["IB/RoCE v1", "RoCE v2"].map((type) => ({ gid, type })));
  const files = entries.flatMap(({ gid, type }, index) => [
    [`gids/${index}`, gid],
    [`gid_attrs/types/${index}`, type],
    [`gid_attrs/ndevs/${index}`, "ens1f0np0"],
  ]);
  return { link_layer: "Ethernet", sm_lid: "0x0", "gids/9": `${"0000:".repeat(7)}0000`, ...Object.fromEntries(files) };
}

export function adapters(...ports: object[]) {
  const healthy = {
    state: "4: ACTIVE",
    phys_state: "5: LinkUp",
    rate: "400 Gb/sec (4X NDR)",
    link_layer: "InfiniBand",
    sm_lid: "0x1",
  };
  return Object.fromEntries(
    ports.flatMap((port, index) =>
      [
        ["fw_ver", "28.39.1002"],
        ["hca_type", "MT4129"],
        ...Object.entries({ ...healthy, ...port }).map(([file, value]) => [`ports/1/${file}`, value]),
      ].map(([file, value]) => [`sys/class/infiniband/mlx5_${index}/${file}`, value]),
    ),
  );
}

export const memlock = (bytes: string) => ({
  "proc/self/limits": `Max stack size  8388608  unlimited  bytes
Max open files  524288  524288  files
Max locked memory  ${bytes}  ${bytes}  bytes`,
});

export const FILES = {
  ...memlock("unlimited"),
  "proc/uptime": "90000.00 1.00",
  "proc/modules": ["nvidia_peermem", "nvidia", "mlx5_ib", "ib_uverbs", "ib_core", "mlx5_core", "xfs"]
    .map((name) => `${name} 163840 2 - Live 0x0000000000000000`)
    .join("\n"),
};

export const devinfo = (...mtus: number[]) =>
  prints(...mtus.flatMap((mtu, n) => [`hca_id:\tmlx5_${n}`, "\t\tport:\t1", `\t\t\tactive_mtu:\t\t${mtu} (5)`]));

export const TOOLS = {
  ibv_devinfo: devinfo(...EIGHT.map(() => 4096)),
  ls: prints("total 0", ...EIGHT.map((n) => `crw-rw-rw- 1 0 0 231, ${192 + n} Mar  3 10:00 uverbs${n}`)),
  df: prints("Filesystem 1024-blocks Used Available Capacity Mounted on", "tmpfs 1048576 0 1048576 0% /dev/shm"),
  dmesg: prints(
    "[    9.100000] NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.54.15",
    "[  700.000000] NVRM: Xid (PCI:0000:3b:00): 31, pid=77, Ch 00000008, MMU Fault",
  ),
  mpirun: prints("mpirun (Open MPI) 4.1.6"),
  nvcc: prints("Cuda compilation tools, release 12.4, V12.4.131"),
  "nvidia-smi": prints(...EIGHT.map((n) => `${n}, NVIDIA H100 80GB HBM3, 550.54.15, 81559 MiB, Default`)),
  ucx_info: `[ "$1" = -v ] && ${prints("# Library version: 1.16.0")} && exit
${prints(...["self", "tcp", "rc_mlx5", "dc_mlx5", "cuda_copy"].flatMap((name) => EIGHT.map(() => `#   Transport: ${name}`)))}`,
  fi_info: `[ "$1" ] && ${prints("libfabric: 1.20.1")} && exit
${prints("provider: verbs", "    fabric: IB-0xfe80000000000000", "provider: tcp", "    fabric: 10.0.0.0/24")}`,
};

export function collectOn({ files = {}, tools = {}, env = {}, program = undefined }) {
  const environment = { PATH: programs(tools), ...env };
  return collect(new Host(environment, new Runner(environment, 30_000), folderOf(files)), program);
}

/** Eight adapters and eight GPUs, inside a job. */
export function collectOnBigNode({
  ports = EIGHT.map(() => ({})),
  files = {},
  tools = {},
  env = IN_JOB,
  ...rest
} = {}) {
  return collectOn({
    files: { ...FILES, ...adapters(...ports), ...files },
    tools: { ...TOOLS, ...tools },
    env,
    ...rest,
  });
}
