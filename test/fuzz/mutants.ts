import fc from "fast-check";

/** What has broken one parser or another. */
const HOSTILE = [
  ...["\0", "\ud83d", "\ude00", "😀", "İ", "\u2028", "\u202e", "\ufeff", "\x1b[", "\r", "\n", "\n\n", " ", "\t"],
  ...["constructor", "__proto__", "toString", "$&", "$`", "%", "%s", "1e999", "-1", "0", "9".repeat(30), "null"],
  ...["\\", '"', "'", "`", "```", "(", "[", "]", "{", "<", ">", "*", "?", ":", ",", "&#xd800;", "&#0;", "&a ", "*a"],
];

const edit = fc.record({
  at: fc.noBias(fc.nat()),
  span: fc.integer({ min: 0, max: 4 }),
  change: fc.oneof(
    { weight: 3, arbitrary: fc.constantFrom(...HOSTILE).map((text) => () => text) },
    fc.constantFrom(0, 2, 300).map((times) => (taken: string) => taken.repeat(times)),
  ),
});

/** Seeds with a few runs of words and marks dropped, repeated or replaced. */
export function mutantsOf(seeds: string[]): fc.Arbitrary<string> {
  return fc
    .tuple(fc.noBias(fc.constantFrom(...seeds)), fc.array(edit, { minLength: 1, maxLength: 4 }))
    .map(([seed, edits]) => {
      const tokens: string[] = seed.match(/\w+|[^]/gu) ?? [];
      for (const { at, span, change } of edits) {
        const start = at % (tokens.length + 1);
        tokens.splice(start, span, change(tokens.slice(start, start + span).join("")));
      }
      return tokens.join("");
    });
}

/** FUZZ_SEED and FUZZ_TIMES make another search, or a longer one. */
export function runs(count: number) {
  return { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: count * Number(process.env.FUZZ_TIMES ?? 1) };
}
