import { checkInteger, checkOptions } from "@outcry/numerics";
import { jointPositions, opinionOf } from "../agents/opinions.js";
import { checkModels, longestWarmUp, MODEL_BOUNDS, type Model, type ModelLike } from "../models/model.js";
import { familyPositions } from "./family.js";
import { moveOf } from "./histories.js";
import { checkSpan, returnsIn, type Span, type SpanOptions } from "./span.js";
import { checkTies, DAYS_PER_WORD, TIE_OPTIONS, type TieOptions, type Ties } from "./ties.js";

export interface PositionOptions extends SpanOptions, TieOptions {}

export const POSITION_OPTIONS = ["start", "end", ...TIE_OPTIONS] as const;

export interface ModelPositions extends Span {
  /** The market's returns from `start` to `end` - 1. */
  readonly returns: Float64Array;
  /** One series per model: 1 (long), -1 (short) or 0 (flat). `positions[m][i]` earns `returns[i]`. */
  readonly positions: readonly Int8Array[];
}

const MAX_POSITIONS = 1_000_000_000;

/** Bounds the kernel's memory: a larger family is computed in parts. */
const MAX_POSITIONS_AT_ONCE = 1 << 22;

/** The kernel copies every leaf's total each day. With more leaves than this for each length, counting alone is cheaper. */
const MAX_LEAVES_PER_LENGTH = 256;

/** The indices of the models, grouped by lags and delay, then by length. */
function familiesOf(models: readonly Model[]): number[][][] {
  const families = new Map<number, Map<number, number[]>>();
  for (let index = 0; index < models.length; index++) {
    const { lags, delay, length } = models[index];
    const key = delay * MODEL_BOUNDS.lags.max + lags;
    const family = families.getOrInsertComputed(key, () => new Map());
    family.getOrInsert(length, []).push(index);
  }
  return Array.from(families.values(), (family) => [...family.values()]);
}

/** An ensemble of one is that model. */
function countedPositions(returns: ArrayLike<number>, model: Model, span: Span, ties: Ties): Int8Array {
  return jointPositions([opinionOf(returns, model, span, "equal")], model, span.start, ties);
}

/**
 * The position of each model on each day, decided from earlier returns only. A majority model goes with the move that
 * most often followed today's history in its training window, and a minority model against it.
 * The series are views on shared buffers. At most 10^9 positions.
 */
export function modelPositions(
  returns: ArrayLike<number>,
  models: readonly ModelLike[],
  options: PositionOptions = {},
): ModelPositions {
  checkOptions("modelPositions", options, POSITION_OPTIONS);
  const checked = checkModels("models", models);
  const warmUp = longestWarmUp(checked);
  const { start, end } = checkSpan(returns, warmUp, options);
  const ties = checkTies(options);
  checkInteger("models x days", checked.length * (end - start), { max: MAX_POSITIONS });

  // The work covers whole words of flips. Days outside the span are padding, which the views leave out.
  const firstWord = Math.floor(start / DAYS_PER_WORD);
  const words = Math.ceil(end / DAYS_PER_WORD) - firstWord;
  const padding = start % DAYS_PER_WORD;
  const moves = new Int8Array(warmUp + words * DAYS_PER_WORD);
  for (let day = start - warmUp, at = padding; day < end; day++, at++) moves[at] = moveOf(returns[day]);

  const positions = new Array<Int8Array>(checked.length);
  const partSize = Math.ceil(MAX_POSITIONS_AT_ONCE / moves.length);
  for (const family of familiesOf(checked)) {
    if (1 << checked[family[0][0]].lags > MAX_LEAVES_PER_LENGTH * family.length) {
      for (const index of family.flat())
        positions[index] = countedPositions(returns, checked[index], { start, end }, ties);
      continue;
    }
    for (let from = 0; from < family.length; from += partSize) {
      const part = family.slice(from, from + partSize);
      const members = part.map((twins) => checked[twins[0]]);
      const { buffer, offsetOf } = familyPositions(members, { moves, warmUp, firstWord, words }, ties);
      part.forEach((twins, member) => {
        for (const index of twins) {
          positions[index] = new Int8Array(buffer, offsetOf(member, checked[index].game) + padding, end - start);
        }
      });
    }
  }
  return { start, end, returns: returnsIn(returns, { start, end }), positions };
}
