// The stand-in enforces the manifest, so the other tests fail if it lacks a scope or an event. These check the rest.
import { expect, test } from "vitest";
import { BOT_SCOPES } from "../../../src/chat/slack/bot-identity.js";
import { manifest } from "./stand-in/manifest.js";

const SCOPE_OF_EVENT = {
  app_home_opened: undefined,
  app_mention: "app_mentions:read",
  "message.channels": "channels:history",
  "message.groups": "groups:history",
  "message.im": "im:history",
  "message.mpim": "mpim:history",
  reaction_added: "reactions:read",
  reaction_removed: "reactions:read",
};

test("it asks for the scopes that the bot checks for, and no more", () => {
  expect(manifest.oauth_config.scopes.bot).toEqual(BOT_SCOPES);
});

test("it subscribes to the events that the bot handles, each with its scope", () => {
  expect(manifest.settings.event_subscriptions.bot_events).toEqual(Object.keys(SCOPE_OF_EVENT));
  expect(BOT_SCOPES).toEqual(expect.arrayContaining(Object.values(SCOPE_OF_EVENT).filter(Boolean)));
});

test("it turns on DMs, App Home, buttons, the command and the shortcuts", () => {
  expect(manifest.features).toMatchObject({
    app_home: { home_tab_enabled: true, messages_tab_enabled: true, messages_tab_read_only_enabled: false },
    slash_commands: [{ command: "/rootrank", should_escape: true }],
    shortcuts: [
      { type: "message", callback_id: "diagnose" },
      { type: "message", callback_id: "teach" },
    ],
  });
  expect(manifest.settings.interactivity.is_enabled).toBe(true);
});
