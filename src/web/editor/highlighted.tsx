import type { Child } from "hono/jsx";
import type { Highlight } from "../../diagnosis/signal-finder.js";

const LINES_AROUND = 2;
const MOST_MATCHED_LINES = 8;

/** Highlights may overlap. */
function marked(text: string, highlights: Highlight[]): Child[] {
  const parts: Child[] = [];
  let done = 0;
  for (const { start, end } of highlights.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    parts.push(text.slice(done, Math.max(done, start)), <mark>{text.slice(Math.max(done, start), end)}</mark>);
    done = end;
  }
  return [...parts, text.slice(done)];
}

/** The matched lines of a paste, numbered, with a few round each. */
export function Highlighted({ paste, highlights }: { paste: string; highlights: Highlight[] }) {
  const matched = [...new Set(highlights.map(({ line }) => line))].sort((a, b) => a - b);
  const first = matched.slice(0, MOST_MATCHED_LINES);
  const shown = paste
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text, number: index + 1 }))
    .filter(({ number }) => first.some((line) => Math.abs(line - number) <= LINES_AROUND));
  return (
    <>
      <ol class="highlighted" tabindex={0} aria-label="Matched lines">
        {shown.map(({ text, number }) => (
          <li value={number}>
            {marked(
              text,
              highlights.filter(({ line }) => line === number),
            )}
          </li>
        ))}
      </ol>
      {matched.length > first.length && <p class="faint small">Later lines match too.</p>}
    </>
  );
}
