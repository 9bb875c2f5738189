// npm runs this after installing a checkout's dependencies, before packing, and when installing from a git address.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = realpathSync(fileURLToPath(new URL("..", import.meta.url)));
// The installs below are not global, and must not inherit these.
const env = { ...process.env, npm_config_allow_scripts: undefined, npm_config_include: undefined };

function run(command, ...args) {
  const { status } = spawnSync(command, args, { env, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const build = () => run(process.execPath, join(root, "scripts/build.js"), "--if-stale");
const installIn = (folder, which) =>
  run("npm", "ci", which, "--ignore-scripts", "--global=false", "--location=project", `--prefix=${folder}`);

/**
 * To build from git, npm runs `npm install` in a temporary clone, and wrongly passes --global on to it. That run installs
 * no dependencies (https://github.com/npm/cli/issues/8440). It also swaps the folder that the first run is filling for a
 * link to the clone, which is about to be deleted.
 */
function buildForGlobalInstall() {
  const target = join(env.npm_config_global_prefix, "lib/node_modules/rootrank");
  const swapped = existsSync(target) && realpathSync(target) === root;
  if (swapped) {
    unlinkSync(target);
    mkdirSync(target);
  }
  installIn(root, "--include=dev");
  build();
  if (!swapped) return;
  // What the first run had unpacked is lost. This comes last, so that it has finished unpacking the rest.
  for (const file of ["package.json", "package-lock.json"]) copyFileSync(join(root, file), join(target, file));
  installIn(target, "--omit=dev");
}

const isFromGit = env._PACOTE_NO_PREPARE_ !== undefined;
if (isFromGit && (env.npm_config_global === "true" || env.npm_config_location === "global")) buildForGlobalInstall();
else build();
