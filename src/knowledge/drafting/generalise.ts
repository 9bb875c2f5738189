import { isTellingWord } from "../../diagnosis/text/common-words.js";
import { variableCharacters } from "./variable-parts.js";

/** A `*` stands for up to 80 characters. A part longer than this could well outgrow one next time. */
const ROOMY_GAP = 40;
const WIDEST_GAP = 80;
/** Each further word is one more that the next release may change. */
const LONGEST_PATTERN = 150;
const ENOUGH_WORDS = 4;

interface Piece {
  text: string;
  varies: boolean;
}

/** The distinct words of a text that help to tell one failure from another. */
export function tellingWords(text: string): string[] {
  return [...new Set(text.toLowerCase().match(/[\p{L}_][\p{L}\d_]+/gu))].filter(isTellingWord);
}

const hasWords = (text: string): boolean => /[\p{L}\d]/u.test(text);

/** Fixed and variable stretches in turn. Mere punctuation between two variable ones varies with them. */
function piecesOf(line: string, names: readonly string[]): Piece[] {
  const runs: Piece[] = [];
  const extend = (pieces: Piece[], text: string, varies: boolean): void => {
    const last = pieces.at(-1);
    if (last?.varies === varies) last.text += text;
    else pieces.push({ text, varies });
  };
  variableCharacters(line, names).forEach((varies, index) => {
    extend(runs, line.charAt(index), varies);
  });
  const pieces: Piece[] = [];
  for (const { text, varies } of runs) extend(pieces, text, varies || !hasWords(text));
  return pieces;
}

function starsFor(gap: string): string | undefined {
  if (gap.length <= ROOMY_GAP) return "*";
  const joint = ["/", " "].find((mark) => {
    const at = gap.lastIndexOf(mark, WIDEST_GAP);
    return at >= 0 && gap.length - at <= WIDEST_GAP;
  });
  if (joint) return `*${joint}*`;
  return gap.length <= WIDEST_GAP ? "*" : undefined;
}

/** A match may start and end anywhere, so the edges need no stars, nor the marks that joined them on. */
function trimmed(pattern: string): string {
  const start = /^[^\p{L}\d]*/u.exec(pattern)?.[0] ?? "";
  const opening = /(?:[[("'<-]|(?<!\*)\/)?$/.exec(start.slice(-2))?.[0] ?? "";
  let end = pattern.length;
  while (end > 0 && !/[\p{L}\d)\]'"]/u.test(pattern.charAt(end - 1))) end--;
  const body = opening + pattern.slice(start.length, end);
  // A stranded word, as in "refused by *", only makes it read as if cut short.
  const dangling = /[ ,;:(]{1,3}(?:(?:on|at|in|for|from|to|by|of|with|after) )?[[("'<=]?\*[*/)\]'">]{0,4}$/;
  return body.replace(dangling, "");
}

function shortened(pattern: string): string {
  const ends = [...pattern.matchAll(/[.!?;] /g)].map(({ index }) => index);
  const sentence = ends.find((end) => tellingWords(pattern.slice(0, end)).length >= ENOUGH_WORDS) ?? pattern.length;
  if (sentence <= LONGEST_PATTERN) return pattern.slice(0, sentence);
  const space = pattern.lastIndexOf(" ", LONGEST_PATTERN);
  return pattern.slice(0, space > 0 ? space : LONGEST_PATTERN);
}

export interface Generalised {
  /** As a `like` signal takes it. */
  pattern: string;
  /** The fixed words and codes alone, which no length of a variable part affects. */
  words: string[];
}

/** A cleaned line with a `*` for each part that differs between runs. `names` are the paste's hosts and users. */
export function generalise(line: string, names: readonly string[] = []): Generalised {
  const pieces = piecesOf(line, names);
  // No star spans a very long part, so the more telling side of it is taken.
  const stretches = pieces
    .map(({ text, varies }) => (varies ? (starsFor(text) ?? "\n") : text))
    .join("")
    .split("\n");
  const best = stretches.reduce((a, b) => (tellingWords(b).length > tellingWords(a).length ? b : a));
  const whole = shortened(pieces.map(({ text, varies }) => (varies ? "*" : text)).join(""));
  return {
    pattern: trimmed(shortened(best)),
    words:
      whole
        .toLowerCase()
        .replace(/\/\w{1,40}\/\*/g, " ")
        .match(/[\p{L}\d_]+/gu) ?? [],
  };
}
