import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { Outcome } from "../batch.js";
import { decode } from "../encoding.js";
import { FAILURES_FILE, RESULTS_FILE, readManifest } from "./manifest.js";
import { scanLog } from "./outcome-log.js";

const WINDOW_BYTES = 16_384;

/** Reads a file a window at a time. Tasks are stored a batch together, so the next line is usually in hand. */
function lineReader(file: number): (start: number, length: number) => string {
  let window = Buffer.alloc(0);
  let from = 0;
  return (start, length) => {
    if (start < from || start + length > from + window.length) {
      const buffer = Buffer.allocUnsafe(Math.max(length, WINDOW_BYTES));
      window = buffer.subarray(0, readSync(file, buffer, 0, buffer.length, start));
      from = start;
    }
    return window.toString("utf8", start - from, start - from + length);
  };
}

/**
 * Streams the outcomes in a result folder in index order, each `{ index, result }` or `{ index, error }`.
 * Tasks that have not finished are left out. It holds 13 bytes for each task and one result at a time.
 * @throws InputError if the folder holds no run, or one in a newer format.
 */
export async function* readResults<Result = unknown>(folder: string): AsyncGenerator<Outcome<Result>> {
  const { count } = readManifest(folder);
  const [fileOf, starts, lengths] = [new Uint8Array(count), new Float64Array(count), new Uint32Array(count)];
  // Results come last, and so replace any failure of the same task.
  const paths = [FAILURES_FILE, RESULTS_FILE].map((name) => join(folder, name)).filter(existsSync);
  const files: number[] = [];
  try {
    for (const [file, path] of paths.entries()) {
      files.push(openSync(path, "r"));
      await scanLog(path, count, (index, start, length) => {
        fileOf[index] = file;
        starts[index] = start;
        lengths[index] = length;
      });
    }
    const readers = files.map(lineReader);
    for (let index = 0; index < count; index++) {
      if (lengths[index] > 0) yield decode(readers[fileOf[index]](starts[index], lengths[index])) as Outcome<Result>;
    }
  } finally {
    for (const file of files) closeSync(file);
  }
}
