import { createAgent, modelGrid, modelPositions, warmUpDays } from "@outcry/decision-tree-agents";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyModel, anyTies, historyOn, holds, moveOn, randomReturns, recount } from "./support.js";

const positionsOf = (returns, model, options) => [...modelPositions(returns, [model], options).positions[0]];
const anyModels = fc.array(anyModel(), { minLength: 1, maxLength: 6 });

/** What the best-scoring of all 2^(2^lags) strategies do on `day`: 0 if they disagree. */
function bestStrategiesAction(returns, model, day) {
  const leafOn = (at) => Number.parseInt(historyOn(returns, model, at).replaceAll("+", "1").replaceAll("-", "0"), 2);
  const actionOf = (strategy, leaf) => ((strategy >> leaf) & 1 ? 1 : -1);
  const window = Array.from({ length: model.length }, (_, back) => [
    leafOn(day - 1 - back),
    moveOn(returns, day - 1 - back),
  ]);
  const payoff = model.game === "majority" ? 1 : -1;
  const scores = Array.from({ length: 1 << (1 << model.lags) }, (_, strategy) =>
    window.reduce((score, [leaf, move]) => score + payoff * actionOf(strategy, leaf) * move, 0),
  );
  const best = Math.max(...scores);
  const actions = new Set(
    scores.flatMap((score, strategy) => (score === best ? [actionOf(strategy, leafOn(day))] : [])),
  );
  return actions.size === 1 ? [...actions][0] : 0;
}

test("a tree acts as the best of all strategies does", async () => {
  await holds(
    fc.property(anyModel(3), fc.nat(), (model, seed) => {
      const start = warmUpDays([model]);
      const returns = randomReturns(start + 12, seed);
      const expected = Array.from({ length: 12 }, (_, day) => bestStrategiesAction(returns, model, start + day));
      expect(positionsOf(returns, model, { ties: "flat" })).toEqual(expected);
    }),
  );
});

test("the whole grid equals a recount at scattered points", () => {
  const returns = randomReturns(1500);
  const grid = modelGrid();
  const { start, positions } = modelPositions(returns, grid, { ties: "flat" });
  for (let index = 0; index < grid.length; index += 7) {
    const day = (index * 131) % positions[index].length;
    const { samples, rises } = recount(returns, grid[index], start + day);
    const vote = grid[index].game === "majority" ? 2 * rises - samples : samples - 2 * rises;
    expect(positions[index][day]).toBe(Math.sign(vote));
  }
});

test("the deepest tree and the longest window survive totals that overflow 16 bits", () => {
  const rising = Array.from({ length: 70_000 }, (_, day) => (day < 50_000 ? 0.01 : -0.01));
  const [shallow] = modelPositions(rising, ["MAJ:1:0:16000"], { ties: "flat", end: 50_000 }).positions;
  expect(new Set(shallow)).toEqual(new Set([1]));
  const [deep] = modelPositions(rising, ["MAJ:12:1000:16000"], { ties: "flat", start: 69_000 }).positions;
  expect(new Set(deep)).toEqual(new Set([-1]));
});

test("a family too large to compute at once gives each model its own positions", () => {
  const returns = randomReturns(100_000);
  const family = modelGrid({ lags: [2], delays: [1] });
  const { start, positions } = modelPositions(returns, family);
  for (const index of [0, 41, 42, 99]) {
    const [alone] = modelPositions(returns, [family[index]], { start }).positions;
    expect(positions[index].every((position, day) => position === alone[day])).toBe(true);
  }
});

test.each(["random", "flat", "long"])(
  "a deep tree takes the same positions alone as in a family, with %s ties",
  (ties) => {
    // Alone its leaves are counted one by one, and in a family by the kernel.
    const returns = randomReturns(3000);
    const family = modelGrid({ lags: [12], delays: [2] });
    const { start, positions } = modelPositions(returns, family, { ties });
    for (const index of [49, 99])
      expect(positionsOf(returns, family[index], { ties, start })).toEqual([...positions[index]]);
  },
);

test("changing the future never changes a past position", async () => {
  await holds(
    fc.property(anyModels, anyTies, fc.nat(99), (models, ties, known) => {
      const returns = randomReturns(200);
      const changed = [...returns.slice(0, 100 + known), ...randomReturns(150, 2)];
      const [before, after] = [returns, changed].map((series) =>
        // The position of the first changed day is also decided before that day's return.
        modelPositions(series, models, { ties, start: 100 }).positions.map((row) => [...row.subarray(0, known + 1)]),
      );
      expect(after).toEqual(before);
    }),
  );
});

test("a model's positions, coin flips included, depend on neither its company nor the span", async () => {
  await holds(
    fc.property(anyModels, fc.integer({ min: 80, max: 199 }), (models, start) => {
      const returns = randomReturns(220);
      const repeated = [...models, models[0]];
      const together = modelPositions(returns, repeated, { start, end: 200 }).positions.map((row) => [...row]);
      const alone = repeated.map((model) => positionsOf(returns, model).slice(start - warmUpDays([model]), -20));
      expect(together).toEqual(alone);
    }),
  );
});

test.each(["random", "flat"])("a minority model mirrors its majority twin with %s ties", (ties) => {
  const [majority, minority] = modelPositions(randomReturns(400), ["MAJ:3:1:20", "MIN:3:1:20"], { ties }).positions;
  expect(minority).toEqual(majority.map((position) => -position));
});

test.each(["MAJ:3:1:20", "MIN:3:1:20"])("fixed tie rules fill exactly the tied days of %s", (model) => {
  const returns = randomReturns(400);
  const flat = positionsOf(returns, model, { ties: "flat" });
  expect(flat).toContain(0);
  expect(positionsOf(returns, model, { ties: "long" })).toEqual(flat.map((position) => position || 1));
  expect(positionsOf(returns, model, { ties: "short" })).toEqual(flat.map((position) => position || -1));
});

test("coin flips are fair, and unrelated across days, models and seeds", () => {
  // In a cycle of two rises and two falls, every window of 4k days is tied at one lag.
  const days = 40_000;
  const cycle = Array.from({ length: days + 100 }, (_, day) => (day & 2 ? 0.01 : -0.01));
  const flips = (model, seed) => positionsOf(cycle, model, { seed, start: 100 });
  const base = flips("MAJ:1:0:8", 1);
  const others = [
    base.map(() => 1),
    base.slice(1),
    base.slice(32),
    flips("MAJ:1:0:12", 1),
    flips("MAJ:1:2:8", 1),
    flips("MAJ:1:0:8", 2),
  ];
  for (const other of others) {
    const agreement = other.reduce((sum, flip, day) => sum + flip * base[day], 0);
    expect(Math.abs(agreement)).toBeLessThan(4 * Math.sqrt(days));
  }
});

test("a streaming agent equals the batch path, and is flat until it is ready", async () => {
  await holds(
    fc.property(anyModel(9), anyTies, fc.nat(), (model, ties, seed) => {
      const returns = randomReturns(300, seed);
      const agent = createAgent(model, { ties, seed });
      const forecasts = returns.map((value) => {
        const forecast = agent.predict();
        agent.observe(value);
        return forecast;
      });
      const start = warmUpDays([model]);
      const expected = [...Array(start).fill(0), ...positionsOf(returns, model, { ties, seed })];
      expect(forecasts.map(({ position }) => position)).toEqual(expected);
      expect(forecasts.findIndex(({ isReady }) => isReady)).toBe(start);
      const { samples, rises } = recount(returns, model, 299);
      expect(forecasts[299]).toMatchObject({ samples, riseFrequency: samples === 0 ? 0.5 : rises / samples });
    }),
  );
});

test("an unchanged price counts as a fall", () => {
  expect(positionsOf(new Float64Array(14), "MAJ:1:0:10")).toEqual([-1, -1, -1]);
});

test.each([
  [[0.01, Number.NaN], ["MAJ:1:0:1"], {}, /returns\[1\] .* got NaN/],
  [randomReturns(508), modelGrid(), {}, /at least 509 values, of which 508 are for warm-up; got 508/],
  [randomReturns(50), [], {}, /models must be an array/],
  [randomReturns(50), ["MAJ:1:0:10", "MAJ"], {}, /models\[1\]/],
  [randomReturns(50), ["MAJ:1:0:10"], { start: 10 }, /start must be at least 11.*got 10/],
  [randomReturns(50), ["MAJ:1:0:10"], { end: 51 }, /end .* at most 50; got 51/],
  [randomReturns(50), ["MAJ:1:0:10"], { ties: "up" }, /ties .* got "up"/],
  [randomReturns(50), ["MAJ:1:0:10"], { seed: 0.5 }, /seed .* got 0.5/],
  [new Float64Array(600_000), modelGrid(), {}, /models x days/],
])("bad input is refused (%#)", (returns, models, options, message) => {
  expect(() => modelPositions(returns, models, options)).toThrow(message);
});
