import { type PositionTable, type SpanScore, scoreSpans } from "@outcry/bootstrap-stats";
import type { Span } from "../positions/span.js";

/** Days are indices into the table. */
export interface ResizedWindow extends Span, SpanScore {
  readonly index: number;
}

/** In windows: the paper searches up to three years from one. It gives no least length, so half a window is ours. */
const SHORTEST = 0.5;
const LONGEST = 3;

/**
 * Returns a function that finds, among a window's `models`, the model and span with the largest statistic. The start
 * may move forward, though not past the window's end, and the end may move either way, both in whole steps.
 */
export function createResizer(table: PositionTable, windowLength: number, step: number) {
  const shortest = windowLength - step * Math.floor(((1 - SHORTEST) * windowLength) / step);
  // Overlapping windows share most of their starts.
  const known = new Map<number, ResizedWindow>();

  function bestFrom(start: number, index: number): ResizedWindow {
    const room = Math.min(table.returns.length - start, LONGEST * windowLength) - shortest;
    const ends = Array.from({ length: Math.floor(room / step) + 1 }, (_, steps) => start + shortest + steps * step);
    const scores = scoreSpans(table, index, start, ends);
    const best = scores.reduce((leader, { statistic }, at) => (statistic > scores[leader].statistic ? at : leader), 0);
    return { start, end: ends[best], index, ...scores[best] };
  }

  return (windowStart: number, models: readonly number[]): ResizedWindow => {
    const lastStart = Math.min(windowStart + windowLength - 1, table.returns.length - shortest);
    const choices: ResizedWindow[] = [];
    for (const index of models) {
      for (let start = windowStart; start <= lastStart; start += step) {
        const key = start * table.positions.length + index;
        choices.push(known.getOrInsertComputed(key, () => bestFrom(start, index)));
      }
    }
    return choices.reduce((best, choice) => (choice.statistic > best.statistic ? choice : best));
  };
}
