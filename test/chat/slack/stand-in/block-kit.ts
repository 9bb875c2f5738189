// Block Kit's rules and limits, for the blocks that the bot may use. Anything else is refused.
import { z } from "zod";

const id = z.string().min(1).max(255);
const style = z.strictObject({ bold: z.boolean(), italic: z.boolean(), code: z.boolean() }).partial().optional();
const text = z.strictObject({ type: z.literal("text"), text: z.string().min(1), style });
const link = z.strictObject({
  type: z.literal("link"),
  url: z.string().min(1).max(3000),
  text: z.string().min(1),
  style,
});
const inlines = z.array(z.union([text, link])).min(1);
const section = z.strictObject({ type: z.literal("rich_text_section"), elements: inlines });
const preformatted = z.strictObject({ type: z.literal("rich_text_preformatted"), elements: inlines });
const list = z.strictObject({
  type: z.literal("rich_text_list"),
  style: z.enum(["bullet", "ordered"]),
  elements: z.array(section).min(1),
});
const button = z.strictObject({
  type: z.literal("button"),
  action_id: id,
  text: z.strictObject({ type: z.literal("plain_text"), text: z.string().min(1).max(75), emoji: z.boolean() }),
  value: z.string().min(1).max(2000),
});

const areUnique = (ids: (string | undefined)[]) => new Set(ids.filter(Boolean)).size === ids.filter(Boolean).length;

const block = z.union([
  z.strictObject({
    type: z.literal("rich_text"),
    block_id: id.optional(),
    elements: z.array(z.union([section, preformatted, list])).min(1),
  }),
  z.strictObject({
    type: z.literal("actions"),
    block_id: id.optional(),
    elements: z
      .array(button)
      .min(1)
      .max(25)
      .refine((buttons) => areUnique(buttons.map((each) => each.action_id))),
  }),
]);

const plainText = (most: number) =>
  z.strictObject({ type: z.literal("plain_text"), text: z.string().min(1).max(most), emoji: z.boolean() });
const input = z.strictObject({
  type: z.literal("input"),
  block_id: id,
  optional: z.boolean(),
  label: plainText(2000),
  hint: plainText(2000).optional(),
  element: z.strictObject({
    type: z.literal("plain_text_input"),
    action_id: id,
    multiline: z.boolean(),
    max_length: z.int().min(1).max(3000),
    initial_value: z.string().min(1).max(3000).optional(),
  }),
});
export const modal = z
  .strictObject({
    type: z.literal("modal"),
    callback_id: id.optional(),
    title: plainText(24),
    submit: plainText(24).optional(),
    private_metadata: z.string().max(3000).optional(),
    blocks: z
      .array(z.union([input, block]))
      .min(1)
      .max(100),
  })
  .refine(({ submit, blocks }) => submit !== undefined || blocks.every(({ type }) => type !== "input"));

export type Modal = z.infer<typeof modal> & { id: string };
export type BotBlock = z.infer<typeof block>;

/** Slack's error for a message or view, if it would refuse it. */
export function faultIn({ blocks = [], text = "" }: { blocks?: unknown; text?: string }, maxBlocks = 50) {
  const parsed = z.array(block).max(maxBlocks).safeParse(blocks).data;
  if (!parsed || !areUnique(parsed.map((each) => each.block_id))) return "invalid_blocks";
  if (JSON.stringify(blocks).length > 13_000) return "msg_blocks_too_long";
  if (Buffer.byteLength(text) > 4000) return "msg_too_long";
  return parsed.length === 0 && text === "" ? "no_text" : undefined;
}

export function buttonsIn(blocks: BotBlock[] = []) {
  return blocks.flatMap((each) =>
    each.type === "actions" ? each.elements.map((element) => ({ ...element, block_id: each.block_id ?? "auto" })) : [],
  );
}

/** The words that a reader sees. */
export function wordsIn(blocks: BotBlock[] = []): string {
  return blocks
    .flatMap((each) => (each.type === "rich_text" ? each.elements : []))
    .flatMap((part) => (part.type === "rich_text_list" ? part.elements : [part]))
    .map((line) => line.elements.map((element) => element.text).join(""))
    .join("\n");
}
