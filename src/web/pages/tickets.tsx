import type { TicketSummary } from "../../support/escalation/staff-tickets.js";
import type { Support } from "../../support/support.js";
import { Badge, Empty, Facts, Heading, Item, Notice, Tabs } from "../parts/layout.js";
import { page } from "../parts/page.js";
import { paged } from "../parts/paging.js";
import { OutsideLink, When } from "../parts/text.js";
import type { Answer, Visit } from "../visitor.js";

export const titleOf = ({ title }: TicketSummary): string => title ?? "(erased)";

export function Standing({ standing, open }: TicketSummary) {
  return <Badge tone={standing === "refused" ? "bad" : open ? "info" : "plain"}>{standing}</Badge>;
}

export function TicketFacts({ name, url, author, cause, changedAt }: TicketSummary) {
  const link = <OutsideLink text={`Ticket ${name}`} url={url} />;
  return <Facts of={[link, author, cause, <When at={changedAt} exact />]} />;
}

export function ticketsPage(visit: Visit, support: Support): Answer {
  const tickets = support.tickets(visit.var.user);
  const { outside } = tickets;
  const withClosed = visit.req.query("show") === "all";
  const { rows, links } = paged(visit, () => tickets.list(withClosed));
  return page(
    visit,
    { title: "Tickets", section: "Tickets" },
    <>
      <Heading title="Tickets" about="What people escalated, with the log and what was tried.">
        <Tabs
          label="Which tickets"
          tabs={[
            ["Open", "/tickets", !withClosed],
            ["All", "/tickets?show=all", withClosed],
          ]}
        />
      </Heading>
      {outside && (
        <Notice tone="info">
          <p>
            Tickets go to <OutsideLink text={outside.destination} url={outside.address} />. Answer and close them there.
          </p>
        </Notice>
      )}
      {rows.length === 0 ? (
        <Empty title={withClosed ? "No tickets yet" : "No open tickets"}>
          One arrives when someone presses “Open a ticket” under an answer. Try it on the <a href="/">chat page</a>.
        </Empty>
      ) : (
        <ul class="list">
          {rows.map((ticket) => (
            <Item
              title={<a href={`/tickets/${ticket.reference}`}>{titleOf(ticket)}</a>}
              aside={<Standing {...ticket} />}
            >
              <TicketFacts {...ticket} />
            </Item>
          ))}
        </ul>
      )}
      {links}
    </>,
  );
}
