import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";

/** Independent returns, one in twenty of them exactly zero. */
export function randomReturns(days, seed = 1) {
  const random = createRandom(seed, "test returns");
  return Array.from({ length: days }, () => (random.int(20) === 0 ? 0 : 0.01 * random.normal()));
}

/** Returns whose sign is, with `probability`, the product of the signs two and three days back. */
export function plantedReturns(days, probability, seed = 1) {
  const random = createRandom(seed, "planted returns");
  const returns = [0.01, -0.01, 0.01];
  while (returns.length < days) {
    const rule = Math.sign(returns.at(-2) * returns.at(-3));
    returns.push((random.float() < probability ? rule : -rule) * 0.01 * random.exponential());
  }
  return returns;
}

/** Turns "+-+" into returns of 1%. */
export const returnsOf = (moves) => [...moves].map((move) => (move === "+" ? 0.01 : -0.01));

export const anyModel = (maxLags = 5) =>
  fc.record({
    game: fc.constantFrom("majority", "minority"),
    lags: fc.integer({ min: 1, max: maxLags }),
    delay: fc.integer({ min: 0, max: 5 }),
    length: fc.integer({ min: 1, max: 70 }),
  });

export const anyTies = fc.constantFrom("random", "flat", "long", "short");

export const holds = (property, numRuns = 60) => fc.assert(property, { seed: 1, numRuns });

export const moveOn = (returns, day) => (returns[day] > 0 ? 1 : -1);

/** The moves that precede `day`, oldest first, such as "+-". */
export function historyOn(returns, { lags, delay }, day) {
  return returns
    .slice(day - delay - lags, day - delay)
    .map((value) => (value > 0 ? "+" : "-"))
    .join("");
}

/** Counts the leaf of `day` from scratch. */
export function recount(returns, model, day) {
  const history = historyOn(returns, model, day);
  const window = Array.from({ length: model.length }, (_, back) => day - 1 - back);
  const matches = window.filter((past) => historyOn(returns, model, past) === history);
  return { samples: matches.length, rises: matches.filter((past) => returns[past] > 0).length };
}
