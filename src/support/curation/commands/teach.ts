import { InputError } from "../../../errors.js";
import type { Lesson } from "../../../knowledge/drafting/draft-entry.js";
import type { Channel } from "../../chat.js";
import { privateDestination, speak } from "../../conversation/speak.js";
import type { Commit } from "../../delivery/inbox.js";
import { redactMessage } from "../../delivery/redact-event.js";
import type { Desk } from "../../desk.js";
import { type Case, type Paste, textOf, UNSHARED } from "../../records/cases.js";
import { type Block, paragraph, say } from "../../replies/reply.js";
import { firstPasteIn, readThread, type Said, solvingReply } from "../chat-thread.js";
import { askAuthor, ownPastesOf, provenanceOf } from "../consent.js";
import { draftFrom } from "../chat-draft.js";
import { caseIdOf, lessonFrom } from "../lessons.js";
import { markOfMessage, type Provenance } from "../shelf.js";
import { threadSeen } from "../sight.js";
import { type LessonSource, parseSource } from "../sources.js";
import { curating, type CuratorRequest } from "./curating.js";
import { startDraft } from "./show-draft.js";

const HOW_TO_TEACH =
  "Say `teach` in the thread of a failure, or as a reply to it. Or name one: `teach case 12`, `teach T42` or `teach ticket 7`.";
const UNREAD = paragraph("Warning", "I could not read the thread's replies.");
const LEFT_OUT = paragraph("Warning", "The solving reply is someone else's and private, so I have left it out.");

/** A failure in chat, and what was said about it. */
interface Conversation {
  place: Pick<Channel, "platform" | "id">;
  isPrivate: boolean;
  found?: Case;
  /** The asker's own. */
  pastes: Paste[];
  /** Undefined if they could not be read. */
  messages: Said[] | undefined;
  /** The message that the curator pointed at. */
  chosen?: Said;
}

async function drafting(
  lesson: Lesson,
  { isPrivate, ...more }: { isPrivate: boolean; from: Provenance; remarks?: Block[] },
  request: CuratorRequest,
  desk: Desk,
): Promise<Commit> {
  return startDraft({ ...(await draftFrom(lesson, request.author, desk)), isPrivate }, request, desk, more);
}

/** Undefined while it needs its author's consent. A private draft is sent directly, so its curator counts as alone. */
async function lessonAllowed(
  { found, pastes, isPrivate }: Conversation,
  source: LessonSource | undefined,
  user: string,
  desk: Desk,
): Promise<Lesson | undefined> {
  if (!found) return !isPrivate || pastes[0]?.author === user ? { paste: textOf(pastes) } : undefined;
  const outcome = await lessonFrom(source ?? { caseId: found.id }, { user, alone: true }, desk);
  return "lesson" in outcome ? outcome.lesson : undefined;
}

async function teachFrom(
  talk: Conversation,
  request: CuratorRequest,
  desk: Desk,
  source?: LessonSource,
): Promise<Commit> {
  const { place, isPrivate, found, pastes, messages, chosen } = talk;
  const [paste] = pastes;
  if (!paste) throw new InputError(`I find no paste there. ${HOW_TO_TEACH}`);
  const curator = request.author;
  const lesson = await lessonAllowed(talk, source, curator, desk);
  const pointedAt = chosen?.id === paste.messageId ? undefined : chosen;
  // What staff wrote in a ticket or a correction is surer than a guess at the thread.
  const solving = pointedAt ?? (lesson?.solution ? undefined : solvingReply(messages ?? [], paste.messageId));
  const mayUse = !isPrivate || solving?.author === curator || (!lesson && solving?.author === paste.author);
  const reply = mayUse ? solving : undefined;

  const used = [...pastes, ...(reply ? [{ author: reply.author, messageId: reply.id }] : [])];
  const { holds = [], writtenAt = Date.now() } = found ? provenanceOf(found, desk) : {};
  const marks = used.flatMap(({ author, messageId }) => [author, markOfMessage(place, messageId)]);
  const from = { holds: [...holds, ...marks], writtenAt };
  const remarks = [...(messages ? [] : [UNREAD]), ...(solving && !reply ? [LEFT_OUT] : [])];

  let commit: Commit;
  if (lesson) {
    const link = isPrivate ? undefined : await linkTo(place, paste.messageId, desk);
    const taught = { ...lesson, solution: reply?.text ?? lesson.solution, source: lesson.source ?? link };
    commit = await drafting(taught, { isPrivate, from, remarks }, request, desk);
  } else {
    const [own, theirs] = reply?.author === curator ? [reply.text] : [undefined, reply?.text];
    const answerTo = privateDestination(request.channel, curator);
    const asking = {
      place,
      author: paste.author,
      curator,
      answerTo,
      pastes,
      solution: theirs,
      caseId: found?.id,
      from,
    };
    const ask = await askAuthor({ ...asking, draft: { solution: own } }, desk);
    commit = () => {
      ask();
      speak(
        request,
        say("That is private, so I have asked its author for consent. I will tell you their answer."),
        desk,
      );
    };
  }
  return () => {
    const isGone = used.some(({ messageId }) => desk.inbox.wasDeleted({ ...request.channel, ...place }, messageId));
    if (isGone || (found && !desk.cases.byId(found.id))) throw new InputError("That has just been deleted.");
    commit();
  };
}

async function linkTo(
  { platform, id }: Conversation["place"],
  messageId: string,
  desk: Desk,
): Promise<string | undefined> {
  try {
    return await desk.platform(platform).linkTo?.(id, messageId);
  } catch {
    return undefined;
  }
}

async function teachFromSource(source: LessonSource, request: CuratorRequest, desk: Desk): Promise<Commit> {
  const viewer = { user: request.author, alone: true };
  // First, as it explains a source that does not exist.
  const outcome = await lessonFrom(source, viewer, desk);
  const found = desk.cases.byId((await caseIdOf(source, viewer, desk)) ?? 0);
  if (found) {
    const place = { platform: found.platform, id: found.channel };
    const messages = found.channel === UNSHARED ? [] : await readThread(place, found.thread, desk);
    const talk = {
      place,
      isPrivate: found.visibility === "private",
      found,
      pastes: ownPastesOf(found, desk),
      messages,
    };
    return teachFrom(talk, request, desk, source);
  }
  const thread = "threadId" in source ? threadSeen(source.threadId, viewer, desk) : undefined;
  if (!thread || !("lesson" in outcome)) throw new InputError("That has just been deleted.");
  const from = { holds: thread.messages.flatMap(({ author }) => author ?? []), writtenAt: Date.now() };
  return drafting(outcome.lesson, { isPrivate: thread.visibility !== "public", from }, request, desk);
}

/** A thread's first case, unless the curator points at a later failure. A reply that quotes the error is none. */
function caseIn(cases: Case[], chosen: Said | undefined): Case | undefined {
  const first = cases.at(-1);
  const pointedAt = cases.find(({ messageId }) => messageId === chosen?.id);
  return pointedAt && (pointedAt.author === first?.author || pointedAt.state !== "unanswered") ? pointedAt : first;
}

/** People use no threads in a direct chat. */
function justPasted({ channel, author }: CuratorRequest, { cases }: Desk): string | undefined {
  return channel.kind === "direct" ? cases.latestBy(channel, author, 0)?.thread : undefined;
}

async function conversationAt(request: CuratorRequest, desk: Desk): Promise<Conversation> {
  const { channel, quoted, about, thread } = request;
  const repliedTo =
    about === undefined ? undefined : await desk.platform(channel.platform).fetchMessage(channel.id, about);
  const pointedAt = quoted ?? repliedTo;
  const answered = desk.outbox.byMessage(channel, quoted?.id ?? about ?? "");
  const chosen = pointedAt && !answered ? redactMessage(pointedAt) : undefined;
  // Outside a thread, a fix is given as a reply to the paste.
  const firstId =
    thread ??
    chosen?.thread ??
    chosen?.inReplyTo ??
    chosen?.id ??
    answered?.destination.thread ??
    justPasted(request, desk);
  if (!firstId) throw new InputError(HOW_TO_TEACH);

  const messages = await readThread(channel, firstId, desk);
  const found = desk.cases.byId(answered?.caseId ?? 0) ?? caseIn(desk.cases.inThread(channel, firstId), chosen);
  // Where the bot is no member, a shortcut's message is all that it gets.
  const readable = messages?.length ? messages : chosen ? [chosen] : [];
  const pastes = found ? ownPastesOf(found, desk) : await firstPasteIn(readable, channel, desk);
  const isPrivate = found?.visibility === "private" || desk.policy.visibilityOf(channel) === "private";
  return { place: channel, isPrivate, found, pastes, messages: messages?.length ? messages : undefined, chosen };
}

export const teach = {
  ...curating(String.raw`teach(?: (?:this|((?:(?:case|ticket|thread) )?\S+)))?`, async (request, [named], desk) => {
    if (!named) return teachFrom(await conversationAt(request, desk), request, desk);
    const source = parseSource(named);
    if (!source) throw new InputError(HOW_TO_TEACH);
    return teachFromSource(source, request, desk);
  }),
  usage: "teach",
  does: "draft an entry from this thread",
};
