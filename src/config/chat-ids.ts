import { z } from "zod";

export const channelId = z
  .string()
  .regex(
    /^(?:[CGD][A-Z\d]+|!\S+)$/,
    'must be a channel id such as C0123ABCD, or a room id in quotes such as "!abc:example.org", not a name',
  );

export const userId = z
  .string()
  .regex(
    /^(?:[UW][A-Z\d]+|@\S+:\S+)$/,
    'must be a member id such as U0123ABCD, or a Matrix id in quotes such as "@ana:example.org", not a name',
  );
