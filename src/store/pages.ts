import { setImmediate as nextTurn } from "node:timers/promises";

/** Reads a long table in order of id, and lets other work run between pages. `read` gives the rows after an id. */
export async function* inPages<Row extends { id: number }>(read: (after: number) => Row[]): AsyncIterable<Row> {
  for (let rows = read(0); rows.length > 0; rows = read(rows.at(-1)?.id ?? 0)) {
    yield* rows;
    await nextTurn();
  }
}
