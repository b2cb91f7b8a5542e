/** Resamples of `size` observations, each a list of spans of consecutive ones. */
export interface ResampleSpans {
  readonly size: number;
  /** Pairs `start, end`, with the end excluded. */
  readonly spans: Int32Array;
  /** Resample `i` takes `spans` from `offsets[i]` up to `offsets[i + 1]`. */
  readonly offsets: Int32Array;
}

/**
 * Resamples compiled to rows of a table of partial sums, which is filled one chunk of time after another so that it
 * stays in the cache. Row 0 is zero. Then each time in the chunk has `longest` + 2 rows: the running sum, its negative,
 * and the sums of the next 1, 2, ... `longest` values. A short span thus costs one row, and any other two.
 * @internal
 */
export interface SumPlan extends ResampleSpans {
  readonly resamples: number;
  readonly chunkLength: number;
  readonly longest: number;
  /** A list of rows for each chunk and resample, padded with row 0 to whole pairs. */
  readonly rows: Uint16Array;
  /** For each list in `rows`, its resample and its end. They run by chunk, and then from the shortest to the longest. */
  readonly lists: Int32Array;
  /** The most spans in any one resample. */
  readonly mostSpans: number;
}

/** At 64 bytes a row, this fits the second-level cache. */
const TABLE_ROWS = 5120;
const LONGEST_TABULATED = 30;
/** Filling a row takes about as long as adding this many. */
const FILL_COST = 2;
/** Enough to show how long spans tend to be. */
const SAMPLED_SPANS = 10_000;

/** Tabulates each length up to the one that saves the most work. */
function chooseLongest({ size, spans }: ResampleSpans): number {
  const sampled = Math.min(spans.length, 2 * SAMPLED_SPANS);
  const counts = new Int32Array(LONGEST_TABULATED + 2);
  for (let at = 0; at < sampled; at += 2) counts[Math.min(spans[at + 1] - spans[at], LONGEST_TABULATED + 1)]++;
  let longest = 0;
  for (let length = 1, saved = 0, mostSaved = 0; length <= LONGEST_TABULATED; length++) {
    saved += (counts[length] * spans.length) / sampled - FILL_COST * size;
    if (saved > mostSaved) [longest, mostSaved] = [length, saved];
  }
  return longest;
}

/** Adds one resample's rows to the counts of its lists, which lie from `first` on, one for each chunk. */
function countRows(spans: Int32Array, longest: number, shift: number, counts: Int32Array, first: number): void {
  for (let at = 0; at < spans.length; at += 2) {
    const start = spans[at];
    const end = spans[at + 1];
    counts[first + (start >> shift)]++;
    if (end - start > longest) counts[first + (end >> shift)]++;
  }
}

/** Writes one resample's rows, and advances the places of its lists, which lie in `next` from `first` on. */
function writeRows(
  spans: Int32Array,
  longest: number,
  shift: number,
  next: Int32Array,
  first: number,
  rows: Uint16Array,
): void {
  const mask = (1 << shift) - 1;
  for (let at = 0; at < spans.length; at += 2) {
    const start = spans[at];
    const end = spans[at + 1];
    const negative = 2 + (start & mask) * (longest + 2);
    if (end - start <= longest) rows[next[first + (start >> shift)]++] = negative + end - start;
    else {
      rows[next[first + (start >> shift)]++] = negative;
      rows[next[first + (end >> shift)]++] = 1 + (end & mask) * (longest + 2);
    }
  }
}

/**
 * Lays out the lists, and turns each of `counts` into its list's start. A counting sort puts lists of one length side
 * by side, so that the processor foresees where each ends, which saves a fifth of the time of adding them.
 */
function placeLists(counts: Int32Array, chunks: number, resamples: number): Int32Array {
  const lists = new Int32Array(2 * counts.length);
  for (let chunk = 0, end = 0; chunk < chunks; chunk++) {
    const pairsOf = (resample: number) => (counts[resample * chunks + chunk] + 1) >> 1;
    let most = 0;
    for (let resample = 0; resample < resamples; resample++) most = Math.max(most, pairsOf(resample));
    const places = new Int32Array(most + 2).fill(chunk * resamples, 0, 1);
    for (let resample = 0; resample < resamples; resample++) places[pairsOf(resample) + 1]++;
    for (let pairs = 1; pairs <= most; pairs++) places[pairs] += places[pairs - 1];
    for (let resample = 0; resample < resamples; resample++) lists[2 * places[pairsOf(resample)]++] = resample;
    for (let list = chunk * resamples; list < (chunk + 1) * resamples; list++) {
      const resample = lists[2 * list];
      const start = end;
      end += 2 * pairsOf(resample);
      counts[resample * chunks + chunk] = start;
      lists[2 * list + 1] = end;
    }
  }
  return lists;
}

/**
 * Compiles resamples once, for summing any number of series.
 * @internal
 */
export function planSums(drawn: ResampleSpans): SumPlan {
  const { size, spans, offsets } = drawn;
  const resamples = offsets.length - 1;
  const longest = chooseLongest(drawn);
  const shift = 31 - Math.clz32(TABLE_ROWS / (longest + 2));
  const chunks = (size >> shift) + 1;
  const spansOf = (resample: number) => spans.subarray(offsets[resample], offsets[resample + 1]);
  const cursors = new Int32Array(chunks * resamples);
  let mostSpans = 0;
  for (let resample = 0; resample < resamples; resample++) {
    countRows(spansOf(resample), longest, shift, cursors, resample * chunks);
    mostSpans = Math.max(mostSpans, (offsets[resample + 1] - offsets[resample]) / 2);
  }
  const lists = placeLists(cursors, chunks, resamples);
  const rows = new Uint16Array(lists[lists.length - 1]);
  for (let resample = 0; resample < resamples; resample++) {
    writeRows(spansOf(resample), longest, shift, cursors, resample * chunks, rows);
  }
  return { size, spans, offsets, resamples, chunkLength: 1 << shift, longest, rows, lists, mostSpans };
}
