import { describe, expect, it } from "vitest";
import { expectFindings, findings } from "../../doctor/findings.js";
import { rootrank } from "../../helpers/cli.js";
import { eventually } from "../../helpers/eventually.js";
import { titleOf } from "../../helpers/knowledge.js";
import { NO_SLOTS } from "../../helpers/pastes.js";
import { scratchFile, scratchFolder } from "../../helpers/scratch.js";
import { hasOpenssl, PROXY_SECRET, serve, startWalledNetwork } from "../../network/walled-network.js";
import { Store } from "../../../src/store/store.js";
import { ensureSynapse } from "../servers/synapse.js";
import { PASSWORD, register } from "./person.js";
import { useStage } from "./stage.js";

describe.skipIf(!hasOpenssl || !ensureSynapse())("operating on Synapse", () => {
  const stage = useStage();

  it("logs in and reads an encrypted file by a proxy, undisturbed by doctor", { timeout: 240_000 }, async () => {
    const { userId } = await register(stage.url, "bot");
    const network = await startWalledNetwork({ "https://matrix.test": stage.url });
    const env = { ...network.env, MATRIX_HOMESERVER: "https://matrix.test" };
    const logIn = () => rootrank(["matrix", "login", userId, "--json"], { input: PASSWORD, env });
    network.faults.push(407);
    expect((await logIn()).stderr).toMatch(/Could not log in: the proxy .*HTTP 407.* HTTPS_PROXY/);
    const MATRIX_ACCESS_TOKEN = JSON.parse((await logIn()).stdout).accessToken;

    network.faults.push(403);
    const bot = serve({ ...env, MATRIX_ACCESS_TOKEN });
    await eventually(() => expect(bot.log).toMatch(/refuses matrix.test:443[^]*Connected to Matrix/));
    const room = await stage.person.roomWith(userId, { encrypted: true });

    const ROOTRANK_CONFIG = scratchFile("config.yaml", JSON.stringify({ channels: [{ id: room }] }));
    const { status, stdout } = await rootrank(["doctor"], { env: { ...bot.env, ROOTRANK_CONFIG } });
    expect(stdout).toMatch(/^ok +matrix token.*\nok +matrix keys +They fit.*\nok +matrix rooms/m);
    expect(status).toBe(0);

    const id = await stage.person.upload(room, "job.log", Buffer.from(NO_SLOTS.text));
    await eventually(() => expect(stage.person.thread(room, id, userId)[0].text).toContain(titleOf(NO_SLOTS.cause)));
    expect(await bot.stop()).toBe(0);
    expect(bot.log + stdout).not.toMatch(PROXY_SECRET);
  });

  it("doctor finds a bad token, a room that the bot is not in, lost keys and an unsigned device", async () => {
    const { credentials, gateway } = await stage.botAccount();
    const envOf = ({ homeserver, accessToken }) => ({
      MATRIX_HOMESERVER: homeserver,
      MATRIX_ACCESS_TOKEN: accessToken,
    });
    await expectFindings(findings(envOf({ ...credentials, accessToken: "made-up" })), {
      "matrix token": /^failed: MATRIX_ACCESS_TOKEN was refused.*rootrank matrix login/,
    });
    await expectFindings(findings(envOf(credentials), { staffChannel: await stage.person.createRoom() }), {
      "matrix keys": /^ok: The device is new/,
      "matrix rooms": /^failed: The bot is not in .* Invite @bot/,
    });
    expect(gateway.callsTo(/^(?!GET \S+\/(?:whoami|joined_rooms)$|POST \S+\/keys\/query$)/)).toEqual([]);

    const bot = await stage.startBot();
    const lost = { "matrix keys": /^failed: .* lacks the encryption keys.*ROOTRANK_DATA.*matrix login/ };
    await expectFindings(findings(envOf(bot.credentials)), lost);
    const ROOTRANK_DATA = scratchFolder();
    Store.open(ROOTRANK_DATA).close();
    await expectFindings(findings({ ...envOf(bot.credentials), ROOTRANK_DATA }), lost);

    const login = await rootrank(["matrix", "login", bot.id, "--json", "--homeserver", stage.url], { input: PASSWORD });
    await expectFindings(findings(envOf(JSON.parse(login.stdout))), { "matrix keys": /^warning: .*--reset-identity/ });
  });
});
