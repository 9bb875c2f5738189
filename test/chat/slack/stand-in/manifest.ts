import { readFileSync } from "node:fs";
import { load } from "js-yaml";

/** The shipped manifest. The stand-in grants only its scopes, and sends only the events that it subscribes to. */
export const manifest = load(
  readFileSync(new URL("../../../../examples/slack-manifest.yaml", import.meta.url), "utf8"),
) as {
  features: {
    app_home: Record<string, boolean>;
    slash_commands: { command: string; should_escape: boolean }[];
    shortcuts: { name: string; callback_id: string; type: string }[];
  };
  oauth_config: { scopes: { bot: string[] } };
  settings: { interactivity: { is_enabled: boolean }; event_subscriptions: { bot_events: string[] } };
};
