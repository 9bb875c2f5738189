import { isCommon, isTellingWord } from "../../diagnosis/text/common-words.js";
import type { Knowledge } from "../knowledge.js";
import { tellingWords } from "./generalise.js";

export const NO_EXPLANATION = "This error has been seen on this cluster before.";

const LONGEST_TITLE = 80;
const ID_WORDS = 5;
const LONGEST_ID_WORD = 14;

const MAIL_TAGS = /^(?:(?:re|fwd?|aw): ?|\[[^\]]{1,40}\] ?){1,8}/i;
const SEVERITY =
  /\[?\b(?:NCCL WARN|UCX (?:ERROR|WARN)|ERROR|FATAL|WARNING)\b\]?:? |\b(?:[Ee]rror|[Ff]atal|[Ww]arning): /g;

function clipped(text: string): string {
  if (text.length <= LONGEST_TITLE) return text;
  const space = text.lastIndexOf(" ", LONGEST_TITLE - 2);
  return `${text.slice(0, space > 0 ? space : LONGEST_TITLE - 2).replace(/[ ,:;…]{1,4}$/, "")} …`;
}

/** The thread's subject if it names the error, as "Help, job fails" does not. Otherwise the error itself. */
export function titleFor(pattern: string, subject = ""): string {
  const stated = subject.slice(0, 400).replace(/\s+/g, " ").trim().replace(MAIL_TAGS, "").replace(/\.$/, "");
  const inError = tellingWords(pattern);
  const namesError = tellingWords(stated).filter((word) => inError.includes(word)).length >= 2;
  if (namesError && stated.length <= LONGEST_TITLE && !/\?|\b(?:I|my|help)\b/i.test(stated)) return stated;
  const error = pattern
    .replace(/[[(]\*[\])]/g, "")
    .replace(SEVERITY, "")
    .replace(/\*(?:[/ ]\*)?/g, "…")
    .trim();
  return clipped(error || pattern);
}

/** A readable id that no entry has. */
export function idFor(title: string, knowledge: Knowledge): string {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("n't", " not");
  const words = [...new Set(plain.match(/[a-z\d]+/g))].filter((word) => word.length > 1);
  const meaningful = words.filter((word) => /^(?:no|not|cannot|down|over|out)$/.test(word) || !isCommon(word));
  const telling = meaningful.filter((word) => isTellingWord(word) || isCommon(word) || word === "found");
  const chosen = meaningful.length > ID_WORDS && telling.length >= 3 ? telling : meaningful;
  const stem =
    chosen
      .slice(0, ID_WORDS)
      .map((word) => word.slice(0, LONGEST_ID_WORD))
      .join("-") || "site-error";
  let id = stem;
  for (let count = 2; knowledge.entry(id); count++) id = `${stem}-${count}`;
  return id;
}
