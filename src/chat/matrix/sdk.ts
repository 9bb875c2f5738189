// matrix-bot-sdk loads a native encryption binary that npm downloads from GitHub, which many cluster networks block.
// Without it the import throws, so this gives the SDK the official WebAssembly build of the same library instead.
// Import only types from "matrix-bot-sdk" anywhere else.
import Module, { createRequire } from "node:module";
import * as wasm from "@matrix-org/matrix-sdk-crypto-wasm";
import type * as Sdk from "matrix-bot-sdk";

const require = createRequire(import.meta.url);
const nativePath = createRequire(require.resolve("matrix-bot-sdk")).resolve("@matrix-org/matrix-sdk-crypto-nodejs");
require.cache[nativePath] = Object.assign(new Module(nativePath), { loaded: true, exports: wasm });

/** A package under the SDK calls util._extend as it loads, and from Node 22 that prints a warning into the JSON log. */
function loadQuietly(): typeof Sdk {
  // With --no-deprecation the property is read-only.
  const wasQuiet = process.noDeprecation;
  if (!wasQuiet) process.noDeprecation = true;
  try {
    return require("matrix-bot-sdk") as typeof Sdk;
  } finally {
    if (!wasQuiet) process.noDeprecation = false;
  }
}

export const { MatrixClient } = loadQuietly();
