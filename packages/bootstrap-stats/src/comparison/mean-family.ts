import { ResamplingSpace, type SumPlan, type Vector } from "@outcry/numerics";
import { CentredSeries, type MeanInput } from "./centred-series.js";
import {
  type ComparisonMethod,
  type Contrast,
  everyMember,
  type Family,
  GROUP_SIZE,
  inGroups,
  leastError,
} from "./family.js";

/** Differences of means. Members take turns in `rowCount` rows, so they must be resampled just before they are read. */
class MeanFamily implements Family {
  readonly space: ResamplingSpace;
  readonly spare: Vector;
  /** One for each member of a group, and free between groups. */
  readonly scratch: readonly Vector[];
  readonly meanSquares: Float64Array;
  protected readonly series: CentredSeries;
  readonly #rows: Uint32Array;
  readonly #rowCount: number;
  #turn = 0;

  constructor(plan: SumPlan, input: MeanInput, rowCount = GROUP_SIZE) {
    this.space = new ResamplingSpace(plan, rowCount + 1 + GROUP_SIZE);
    this.spare = this.space.row(rowCount);
    this.scratch = everyMember(GROUP_SIZE).map((slot) => this.space.row(rowCount + 1 + slot));
    this.meanSquares = new Float64Array(input.series.length);
    this.series = new CentredSeries(this.space, input);
    this.#rows = new Uint32Array(input.series.length);
    this.#rowCount = rowCount;
  }

  contrast(member: number): Contrast {
    return this.series.contrasts[member];
  }

  write(member: number): void {
    this.series.write(member);
  }

  row(member: number): Vector {
    return this.#rows[member];
  }

  resample(group: readonly number[]): void {
    const { space } = this;
    group.forEach((member, slot) => {
      this.#rows[member] = space.row(this.#turn++ % this.#rowCount);
      this.queue(member, this.series.load(member), slot);
    });
    space.flush();
    for (const member of group) {
      this.meanSquares[member] = space.kernel.meanProduct(
        this.row(member),
        0,
        this.row(member),
        0,
        space.plan.resamples,
      );
    }
  }

  protected queue(member: number, centred: Vector, _slot: number): void {
    this.space.queueMeans(this.row(member), centred);
  }
}

/** Every member is resampled at once and keeps its row, which is `space.row(member)`. */
export class KeptMeans extends MeanFamily {
  constructor(plan: SumPlan, input: MeanInput) {
    super(plan, input, input.series.length);
    for (const group of inGroups(everyMember(input.series.length))) super.resample(group);
  }

  override resample(): void {}
}

class StudentisedMeans extends MeanFamily {
  override resample(group: readonly number[]): void {
    super.resample(group);
    const { kernel, plan } = this.space;
    group.forEach((member, slot) => {
      const floor = leastError(this.contrast(member), plan.size);
      kernel.studentiseMeans(this.row(member), this.scratch[slot], plan.size - 1, floor, plan.resamples);
    });
  }

  protected override queue(member: number, centred: Vector, slot: number): void {
    super.queue(member, centred, slot);
    this.space.queueMeans(this.scratch[slot], centred, centred);
  }
}

/** Sums in 32 bits, and again in 64 wherever the rounding could change a count. */
class RoundedMeans extends MeanFamily {
  readonly #errors = new Float64Array(this.meanSquares.length);

  /** A value meets its own member's threshold, and those of the others only if it may be its resample's maximum. */
  refine(member: number, threshold: number, maxima: Vector, sortedThresholds: Float64Array): void {
    const { kernel, plan } = this.space;
    const row = this.row(member);
    const error = this.#errors[member];
    const values = this.space.view(row);
    let exactMean: ((resample: number) => number) | undefined;
    for (let at = -1; ;) {
      at = kernel.nextDoubtful(row, maxima, threshold, error, at + 1, plan.resamples);
      if (at === plan.resamples) return;
      if (!holdsAny(sortedThresholds, values[at] - error, values[at] + error)) continue;
      exactMean ??= this.space.exactMeans(this.series.load(member));
      values[at] = exactMean(at);
    }
  }

  protected override queue(member: number, centred: Vector): void {
    this.#errors[member] = this.space.queueRoundedMeans(this.row(member), centred);
  }
}

/** Whether any of `sorted` lies from `low` to `high`. */
function holdsAny(sorted: Float64Array, low: number, high: number): boolean {
  let first = 0;
  for (let last = sorted.length; first < last;) {
    const middle = (first + last) >> 1;
    if (sorted[middle] < low) first = middle + 1;
    else last = middle;
  }
  return first < sorted.length && sorted[first] <= high;
}

/** The bound on rounding grows with the sample, until refining would cost more than rounding saves. */
const LONGEST_ROUNDED = 50_000;

export function meanFamily(plan: SumPlan, input: MeanInput, method: ComparisonMethod): Family {
  if (method === "bootstrapT") return new StudentisedMeans(plan, input);
  if (method === "scaled") return new KeptMeans(plan, input);
  return plan.size <= LONGEST_ROUNDED ? new RoundedMeans(plan, input) : new MeanFamily(plan, input);
}
