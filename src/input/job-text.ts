import { binaryFile, decoderFor, isKnownBinary, looksBinary, SNIFF_BYTES, utf16Of } from "./decode-text.js";
import { isGzip } from "./gunzip.js";
import { decoded, LOG_LIMIT_BYTES, logText } from "./log-text.js";
import { peek } from "./peek.js";

/** Of the limit, the share that is kept for the end of the output, where a job's death is. */
const END_SHARE = 0.1;
/** Random bytes all but never make such a run. */
const PLAIN_TEXT = /[ -~]{30}/;

/** The start and the end of a text. What is between shrinks to its line breaks, so that lines keep their numbers. */
async function* bothEnds(chunks: AsyncIterable<string>, limit: number, onGap: () => void): AsyncIterable<string> {
  const end: string[] = [];
  let [startLength, endLength, hasGap] = [0, 0, false];
  for await (const chunk of chunks) {
    if (startLength < limit * (1 - END_SHARE)) {
      startLength += chunk.length;
      yield chunk;
      continue;
    }
    end.push(chunk);
    endLength += chunk.length;
    while (endLength > limit * END_SHARE && end.length > 1) {
      const dropped = end.shift() ?? "";
      endLength -= dropped.length;
      hasGap = true;
      yield "\n".repeat(dropped.split("\n").length - 1);
    }
  }
  if (hasGap) onGap();
  yield* end;
}

/**
 * The output of a running job as text. Unlike a file, it cannot be trimmed and given again, so neither its size nor
 * stray bytes are a reason to refuse it. `onGap` is called if its middle went unread.
 */
export async function* jobText(
  source: AsyncIterable<Buffer>,
  name: string,
  onGap: () => void,
  limit = LOG_LIMIT_BYTES,
): AsyncIterable<string> {
  const [head, bytes] = await peek(source, SNIFF_BYTES);
  const start = head.subarray(0, SNIFF_BYTES);
  // No job prints these: it is a file that was piped in.
  if (isGzip(start) || isKnownBinary(start) || utf16Of(start)) {
    yield* logText(bytes, name);
    return;
  }
  let isText = !looksBinary(start);
  for await (const text of bothEnds(decoded(bytes, decoderFor(Buffer.alloc(0), name), name), limit, onGap)) {
    isText ||= PLAIN_TEXT.test(text);
    yield text;
  }
  if (!isText) throw binaryFile(name);
}
