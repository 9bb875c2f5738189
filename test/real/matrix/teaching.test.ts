import { describe, expect, it, onTestFinished } from "vitest";
import { until } from "../../chat/matrix/adapter.js";
import { startTestApp } from "../../helpers/app.js";
import { UNKNOWN } from "../../helpers/pastes.js";
import { ensureSynapse } from "../servers/synapse.js";
import { inThread, type Person, register } from "./person.js";
import { ROOM_KINDS, useStage } from "./stage.js";

describe.skipIf(!ensureSynapse())("teaching, on Synapse", () => {
  const stage = useStage();

  async function setUp(options) {
    const [bot, asker, curator] = await Promise.all([
      register(stage.url, "bot"),
      stage.anotherPerson(),
      stage.anotherPerson(),
    ]);
    const app = await startTestApp(
      { MATRIX_HOMESERVER: stage.url, MATRIX_ACCESS_TOKEN: bot.accessToken },
      { curators: [curator.id] },
    );
    onTestFinished(() => app.stop());
    const room = await asker.roomWith(bot.userId, options);
    await asker.admit(room, curator);
    const heard = async (person: Person, where: string, phrase: string) => {
      const event = await until(() =>
        person.eventsFrom(where, bot.userId).find((each) => each.getContent().body?.includes(phrase)),
      );
      return { id: event.getId(), text: event.getContent().body };
    };
    return {
      ...{ asker, curator, room, heard, botId: bot.userId },
      async command(person: Person, text: string) {
        const id = await person.say(room, `!rootrank ${text}`);
        return (await until(() => person.thread(room, id, bot.userId).find((reply) => reply.text))).text;
      },
      async acceptInvitation(person: Person) {
        const { roomId } = await until(() =>
          person.client.getRooms().find((each) => each.getMyMembership() === "invite"),
        );
        await person.client.joinRoom(roomId);
        await person.sees(roomId, person.id, "join");
        return roomId;
      },
    };
  }

  it.each(ROOM_KINDS)("queues, learns, diagnoses and reverts an unknown error in $name", async ({ encrypted }) => {
    const { asker, curator, room, heard, command } = await setUp({ encrypted, preset: "public_chat" });
    const paste = await asker.say(room, UNKNOWN.text);
    await curator.say(room, UNKNOWN.fix, inThread(paste));
    // One person's messages are handled in order, so this shows that the paste was seen.
    await command(asker, "help");
    expect(await command(curator, "kb queue")).toContain(UNKNOWN.words);
    expect(await command(asker, "teach case 1")).toContain("Only curators");

    await curator.say(room, "!rootrank teach", inThread(paste));
    expect((await heard(curator, room, "Draft 1")).text).toContain("vaultsync renew");
    await command(
      curator,
      "draft id: lease\ntitle: The lease has expired\nerror: `vaultsync: * lease refused by the keeper`",
    );
    await curator.react(room, (await heard(curator, room, "Draft 1: The lease has expired")).id, "✅");
    const [, undo] = /`!rootrank (kb revert.*)`/.exec((await heard(curator, room, "Published")).text);

    expect(await command(asker, UNKNOWN.variant)).toMatch(/The lease has expired[^]*vaultsync renew/);
    await command(curator, undo);
    expect(await command(asker, UNKNOWN.variant)).not.toContain("lease has expired");
  });

  it("asks a private room's author directly, and sends the draft and a sign-in link only to the curator", async () => {
    const { asker, curator, room, heard, botId, command, acceptInvitation } = await setUp({ encrypted: true });
    const paste = await asker.say(room, UNKNOWN.text);
    await command(asker, "help");
    await curator.say(room, "!rootrank teach", inThread(paste));
    const askers = await acceptInvitation(asker);
    await asker.react(askers, (await heard(asker, askers, UNKNOWN.text)).id, "👍");

    const curators = await acceptInvitation(curator);
    await heard(curator, curators, "has agreed");
    for (const text of ["draft 1", "console"]) await command(curator, text);
    for (const phrase of [UNKNOWN.words, "/sign-in?token="]) await heard(curator, curators, phrase);
    const inRoom = curator.eventsFrom(room, botId).map((event) => event.getContent().body);
    expect(inRoom.join()).not.toMatch(/vaultsync|token=/);
  });
});
