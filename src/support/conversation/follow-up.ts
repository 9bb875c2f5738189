import { inFull, probeBehind, PROBES } from "../../diagnosis/facts/probes.js";
import type { Commit } from "../delivery/inbox.js";
import type { Desk } from "../desk.js";
import { outdatePreviews } from "../escalation/erasure.js";
import { countTowardsIncident, withOfferToJoin } from "../escalation/incident.js";
import { isWorthSaying } from "../findings.js";
import type { Case } from "../records/cases.js";
import { feedbackActions, TAKEN_OVER } from "../replies/answer.js";
import { whatChanged } from "../replies/change.js";
import { paragraph, type Reply, say } from "../replies/reply.js";
import { composeAnswer, remarksOn } from "./compose.js";
import { idsOf } from "./policy.js";
import { rediagnose, type Report } from "./report.js";
import { speak, type Turn, withinLimit } from "./speak.js";

/** A case stops growing here, so that a long thread does not slow each reply. */
const MOST_PASTES = 20;
const FROM_COMMANDS = new Set(PROBES.filter((probe) => probe.run).flatMap((probe) => probe.settles));

function unchangedReply(report: Report): Reply {
  const {
    causes: [cause],
    ask: [next],
  } = report.findings.diagnosis;
  const text =
    cause?.guessed === false
      ? `That does not change the ranking. The first cause is still: ${cause.title}.`
      : "That does not point to a cause that I know.";
  const question = next ? [paragraph("Next", next.question, next.run)] : [];
  return { summary: text, blocks: [...remarksOn(report), paragraph(undefined, text), ...question], actions: [] };
}

/** Adds a message to a case and ranks again. Returns nothing when the message has no bearing on the case. */
export async function followUp(
  turn: Turn,
  open: Case,
  addition: Report,
  asked: boolean,
  desk: Desk,
): Promise<Commit | undefined> {
  const before = open.findings.diagnosis;
  const earlier = desk.cases.pastesOf(open.id);
  const pastes = [
    ...earlier,
    ...addition.pastes.map((paste) => ({ ...paste, text: inFull(paste.text, before.ask[0]) })),
  ];
  const report = { ...addition, pastes, findings: await rediagnose(pastes, idsOf(turn.channel), desk) };
  const after = report.findings.diagnosis;

  // Thanks make the whole read as small talk.
  if (after.verdict === "ignored" || earlier.length >= MOST_PASTES) return undefined;
  const learnt = after.facts.filter((fact) => !before.facts.includes(fact));
  // Talk shifts the likeness of wording, but is no news.
  if (learnt.length === 0 && addition.findings.diagnosis.verdict === "ignored") return undefined;
  const change = whatChanged(before, after);
  const wasAskedFor = learnt.some(
    (fact) => FROM_COMMANDS.has(fact) || probeBehind(before.ask[0])?.settles.includes(fact),
  );

  return () => {
    const state = desk.cases.byId(open.id)?.state;
    if (!state || addition.pastes.some(({ messageId }) => desk.inbox.wasDeleted(turn.channel, messageId))) return;
    desk.cases.revise(open.id, report.findings, pastes);
    outdatePreviews(open.id, desk);
    const revised = { ...open, findings: report.findings };
    if (change && state !== "overruled") countTowardsIncident(revised, desk);

    const first = state === "unanswered";
    const hasNews = first ? asked || isWorthSaying(report.findings) : change !== undefined;
    let reply: Reply | undefined;
    if (state === "overruled") reply = asked ? TAKEN_OVER : undefined;
    else if (hasNews) reply = withOfferToJoin(composeAnswer(report, desk, first ? undefined : change), revised, desk);
    else if (asked || (wasAskedFor && state === "answered")) reply = unchangedReply(report);
    if (!reply || !withinLimit(turn, desk)) return;

    if (first && hasNews) desk.cases.setState(open.id, "answered");
    speak(turn, reply, desk, { caseId: open.id });
  };
}

/** Gives a case's answer now, for someone who asks for it. */
export function answerAgain(turn: Turn, open: Case, desk: Desk): Commit {
  return () => {
    const state = desk.cases.byId(open.id)?.state;
    if (!state || !withinLimit(turn, desk)) return;
    if (state !== "unanswered") {
      const above = say(
        "My answer is above. Paste more output and I will rank again, say `solved` if it helped, or `search` for some words.",
        feedbackActions(undefined),
      );
      speak(turn, state === "answered" ? above : TAKEN_OVER, desk, { caseId: open.id });
      return;
    }
    const report = { findings: open.findings, pastes: desk.cases.pastesOf(open.id), problems: [], hadSecret: false };
    desk.cases.setState(open.id, "answered");
    speak(turn, composeAnswer(report, desk), desk, { caseId: open.id, owner: open.author });
  };
}
