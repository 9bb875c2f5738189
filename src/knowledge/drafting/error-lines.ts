import type { Diagnosis } from "../../diagnosis/diagnosis.js";
import type { Line } from "../../diagnosis/text/clean-line.js";
import { WRAPPER_PATTERNS } from "../../diagnosis/wrappers.js";
import { generalise, type Generalised, tellingWords } from "./generalise.js";
import { type Message, messagesIn } from "./messages.js";
import { cleanLines, namesIn } from "./paste-lines.js";

/** A line that could stand for a paste's failure. */
export interface ErrorLine extends Generalised {
  line: Line;
  /** The message as signals see it. */
  text: string;
  score: number;
}

const TROUBLE =
  /error|fail|fatal|panic|exception|nccl warn|\b(?:cannot|can't|couldn't|unable|denied|refus|reject|invalid|illegal|exceed|expired|exhaust|missing|unknown|unavailable|unreachable|unsupported|undefined|timed out|timeout|too (?:many|few|large|long|small|old)|out of|over (?:its |your |the )?(?:quota|limit|budget)|insufficient|mismatch|conflict|corrupt|stale|blocked|disabled|suspended|revoked|killed|lost|down\b|full\b|bad\b|not?\b|xid\b)/i;
const FALLOUT =
  /(?:exited|exiting|terminated|ended) (?:on|with|abnormally)|non-?zero (?:exit|status)|\btasks? [\d,-]{1,40}: |\b(?:job|step) [\d.]{1,20} on \S{1,64} cancelled|(?:terminating|aborting|killing|force terminated) (?:the )?(?:job|step|remaining)|job (?:step )?(?:aborted|will now abort|has been aborted)|mpi_abort|(?:closed|reset) by (?:remote )?peer|broken pipe|flush(?:ed)? err|wr_flush|(?:caught|received|sending|got|process) (?:\w{1,12} )?signal|end of error message|more process(?:es)? ha(?:s|ve) sent|orte_error_log|an error occurred in mpi_|traceback \(most|during handling of|direct cause of|terminate called|core dumped|^make(?:\[\d{1,2}\])?: \*|error stack:$|returned error|error (?:waiting|launching)/i;
const STACK_FRAME =
  /^(?:File "|at \S{1,200}\(|frame #|#?\d{1,3} {1,3}(?:0x|\/)|raise |return |from \S{1,80} import )|\[0x[\da-f]{4,16}\]$/;
const ADVICE =
  /^(?:[*-] |\d\. )?(?:please|try|see|check|contact|consider|make sure|hint|note|tip|to (?:see|fix|avoid|disable|enable)|for (?:more|further|help|debugging|details)|if you|you (?:can|may|might|should|will)|this (?:may|can|could|usually|typically|is (?:usually|often|most)))\b/i;
const ROUTINE = /\b(?:INFO|DEBUG|TRACE)\b|<(?:info|debug)>|\b(?:no|0|without) errors?\b/;
const WARNING = /warning\b|deprecat|\bUCX WARN/i;
const PROGRAM_PREFIX = /^(?:\S{1,80} )?[\w./()[\]-]{2,80}: \S|^\[|\b(?:ERROR|FATAL|WARN)\b/;
const INTRODUCES = /^[^:]{1,300}:$/;

const POINTS = { trouble: 2.5, evidence: 2.5, weakEvidence: 1, word: 0.35, first: 1, shaped: 1 };
const PENALTIES = { fallout: 4.5, frame: 6, advice: 3.5, routine: 2.5, warning: 1.5, elaborates: 1.5, introduces: 1 };
const ENOUGH_WORDS = 5;
const SHORTEST_PATTERN = 10;

function isWrapper(text: string): boolean {
  return FALLOUT.test(text) || WRAPPER_PATTERNS.some(({ search }) => [...(search?.(text) ?? [])].length > 0);
}

function evidencePoints({ lines }: Message, { causes: [leader] }: Diagnosis): number {
  if (!leader || leader.guessed || leader.harmless) return 0;
  const place = leader.evidence.findIndex(({ line }) => lines.some(({ number }) => number === line));
  if (place < 0) return 0;
  return place === 0 && leader.confidence !== "low" ? POINTS.evidence : POINTS.weakEvidence;
}

const isShaped = ({ text, lines, setApart }: Message): boolean =>
  setApart || lines[0].prefixed || PROGRAM_PREFIX.test(text);

function pointsFor(message: Message, pattern: string): number {
  const { text } = message;
  const terms: [holds: boolean, points: number][] = [
    [TROUBLE.test(text), POINTS.trouble],
    [isShaped(message), POINTS.shaped],
    [isWrapper(text), -PENALTIES.fallout],
    [STACK_FRAME.test(text), -PENALTIES.frame],
    [ADVICE.test(pattern.replace(/^[\w-]{1,40}: /, "")), -PENALTIES.advice],
    [ROUTINE.test(text), -PENALTIES.routine],
    [WARNING.test(text), -PENALTIES.warning],
    [message.elaborates, -PENALTIES.elaborates],
    [!isShaped(message) && INTRODUCES.test(text), -PENALTIES.introduces],
  ];
  const words = Math.min(ENOUGH_WORDS, tellingWords(pattern).length);
  return terms.reduce((sum, [holds, points]) => sum + (holds ? points : 0), words * POINTS.word);
}

/** Whether a pattern says enough to be told from everyday text. */
function isDistinctive(pattern: string): boolean {
  return pattern.replace(/[\s*]/g, "").length >= SHORTEST_PATTERN && tellingWords(pattern).length > 0;
}

/** The lines that could stand for a paste's failure, best first. The work is bounded, however long the paste. */
export function errorLinesOf(paste: string, diagnosis: Diagnosis): ErrorLine[] {
  const found = [...(diagnosis.causes[0]?.evidence ?? []), ...diagnosis.errors].map(({ line }) => line);
  const lines = cleanLines(paste, found);
  const names = namesIn(lines);
  const byWords = new Map<string, ErrorLine>();
  let failuresBefore = 0;
  for (const message of messagesIn(lines)) {
    const { pattern, words } = generalise(message.text, names);
    const key = words.join(" ");
    if (byWords.has(key) || !isDistinctive(pattern)) continue;
    const evidence = evidencePoints(message, diagnosis);
    if (evidence === 0 && !TROUBLE.test(message.text) && !isShaped(message)) continue;

    let score = pointsFor(message, pattern) + evidence;
    // Later failures often follow from the first.
    if (score > POINTS.trouble + POINTS.word) score += POINTS.first / ++failuresBefore;
    if (score > 0) byWords.set(key, { line: message.lines[0], text: message.text, pattern, words, score });
  }
  return [...byWords.values()].sort((a, b) => b.score - a.score);
}
