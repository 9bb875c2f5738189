export interface OutputOptions {
  json?: boolean;
}

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Prints a result as JSON if asked, or else in words. */
export function printResult(options: OutputOptions, result: unknown, inWords: () => string): void {
  print(options.json ? JSON.stringify(result, null, 2) : inWords());
}
