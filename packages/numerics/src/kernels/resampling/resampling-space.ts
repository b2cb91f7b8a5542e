import base64 from "../generated/resampled-sums.js";
import { lazyKernel, reserve, roundUp } from "../workspace.js";
import type { SumPlan } from "./sum-plan.js";
import { type Vector, vectorKernel } from "./vector-kernel.js";

interface SumKernel {
  runningProducts(out: number, x: Vector, y: Vector, size: number): void;
  roundedRunningSums(out: number, x: Vector, size: number, scale: number): void;
  tabulateChunk(rounded: boolean, ...pointersAndSizes: number[]): void;
  addChunk(rounded: boolean, ...pointersAndSizes: number[]): void;
  readLane(rounded: boolean, out: Vector, lane: number, resamples: number, scale: number): void;
}

const sumKernel = lazyKernel<SumKernel>(base64);

const ROW_BYTES = 64;
const LARGEST_INTEGER = 0x7fff_ffff;

/** Leaves room for the four values that a pass may write past the end, and keeps vectors on cache lines. */
const padded = (length: number) => roundUp(length + 4, 8);

/**
 * Kernel memory for resampling: three series through time, and `rowCount` rows with one value for each resample.
 * Series are queued and summed a tile at a time. The space is valid until another kernel reserves memory.
 * @internal
 */
export class ResamplingSpace {
  readonly plan: SumPlan;
  readonly kernel = vectorKernel();
  /** A series for the caller to keep, such as a benchmark. */
  readonly reference: Float64Array;
  /** A series for the caller to overwrite, strategy by strategy. */
  readonly current: Float64Array;
  readonly #sums = sumKernel();
  readonly #memory;
  readonly #rows: number;
  readonly #lanes: number;
  readonly #ones: Vector;
  readonly #queue: { readonly out: Vector; readonly scale: number }[] = [];
  #rounded = false;

  constructor(plan: SumPlan, rowCount: number) {
    const length = padded(plan.size + 1);
    this.plan = plan;
    this.#memory = reserve({
      // First, since the kernel looks for it at address 0.
      table: [Uint8Array, (1 + (plan.longest + 2) * plan.chunkLength) * ROW_BYTES],
      interleaved: [Uint8Array, padded(plan.chunkLength + plan.longest) * ROW_BYTES],
      totals: [Uint8Array, padded(plan.resamples) * ROW_BYTES],
      // The last chunk reads `longest` sums past the end, for rows of the table that no span uses.
      lanes: [Uint8Array, (length + plan.longest) * ROW_BYTES],
      tableRows: [Uint16Array, plan.rows.length],
      lists: [Int32Array, plan.lists.length],
      reference: [Float64Array, length],
      current: [Float64Array, length],
      ones: [Float64Array, length],
      running: [Float64Array, length],
      rows: [Float64Array, rowCount * padded(plan.resamples)],
    });
    this.#memory.tableRows.set(plan.rows);
    this.#memory.lists.set(plan.lists);
    this.#rows = this.#memory.rows.byteOffset;
    this.#lanes = this.#memory.lanes.byteOffset;
    this.#ones = this.#memory.ones.fill(1).byteOffset;
    this.reference = this.#memory.reference.subarray(0, plan.size);
    this.current = this.#memory.current.subarray(0, plan.size);
  }

  row(index: number): Vector {
    return this.#rows + 8 * index * padded(this.plan.resamples);
  }

  view(row: Vector): Float64Array {
    const first = (row - this.#rows) / 8;
    return this.#memory.rows.subarray(first, first + this.plan.resamples);
  }

  /** After the next `flush`, `out` holds each resample's mean of `x`, or of `x` times `y`. */
  queueMeans(out: Vector, x: Vector, y = this.#ones): void {
    this.#sums.runningProducts(this.#claimLane(false, out, 1), x, y, this.plan.size);
  }

  /**
   * Like `queueMeans` at twice the speed, in 32-bit integers. Returns a bound on the error of every mean: integer
   * addition is exact, so a span errs only by the rounding of its two running sums, which is one unit in all.
   */
  queueRoundedMeans(out: Vector, x: Vector): number {
    const { size, mostSpans } = this.plan;
    // The extra unit covers the rounding of doubles.
    const error = mostSpans + 1;
    // No resampled sum can then overflow, even with its error.
    const unit = (size * this.kernel.largestMagnitude(x, size) || 1) / (LARGEST_INTEGER - error);
    this.#sums.roundedRunningSums(this.#claimLane(true, out, unit), x, size, 1 / unit);
    return (error * unit) / size;
  }

  /** Gives the mean of `x` in single resamples, in full precision, until the next call. */
  exactMeans(x: Vector): (resample: number) => number {
    const { running } = this.#memory;
    const { size, spans, offsets } = this.plan;
    this.#sums.runningProducts(running.byteOffset, x, this.#ones, size);
    return (resample) => sumSpans(running, spans, offsets[resample], offsets[resample + 1]) / size;
  }

  /** Finishes all queued work. */
  flush(): void {
    if (this.#queue.length === 0) return;
    const { size, resamples, chunkLength, longest, lists } = this.plan;
    const memory = this.#memory;
    const [interleaved, rows] = [memory.interleaved.byteOffset, memory.tableRows.byteOffset];
    const totals = memory.totals.fill(0).byteOffset;
    const rounded = this.#rounded;
    const width = this.#valueBytes;
    for (let start = 0, list = 0; start <= size; start += chunkLength, list += resamples) {
      const count = Math.min(chunkLength, size + 1 - start);
      const first = list === 0 ? 0 : lists[2 * list - 1];
      this.#sums.tabulateChunk(rounded, interleaved, this.#lanes + start * width, this.#laneBytes, count, longest);
      this.#sums.addChunk(rounded, totals, rows, first, memory.lists.byteOffset + 8 * list, resamples);
    }
    this.#queue.forEach(({ out, scale }, lane) => {
      this.#sums.readLane(rounded, out, totals + lane * width, resamples, scale / size);
    });
    this.#queue.length = 0;
  }

  get #valueBytes(): number {
    return this.#rounded ? 4 : 8;
  }

  get #laneBytes(): number {
    return padded(this.plan.size + 1) * this.#valueBytes;
  }

  #claimLane(rounded: boolean, out: Vector, scale: number): number {
    if (rounded !== this.#rounded || this.#queue.length * this.#valueBytes === ROW_BYTES) this.flush();
    this.#rounded = rounded;
    return this.#lanes + (this.#queue.push({ out, scale }) - 1) * this.#laneBytes;
  }
}

function sumSpans(running: Float64Array, spans: Int32Array, from: number, to: number): number {
  let sum = 0;
  for (let at = from; at < to; at += 2) sum += running[spans[at + 1]] - running[spans[at]];
  return sum;
}
