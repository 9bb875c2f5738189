import { readFileSync } from "node:fs";
import { packagePath } from "./package-path.js";

export const manifest = JSON.parse(readFileSync(packagePath("package.json"), "utf8")) as Record<
  "version" | "description",
  string
>;
