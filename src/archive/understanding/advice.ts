import { sentencesOf, tellsOwnFix } from "./reactions.js";

const LONGEST_SOLUTION = 420;
const TEXT_READ = 6000;

const INSTRUCTS =
  /\b(?:you(?:'ll| will)? (?:\w+ly |also |just )?(?:can|could|need|should|have to|must|want|might|may)|try(?:ing)?|make sure|instead|workaround|(?:please|just) (?:set|use|add|run|upgrade|update))\b|(?:^|[.:,] )(?:set|use|add|run|remove|change|upgrade|update|install|enable|disable|raise|increase|pass|call|put|load|export|restart|rebuild)\b/im;
const EXPLAINS =
  /\b(?:because|caused? (?:by|is)|root cause|(?:problem|issue|reason|fix|solution) is|due to|what's happening|this means|(?:is|was|been) fixed|fixed (?:in|by)|known (?:bug|issue))\b/i;
const CODE = /```|`[^`\n]+`|(?:^|\s)--?[a-z]{2,}|\b[A-Z][A-Z\d_]{3,}=|^[^\S\n]*[$#] \w|\w\(.{0,60}\);|\w::\w|\w->\w/m;
const ME_TOO =
  /\b(?:same (?:problem|issue|error|here)|me too|any (?:update|news|progress)|also (?:seeing|having|getting))\b|^\+1\b/i;
const ASKS_FOR_DETAILS =
  /\b(?:(?:can|could|would) you (?:please )?|please )(?:\w+ )?(?:send|share|post|provide|show|attach|paste|open|e-mail|tell)\b/i;
const PUTS_OFF = /\b(?:i|we)(?:'ll| will) (?:\w+ )?(?:reply|look|get back|check|investigate|follow up)\b/i;
const PLEASANTRY = /^(?:sorry for\b|thanks?\b[^\n]{0,40}$)/i;

/** How much a reply reads like an answer. Nothing at or below zero does. */
export function adviceScore(whole: string): number {
  const text = whole.slice(0, TEXT_READ).replaceAll("’", "'");
  const sentences = sentencesOf(text);
  const questions = sentences.filter((sentence) => sentence.endsWith("?")).length / sentences.length;
  return (
    Number(INSTRUCTS.test(text)) +
    Number(EXPLAINS.test(text)) +
    0.5 * Number(CODE.test(text)) +
    0.5 * Number(text.includes("http")) +
    0.5 * Math.min(1, Math.log(Math.max(1, text.length) / 60)) -
    questions -
    1.5 * Number(ASKS_FOR_DETAILS.test(text)) -
    Number(PUTS_OFF.test(text)) -
    2 * Number(ME_TOO.test(text))
  );
}

/** Joins the lines that a mail program wrapped, and leaves commands on their own. */
function unwrap(paragraph: string): string {
  return paragraph.replace(/(?<=[^\n]{50}[\w,.]) ?\n(?=[A-Za-z(])/g, " ").replace(/(?<=\S) {2,}/g, " ");
}

/** The few lines of an answer that say what is wrong and what to do. */
export function solvingLines(text: string): string {
  const paragraphs = text
    .slice(0, TEXT_READ)
    .replace(/^```\w*\n?|```/gm, "")
    .replace(/^(?:hi|hello|hey|dear)\b(?:[^\n]{0,30}\n|[,:!] )/i, "")
    .split(/\n\s*\n/)
    .map((paragraph) => unwrap(paragraph.trim()))
    .filter((paragraph) => paragraph && !PLEASANTRY.test(paragraph));
  const tells = (paragraph: string): boolean =>
    INSTRUCTS.test(paragraph) || EXPLAINS.test(paragraph) || sentencesOf(paragraph).some(tellsOwnFix);
  const whole = paragraphs.join("\n");
  const lines =
    whole.length <= LONGEST_SOLUTION ? whole : paragraphs.slice(Math.max(0, paragraphs.findIndex(tells))).join("\n");
  if (lines.length <= LONGEST_SOLUTION) return lines;
  const start = lines.slice(0, LONGEST_SOLUTION);
  const end = Math.max(start.lastIndexOf("\n"), start.lastIndexOf(". ") + 1);
  return end > LONGEST_SOLUTION / 2 ? start.slice(0, end) : `${start.replace(/\s\S*$/, "")} …`;
}
