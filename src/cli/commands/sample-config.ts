import { sampleConfig } from "../../config/sample-config.js";

export function run(): void {
  process.stdout.write(sampleConfig());
}
