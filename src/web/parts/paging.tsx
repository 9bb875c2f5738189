import { z } from "zod";
import { queryOf, type Visit } from "../visitor.js";

const PAGE_LENGTH = 50;

const pageQuery = z.object({ page: z.coerce.number().int().min(1).max(100_000).default(1) });

/** The part of a list that the address asks for, and links to the rest. `first(count)` may give more than `count`. */
export function paged<Row>(visit: Visit, first: (count: number) => readonly Row[]) {
  const { page } = queryOf(visit, pageQuery);
  const end = page * PAGE_LENGTH;
  const rows = first(end + 1);
  const pathOf = (number: number): string =>
    `?${new URLSearchParams({ ...visit.req.query(), page: String(number) }).toString()}`;
  const links = (page > 1 || rows.length > end) && (
    <nav class="row" aria-label="Pages">
      {page > 1 && (
        <a class="button" href={pathOf(page - 1)}>
          Previous
        </a>
      )}
      {rows.length > end && (
        <a class="button" href={pathOf(page + 1)}>
          Next
        </a>
      )}
    </nav>
  );
  return { rows: rows.slice(end - PAGE_LENGTH, end), links };
}
