import type { ResamplingSpace, Vector } from "@outcry/numerics";

/**
 * How a difference D is turned into a test statistic.
 * - `bootstrapT`: D over its textbook standard error, which is worked out afresh in every resample.
 * - `scaled`: D over its bootstrap standard error, the same in every resample. It rejects too often in large families.
 * - `raw`: D itself, which lets the noisiest strategies set the bar for all.
 */
export type ComparisonMethod = "bootstrapT" | "scaled" | "raw";

export const METHODS: readonly ComparisonMethod[] = ["bootstrapT", "scaled", "raw"];

/** One strategy's observed difference from the benchmark, per period. */
export interface Contrast {
  readonly estimate: number;
  /** The standard error that independent periods would give. It is 0 if no resample can move the estimate. */
  readonly textbookError: number;
}

/** The differences of several strategies from one benchmark, over one batch of resamples. */
export interface Family {
  readonly space: ResamplingSpace;
  /** A row that the family leaves to its user. */
  readonly spare: Vector;
  /** For each resampled member, the mean of (D* - D)^2. */
  readonly meanSquares: Float64Array;
  contrast(member: number): Contrast;
  /** Puts a member's series in `space.current`. The benchmark's is in `space.reference`. */
  write(member: number): void;
  /** Makes sure that up to {@link GROUP_SIZE} members have their rows, perhaps in place of earlier members'. */
  resample(group: readonly number[]): void;
  /** D* - D in each resample, divided under `bootstrapT` by that resample's textbook error. */
  row(member: number): Vector;
  /** Where rows are approximate, makes exact each value that could be on the wrong side of a threshold that it meets. */
  refine?(member: number, threshold: number, maxima: Vector, sortedThresholds: Float64Array): void;
}

/** Members are resampled this many at a time, which fills whole tiles and keeps their rows in the cache. */
export const GROUP_SIZE = 16;

/**
 * The least that a resample's standard error may count as. A strategy that leaves the benchmark on a few days has none
 * in resamples that miss them, and its unbounded statistic would hide every other strategy. Half the sample's error is
 * out of ordinary reach from about 50 periods; in shorter samples errors really do vary more, so the floor is lower.
 */
export const leastError = ({ textbookError }: Contrast, size: number): number =>
  Math.min(0.5, size / 100) * textbookError;

export const everyMember = (count: number): number[] => [...new Array(count).keys()];

export function* inGroups<Item>(items: readonly Item[], size = GROUP_SIZE): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}

/** Groups members by their entries in `labels`, keeping their order. */
export function groupBy(members: readonly number[], labels: ArrayLike<number>): Map<number, number[]> {
  return Map.groupBy(members, (member) => labels[member]);
}
