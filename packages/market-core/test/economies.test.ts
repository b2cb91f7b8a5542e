import * as core from "@outcry/market-core";
import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buy, idle, inOrder, play, sell } from "./scripted.js";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** Each trader's information in each period, with the state that followed. */
function observe(information, { periods = 50, group, economy, ...market } = {}, options = {}) {
  const seen = [];
  const onPeriodEnd = ({ state }, view) => seen.push({ state, ...view.information });
  const strategy = { create: () => ({ act() {}, onPeriodEnd }) };
  const groups = [{ name: "all", count: 1, strategy, information, ...group }];
  const dividends = core.dividendEconomy({ dividends: [0, 1, 3], probabilities: [0.2, 0.3, 0.5], ...economy });
  core.runTrial({ economy: dividends, groups, periods, schedule: inOrder(1), measures: [], ...market }, options);
  return seen;
}

test.each([
  ["uninformed", core.uninformed()],
  ["partition", core.partition({ cells: [[0, 2], [1]] })],
  ["partiallyInformed", core.partiallyInformed()],
  ["noisySignals", core.noisySignals({ accuracy: [0.6, 0.8, 0.5], repeatProbability: 0.6 })],
  [
    "signalTable",
    core.signalTable({
      probabilities: [
        [0.9, 0.1],
        [0.5, 0.5],
        [0.2, 0.8],
      ],
      count: 2,
    }),
  ],
  ["gaussianSignals", core.gaussianSignals({ noise: [1, 2, 1.5], correlation: 0.6, means: [0, 1, 3] })],
])("beliefs from %s are calibrated", (_, information) => {
  const seen = observe(information, { periods: 8000 });
  for (const state of [0, 1, 2]) {
    // A true posterior's error is uncorrelated with the posterior. The bound is over four standard errors.
    const error = (one) => (one.state === state) - one.beliefs[state];
    expect(Math.abs(mean(seen.map((one) => error(one) * (one.beliefs[state] - 0.5))))).toBeLessThan(0.007);
  }
});

test("signals carry what their options say", () => {
  const isCertain = ({ state, beliefs }) => beliefs[state] === 1;
  for (const sure of [core.insider(), core.partiallyInformed({ ruledOut: 2 }), core.noisySignals({ accuracy: 1 })]) {
    expect(observe(sure).every(isCertain)).toBe(true);
  }
  const repeated = observe(core.noisySignals({ count: 3, repeatProbability: 1 }));
  expect(repeated.every(({ signals }) => signals.length === 3 && new Set(signals).size === 1)).toBe(true);
  const agree = (commonSignals) => {
    const [first, second] = observe(core.gaussianSignals(), { group: { count: 2, commonSignals } });
    return first.signals[0] === second.signals[0];
  };
  expect([agree(true), agree(false)]).toEqual([true, false]);
  expect(() => observe(core.partition({ cells: [[0], [0, 1]] }))).toThrow(/cells.*\[\[0\],\[0,1\]\]/);
  expect(() => core.dividendEconomy({ probabilities: [0.5, 0.6] })).toThrow(/probabilities must sum to 1; got 1.1/);
});

test("treatments share states and signals, and seeds and trials do not", () => {
  const base = observe(core.noisySignals());
  const treatment = { mechanism: core.callAuction(), schedule: core.poissonArrivals(), group: { count: 3 } };
  expect(observe(core.noisySignals(), treatment).filter((_, at) => at % 3 === 0)).toEqual(base);
  expect(observe(core.noisySignals(), {}, { trial: 1 })).not.toEqual(base);
  expect(observe(core.noisySignals(), {}, { seed: 2 })).not.toEqual(base);
});

test("the benchmark is the best dividend in the state, after shocks, or given the pooled signals", () => {
  const benchmarks = (options) => {
    const economy = core.dividendEconomy({ stateSequence: [0, 1, 1], ...options });
    const market = { economy, periods: 3, rules: { maxPrice: 20 }, measures: [core.benchmarkPrice()] };
    return play([{ dividends: [4, 1] }, { dividends: [0, 2] }], market).measures.benchmarkPrice;
  };
  expect(benchmarks({})).toEqual([4, 2, 2]);
  expect(benchmarks({ shocks: [{ period: 2, group: "g0", factor: 3, shift: 4 }] })).toEqual([4, 2, 7]);
  expect(benchmarks({ benchmark: "pooledSignals" })).toEqual([2.5, 2.5, 2.5]);
  expect(() => benchmarks({ shocks: [{ period: 3 }] })).toThrow(/shocks\[0\].period.*3/);
});

test("the competitive equilibrium equals brute force", async () => {
  const units = fc.array(fc.nat(8), { minLength: 1, maxLength: 8 });
  const property = fc.property(units, units, (values, costs) => {
    // By duality, the prices that clear the market are those that minimise the total of traders' best profits.
    const profits = (price) =>
      [...values.map((v) => v - price), ...costs.map((c) => price - c)].reduce(
        (total, gain) => total + Math.max(0, gain),
        0,
      );
    const grid = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const surplus = Math.min(...grid.map(profits));
    const clearing = grid.filter((price) => profits(price) === surplus);
    expect(core.competitiveEquilibrium(values, costs)).toMatchObject({
      surplus,
      lowPrice: clearing[0],
      highPrice: clearing.at(-1),
    });
  });
  await fc.assert(property, { seed: 5 });
});

test("induced values give the measures worked out by hand, and allow no resale or extra unit", () => {
  const { surplusEfficiency, smithsAlpha, profitDispersion, profit, meanPrice, benchmarkPrice } = core;
  const { measures, reasons } = play(
    [{ values: [10], steps: [buy(4), buy(4), sell(9)] }, { costs: [6, 2], steps: [sell(4)] }, { values: [8] }],
    {
      economy: core.inducedValues({ asset: "wheat", shocks: [{ period: 1, shift: 5 }] }),
      periods: 2,
      measures: [
        surplusEfficiency(),
        smithsAlpha(),
        profitDispersion(),
        profit(),
        meanPrice({ asset: "wheat" }),
        benchmarkPrice(),
      ],
    },
  );
  expect(reasons).toEqual(["position", "position"]);
  expect(measures).toMatchObject({ efficiency: [0.8, 0], surplusEfficiency: [0.8, 0], benchmarkPrice: [7, 12] });
  expect(measures).toMatchObject({ "profit.g0": [6, 0], "profit.g1": [2, 0], meanPrice: [4, Number.NaN] });
  expect(measures.smithsAlpha[0]).toBeCloseTo(300 / 7, 10);
  expect(measures.profitDispersion[0]).toBeCloseTo(Math.sqrt((9 + 16 + 1) / 3), 10);
});

test("a flat list of values is dealt out, and a list of lists is not", () => {
  const hands = (values) => {
    const seen = [];
    const hooks = { onPeriodStart: (view) => seen.push(view.information.units) };
    play([{ values, count: 2, hooks }, { costs: [1] }], { economy: core.inducedValues() });
    return seen;
  };
  expect([hands([1, 2, 3]), hands([[1, 2]]), hands([[1], [5]])]).toEqual([
    [[3, 1], [2]],
    [
      [2, 1],
      [2, 1],
    ],
    [[1], [5]],
  ]);
});

test("a long-lived asset carries orders over, and traders see its shocks with their lag and noise", () => {
  const seen = [[], [], []];
  const watch = (seat) => Array(4).fill((view) => seen[seat].push(view.value()));
  const process = core.randomWalk({ volatility: 0 });
  const economy = core.longLivedAsset({ initialValue: 10, process, shocks: [{ period: 0, round: 1, factor: 2 }] });
  const watchers = [watch(0), { steps: watch(1), valueLag: 2 }, { steps: watch(2), valueNoise: 0.1 }];
  const { measures } = play([...watchers, [sell(5)], [null, null, buy(5)]], { economy, periods: 2, rounds: 2 });
  expect(seen.slice(0, 2)).toEqual([
    [10, 20, 20, 20],
    [10, 10, 10, 20],
  ]);
  expect(new Set([...seen[2], 10, 20]).size).toBe(5);
  expect(measures["wealth.g4"]).toEqual([300, 315]);
});

test("the random walk has the moments that its options set", () => {
  const moves = (options) => {
    const step = core.randomWalk(options).create({ initialValue: 1, random: createRandom(6) });
    const logs = [0];
    while (logs.length <= 20_000) logs.push(Math.log(step(Math.exp(logs.at(-1)))));
    return logs.slice(1).map((log, at) => log - logs[at]);
  };
  const moment = (values, lag) => mean(values.slice(lag).map((value, at) => value * values[at]));
  const correlation = (values) => moment(values, 1) / moment(values, 0);
  expect(moment(moves({ volatility: 0.01 }), 0) / 1e-4).toBeCloseTo(1, 1);
  expect(mean(moves({ volatility: 0, drift: 0.001 }))).toBeCloseTo(0.001, 9);
  expect(correlation(moves({ autocorrelation: 0.4 }))).toBeCloseTo(0.4, 1);
  expect(correlation(moves({ meanReversion: 0.5 }))).toBeCloseTo(-0.25, 1);
  expect(moment(moves({ volatility: 0, jumpProbability: 0.5, jumpSize: 0.1 }), 0) / 0.01).toBeCloseTo(0.5, 1);
});

test("an economy from outside needs only payoffs", () => {
  const world = { assets: ["ticket"], maxPrice: 9, openPeriod() {}, endowment: () => ({ cash: 9, shares: [1] }) };
  const payoffs = {
    information() {},
    unitValue: () => 3,
    benchmark: () => 3,
    payoff: (_seat, _asset, shares) => 3 * shares,
  };
  const economy = { kind: "raffle", create: () => ({ ...world, ...payoffs }) };
  const { measures } = play([[sell(5)], [buy(5)], { strategy: idle }], { economy });
  expect(measures).toMatchObject({ priceDeviation: [2], "wealth.g0": [14], "wealth.g1": [10], "wealth.g2": [12] });
});

test("a bid for one unit is withdrawn when its owner buys that unit, so it cannot buy the next at a loss", () => {
  const prices = (options) =>
    play(
      [
        { values: [[200, 60]], steps: [buy(150), buy(180, options)] },
        { costs: [[40, 50]], steps: [sell(180), sell(150)] },
      ],
      { economy: core.inducedValues() },
    ).prices;
  expect([prices(), prices({ keep: true })]).toEqual([[180], [180, 150]]);
});

test.each([
  [core.dividendEconomy, [{ dividends: [1, 3] }]],
  [core.inducedValues, [{ values: [3] }, { costs: [1] }]],
])("traders cannot foresee a shock from the public setup: %o", (economy, terms) => {
  const groups = terms.map((own, at) => ({
    name: `g${at}`,
    count: 1,
    strategy: { create: () => ({ act() {} }) },
    ...own,
  }));
  const setup = (factor, rules) =>
    core.checkMarket({ periods: 2, economy: economy({ shocks: [{ period: 1, factor }] }), groups, rules });
  expect(setup(1.5)).toEqual(setup(1));
  expect(() => setup(3)).toThrow(/rules.maxPrice must be set.*value to 9/);
  expect(setup(3, { maxPrice: 20 })).toEqual(setup(1, { maxPrice: 20 }));
});

test("an order whose unit traded on its way is rejected, unless it is kept or shares a turn with that trade", () => {
  const session = (steps) =>
    play(
      [
        { values: [[9, 2]], latency: 1.5, steps },
        { costs: [[1, 1]], steps: [sell(5, { quantity: 2 })] },
      ],
      {
        economy: core.inducedValues(),
        mechanism: core.limitOrderBook(),
      },
    );
  expect(session([buy(9), buy(9)])).toMatchObject({ prices: [5], reasons: ["unitGone"] });
  expect(session([buy(9), buy(9, { keep: true })])).toMatchObject({ prices: [5, 5], reasons: [] });
  expect(session([(view) => [view.buy(9), view.buy(9)]])).toMatchObject({ prices: [5, 5], reasons: [] });
});
