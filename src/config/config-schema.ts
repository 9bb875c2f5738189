import { z } from "zod";
import { channelId, userId } from "./chat-ids.js";
import { list, section } from "./lenient-shapes.js";
import { siteSchema } from "./site-schema.js";
import { QUEUE_FORMS, ticketsSchema } from "./tickets-schema.js";

const mode = z.enum(["auto", "mention", "shadow", "off"]);

const source = z.strictObject({
  location: z
    .string()
    .regex(
      /^(?:https?:\/\/[^\s/@]+(?:\/\S*)?|\/.*)$/i,
      "must be an absolute path, or an http(s) address with no password in it",
    ),
  name: z.string().min(1).optional(),
  refreshHours: z.number().positive().default(24),
  visibility: z.enum(["public", "staff", "private"]).default("public"),
  includePrivate: z.boolean().default(false),
});

export const configSchema = z
  .strictObject({
    http: section({
      host: z.string().min(1).default("127.0.0.1"),
      port: z.int().min(0).max(65_535).default(7470),
      publicUrl: z
        .url({ protocol: /^https?$/, error: "must be an address such as https://rootrank.example.org" })
        .optional(),
    }),
    defaultMode: mode.default("auto"),
    channels: list(z.strictObject({ id: channelId, mode: mode.optional(), shared: z.boolean().default(false) })),
    staff: list(userId),
    curators: list(userId),
    staffChannel: channelId.optional(),
    keepPastesDays: z.number().positive().default(90),
    answersPerMinute: z.int().positive().default(10),
    site: siteSchema,
    sources: list(source),
    tickets: ticketsSchema,
    escalation: section({
      addresses: z.preprocess(
        (value) => value ?? {},
        z.record(userId, z.string().regex(QUEUE_FORMS.address.pattern, "must be one address, such as ana@example.org")),
      ),
      pollSeconds: z.int().min(1).default(60),
      incidentPeople: z.int().min(2).default(3),
      incidentMinutes: z.int().positive().default(30),
    }),
    matrix: section({ allowInvitesFrom: list(z.string().min(1)) }),
  })
  .refine(
    (config) =>
      config.staffChannel !== undefined ||
      ![config.defaultMode, ...config.channels.map((each) => each.mode)].includes("shadow"),
    { path: ["staffChannel"], error: "is missing: shadow mode sends its answers there" },
  );

export type Config = z.infer<typeof configSchema>;
export type ChannelMode = z.infer<typeof mode>;
export type ConfiguredSource = z.infer<typeof source>;
