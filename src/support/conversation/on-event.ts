import { replying } from "../commands/command.js";
import { type Commit, type EventHandler, NOTHING } from "../delivery/inbox.js";
import type { RedactedEvent } from "../delivery/redact-event.js";
import type { Desk } from "../desk.js";
import { onDelete, onEdit } from "./on-change.js";
import { onMessage, turnFor } from "./on-message.js";
import { onCommand, onReaction, turnForCommand } from "./on-press.js";
import { onReplayedEdit, onReplayedMessage } from "./on-replay.js";

export const GAVE_UP = "Something went wrong on my side, and I could not read that. Please try again.";

function prepare(event: RedactedEvent, desk: Desk): Commit | Promise<Commit> {
  switch (event.kind) {
    case "message":
      return event.replayedFrom ? onReplayedMessage(event, event.replayedFrom, desk) : onMessage(event, desk);
    case "edit":
      return event.replayedFrom ? onReplayedEdit(event, desk) : onEdit(event, desk);
    case "delete":
      return onDelete(event, desk);
    case "reaction":
      return onReaction(event, desk);
    case "command":
      return onCommand(event, desk);
  }
}

export function eventHandler(desk: Desk): EventHandler {
  return {
    prepare: async (event) => prepare(event, desk),
    mayRepeat(since) {
      desk.outbox.doubtWaiting(since);
    },
    giveUp(event) {
      if (event.kind === "command") return replying(turnForCommand(event), GAVE_UP, desk);
      if (event.kind !== "message" || !(event.addressed || event.channel.kind === "direct")) return NOTHING;
      return replying(turnFor(event.channel, event), GAVE_UP, desk);
    },
  };
}
