import { erasePastes } from "../conversation/erase.js";
import { speakToAuthor } from "../conversation/speak.js";
import { eraseUnpublished } from "../curation/erasure.js";
import { forgetTickets } from "../escalation/erasure.js";
import { say } from "../replies/reply.js";
import type { Command } from "./command.js";

export const forget: Command = {
  usage: "forget",
  does: "erase all that you have sent me, with my answers to it",
  pattern: /^forget(?: me)?$/i,
  heardInSilence: true,
  // A person's events are handled in order, so nothing that they sent before this is still queued.
  async run(request, _, desk) {
    const { author, channel } = request;
    const holders = desk.cases.withPastesBy(channel.platform, author);
    const erasures = await Promise.all(
      holders.map((holder) => erasePastes(holder, (paste) => paste.author === author, desk)),
    );
    await desk.archive.forgetAuthor(author);
    return () => {
      for (const erase of erasures) erase();
      desk.outbox.withdrawOwnedBy(author);
      // After the withdrawal, as it announces again a ticket that others have joined.
      const outside = forgetTickets(author, desk)
        ? " Only staff can erase the copies in the site's ticket system."
        : "";
      desk.cases.removeAllBy(channel.platform, author);
      desk.votes.forget(author);
      for (const mark of [author, desk.archive.keyOfMember(author)]) eraseUnpublished(mark, desk);
      const done =
        "I have erased your pastes, votes, tickets and address, and my answers to you. Your own messages stay in the chat until you delete them.";
      speakToAuthor(request, say(done + outside), desk);
    };
  },
};
