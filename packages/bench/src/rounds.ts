import { speed } from "./row.js";
import type { SideOutcome } from "./side.js";

const ROUNDS = 3;
/** A side that has taken this long sits out the later rounds. */
const BUDGET_SECONDS = 30;

const speedOf = (outcome: SideOutcome) => ("timing" in outcome ? speed(outcome.timing) : 0);

/**
 * Times the sides in turn, several times over, and keeps each one's fastest outcome. A shared machine slows down for
 * many seconds at a stretch, which would otherwise fall on one side alone.
 */
export function fastestOfRounds(sides: readonly (() => SideOutcome)[]): SideOutcome[] {
  const fastest: SideOutcome[] = [];
  const spent = sides.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    sides.forEach((time, side) => {
      if (spent[side] > BUDGET_SECONDS) return;
      const start = performance.now();
      const outcome = time();
      spent[side] += (performance.now() - start) / 1000;
      if (round === 0 || speedOf(outcome) > speedOf(fastest[side])) fastest[side] = outcome;
    });
  }
  return fastest;
}
