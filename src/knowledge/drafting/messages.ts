import type { Line } from "../../diagnosis/text/clean-line.js";

/** What a program printed: one line, with its continuation if it was wrapped. */
export interface Message {
  lines: [Line, ...Line[]];
  text: string;
  /** It goes on from an earlier paragraph of the same banner, whose first says what happened. */
  elaborates: boolean;
  /** The asker set it apart as output. */
  setApart: boolean;
}

const LONGEST_MESSAGE = 500;
const WRAPPED = { from: 45, to: 90 };

const RULER = /^(?:\d{1,6} )?(?:-{20}|={20}|\*{20})/;
const PROMPT =
  /^(?:\([\w.-]{1,40}\) )?(?:[$%#+] |>>> |\[[^\]]{1,100}\] ?[$#%] |[\w.-]{1,40}@[\w.-]{1,63}[: ][^$#>]{0,120}[$#>] |(?:ba|z)?sh-[\d.]{1,6}[$#] |#(?:!|SBATCH|PBS|BSUB))/;
const COMMAND =
  /^(?:sudo|export|module (?:load|purge)|(?:srun|sbatch|salloc|mpirun|mpiexec|torchrun|python3?|qsub)(?= -| \S{1,80}\.\w)|\.\/[\w./-]{1,80}(?= -)) /;
const FIRST_PERSON =
  /\b(?:I(?:'(?:m|ve|d))?|i'm|[Mm]y|[Oo]ur|[Ww]e(?:'re|'ve)?|[Aa]ny(?:one|body| ideas?)|[Tt]hanks|me|pls|plz)(?:[ ,.!?]|$)|^i |^(?:[Hh]i|[Hh]ello|[Hh]ey)\b/;
/** "We" and "I" are in some programs' messages too. */
const PROGRAM_SHAPE = /^(?:[\w./-]{1,60}(?:\[\d{1,10}\])?: |\[|[A-Z]{4})/;
const QUOTATION = /`([^`]{12,400})`|"([^"]{12,400})"/g;
const INTRODUCTION =
  /\b(?:says?|said|prints?|with|gets?|got|getting|sees?|seeing|gives?|shows?|this|error|message)(?::| -) /;
const AFTERTHOUGHT = /[.,]? (?:-+ )?(?:any(?:one|body| ideas?)|what |how |can (?:you|someone)|thanks|help\b)|\. I /i;

function isProse(text: string): boolean {
  if (PROGRAM_SHAPE.test(text) && !/^(?:hi|hello|hey|update|edit|question|help)\b/i.test(text)) return false;
  const firstSentence = text.split(". ", 1)[0] ?? "";
  return FIRST_PERSON.test(text) || firstSentence.endsWith("?");
}

/** The output that a person quotes inside a sentence of their own. */
function quotedIn(text: string): string[] {
  const quotations = [...text.matchAll(QUOTATION)].map((match) => match[1] ?? match[2] ?? "");
  const introduction = INTRODUCTION.exec(text);
  if (quotations.length > 0 || !introduction) return quotations;
  return text.slice(introduction.index + introduction[0].length).split(AFTERTHOUGHT, 1);
}

function continues({ text: before }: Line, { text }: Line): boolean {
  const fillsLine = before.length >= WRAPPED.from && before.length <= WRAPPED.to && /[A-Za-z,]$/.test(before);
  return fillsLine && /^[a-z]{1,20}[ ,.](?![\w ]{0,20}[:=])/.test(text);
}

/** The messages among a paste's lines, without the asker's own words and commands. */
export function messagesIn(lines: readonly Line[]): Message[] {
  const messages: Message[] = [];
  let [fenced, inBanner, paragraphs] = [false, false, 0];
  let open: Message | undefined;
  for (const line of lines) {
    const fences = line.raw.split("```").length - 1;
    const setApart = fenced || fences > 0;
    if (fences % 2 === 1) fenced = !fenced;
    const text = line.text.slice(0, LONGEST_MESSAGE);
    const previous = open;
    open = undefined;

    if (RULER.test(text)) [inBanner, paragraphs] = [!inBanner || paragraphs === 0, 0];
    else if (!text || PROMPT.test(text) || COMMAND.test(text)) continue;
    else if (previous && continues(previous.lines.at(-1) ?? line, line)) {
      previous.lines.push(line);
      previous.text = `${previous.text} ${text}`.slice(0, LONGEST_MESSAGE);
      open = previous;
    } else if (!inBanner && !fenced && !line.prefixed && isProse(text)) {
      const quoted = quotedIn(text).filter((part) => !COMMAND.test(part) && !isProse(part));
      for (const part of quoted) messages.push({ lines: [line], text: part, elaborates: false, setApart: true });
    } else {
      open = { lines: [line], text, elaborates: inBanner && paragraphs++ > 0, setApart: setApart || inBanner };
      messages.push(open);
    }
  }
  return messages;
}
