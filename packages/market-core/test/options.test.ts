import * as core from "@outcry/market-core";
import { expect, test } from "vitest";
import { buy, play, sell } from "./scripted.js";

test.each([core.limitOrderBook, core.callAuction])("a coarser tick keeps near prices apart: %o", (mechanism) => {
  const volume = (tickSize) => play([[sell(5.2)], [buy(5.4)]], { mechanism: mechanism({ tickSize }) }).measures.volume;
  expect([volume(undefined), volume(0.5)]).toEqual([[1], [0]]);
});

/** In each round, each asset gets a trade and then a quote on both sides, at prices of its own. */
function twoAssets(measure) {
  const quotes = (send, gap) => (view) => {
    for (const asset of [0, 1]) {
      const price = 3 + (1 + 2 * asset) * view.round;
      for (const away of [0, gap * (1 + asset)]) view[send](price + away, { asset, quantity: 1 + asset });
    }
  };
  const withdrawThen = (step) => (view) => [view.cancelAll(), step(view)];
  const scripts = [quotes("sell", 1), quotes("buy", -1)].map((step) => Array(3).fill(withdrawThen(step)));
  const economy = core.dividendEconomy({ dividends: { a: [10], b: [7] } });
  const { measures, details } = play(scripts, { economy, mechanism: core.limitOrderBook(), measures: [measure] });
  return measures.own ?? details.own;
}

test.each([
  core.benchmarkPrice,
  core.meanPrice,
  core.priceBars,
  core.priceDeviation,
  core.priceReturns,
  core.smithsAlpha,
  core.spread,
  core.volatility,
  core.volume,
  core.wholePeriodDeviation,
])("%o takes a name, and follows the asset that it is given", (measure) => {
  const [first, second] = ["a", "b"].map((asset) => twoAssets(measure({ name: "own", asset })));
  expect(first).not.toEqual(second);
});

test.each([
  core.charges,
  core.efficiency,
  core.orderLog,
  core.profit,
  core.profitDispersion,
  core.surplusEfficiency,
  core.tradeLog,
  core.wealth,
])("%o takes a name", (measure) =>
  expect([measure().name, measure({ name: "own" }).name]).toEqual([measure.name, "own"]),
);

test("a long-lived asset's first price limit is centred on its initial value", () => {
  const market = { economy: core.longLivedAsset({ initialValue: 50 }), rules: { priceLimit: 0.1 } };
  const { orders } = play([[buy(44), buy(56), buy(45)]], market);
  expect(orders.map(({ reason }) => reason)).toEqual(["priceRange", "priceRange", null]);
});

test("a trader's error names the trial that was asked for", () => {
  const groups = [{ name: "all", count: 1, strategy: { create: () => ({ act: buy(-1) }) } }];
  expect(() => core.runTrial({ economy: core.longLivedAsset(), groups }, { trial: 7 })).toThrow(/in trial 7, period 0/);
});

test.each([
  ["a lower ask", [sell(45)], [40.5, 49.5]],
  ["a higher bid", [buy(55)], [49.5, 60.5]],
  ["not a lower bid", [buy(46)], [45, 55]],
])("the next price limit follows the closing price: %s", (_, steps, band) => {
  const bands = [];
  const hooks = { onPeriodStart: (view) => bands.push([view.lowestPrice(), view.highestPrice()]) };
  const economy = core.longLivedAsset({ initialValue: 50 });
  play([{ steps, hooks }], { economy, periods: 2, rules: { priceLimit: 0.1 } });
  expect(bands[1]).toEqual(band);
});
