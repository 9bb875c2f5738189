// Atlassian Document Format, in which Jira Cloud takes and gives rich text.
import { z } from "zod";
import type { Format } from "./post.js";

const leaf = z.object({
  type: z.string(),
  text: z.string().optional(),
  attrs: z.record(z.string(), z.unknown()).optional(),
  marks: z.array(z.object({ type: z.string(), attrs: z.record(z.string(), z.unknown()).optional() })).optional(),
});

type AdfNode = z.infer<typeof leaf> & { content?: AdfNode[] };

/** Nesting without a bound would overflow the stack. */
const DEEPEST = 50;

function nodeWithin(depth: number): z.ZodType<AdfNode> {
  if (depth === 0) return z.unknown().transform(() => block("paragraph", "[nested too deeply: see the ticket]"));
  return leaf.extend({ content: z.array(nodeWithin(depth - 1)).optional() });
}

export const adfNode = nodeWithin(DEEPEST);

const LINES = new Set(["paragraph", "heading", "codeBlock", "tableRow", "taskItem", "blockCard", "hardBreak", "rule"]);

function block(type: string, text: string, marks?: AdfNode["marks"]): AdfNode {
  return { type, content: [{ type: "text", text, ...(marks && { marks }) }] };
}

/** An empty text node is invalid, so a section with no text has no block. */
export const adf: Format<AdfNode & { version: 1 }> = (firstLine, sections) => ({
  version: 1,
  type: "doc",
  content: [
    block("paragraph", firstLine),
    ...sections.flatMap(({ heading, text, link }) => [
      { ...block("heading", heading), attrs: { level: 3 } },
      ...(text ? [block("codeBlock", text)] : []),
      ...(link ? [block("paragraph", link, [{ type: "link", attrs: { href: link } }])] : []),
    ]),
  ],
});

function ownText({ type, text, attrs = {}, marks }: AdfNode): string {
  if (type === "listItem") return "- ";
  if (type === "media") return "[a file: see the ticket]\n";
  const href = marks?.find((mark) => mark.type === "link")?.attrs?.href;
  if (text !== undefined) return typeof href === "string" && href !== text ? `${text} (${href})` : text;
  // Mentions, emoji and cards keep their words in attributes.
  return [attrs.text, attrs.shortName, attrs.url].find((value) => typeof value === "string") ?? "";
}

export function adfToText(node: AdfNode): string {
  return ownText(node) + (node.content ?? []).map(adfToText).join("") + (LINES.has(node.type) ? "\n" : "");
}
