// Made-up inputs of each kind that rootrank parses. Between them they take most branches of each parser.

export const PASTES = [
  "Hi, my job fails on two nodes but works on one node. Any ideas?\n[rank3]: gpu3:411:502 [1] misc/ibvwrap.cc:278 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n$ ulimit -l\n64\n",
  "gpu1:7:9 [0] NCCL WARN NET/IB : Got completion from peer node2<4711> with error 12, opcode 0, len 4, vendor err 129 (Recv)\ngpu2:8:9 [0] NCCL WARN socketProgress: Connection closed by remote peer node2.example<4711>\n",
  "hca_id: mlx5_0\n\tport: 1\n\t\tstate: PORT_DOWN (1)\n\t\tactive_mtu: 1024 (3)\n\t\tsm_lid: 0\n\t\tlink_layer: Ethernet\nexport NCCL_IB_HCA=mlx5_0\n* hard memlock unlimited\nlibmpi.so.40 => /opt/mpi/lib/libmpi.so.40 (0x7f00)\n",
  '<blockquote>&gt; \x1b[31m2026-01-01 10:00:00 srun: error: n1: task 0: Killed<br></blockquote>\r#!/bin/bash\nexport A=1 # note\necho -n "error: x"\nNVRM: Xid (PCI:0000:3b:00): 79, pid=1\n',
  "slurmstepd[4121]: error: node017: vaultsync: lease 0x1f for '/home/ana/run.sh' refused by the keeper (code 7)\nTraceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nRuntimeError: no lease\n",
];

export const SECRETS = [
  'export API_KEY="madeUp12345" password: madeUp9 --token madeUp12345 https://ana:pw@host/x curl -u ana:pw eyJmadeUp123.madeUp123.madeUp123',
  "ssh -v -p 22 ana@login.example.org, mail <ana at example.org>, tel: +44 20 7946 0000\n",
  ["-----BEGIN PRIVATE", "KEY-----\nbWFkZSB1cA==\n-----END PRIVATE", "KEY-----\nafter"].join(" "),
];

const BODY =
  "That fixed it, thanks. Try `ulimit -l`.\n\nOn Mon, 1 Jan 2024 at 10:00, Bo <bo at example.org> wrote:\n> It fails\n>> again\n\nRegards,\nAna\n-- \nGet Outlook for iOS\n____________________\nusers mailing list\nAn HTML attachment was scrubbed...\nURL: x\n-----Original Message-----\nFrom: Bo\nSent: Monday\nTo: Ana\n";
const HEADERS =
  "From: ana at example.org (Ana via list)\nDate: Mon, 1 Jan 2024 10:00:00 +0000 (UTC)\nSubject: Re: [users] =?utf-8?Q?ibv?= *fails*\nMessage-ID: <a@example.org>\nIn-Reply-To: b@example.org\nReferences: <b@example.org>\n";
const SEPARATOR = "From ana Mon Jan  1 10:00:00 2024\n";

export const HTML =
  '<div><p class="MsoNormal">It fails &amp; dies<br>on <a href="https://example.org/a">this node</a></p><blockquote><pre>a  b\nc</pre></blockquote><table><tr><td>x</td></tr></table><svg></svg></div>';

export const MAIL = [
  `${HEADERS}\n${BODY}`,
  `${HEADERS}Content-Type: multipart/mixed; boundary="b"\n\n--b\nContent-Type: text/html\n\n${HTML}\n--b\nContent-Disposition: attachment; filename="a.log"\nContent-Transfer-Encoding: base64\n\nZXJyb3I=\n--b--\n`,
];

export const MBOXES = [
  `${SEPARATOR}${HEADERS}Content-Length: 5\n\nbody\n\nFrom here on\n>From there\n${SEPARATOR}${HEADERS}\nbody\n`,
];

export const PAGES = [
  `<html><title>A job fails</title>${HTML}<p>Does anyone know why that is?</p></html>`,
  `A job fails\n\nSubject: help\n![logo](a.png)\n${BODY}`,
  "A job fails\n\n1\n\nIt fails on every node\n\n2\n\nRaise the limit there\n",
  `<!-- name="Ana" -->\n<!-- subject="Fails" -->\n<!-- id="a_at_b" -->\n<!-- body="start" --><address class="headers">From</address>${HTML}<!-- body="end" -->`,
  `<!--X-Subject: Fails -->\n<!--X-From-R13: Nan -->\n<!--X-Reference: a@b -->\n<!--X-Body-of-Message-->${HTML}<!--X-Body-of-Message-End-->`,
  `<H1>Fails</H1><B>Ana</B><A HREF="mailto:x?In-Reply-To=%3Ca%40b%3E"><I>Mon Jan 1 10:00:00 UTC 2024</I><!--beginarticle--><PRE>${BODY}</PRE><!--endarticle-->`,
];

export const MRKDWN = "<@UBOT> <#C1|help> <!here> <https://example.org|a link> &lt;b&gt; ```a``` :100:";

export const EXPORTS = [
  [{ type: "message", ts: "1.2", user: "U1", text: MRKDWN, files: [{ name: "a", preview: "b" }] }],
  { html_url: "https://example.org/a/b/issues/1", title: "Fails", body: "<!-- hint --> It fails", created_at: "2024" },
  {
    id: 1,
    title: "Fails",
    post_stream: { posts: [{ post_number: 1, username: "ana", created_at: "2024", cooked: HTML }] },
  },
].map((each) => JSON.stringify(each));

export const MATRIX = [
  '> <@ana:example.org> hi\n> there\n\n<mx-reply></mx-reply><a href="https://matrix.to/#/@bot:example.org">Bot</a> [Bot](https://matrix.to/#/x): @bot:example.org! !rootrank help',
];

export const ENTRY =
  'id: lease-refused\ntitle: The lease was refused\nexplanation: It ran out.\nsignals:\n  - like: "lease * refused"\n    strength: strong\n  - regex: \'keeper (\\d+|gone)\'\n    strength: weak\n  - words: [[lease], [refused]]\n    strength: weak\nsamples:\n  matches: ["lease 7 refused"]\n  misses: ["lease granted"]\n';

export const FIELDS =
  "title: The lease was refused\nerror: `lease * refused by the keeper`\nfix: Run `renew`.\nsample: ```\nlease 7 refused by the keeper\n```";

export const COMMANDS = [
  "`search what is status 12?`",
  "show memlock-limit",
  "that didn't help `memlock-limit`!",
  "escalate job id: 12",
  "escalate note: it is urgent",
  "ticket #1 reply: any news?",
  "ticket 1 answer: raise it",
  "address ana@example.org",
  "correct: it is the cable",
  "notice 2h about ib, mlx5: the switch is down",
  "teach case 1",
  "draft 1 title: The lease was refused",
  "draft 1 publish",
  "kb note memlock-limit hosts gpu*,a[1,4] channel here: ask us",
  "kb unnote memlock-limit 1",
  "kb revert memlock-limit 1",
  "kb edit memlock-limit fix: Raise it.",
  "kb show memlock-limit",
  `kb add ${FIELDS}`,
  `kb import ${ENTRY}`,
];
