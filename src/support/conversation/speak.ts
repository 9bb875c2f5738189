import type { Channel, Destination } from "../chat.js";
import type { Outgoing } from "../delivery/outbox.js";
import type { Desk } from "../desk.js";
import { heading, note, paragraph, plain, type Reply, say } from "../replies/reply.js";

/** Something that a person said or pressed, and where the reply to it belongs. */
export interface Turn {
  channel: Channel;
  author: string;
  /** The key of the one reply that it gets. */
  key: string;
  destination: Destination;
}

const SLOW_DOWN = say(
  "That is a lot at once, so I am skipping your messages for up to a minute. One log with the first error is usually enough.",
);

export function quietly(turn: Turn): Turn {
  return { ...turn, destination: { ...turn.destination, quietlyTo: turn.author } };
}

/** Where only this person reads. The local page is that already, and has no other place. */
export function privateDestination(
  { platform, id }: Pick<Channel, "platform" | "id">,
  user: string,
  thread?: string,
): Destination {
  return platform === "web" ? { platform, channel: id, thread } : { platform, channel: user, direct: true };
}

function forStaff(turn: Turn, reply: Reply, { policy }: Pick<Desk, "policy">): Reply {
  const header = paragraph("Shadow", [plain(`What ${turn.author} would have been told in ${turn.channel.id}`)]);
  const isPublic = policy.visibilityOf(turn.channel) === "public";
  const withheld = [heading(reply.summary), note("The rest is withheld, as that channel is private and not shared.")];
  return { summary: reply.summary, blocks: [header, ...(isPublic ? reply.blocks : withheld)], actions: [] };
}

/** Replies to a turn. In a shadow channel the reply goes to staff instead, unless only its asker would see it. */
export function speak(
  turn: Turn,
  reply: Reply,
  desk: Pick<Desk, "policy" | "outbox">,
  about: Pick<Outgoing, "caseId" | "owner" | "quotes"> = {},
): void {
  const { key, destination, channel, author } = turn;
  const staff = desk.policy.staffChannel;
  const shadowed = staff && desk.policy.modeOf(channel) === "shadow" && destination.responseHandle === undefined;
  const routed = shadowed ? { destination: staff, reply: forStaff(turn, reply, desk) } : { destination, reply };
  desk.outbox.put({ key, owner: author, ...about, ...routed });
}

/** For what only a turn's author needs to hear. A shadow channel must stay silent, so there it goes by direct message. */
export function speakToAuthor(turn: Turn, reply: Reply, desk: Pick<Desk, "policy" | "outbox">): void {
  const { key, channel, author } = turn;
  if (desk.policy.modeOf(channel) !== "shadow") speak(quietly(turn), reply, desk);
  else
    desk.outbox.put({
      key,
      owner: author,
      reply,
      destination: { platform: channel.platform, channel: author, direct: true },
    });
}

/** Counts a turn against its author's rate limit, and says so once when it is spent. */
export function withinLimit(turn: Turn, desk: Pick<Desk, "policy" | "outbox" | "rateLimit">): boolean {
  if (desk.policy.isStaff(turn.author) || desk.policy.isCurator(turn.author)) return true;
  const outcome = desk.rateLimit.take(turn.author);
  if (outcome === "notify") speak(quietly({ ...turn, key: `${turn.key}-limit` }), SLOW_DOWN, desk);
  return outcome === "allowed";
}
