import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { configSchema } from "../../src/config/config-schema.js";
import { matrixCredentials, slackCredentials } from "../../src/config/credentials.js";
import { sampleConfig } from "../../src/config/sample-config.js";
import { loadSettings } from "../../src/config/settings.js";
import { accessTo } from "../../src/tickets/open-system.js";
import { scratchFile } from "../helpers/scratch.js";

const settingsOf = (yaml: string, env = {}) =>
  loadSettings({ ROOTRANK_CONFIG: scratchFile("config.yaml", yaml), ...env });

describe("the sample config", () => {
  it("is current: `npm start --silent -- sample-config > examples/config.yaml` makes it again", () => {
    expect(readFileSync("examples/config.yaml", "utf8")).toBe(sampleConfig());
  });

  it("sets nothing as it stands, and is valid with every key switched on", () => {
    expect(settingsOf(sampleConfig())).toEqual(settingsOf(""));
    const switchedOn = sampleConfig().replace(/^#(?!#)/gm, "");
    expect(settingsOf(switchedOn)).toMatchObject({
      tickets: { system: "rt" },
      http: { port: 7470 },
      site: { fabric: "infiniband" },
    });
    expect(switchedOn.match(/^\w+/gm)).toEqual(Object.keys(configSchema.shape));
  });
});

it("lets the environment say where to listen", () => {
  const { http } = settingsOf("http: { host: localhost, port: 1 }", { ROOTRANK_HOST: "::1", ROOTRANK_PORT: "2" });
  expect(http).toEqual({ host: "::1", port: 2 });
});

describe("a secret in a file", () => {
  const file = (content: string | Buffer) => scratchFile("secret", content);
  const homeserver = { MATRIX_HOMESERVER: "http://127.0.0.1:1" };
  const matrixToken = (env) => matrixCredentials({ ...homeserver, ...env }).accessToken;

  it("serves for each one, however it was saved", () => {
    const slack = { SLACK_BOT_TOKEN_FILE: file("xoxb-made-up\n"), SLACK_API_URL: "http://127.0.0.1:1" };
    expect(slackCredentials({ ...slack, SLACK_APP_TOKEN_FILE: file("\ufeffxapp-made-up\r\n") })).toMatchObject({
      botToken: "xoxb-made-up",
      transport: { appToken: "xapp-made-up" },
    });
    expect(slackCredentials({ ...slack, SLACK_SIGNING_SECRET_FILE: file("abc") }).transport).toEqual({
      signingSecret: "abc",
    });
    expect(
      matrixToken({
        MATRIX_ACCESS_TOKEN_FILE: file(Buffer.from("\ufeffmade-up\r\n", "utf16le")),
        MATRIX_ACCESS_TOKEN: "",
      }),
    ).toBe("made-up");
    expect(
      accessTo({ system: "rt", url: "http://127.0.0.1:1", queue: "Q" }, { TICKETS_TOKEN_FILE: file("1-14-abc\n") })
        .token,
    ).toBe("1-14-abc");
  });

  it.each([
    [
      { MATRIX_ACCESS_TOKEN_FILE: "madeUpToken" },
      "the file that MATRIX_ACCESS_TOKEN_FILE names: there is no such file",
    ],
    [{ MATRIX_ACCESS_TOKEN_FILE: file("\n") }, "must hold the secret alone"],
    [{ MATRIX_ACCESS_TOKEN_FILE: file("madeUpToken\nmore") }, "must hold the secret alone"],
    [{ MATRIX_ACCESS_TOKEN_FILE: file("a"), MATRIX_ACCESS_TOKEN: "madeUpToken" }, "Unset one"],
  ])("is refused with the fix, and is never quoted (%#)", (env, message) => {
    expect(() => matrixToken(env)).toThrow(message);
    expect(() => matrixToken(env)).not.toThrow("madeUpToken");
  });
});
