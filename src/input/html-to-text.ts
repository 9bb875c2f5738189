import { Parser } from "htmlparser2";

const UNSEEN = new Set(["head", "title", "style", "script", "svg", "nav", "template"]);
const LINE_BLOCKS = new Set(["div", "li", "tr", "dt", "dd", "address", "header", "section", "article", "aside"]);
const PARAGRAPHS = new Set(["p", "pre", "blockquote", "ul", "ol", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"]);
/** Discourse's link previews and picture captions, which the author did not write. */
const UNSEEN_CLASS = /\b(?:onebox-body|lightbox-wrapper|quote-controls)\b/;
/** Outlook makes a paragraph of every line. */
const LINE_CLASS = /Mso(?:Normal|PlainText)/;
const DEEPEST_QUOTE = 20;
/** The parser's work for each tag grows with the number that are open, so past this all are closed. */
const MOST_OPEN = 512;
const LONGEST_LINK_TEXT = 200;

class TextWriter {
  quoteDepth = 0;
  readonly #lines: string[] = [];
  #line = "";
  #afterBlank = true;
  /** A list item's bullet or number, which waits for its first words. */
  marker = "";

  write(text: string, preformatted: boolean): void {
    if (!preformatted) {
      const words = text.replace(/[ \t\r\n]+/g, " ");
      this.#line += this.#line === "" ? words.replace(/^ /, "") : words;
      return;
    }
    text.split("\n").forEach((part, index) => {
      if (index > 0) this.breakLine();
      this.#line += part;
    });
  }

  breakLine(): void {
    const words = this.#line.replaceAll("\u00a0", " ");
    this.#afterBlank = !/[^>\s]/.test(words);
    const line = "> ".repeat(Math.min(this.quoteDepth, DEEPEST_QUOTE)) + (this.#afterBlank ? "" : this.marker) + words;
    if (!this.#afterBlank) this.marker = "";
    this.#lines.push(line === "-- " ? line : line.trimEnd());
    this.#line = "";
  }

  endBlock(spaced: boolean): void {
    if (this.#line !== "") this.breakLine();
    if (spaced && !this.#afterBlank) this.breakLine();
  }

  finish(): string {
    this.endBlock(false);
    return this.#lines.join("\n").trim();
  }
}

/** The text that a browser would show, with quotations marked by ">" and the addresses of links kept. */
export function htmlToText(html: string): string {
  const writer = new TextWriter();
  const closers: (() => void)[] = [];
  let [unseen, preformatted] = [0, 0];
  let linkText = "";
  /** The next item's number, if the innermost list has numbers. */
  let itemNumber: number | undefined;

  /** Gives what to do when the element closes. */
  function open(name: string, { class: classes = "", href = "" }: Record<string, string>): () => void {
    if (unseen > 0 || UNSEEN.has(name) || UNSEEN_CLASS.test(classes)) {
      unseen++;
      return () => unseen--;
    }
    if (name === "br") writer.breakLine();
    if (name === "td" || name === "th") writer.write(" ", false);
    if (name === "a" && /^https?:/.test(href)) {
      linkText = "";
      return () => {
        if (linkText.trim() && !/^\s*http/.test(linkText) && !href.includes(linkText.trim()))
          writer.write(` (${href})`, false);
      };
    }
    if (!PARAGRAPHS.has(name) && !LINE_BLOCKS.has(name)) return () => undefined;

    const spaced = PARAGRAPHS.has(name) && !LINE_CLASS.test(classes);
    const quotes = Number(name === "blockquote" || (name === "aside" && /\bquote\b/.test(classes)));
    writer.endBlock(spaced);
    writer.quoteDepth += quotes;
    preformatted += Number(name === "pre");
    if (name === "li") writer.marker = itemNumber === undefined ? "- " : `${itemNumber++}. `;
    const [isList, outerNumber] = [name === "ol" || name === "ul", itemNumber];
    if (isList) itemNumber = name === "ol" ? 1 : undefined;
    return () => {
      writer.endBlock(false);
      if (name === "li") writer.marker = "";
      if (isList) itemNumber = outerNumber;
      writer.quoteDepth -= quotes;
      preformatted -= Number(name === "pre");
      writer.endBlock(spaced);
    };
  }

  /** Gives what it left unread. */
  function read(source: string): string {
    let rest = "";
    const parser = new Parser({
      onopentag(name, attributes) {
        if (closers.length < MOST_OPEN) closers.push(open(name, attributes));
        else {
          rest = source.slice(parser.startIndex);
          parser.pause();
        }
      },
      onclosetag: () => closers.pop()?.(),
      ontext(text) {
        if (unseen > 0) return;
        linkText += text.slice(0, LONGEST_LINK_TEXT - linkText.length);
        writer.write(text, preformatted > 0);
      },
    });
    parser.end(source);
    while (closers.length > 0) closers.pop()?.();
    return rest;
  }

  for (let rest = html; rest;) rest = read(rest);
  return writer.finish();
}
