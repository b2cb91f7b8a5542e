import * as core from "@outcry/market-core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { buy, play, sell } from "./scripted.js";

/** Sends up to three orders a turn, many of which fail, and notes all that it can see of their fate. */
function witness(seen) {
  const act = (view) => {
    seen.push(view.lastRejection, view.cash, view.ownBid(), view.ownAsk());
    for (let orders = view.random.int(4); orders > 0; orders--) {
      const price = view.random.int(40) / 8;
      const id = view.random.bits() < 0 ? view.buy(price) : view.sell(price);
      seen.push(id, view.lastRejection);
      if (view.random.int(10) === 0) view.cancel(id);
    }
  };
  return { create: () => ({ act }) };
}

test("logging orders changes nothing that traders see, and no trade", async () => {
  const property = fc.property(
    fc.nat(),
    fc.constantFrom(0, 0.3),
    fc.constantFrom(0.01, 0.25),
    (seed, latency, tick) => {
      const run = (measures) => {
        const seen = [];
        const strategy = witness(seen);
        const groups = [0, latency].map((latency, at) => ({ name: `g${at}`, count: 3, strategy, latency }));
        const market = {
          economy: core.dividendEconomy({ dividends: [1, 2] }),
          mechanism: core.doubleAuction({ tickSize: tick }),
          rules: { maxPrice: 4, halts: [{ from: 5, until: 7 }] },
        };
        const { details } = core.runTrial({ ...market, groups, measures: [core.tradeLog(), ...measures] }, { seed });
        return { seen, trades: details.tradeLog };
      };
      const quiet = run([]);
      expect(quiet.seen).toContain("noImprovement");
      expect(quiet.trades.length).toBeGreaterThan(0);
      expect(quiet).toEqual(run([core.orderLog()]));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  [
    "induced values",
    core.inducedValues({ shocks: [{ period: 1, factor: 2 }] }),
    { values: [9, 7, 5] },
    { costs: [1, 2] },
  ],
  ["dividends", core.dividendEconomy({ dividends: [1, 5, 9] }), { information: core.insider() }, {}],
  ["a long-lived asset", core.longLivedAsset({ initialValue: 5 }), { valueNoise: 0.1 }, {}],
])("limits keep up with trades, rounds and periods under %s", (_name, economy, buyers, sellers) => {
  const limits = new Set();
  const check = (view) => {
    const limit = Number.isNaN(view.buyLimit()) ? view.sellLimit() : view.buyLimit();
    expect(limit).toBe(view.value());
    limits.add(limit);
  };
  const trader = (send) => ({
    create: () => ({
      act(view) {
        check(view);
        send(view);
      },
      onFill: (_fill, view) => check(view),
      onPeriodStart: check,
    }),
  });
  const groups = [
    { name: "buyers", count: 1, strategy: trader(buy(4)), ...buyers },
    { name: "sellers", count: 1, strategy: trader(sell(3)), ...sellers },
  ];
  core.runTrial({ economy, groups, periods: 8, rules: { maxPrice: 20 } });
  expect(limits.size).toBeGreaterThan(2);
});

test("available shares count the short limit, and leave out what rests in the book", () => {
  const seen = [];
  const note = (view) => seen.push(view.availableShares());
  play([{ steps: [note, sell(9, { quantity: 4 }), note], shortLimit: 2 }], { mechanism: core.limitOrderBook() });
  expect(seen).toEqual([12, 8]);
});
