import type { ThreadStatus, ThreadSummary } from "../../archive/archive.js";
import { Badge, Facts, Item, type Tone } from "./layout.js";
import { When } from "./text.js";

const TONES: Record<ThreadStatus, Tone> = { solved: "good", answered: "info", unanswered: "plain" };

export const subjectOf = ({ subject }: ThreadSummary): string => subject || "(no subject)";

export function Status({ status }: ThreadSummary) {
  return <Badge tone={TONES[status]}>{status}</Badge>;
}

export function ThreadItem(thread: ThreadSummary) {
  const { id, source, date, solution } = thread;
  return (
    <Item title={<a href={`/archive/${id}`}>{subjectOf(thread)}</a>} aside={<Status {...thread} />}>
      {solution && <p class="excerpt">{solution}</p>}
      <Facts of={[id, source, date && <When at={date} />]} />
    </Item>
  );
}
