import { describeValue, InputError } from "./input-error.js";

/** Limits on a number. `min` and `max` include their ends; `above` and `below` exclude them. */
export interface Bounds {
  readonly min?: number;
  readonly max?: number;
  readonly above?: number;
  readonly below?: number;
}

/** Loose enough for thirds typed to seven decimals, tight enough to catch 0.33 three times. */
const PROBABILITY_SUM_TOLERANCE = 1e-6;

const isArray = (values: unknown): boolean => Array.isArray(values) || ArrayBuffer.isView(values);

function isWithin(value: number, { min, max, above, below }: Bounds): boolean {
  return (
    (min === undefined || value >= min) &&
    (max === undefined || value <= max) &&
    (above === undefined || value > above) &&
    (below === undefined || value < below)
  );
}

function outOfBounds(name: string, value: unknown, kind: string, { min, max, above, below }: Bounds): InputError {
  const limits = Object.entries({ "at least": min, above, "at most": max, below })
    .filter(([, limit]) => limit !== undefined)
    .map(([words, limit]) => `${words} ${limit}`);
  const expected = limits.length > 0 ? `${kind}, ${limits.join(" and ")}` : kind;
  return new InputError(`${name} must be ${expected}; got ${describeValue(value)}.`);
}

/** Returns `value` if it is a finite number within `bounds`. */
export function checkNumber(name: string, value: number, bounds: Bounds = {}): number {
  if (Number.isFinite(value) && isWithin(value, bounds)) return value;
  throw outOfBounds(name, value, "a finite number", bounds);
}

/** Returns `value` if it is a whole number within `bounds`. */
export function checkInteger(name: string, value: number, bounds: Bounds = {}): number {
  if (Number.isSafeInteger(value) && isWithin(value, bounds)) return value;
  throw outOfBounds(name, value, "a whole number", bounds);
}

/** Returns `value` if it is one of `choices`. */
export function checkChoice<Choice>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw new InputError(`${name} must be one of ${choices.map(describeValue).join(", ")}; got ${describeValue(value)}.`);
}

/** Returns `values` if it is an array or typed array of at least `minLength` (default 1) finite numbers within bounds. */
export function checkSeries<Series extends ArrayLike<number>>(
  name: string,
  values: Series,
  { minLength = 1, ...bounds }: Bounds & { readonly minLength?: number } = {},
): Series {
  if (!isArray(values)) {
    throw new InputError(`${name} must be an array of numbers; got ${describeValue(values)}.`);
  }
  if (values.length < minLength) {
    throw new InputError(`${name} must hold at least ${minLength} values; got ${values.length}.`);
  }
  const isBounded = Object.keys(bounds).length > 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!Number.isFinite(value) || (isBounded && !isWithin(value, bounds))) {
      throw outOfBounds(`${name}[${index}]`, value, "a finite number", bounds);
    }
  }
  return values;
}

/** The test behind {@link checkProbabilities}, for a caller with so many rows that naming each would be the main cost. */
export function areProbabilities(values: ArrayLike<number>): boolean {
  if (!isArray(values)) return false;
  let total = 0;
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!(typeof value === "number" && value >= 0 && value <= 1)) return false;
    total += value;
  }
  return Math.abs(total - 1) <= PROBABILITY_SUM_TOLERANCE;
}

/** Returns `values` if they are probabilities that sum to 1. */
export function checkProbabilities<Series extends ArrayLike<number>>(name: string, values: Series): Series {
  if (areProbabilities(values)) return values;
  const probabilities = Array.from(checkSeries(name, values, { min: 0, max: 1 }));
  const total = probabilities.reduce((sum, probability) => sum + probability, 0);
  throw new InputError(`${name} must sum to 1; got ${Number(total.toPrecision(12))}.`);
}

/**
 * Returns `options` if it is an object that sets no key outside `known`, since a misspelt option would otherwise pass
 * for its default. `owner` is the function or part that takes the options. A key whose value is `undefined` is not set.
 */
export function checkOptions<Options extends object>(
  owner: string,
  options: Options,
  known: readonly (keyof Options & string)[],
): Options {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new InputError(`${owner} takes an object of options; got ${describeValue(options)}.`);
  }
  for (const key in options) {
    if (known.includes(key) || options[key] === undefined) continue;
    const got = describeValue(options[key]);
    throw new InputError(`${owner} has no option ${key}; got ${got}. Its options are ${known.join(", ")}.`);
  }
  return options;
}
