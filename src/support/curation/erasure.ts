// What curators hold of a person's text goes when that text does, unless it is published.
import type { EditEvent } from "../chat.js";
import type { Desk } from "../desk.js";
import { type Case, textOf } from "../records/cases.js";
import { markOfMessage } from "./shelf.js";

type Shelves = Pick<Desk, "drafts" | "consentRequests">;

const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}\p{N}]{3,}/gu));

/** Erases the drafts and the requests for consent that hold this person's or this message's text. */
export function eraseUnpublished(personOrMessage: string, desk: Shelves, only?: (content: string) => boolean): void {
  desk.drafts.removeHolding(personOrMessage, only);
  desk.consentRequests.removeHolding(personOrMessage, only);
}

/** Call it before the case is revised. A curator's work stays, unless it has a word that the edit took out. */
export function eraseEditedAway({ channel, message }: EditEvent, { id }: Case, desk: Desk): void {
  const stays = wordsOf(message.text);
  const before = desk.cases.pastesOf(id).filter(({ messageId }) => messageId === message.id);
  const replaced = before.filter(({ fileName }) => !message.files.some(({ name }) => name === fileName));
  const gone = new Set([...wordsOf(textOf(replaced))].filter((word) => !stays.has(word)));
  if (gone.size === 0) return;
  desk.outbox.unquote(id);
  eraseUnpublished(markOfMessage(channel, message.id), desk, (content) =>
    [...wordsOf(content)].some((word) => gone.has(word)),
  );
}
