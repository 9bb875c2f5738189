// After a restore, Matrix gives again what the bot has handled since the backup. Only what takes text back is redone.
import type { EditEvent, MessageEvent } from "../chat.js";
import { parseCommand } from "../commands/commands.js";
import { forget } from "../commands/forget.js";
import { type Commit, NOTHING } from "../delivery/inbox.js";
import type { Redacted } from "../delivery/redact-event.js";
import type { Desk } from "../desk.js";
import { onEdit } from "./on-change.js";
import { onMessage, turnFor } from "./on-message.js";

export function onReplayedMessage(event: Redacted<MessageEvent>, sentAt: number, desk: Desk): Commit | Promise<Commit> {
  const asked = event.addressed || event.channel.kind === "direct";
  if (asked && parseCommand(event.text)?.run === forget.run) return onMessage(event, desk);
  const { key, destination, author } = turnFor(event.channel, event);
  return () => {
    desk.outbox.assumeSent({ key, destination, owner: author }, sentAt);
  };
}

export function onReplayedEdit(event: Redacted<EditEvent>, desk: Desk): Commit | Promise<Commit> {
  return desk.cases.withMessage(event.channel, event.message.id) ? onEdit(event, desk) : NOTHING;
}
