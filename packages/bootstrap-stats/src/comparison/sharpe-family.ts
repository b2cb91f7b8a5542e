import { ResamplingSpace, type SumPlan, type Vector } from "@outcry/numerics";
import { type Contrast, type Family, groupBy, inGroups, leastError } from "./family.js";
import {
  type Moments,
  momentsOf,
  opposite,
  sampleFactor,
  sharpeContrast,
  varianceNoise,
  varies,
} from "./sharpe-moments.js";

export interface SharpeInput {
  /** Excess returns. */
  readonly benchmark: ArrayLike<number>;
  /** Writes a member's excess returns. */
  write(member: number, returns: Float64Array): void;
  /** For each member, an earlier one whose returns are its negative, or else itself. The two share their sums. */
  readonly sources: ArrayLike<number>;
  /** Whether a member's squared returns are the benchmark's, as with positions of 1 and -1. */
  sharesSquares?(member: number): boolean;
}

/** One series' moments and ratio in every resample. */
interface Rows {
  readonly means: Vector;
  readonly squares: Vector;
  /** Products with the benchmark, and then correlations. */
  readonly products: Vector;
  readonly inverseSpreads: Vector;
  readonly ratios: Vector;
}

/** A tile holds eight series, so this many fill whole tiles whichever moments they need. */
const SOURCES_AT_ONCE = 8;

/** Differences of Sharpe ratios. Nothing is computed for a member until it is asked for. */
export class SharpeFamily implements Family {
  readonly space: ResamplingSpace;
  readonly spare: Vector;
  readonly meanSquares: Float64Array;
  readonly benchmark: Moments;
  readonly #input: SharpeInput;
  readonly #studentised: boolean;
  readonly #benchmarkRows: Rows;
  readonly #moments: (Moments | undefined)[];
  readonly #contrasts: (Contrast | undefined)[];
  /** Handed out in order of use, so that a few members' rows stay together in the cache. 0 until resampled. */
  readonly #rows: Uint32Array;
  #rowsUsed = 0;

  constructor(plan: SumPlan, input: SharpeInput, studentised: boolean) {
    const count = input.sources.length;
    this.space = new ResamplingSpace(plan, count + 1 + 5 * (SOURCES_AT_ONCE + 1));
    this.spare = this.space.row(count);
    this.meanSquares = new Float64Array(count);
    this.#rows = new Uint32Array(count);
    this.#moments = new Array(count);
    this.#contrasts = new Array(count);
    this.#input = input;
    this.#studentised = studentised;
    this.#benchmarkRows = this.#rowsOf(SOURCES_AT_ONCE);
    this.space.reference.set(input.benchmark);
    this.benchmark = momentsOf(this.space, this.space.reference.byteOffset, 0);
  }

  moments(member: number): Moments {
    const source = this.#input.sources[member];
    const moments = this.#moments[source] ?? this.#load(source);
    return source === member ? moments : opposite(moments);
  }

  contrast(member: number): Contrast {
    this.#contrasts[member] ??= sharpeContrast(this.moments(member), this.benchmark, this.space.plan.size);
    return this.#contrasts[member];
  }

  write(member: number): void {
    this.#input.write(member, this.space.current);
  }

  row(member: number): Vector {
    return this.#rows[member];
  }

  isResampled(member: number): boolean {
    return this.#rows[member] !== 0;
  }

  /** Rows are kept, so any number of members may be asked for. */
  resample(wanted: readonly number[]): void {
    const members = wanted.filter((member) => !this.isResampled(member));
    if (members.length === 0) return;
    if (this.#rowsUsed === 0) this.#resampleBenchmark();
    for (const member of members) this.#rows[member] = this.space.row(this.#rowsUsed++);
    for (const group of inGroups([...groupBy(members, this.#input.sources)], SOURCES_AT_ONCE)) {
      const rows = group.map(([source], slot) => this.#queue(source, this.#rowsOf(slot)));
      this.space.flush();
      group.forEach(([source, sharers], slot) => {
        this.#findRatios(rows[slot], this.moments(source));
        if (this.#studentised) this.#findCorrelations(rows[slot]);
        for (const member of sharers) this.#fillRow(member, rows[slot]);
      });
    }
  }

  #rowsOf(slot: number): Rows {
    const row = (index: number) => this.space.row(this.meanSquares.length + 1 + 5 * slot + index);
    return { means: row(0), squares: row(1), products: row(2), inverseSpreads: row(3), ratios: row(4) };
  }

  #load(source: number): Moments {
    const { space } = this;
    this.write(source);
    this.#moments[source] ??= momentsOf(space, space.current.byteOffset, this.benchmark.mean);
    return this.#moments[source];
  }

  #resampleBenchmark(): void {
    const { space } = this;
    const benchmark = space.reference.byteOffset;
    space.queueMeans(this.#benchmarkRows.means, benchmark);
    space.queueMeans(this.#benchmarkRows.squares, benchmark, benchmark);
    space.flush();
    this.#findRatios(this.#benchmarkRows, this.benchmark);
  }

  #queue(source: number, rows: Rows): Rows {
    const { space } = this;
    const returns = space.current.byteOffset;
    this.#load(source);
    space.queueMeans(rows.means, returns);
    if (this.#studentised) space.queueMeans(rows.products, returns, space.reference.byteOffset);
    if (this.#input.sharesSquares?.(source)) return { ...rows, squares: this.#benchmarkRows.squares };
    space.queueMeans(rows.squares, returns, returns);
    return rows;
  }

  #findRatios({ means, squares, inverseSpreads, ratios }: Rows, moments: Moments): void {
    const { kernel, plan } = this.space;
    const noise = varies(moments) ? varianceNoise(moments) : Number.POSITIVE_INFINITY;
    kernel.inverseSpreads(inverseSpreads, means, squares, noise, plan.resamples);
    kernel.multiply(ratios, means, inverseSpreads, sampleFactor(plan.size), plan.resamples);
  }

  #findCorrelations({ products, means, inverseSpreads }: Rows): void {
    const { kernel, plan } = this.space;
    const benchmark = this.#benchmarkRows;
    kernel.correlate(products, means, inverseSpreads, benchmark.means, benchmark.inverseSpreads, plan.resamples);
  }

  #fillRow(member: number, { ratios, products }: Rows): void {
    const { kernel, plan } = this.space;
    const { estimate, textbookError } = this.contrast(member);
    if (textbookError === 0) return;
    const row = this.row(member);
    const sign = this.#input.sources[member] === member ? 1 : -1;
    const benchmarkRatios = this.#benchmarkRows.ratios;
    kernel.combine(row, sign, ratios, -1, benchmarkRatios, -estimate, plan.resamples);
    this.meanSquares[member] = kernel.meanProduct(row, 0, row, 0, plan.resamples);
    if (!this.#studentised) return;
    const varying = Number(varies(this.moments(member))) + Number(varies(this.benchmark));
    const floor = leastError(this.contrast(member), plan.size);
    kernel.studentiseSharpes(row, sign, ratios, benchmarkRatios, products, varying, plan.size, floor, plan.resamples);
  }
}
