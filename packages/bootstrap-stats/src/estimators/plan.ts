import {
  checkInteger,
  createRandom,
  DEFAULT_SEED,
  InputError,
  independentIndices,
  type Random,
} from "@outcry/numerics";
import { blockLengthsOf } from "../descriptive/block-length.js";
import { absolute, deviations } from "../descriptive/moments.js";
import { createSampler } from "../resampling/sampler.js";
import { type Resampling, type ResamplingScheme, toResampler } from "../resampling/schemes.js";
import { type Groups, groupSizes } from "./samples.js";

/** One scheme for all the data, or a list with one for each of their `groups`. */
export type GroupResampling = Resampling | readonly Resampling[];

export interface BootstrapOptions {
  /**
   * Default: circular blocks whose length is chosen from the data, which suits series in time order.
   * Pass `{ kind: "independent" }` for values that have no order, above all if they are sorted.
   */
  readonly resampling?: GroupResampling;
  /** Default 9,999, and at most 10 million. */
  readonly resamples?: number;
  readonly seed?: number;
}

export const BOOTSTRAP_OPTIONS = ["resampling", "resamples", "seed"] as const;

/** Checked options, with what follows from them. */
export interface Plan extends Required<BootstrapOptions> {
  /** The number of observations in each group. */
  readonly sizes: readonly number[];
  /** The scheme of each group. */
  readonly schemes: readonly Resampling[];
}

/** For each group, the index of every observation in one resample. */
export type Rows = readonly Int32Array[];

export const DEFAULT_DRAWS = 9999;
export const MOST_DRAWS = 10_000_000;
/** With fewer blocks than this, resamples are too alike to say much about a tail. */
export const FEWEST_BLOCKS = 8;
/**
 * The least block for a spread, in square roots of the sample size. No rule that reads the data will do: the samples
 * whose spread is furthest too low are calm ones, in which volatility shows no sign of its persistence.
 */
const SPREAD_BLOCK_FACTOR = 4;

/** `isSpread` says that the statistic is a variance or a standard deviation. */
export function createPlan(groups: Groups, options: BootstrapOptions, isSpread = false): Plan {
  const {
    resampling = automaticResampling(groups, isSpread),
    resamples = DEFAULT_DRAWS,
    seed = DEFAULT_SEED,
  } = options;
  const sizes = groupSizes(groups);
  const schemes: readonly Resampling[] = Array.isArray(resampling) ? resampling : sizes.map(() => resampling);
  if (schemes.length !== sizes.length) {
    throw new InputError(`resampling must list one scheme for each of ${sizes.length} groups; got ${schemes.length}.`);
  }
  for (const [group, size] of sizes.entries()) toResampler(schemes[group], size);
  checkInteger("resamples", resamples, { min: 2, max: MOST_DRAWS });
  return { resampling, resamples, seed, sizes, schemes };
}

/** Each group gets blocks of its own, or a short one would deny a long one the blocks that it needs. */
function automaticResampling(groups: Groups, isSpread: boolean): GroupResampling {
  const schemes = groups.map((group) => automaticScheme(group, isSpread));
  return schemes.length === 1 ? schemes[0] : schemes;
}

/**
 * Politis and White's length serves a mean. Other statistics also feel clustered volatility, so the sizes of the
 * deviations are consulted too. The cube-root floor covers dependence too weak to detect but strong enough to matter.
 */
function automaticScheme(group: Groups[number], isSpread: boolean): ResamplingScheme {
  const size = group[0].length;
  let wanted = isSpread ? SPREAD_BLOCK_FACTOR * Math.sqrt(size) : Math.cbrt(size);
  for (const series of group) {
    const centred = deviations(series);
    const sizes = deviations(absolute(centred));
    wanted = Math.max(wanted, blockLengthsOf(centred).blockLength, blockLengthsOf(sizes).blockLength);
  }
  const blockLength = Math.min(Math.round(wanted), Math.floor(size / FEWEST_BLOCKS));
  return blockLength > 1 ? { kind: "circular", blockLength } : { kind: "independent" };
}

export const isIndependent = ({ schemes }: Plan, group = 0) =>
  "kind" in schemes[group] && schemes[group].kind === "independent";

/** Every way of resampling a group takes this stream, which is why fast and plain paths see the same resamples. */
export const groupStream = ({ seed }: Plan, group: number, purpose = "bootstrap"): Random =>
  createRandom(seed, purpose, group);

/** Returns a function that draws the next resample's rows, over the last. */
export function rowDrawer(plan: Plan, purpose?: string): () => Rows {
  const drawers = plan.sizes.map((size, group) => {
    const random = groupStream(plan, group, purpose);
    if (isIndependent(plan, group)) return independentIndices(size, random);
    const sampler = createSampler(plan.schemes[group], size);
    return () => sampler.indices(random);
  });
  return () => drawers.map((draw) => draw());
}

/** About how many blocks make up a resample of each group: at least 2. A user's own scheme is drawn once to see. */
export function blockCounts(plan: Plan): number[] {
  return plan.sizes.map((size, group) => {
    const resampling = plan.schemes[group];
    let blocks = size;
    if ("drawBlock" in resampling) blocks = createSampler(resampling, size).spans(groupStream(plan, group)).length / 2;
    else if (resampling.kind === "stationary") blocks = size / resampling.meanBlockLength;
    else if (resampling.kind !== "independent") blocks = size / resampling.blockLength;
    return Math.max(2, Math.round(blocks));
  });
}
