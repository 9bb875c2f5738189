// Loaded into the command under test. Only direct.test has an address, and no look-up leaves the process.
import dns from "node:dns";

const { lookup } = dns;
dns.lookup = (name, options, done = options) => {
  if (["direct.test", "127.0.0.1"].includes(name)) lookup("127.0.0.1", options, done);
  else process.nextTick(done, Object.assign(new Error(`no address for ${name}`), { code: "ENOTFOUND" }));
};
