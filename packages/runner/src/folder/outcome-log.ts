import { createReadStream, existsSync } from "node:fs";

const NEWLINE = 0x0a;

function indexOfLine(line: Buffer): number | undefined {
  try {
    return JSON.parse(line.toString()).index;
  } catch {
    return undefined;
  }
}

/**
 * Visits each sound line of a file of outcomes, with its place in bytes, and returns where the last complete line ends.
 * A line that a crash cut short or garbled is passed over, so its task counts as not yet done.
 */
export async function scanLog(
  path: string,
  count: number,
  visit: (index: number, start: number, length: number) => void,
): Promise<number> {
  if (!existsSync(path)) return 0;
  let start = 0;
  let pieces: Buffer[] = [];
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      const tail = chunk.subarray(from, end);
      const line = pieces.length === 0 ? tail : Buffer.concat([...pieces, tail]);
      const index = indexOfLine(line) ?? -1;
      if (Number.isInteger(index) && index >= 0 && index < count) visit(index, start, line.length);
      start += line.length + 1;
      from = end + 1;
      pieces = [];
    }
    pieces.push(chunk.subarray(from));
  }
  return start;
}
