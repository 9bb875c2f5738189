import type { Cause } from "../../diagnosis/diagnosis.js";
import { Field } from "../parts/forms.js";
import { Badge, Card, Item, Notice } from "../parts/layout.js";
import { Prose } from "../parts/text.js";
import { Highlighted } from "./highlighted.js";
import type { Test } from "./testing.js";

const MOST_RANKED = 4;

/** One sentence, which a screen reader hears whenever it changes. */
export function summaryOf({ problem, result }: Test): string {
  if (problem) return "It cannot be tested yet.";
  if (!result) return "Write the error, or paste a failure here and pick its line.";
  const { id, diagnosis, highlights, isOwnSample } = result;
  const on = isOwnSample ? "its own sample" : "this paste";
  const place = diagnosis.causes.findIndex((cause) => cause.id === id && !cause.guessed);
  const confidence = diagnosis.causes[place]?.confidence;
  if (confidence)
    return `It ranks ${place === 0 ? "first" : `number ${place + 1}`} on ${on}, with ${confidence} confidence.`;
  return highlights.length > 0 ? `It matches ${on}, but is not among the answers.` : `It does not match ${on}.`;
}

function Ranking({ id, causes }: { id: string; causes: Cause[] }) {
  return (
    <>
      <h3>Ranking</h3>
      <ol class="list ranking">
        {causes.slice(0, MOST_RANKED).map((cause) => (
          <Item
            title={<Prose text={cause.title} />}
            aside={[
              cause.id === id && <Badge tone="info">this entry</Badge>,
              <Badge tone={cause.confidence === "high" ? "good" : "plain"}>
                {cause.guessed ? "a guess" : cause.confidence}
              </Badge>,
            ]}
          />
        ))}
      </ol>
    </>
  );
}

export function Remarks({ problems, warnings }: { problems: string[]; warnings: string[] }) {
  const notice = (tone: "bad" | "warn") => (text: string) => (
    <Notice tone={tone}>
      <p class="lines">
        <Prose text={text} />
      </p>
    </Notice>
  );
  return <>{[...problems.map(notice("bad")), ...warnings.map(notice("warn"))]}</>;
}

export function PaneBody({ candidates, problem, result }: Test) {
  return (
    <>
      <Remarks problems={result?.problems ?? []} warnings={problem ? [problem] : (result?.warnings ?? [])} />
      {result && result.highlights.length > 0 && <Highlighted {...result} />}
      {result && result.diagnosis.causes.length > 0 && <Ranking id={result.id} causes={result.diagnosis.causes} />}
      {candidates.length > 0 && (
        <>
          <h3>Use another line as the error</h3>
          <div class="candidates">
            {candidates.map(({ error }) => (
              <button name="pick" value={error}>
                {error}
              </button>
            ))}
          </div>
        </>
      )}
    </>
  );
}

export function TestPane({ paste, test }: { paste: string; test: Test }) {
  return (
    <Card title="Test" aside="Follows your typing">
      <Field
        name="paste"
        label="Test paste"
        value={paste}
        rows={5}
        verbatim
        hint="Only for testing: it is not saved."
      />
      <p id="summary" role="status">
        {summaryOf(test)}
      </p>
      <div id="pane" class="stack">
        <PaneBody {...test} />
      </div>
    </Card>
  );
}
