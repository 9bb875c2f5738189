// npm runs this after installing a checkout's dependencies, before packing, and when installing from a git address.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));
const { env } = process;

// To build from git, npm runs `npm install` in a temporary clone, with this variable set. It passes --global on to that
// run, which then installs no dependencies, and links the clone into place. https://github.com/npm/cli/issues/8440
if (env._PACOTE_NO_PREPARE_ && (env.npm_config_global === "true" || env.npm_config_location === "global")) {
  const target = join(env.npm_config_global_prefix, "lib/node_modules/rootrank");
  // npm would unpack the package through the link, and then delete it with the clone.
  if (existsSync(target) && lstatSync(target).isSymbolicLink() && realpathSync(target) === root) {
    unlinkSync(target);
    mkdirSync(target);
  }
  const here = ["--global=false", "--location=project", `--prefix=${root}`];
  execFileSync("npm", ["ci", ...here, "--include=dev", "--ignore-scripts"], {
    // Only a global install may have this setting.
    env: { ...env, npm_config_allow_scripts: undefined },
    stdio: ["ignore", 2, 2],
  });
}

const build = spawnSync(process.execPath, [join(root, "scripts/build.js"), "--if-stale"], { stdio: "inherit" });
process.exitCode = build.status ?? 1;
