import { normalCdf, normalQuantile } from "@outcry/numerics";
import { type ComparisonMethod, type Contrast, type Family, inGroups } from "./family.js";
import { allowedExceedances } from "./options.js";
import { departsRarely } from "./rare-departures.js";

/** One member's test. */
export interface Hypothesis {
  readonly member: number;
  /** What the estimate is divided by; 0 if no resample can move the estimate. */
  readonly divisor: number;
  readonly statistic: number;
  /** Just below the statistic, so that rounding cannot break a tie with a resample. */
  readonly threshold: number;
  /** Puts the member's row on the scale of its statistic. */
  readonly rowScale: number;
}

/** In standard errors. */
const TIE_TOLERANCE = 1e-9;

export function hypothesisOf(
  member: number,
  { estimate, textbookError }: Contrast,
  method: ComparisonMethod,
  standardError: number,
): Hypothesis {
  if (textbookError === 0 || (method === "scaled" && standardError === 0)) {
    const statistic = estimate > 0 ? Number.POSITIVE_INFINITY : Number.NEGATIVE_INFINITY;
    return { member, divisor: 0, statistic, threshold: statistic, rowScale: 0 };
  }
  const divisor = method === "raw" ? 1 : method === "scaled" ? standardError : textbookError;
  const threshold = (estimate - TIE_TOLERANCE * textbookError) / divisor;
  return { member, divisor, statistic: estimate / divisor, threshold, rowScale: method === "scaled" ? 1 / divisor : 1 };
}

/** The first of those with the largest statistic. */
export const strongest = <Item extends Hypothesis>(items: readonly Item[]) =>
  items.reduce((best, item) => (item.statistic > best.statistic ? item : best));

/** Counts the observed sample as one more resample, which keeps a test valid for any number of them. */
export const pValueOf = (exceedances: number, resamples: number): number => (exceedances + 1) / (resamples + 1);

/** Starts the running maxima of a batch, in the family's spare row. */
export function clearMaxima({ space, spare }: Family): Float64Array {
  return space.view(spare).fill(Number.NEGATIVE_INFINITY);
}

export interface StepdownOptions {
  readonly method: ComparisonMethod;
  /** Over all batches. */
  readonly resamples: number;
  readonly twoSided?: boolean;
}

export interface Verdict {
  readonly hypothesis: Hypothesis;
  readonly pValue: number;
  readonly adjustedPValue: number;
  /** Whether the member had to pass the normal test too. */
  readonly isHeld: boolean;
}

/** The stepdown of Romano and Wolf (2005), with their adjusted p-values (2016), fed one batch at a time. */
export class Stepdown {
  /** Weakest first, so that the maximum over each hypothesis and all weaker ones is a running maximum. */
  readonly #ranked: readonly Hypothesis[];
  readonly #sortedThresholds: Float64Array;
  readonly #twoSided: boolean;
  readonly #holdsRareMembers: boolean;
  readonly #ownCounts: Int32Array;
  readonly #familyCounts: Int32Array;
  readonly #maxima: Float64Array;
  #filled = 0;

  constructor(hypotheses: readonly Hypothesis[], options: StepdownOptions) {
    this.#ranked = hypotheses.toSorted((a, b) => a.statistic - b.statistic || 0);
    this.#sortedThresholds = new Float64Array(this.#ranked.map(({ threshold }) => threshold)).sort();
    this.#twoSided = options.twoSided ?? false;
    this.#ownCounts = new Int32Array(hypotheses.length);
    this.#familyCounts = new Int32Array(hypotheses.length);
    this.#maxima = new Float64Array(options.resamples);
    // A two-sided test keeps its size without the rule.
    this.#holdsRareMembers = options.method === "bootstrapT" && !options.twoSided;
  }

  add(family: Family): void {
    const maxima = clearMaxima(family);
    let rank = 0;
    for (const group of inGroups(this.#ranked)) {
      family.resample(group.map(({ member }) => member));
      for (const hypothesis of group) this.#count(family, hypothesis, rank++);
    }
    this.#maxima.set(maxima, this.#filled);
    this.#filled += maxima.length;
  }

  /**
   * Every hypothesis with its p-values, strongest first, until none can have an adjusted p-value of `highest` or less.
   * `family` is the last that was added.
   */
  verdicts(family: Family, highest = 1): Verdict[] {
    const verdicts: Verdict[] = [];
    for (let rank = this.#ranked.length - 1, stepped = 0; rank >= 0; rank--) {
      stepped = Math.max(stepped, pValueOf(this.#familyCounts[rank], this.#filled));
      if (stepped > highest) break;
      const hypothesis = this.#ranked[rank];
      const isHeld = this.#holdsRareMembers && hypothesis.divisor > 0 && departsRarely(family, hypothesis.member);
      const least = isHeld ? normalCdf(-hypothesis.statistic) : 0;
      const pValue = Math.max(least, pValueOf(this.#ownCounts[rank], this.#filled));
      verdicts.push({ hypothesis, pValue, adjustedPValue: Math.max(least, stepped), isHeld });
    }
    return verdicts;
  }

  /** Gives the distance from a member's estimate to a bound that holds for all members at once. */
  margins(confidence: number): (verdict: Verdict) => number {
    const critical = this.#maxima.sort()[this.#filled - 1 - allowedExceedances(1 - confidence, this.#filled)];
    const heldCritical = Math.max(critical, normalQuantile(confidence));
    return ({ hypothesis: { divisor }, isHeld }) => (divisor === 0 ? 0 : divisor * (isHeld ? heldCritical : critical));
  }

  #count(family: Family, { member, threshold, rowScale }: Hypothesis, rank: number): void {
    const { kernel, plan } = family.space;
    const { spare } = family;
    if (rowScale > 0) {
      const row = family.row(member);
      family.refine?.(member, threshold, spare, this.#sortedThresholds);
      kernel.raiseMaxima(spare, row, rowScale, this.#twoSided, plan.resamples);
      this.#ownCounts[rank] += kernel.countReaching(row, threshold / rowScale, this.#twoSided, plan.resamples);
    } else if (threshold < 0) this.#ownCounts[rank] += plan.resamples;
    this.#familyCounts[rank] += kernel.countReaching(spare, threshold, false, plan.resamples);
  }
}
