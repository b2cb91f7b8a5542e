import * as core from "@outcry/market-core";
import * as traders from "@outcry/traders";
import { expect, test } from "vitest";

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

function informationMarket(strategy, others = [], market = {}) {
  const groups = [{ name: "tested", count: 10, strategy, information: core.partiallyInformed() }, ...others];
  return { economy: core.dividendEconomy({ dividends: [0, 1, 2] }), periods: 12, groups, ...market };
}

test("the histograms and the Bayesian's quotes follow from the trade log", () => {
  const beliefs = [];
  const states = { name: "state", create: () => ({ onPeriodEnd: ({ state }) => state }) };
  const bayesian = traders.empiricalBayesian({ maxSpread: 0.2, window: 3 });
  const create = (setup, shared) => ({
    ...bayesian.create(setup, shared),
    onPeriodStart: (view) => beliefs.push(view.information.beliefs),
  });
  const [orders, trades, histograms] = [core.orderLog(), core.tradeLog(), traders.priceHistograms({ window: 3 })];
  const result = core.runTrial(
    informationMarket({ ...bayesian, create }, [], { measures: [orders, trades, histograms, states] }),
  );
  const events = [orders, trades].flatMap((log) => core.detailsOf(result, log)).sort((a, b) => a.sequence - b.sequence);
  const counts = [0, 1, 2].map(() => Array(30).fill(0));
  let quotes = 0;
  result.measures.state.forEach((state, period) => {
    const [prices, bins] = [[], []];
    for (const { kind, price, seat, side, immediate } of events.filter((event) => event.period === period)) {
      if (kind === undefined) {
        prices.push(price);
        bins.push(Math.floor(10 * mean(prices.slice(-3))));
      } else if (kind === "accept" && !immediate) {
        const likelihood = (row) => (bins.length ? (row[bins.at(-1)] + 1) / (30 * mean(row) + 30) : 1);
        const weights = beliefs[10 * period + seat].map((belief, other) => belief * likelihood(counts[other]));
        const value = (weights[1] + 2 * weights[2]) / (3 * mean(weights));
        const markup = side === "buy" ? value - price : price - value;
        expect(Math.abs(markup - 0.1)).toBeLessThan(0.100001);
        quotes++;
      }
    }
    for (const bin of bins) counts[state][bin]++;
  });
  expect(quotes).toBeGreaterThan(200);
  expect(core.detailsOf(result, histograms).counts).toEqual(counts);
});

test("histograms pool, and overlap by the area that they share", () => {
  const one = {
    binWidth: 1,
    counts: [
      [1, 1, 0],
      [0, 1, 3],
      [0, 0, 0],
    ],
  };
  expect(traders.poolHistograms([one, one]).counts[1]).toEqual([0, 2, 6]);
  expect(traders.histogramOverlap(one)).toBe(0.25);
  expect(() => traders.poolHistograms([one, { ...one, binWidth: 2 }])).toThrow(/one shape/);
});

test.each([
  [[], undefined],
  [[1, 1.2], 1.44],
  [[0, 1], 1],
  [[0.5, 1.5], 2],
])("after the prices %o a momentum trader values a share at %d", (prices, expected) => {
  let value: number | undefined;
  const view = {
    ...{ pastPrice: (back) => prices.at(-1 - back) ?? Number.NaN, lastPrice: () => prices.at(-1) },
    ...{ bid: () => 0, ask: () => -1, ownAsk: () => Number.NaN, breakEvenAsk: (worth) => worth, buy() {} },
    breakEvenBid: (worth) => (value = worth),
  };
  traders
    .momentum()
    .create({ assets: ["stock"], maxValue: 2, fee: 1 })
    .act(view);
  expect(value).toBe(expected);
});

test("price learners come nearer than Bayesians to the best dividend when dividends differ", () => {
  const lateDeviation = (strategy) => {
    const groups = [
      [0, 1, 3],
      [2, 0, 1],
    ].flatMap((dividends, type) =>
      [core.insider(), core.uninformed()].map((information, at) => ({
        name: `${type} ${at}`,
        count: 5,
        strategy,
        dividends,
        information,
        endowment: { cash: 40 },
      })),
    );
    const run = (trial) => core.runTrial({ economy: core.dividendEconomy(), periods: 50, groups }, { trial });
    return mean(
      [0, 1, 2, 3, 4].flatMap((trial) => run(trial).measures.wholePeriodDeviation.slice(40)).filter(Number.isFinite),
    );
  };
  expect(lateDeviation(traders.priceLearner())).toBeLessThan(lateDeviation(traders.empiricalBayesian()) / 2);
});

test("in the symmetric market ZI-C never loses and is near 96% efficient, while ZI-U trades everything for nothing", () => {
  const run = (strategy) => {
    const units = Array.from({ length: 11 }, (_, unit) => 75 + 25 * unit);
    const leastProfit = {
      name: "least",
      create: () => ({ onPeriodEnd: (summary) => Math.min(...summary.traders.map(({ profit }) => profit)) }),
    };
    return core.runTrial({
      periods: 100,
      economy: core.inducedValues(),
      mechanism: core.doubleAuction({ tradePrice: "standing", clearAfterTrade: true }),
      schedule: core.shuffledRounds({ rounds: 200 }),
      rules: { minPrice: 1, maxPrice: 400 },
      groups: [
        { name: "buyers", count: 11, strategy, values: units },
        { name: "sellers", count: 11, strategy, costs: units },
      ],
      measures: [core.efficiency(), leastProfit],
    }).measures;
  };
  const constrained = run(traders.zeroIntelligenceConstrained());
  expect(Math.abs(mean(constrained.efficiency) - 0.963)).toBeLessThan(0.015);
  expect(Math.min(...constrained.least)).toBe(0);
  expect(mean(run(traders.zeroIntelligenceUnconstrained()).efficiency)).toBe(0);
});

const factories = { ...traders };
const counterparts = [
  {
    name: "others",
    count: 6,
    strategy: traders.zeroIntelligenceConstrained(),
    dividends: [2, 1, 3],
    information: core.partiallyInformed(),
  },
];

test.each([
  ["empiricalBayesian", { maxSpread: 0.5, window: 2, binWidth: 0.5, pseudoCount: 9 }],
  ["priceLearner", { maxSpread: 0.5, window: 2, learningRate: 1, concession: 0.5, closingRounds: 30 }],
  ["momentum", { maxSpread: 0.5 }],
  ["valueTrader", { maxSpread: 0.5 }],
  ["noise", { probability: 0.5 }],
  ["zeroIntelligenceConstrained", { maxMarkup: 0.5 }],
])("%s trades on every mechanism, and each of its options matters and is checked", (name, options) => {
  const profits = (given, mechanism) =>
    core.runTrial(informationMarket(factories[name](given), counterparts, { mechanism, measures: [core.profit()] }))
      .measures["profit.tested"];
  for (const mechanism of [core.doubleAuction(), core.limitOrderBook(), core.callAuction()]) {
    expect(profits({}, mechanism).some((profit) => profit !== 0)).toBe(true);
  }
  for (const [key, value] of Object.entries(options)) {
    expect(profits({ [key]: value }), key).not.toEqual(profits({}));
    expect(() => factories[name]({ [key]: Number.NaN })).toThrow(new RegExp(`${key}.*NaN`));
  }
});
