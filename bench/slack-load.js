// npm run bench -- slack-load
import { availableParallelism, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { tsImport } from "tsx/esm/api";
import { jobOutput } from "./job-output.js";

const CHANNELS = 100;
const LOG_BYTES = 50 * 1024 * 1024;
const PATIENCE_MS = 90_000;
const PHASES = [
  { name: "idle", perSecond: 4, seconds: 10 },
  { name: "50/s", perSecond: 50, seconds: 20 },
  { name: "50/s and log", perSecond: 50, seconds: 20, withLog: true },
];

function percentile(values, share) {
  return Number(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1));
}

async function measure(slack, channels, { name, perSecond, seconds, withLog }) {
  const { workspace } = slack;
  const answerTo = ({ channel, ts }) => workspace.replies(channel, ts)[0];
  const waitFor = (message) => (Number(answerTo(message)?.ts ?? Infinity) - Number(message.ts)) * 1000;
  const newcomer = () => slack.person(`U${workspace.nextTs().replace(".", "")}`);
  const files = withLog && [{ name: "job.out", content: jobOutput(LOG_BYTES) }];
  const log = files && (await newcomer().say(channels[0], "", { files }));

  // Pastes leave on a fixed schedule, and waits count from it, so a slow bot cannot slow its own test.
  const started = performance.now();
  const isInTime = () => performance.now() - started < PATIENCE_MS;
  const [pastes, acknowledgements] = [[], []];
  while (pastes.length < perSecond * seconds || (log && !answerTo(log) && isInTime())) {
    const due = started + (pastes.length * 1000) / perSecond;
    while (performance.now() < due) await sleep(due - performance.now());
    const person = newcomer();
    const paste = person.write(channels[pastes.length % CHANNELS], jobOutput(2000, pastes.length));
    pastes.push(paste);
    acknowledgements.push(person.deliver(paste).then((taken) => (taken ? performance.now() - due : Infinity)));
  }
  const waits = await Promise.all(acknowledgements);
  while (!pastes.every(answerTo) && isInTime()) await sleep(100);
  if (log && !answerTo(log)?.text.includes("ibv_reg_mr")) throw new Error("The big log did not get its diagnosis.");

  return {
    phase: name,
    pastes: pastes.length,
    answered: pastes.filter(answerTo).length,
    "ack median": percentile(waits, 0.5),
    "ack 99%": percentile(waits, 0.99),
    "ack worst": percentile(waits, 1),
    "reply median": percentile(pastes.map(waitFor), 0.5),
    "reply 99%": percentile(pastes.map(waitFor), 0.99),
    ...(log && { "log reply": Math.round(waitFor(log)) }),
  };
}

export async function run() {
  const { withServedBot } = await tsImport("../test/chat/slack/served-bot.ts", import.meta.url);
  console.log(`${availableParallelism()} cores, with a load of ${loadavg()[0].toFixed(1)} before the run.\n`);
  for (const transport of ["socket", "http"]) {
    const rows = await withServedBot(transport, async (slack, bot) => {
      const channels = Array.from({ length: CHANNELS }, () => slack.workspace.addChannel());
      await bot.start();
      // The first paste compiles the rules and the code, which would flatter every ratio to the baseline.
      await measure(slack, channels, { perSecond: 4, seconds: 2 });
      const measured = [];
      for (const phase of PHASES) measured.push(await measure(slack, channels, phase));
      return measured;
    });
    console.log(`Over ${transport}, in ${CHANNELS} channels. Times are in milliseconds.`);
    console.table(Object.fromEntries(rows.map(({ phase, ...figures }) => [phase, figures])));
    const ratio = rows.at(-1)["ack median"] / rows[0]["ack median"];
    console.log(`With the log, the median acknowledgement takes ${ratio.toFixed(1)} times as long as when idle.\n`);
    if (rows.some((row) => row["ack worst"] >= 3000 || row.answered < row.pastes)) process.exitCode = 1;
  }
}
