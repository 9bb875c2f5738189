import type { Support } from "../../support/support.js";
import { RevisionList } from "../parts/entries.js";
import { Empty, Heading } from "../parts/layout.js";
import { page } from "../parts/page.js";
import { paged } from "../parts/paging.js";
import type { Answer, Visit } from "../visitor.js";

export function historyPage(visit: Visit, support: Support): Answer {
  const curator = support.curator(visit.var.user);
  const { rows, links } = paged(visit, (count) => curator.recent(count));
  return page(
    visit,
    { title: "History", section: "History" },
    <>
      <Heading title="History" about="Every change to this site's knowledge. Open one to compare or revert it." />
      {rows.length === 0 ? (
        <Empty title="No changes yet">
          Teach from the <a href="/queue">queue</a>, or add a note to an <a href="/entries">entry</a>, and it shows
          here.
        </Empty>
      ) : (
        <RevisionList revisions={rows} />
      )}
      {links}
    </>,
  );
}
