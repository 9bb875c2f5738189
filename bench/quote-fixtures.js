import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readDocument } from "../dist/archive/readers/read-document.js";
import { Document } from "../dist/archive/readers/reader.js";
import { htmlToText } from "../dist/input/html-to-text.js";
import { separateQuotes } from "../dist/archive/text/quotes.js";
import { splitBody } from "../dist/archive/understanding/prepare.js";
import { redact } from "../dist/redaction/redact.js";

const read = (...path) => readFileSync(join(...path), "utf8").replaceAll("\r", "");
const squeezed = (text) => text.replace(/\s/g, "");
const unquoted = (body) => separateQuotes(body.replaceAll("\r", ""), true).own.join("\n");
const newText = (body) => splitBody({ body, medium: "mail" }, true).text;
const named = (folder, ending) => readdirSync(folder).filter((name) => name.endsWith(ending));

async function* talon(root) {
  const [replies, html, signatures] = ["standard_replies", "html_replies", "signature/emails/stripped"].map((name) =>
    join(root, name),
  );
  for (const name of named(replies, ".eml")) {
    const [{ body }] = await readDocument(new Document(readFileSync(join(replies, name))));
    const expected = join(replies, name.replace(".eml", "_reply_text"));
    yield ["talon, plain replies", name, unquoted(body), existsSync(expected) ? read(expected) : "Hello"];
  }
  for (const name of named(html, ".html"))
    yield ["talon, HTML replies", name, unquoted(htmlToText(read(html, name))), "Hi. I am fine. Thanks, Alex"];
  for (const name of named(signatures, "_body")) {
    const [body, signature] = [name, name.replace("_body", "_signature")].map((file) =>
      read(signatures, file).replaceAll("#sig#", "").trim(),
    );
    yield ["talon, signatures", name, newText(body), redact(body.slice(0, body.length - signature.length)).text];
  }
}

function* replyParser(root) {
  const whole = (text) => text;
  const expectations = {
    email_2_1: () => "Outlook with a reply",
    email_2_2: () => "Outlook with a reply directly above line",
    email_2_3: () => "Outlook with a reply directly above line",
    email_iPhone: () => "Here is another email",
    email_BlackBerry: () => "Here is another email",
    email_multi_word_sent_from_my_mobile_device: () => "Here is another email",
    email_sent_from_my_not_signature: whole,
    email_sig_delimiter_in_middle_of_line: whole,
    email_1_5: whole,
    greedy_on: (text) => text.slice(0, text.indexOf("On 9 Jan")),
  };
  for (const [name, expected] of Object.entries(expectations)) {
    const text = read(root, `${name}.txt`);
    yield ["email_reply_parser", name, newText(text), expected(text)];
  }
}

/** Other projects' quote and signature fixtures against the results that they document, ignoring white space. */
export async function run([talonFolder, replyParserFolder]) {
  if (!replyParserFolder) throw new Error("Usage: npm run bench -- quote-fixtures TALON_FIXTURES REPLY_PARSER_EMAILS");
  const results = [...replyParser(replyParserFolder)];
  for await (const result of talon(talonFolder)) results.push(result);
  for (const set of new Set(results.map(([each]) => each))) {
    const some = results.filter(([each]) => each === set);
    const wrong = some.filter(([, , got, expected]) => squeezed(got) !== squeezed(expected));
    console.log(`${set}: ${some.length - wrong.length} of ${some.length}`);
    for (const [, name, got] of wrong) console.log(`  ${name} gave ${JSON.stringify(got.slice(-200))}`);
  }
}
