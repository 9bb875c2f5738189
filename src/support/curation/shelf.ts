import type { Store } from "../../store/store.js";
import type { Channel } from "../chat.js";
import { type Outbox, replyKey } from "../delivery/outbox.js";

/** Whose text something holds. */
export interface Provenance {
  /** People's ids, and the marks of messages. */
  holds: string[];
  writtenAt: number;
}

export interface Shelved<Content> extends Provenance {
  id: number;
  owner: string;
  content: Content;
}

export function markOfMessage(channel: Pick<Channel, "platform" | "id">, messageId: string): string {
  return replyKey(channel, messageId);
}

/** Unfinished work that may hold people's text. An item takes the replies that show it along when it goes. */
export class Shelf<Content> {
  readonly #store: Store;
  readonly #outbox: Outbox;
  readonly #table: string;

  constructor(store: Store, outbox: Outbox, table: "drafts" | "consent_requests") {
    this.#store = store;
    this.#outbox = outbox;
    this.#table = table;
  }

  add(owner: string, content: Content, { holds, writtenAt }: Provenance): number {
    const { lastInsertRowid } = this.#store
      .sql(`INSERT INTO ${this.#table} (owner, content, holds, written_at) VALUES (?, ?, ?, ?)`)
      .run(owner, JSON.stringify(content), JSON.stringify([...new Set([owner, ...holds])]), writtenAt);
    return Number(lastInsertRowid);
  }

  /** False if it is gone. */
  replace(id: number, content: Content): boolean {
    const statement = this.#store.sql(`UPDATE ${this.#table} SET content = ? WHERE id = ?`);
    return statement.run(JSON.stringify(content), id).changes > 0;
  }

  /** Newest first. */
  of(owner: string): Shelved<Content>[] {
    return this.#store
      .sql<Omit<Shelved<string>, "holds"> & { holds: string }>(
        `SELECT id, owner, content, holds, written_at AS writtenAt FROM ${this.#table} WHERE owner = ? ORDER BY id DESC`,
      )
      .all(owner)
      .map((row) => ({
        ...row,
        content: JSON.parse(row.content) as Content,
        holds: JSON.parse(row.holds) as string[],
      }));
  }

  /** The key for a reply that shows an item. */
  keyFor(id: number, replyKey = ""): string {
    return `${this.#table}-${id}-${replyKey}`;
  }

  /** The key for a reply that lists a person's items. */
  keyForList(owner: string, replyKey = ""): string {
    return `${this.#table} of ${owner} ${replyKey}`;
  }

  /** False if it was gone already. */
  remove(id: number): boolean {
    return this.#removeWhere("id = ?", id) > 0;
  }

  /** `only` is given all the text of each such item. */
  removeHolding(personOrMessage: string, only: (content: string) => boolean = () => true): void {
    const holding = this.#store.sql<{ id: number; text: string }>(
      `SELECT id, (SELECT coalesce(group_concat(value, ' '), '') FROM json_tree(content) WHERE type = 'text') AS text
       FROM ${this.#table} WHERE ? IN (SELECT value FROM json_each(holds))`,
    );
    for (const { id, text } of holding.all(personOrMessage)) if (only(text)) this.remove(id);
  }

  expire(before: number): void {
    this.#removeWhere("written_at < ?", before);
  }

  #removeWhere(condition: string, value: string | number): number {
    const removed = this.#store
      .sql<{ id: number; owner: string }>(`DELETE FROM ${this.#table} WHERE ${condition} RETURNING id, owner`)
      .all(value);
    for (const { id, owner } of removed) {
      this.#outbox.withdrawStartingWith(this.keyFor(id));
      this.#outbox.withdrawStartingWith(this.keyForList(owner));
    }
    return removed.length;
  }
}
