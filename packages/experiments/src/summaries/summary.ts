import { studentInterval } from "@outcry/bootstrap-stats";
import { checkInteger, checkNumber, checkOptions, describeValue, InputError } from "@outcry/numerics";

/** A mean across trials with its Student t interval. With one value there is no interval, and with none no mean. */
export interface Summary {
  readonly mean: number | null;
  readonly lower: number | null;
  readonly upper: number | null;
  /** The trials in which the value was defined. */
  readonly count: number;
}

/** The same, as arrays with an entry for each period. */
export type SummarySeries = { readonly [Field in keyof Summary]: readonly Summary[Field][] };

export interface SummaryOptions {
  /** Default 0.95. */
  readonly confidence?: number;
}

/** One value from each trial. Where it is undefined it is NaN, or `null` once it has been through JSON. */
export type TrialValues = ArrayLike<number | null>;

/** Checks the values, and copies them with NaN for `null`, which arithmetic would count as 0. */
function readValues(name: string, values: TrialValues): Float64Array {
  if (!Array.isArray(values) && !ArrayBuffer.isView(values)) {
    throw new InputError(`${name} must be an array with a number for each trial; got ${describeValue(values)}.`);
  }
  const copy = new Float64Array(values.length);
  for (let trial = 0; trial < copy.length; trial++) {
    const value = values[trial];
    if (value !== null && !Number.isFinite(value) && !Number.isNaN(value)) checkNumber(`${name}[${trial}]`, value);
    copy[trial] = value ?? Number.NaN;
  }
  return copy;
}

/** Closes the gaps in place, since a typed array's `filter` takes many times as long as the summary itself. */
export function definedValues(values: TrialValues): Float64Array {
  const copy = readValues("values", values);
  let count = 0;
  for (let trial = 0; trial < copy.length; trial++) if (!Number.isNaN(copy[trial])) copy[count++] = copy[trial];
  return copy.subarray(0, count);
}

export function confidenceOf(owner: string, options: SummaryOptions): number {
  const { confidence = 0.95 } = checkOptions(owner, options, ["confidence"]);
  return checkNumber("confidence", confidence, { above: 0, below: 1 });
}

/** Summarises one value from each trial, leaving out the trials in which it is undefined. */
export function summarise(values: TrialValues, options: SummaryOptions = {}): Summary {
  const confidence = confidenceOf("summarise", options);
  const defined = definedValues(values);
  const count = defined.length;
  if (count < 2) return { mean: defined[0] ?? null, lower: null, upper: null, count };
  const { mean, lower, upper } = studentInterval(defined, { confidence });
  return { mean, lower, upper, count };
}

/** Summarises `length` sets of values, such as one for each period, into arrays that can be plotted. */
export function summariseEach(
  length: number,
  valuesAt: (index: number) => TrialValues,
  options: SummaryOptions = {},
): SummarySeries {
  checkInteger("length", length, { min: 0 });
  const summaries = Array.from({ length }, (_, index) => summarise(valuesAt(index), options));
  const field = <Field extends keyof Summary>(name: Field) => summaries.map((summary) => summary[name]);
  return { mean: field("mean"), lower: field("lower"), upper: field("upper"), count: field("count") };
}

function readPairs(names: readonly [string, string], first: TrialValues, second: TrialValues): Float64Array[] {
  const pair = [readValues(names[0], first), readValues(names[1], second)];
  if (first.length === second.length) return pair;
  throw new InputError(`Paired values must come from the same trials; got ${first.length} and ${second.length}.`);
}

/** The trial-by-trial difference `first` - `second`, which common random numbers make far less noisy than either. */
export function differences(first: TrialValues, second: TrialValues): Float64Array {
  const [left, right] = readPairs(["first", "second"], first, second);
  return left.map((value, trial) => value - right[trial]);
}

/**
 * Gives values, one for each trial, whose mean is the ratio of the means of `numerators` and `denominators` and whose
 * spread is that ratio's by the delta method. Pass them to {@link summarise} or {@link differences}. The mean of each
 * trial's own ratio would be another quantity, and a wild one where a denominator can be near zero.
 */
export function ratioOfMeans(numerators: TrialValues, denominators: TrialValues): Float64Array {
  const [above, below] = readPairs(["numerators", "denominators"], numerators, denominators);
  const meanOf = (values: Float64Array) =>
    summarise(values.map((value, trial) => (Number.isNaN(above[trial] + below[trial]) ? Number.NaN : value))).mean ??
    Number.NaN;
  const denominator = meanOf(below) || Number.NaN;
  const ratio = meanOf(above) / denominator;
  return above.map((value, trial) => ratio + (value - ratio * below[trial]) / denominator);
}
