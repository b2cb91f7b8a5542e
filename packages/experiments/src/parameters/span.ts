import { checkInteger, checkNumber, type Random } from "@outcry/numerics";
import * as z from "zod";
import { choice, flag } from "../market/file/fields.js";

/** The values that a numeric parameter may take, both ends included. */
export interface ParameterSpan {
  readonly from: number;
  readonly to: number;
  /** On a log scale, equal steps are equal ratios. Default "linear". */
  readonly scale?: "linear" | "log";
  /** Rounds to whole numbers, as a count needs. Default false. */
  readonly integer?: boolean;
}

export const spanFields = {
  from: z.number(),
  to: z.number(),
  scale: choice("linear", "log").describe("On a log scale, equal steps are equal ratios."),
  integer: flag.describe("Rounds to whole numbers, as a count needs."),
};

export function checkSpan(name: string, { from, to, scale, integer }: ParameterSpan): void {
  const check = integer ? checkInteger : checkNumber;
  check(`${name}.from`, from, scale === "log" ? { above: 0 } : {});
  check(`${name}.to`, to, { above: from });
}

/** Fewer than a double holds, so that the third of ten steps to 1 is 0.3 and not 0.30000000000000004. */
const DIGITS = 13;

/** The value at a position from 0 to 1. */
export function valueAt({ from, to, scale, integer }: ParameterSpan, position: number): number {
  const value = scale === "log" ? from * Math.exp(position * Math.log(to / from)) : from + position * (to - from);
  const isRoundedZero = scale !== "log" && Math.abs(value) < 1e-15 * (to - from);
  const rounded = integer ? Math.round(value) : isRoundedZero ? 0 : Number(value.toPrecision(DIGITS));
  // Adding zero turns -0 into 0.
  return Math.min(to, Math.max(from, rounded)) + 0;
}

/** The inverse of {@link valueAt}. */
export function positionOf({ from, to, scale }: ParameterSpan, value: number): number {
  return scale === "log" ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);
}

/** One column of a Latin hypercube: a position in each of `count` equal parts of [0, 1), in random order. */
export function stratifiedPositions(count: number, random: Random): Float64Array {
  const positions = Float64Array.from({ length: count }, (_, part) => (part + random.float()) / count);
  random.shuffleInPlace(positions);
  return positions;
}
