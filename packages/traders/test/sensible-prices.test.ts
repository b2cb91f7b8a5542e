import {
  callAuction,
  detailsOf,
  doubleAuction,
  inducedValues,
  limitOrderBook,
  longLivedAsset,
  orderLog,
  runTrial,
  shuffledRounds,
  tradeLog,
} from "@outcry/market-core";
import * as traders from "@outcry/traders";
import { describe, expect, test } from "vitest";

const factories = { ...traders };
const WITHIN_LIMITS = [
  "zeroIntelligenceConstrained",
  "valueTrader",
  "giveaway",
  "shaver",
  "kaplanSniper",
  "zip",
  "gjerstadDickhaut",
  "przi",
];

describe.each([
  ["double auction", doubleAuction()],
  ["limit order book", limitOrderBook()],
  ["call auction", callAuction()],
])("in a %s", (_, mechanism) => {
  test.each([...WITHIN_LIMITS, "zeroIntelligenceUnconstrained"])(
    "%s quotes no more than about twice a long-lived asset's value",
    (name) => {
      const log = orderLog();
      const groups = [{ name, count: 10, strategy: factories[name]() }];
      const market = { economy: longLivedAsset(), mechanism, groups, periods: 3, measures: [log] };
      const prices = detailsOf(runTrial(market), log).map(({ price }) => price);
      expect(prices.length).toBeGreaterThan(0);
      // The value starts at 100, and has a standard deviation of about 1 by the end.
      expect(Math.max(...prices)).toBeLessThan(210);
    },
  );

  test.each(WITHIN_LIMITS)("%s trades no unit at a loss, however late its orders arrive", (name) => {
    const units = { buyers: [150, 110, 60], sellers: [50, 90, 140] };
    const log = tradeLog();
    const margins = [0.5, 2, 5].flatMap((latency) => {
      const shared = { count: 5, strategy: factories[name](), latency };
      const groups = [
        { name: "buyers", values: [units.buyers], ...shared },
        { name: "sellers", costs: [units.sellers], ...shared },
        { name: "keen buyers", count: 2, values: [units.buyers], strategy: traders.giveaway() },
      ];
      // Shavers need hundreds of rounds to meet.
      const market = { economy: inducedValues(), mechanism, groups, schedule: shuffledRounds({ rounds: 400 }) };
      const traded = new Array(12).fill(0);
      return detailsOf(runTrial({ ...market, measures: [log] }), log).flatMap(({ buyer, seller, price }) => [
        units.buyers[traded[buyer]++] - price,
        price - units.sellers[traded[seller]++],
      ]);
    });
    expect(margins.length).toBeGreaterThan(0);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(0);
  });

  test("a small market of Chiarella-Iori traders stays near the value", () => {
    const log = tradeLog();
    const groups = [{ name: "all", count: 5, strategy: traders.chiarellaIori() }];
    const market = { economy: longLivedAsset(), mechanism, groups, periods: 10, measures: [log] };
    const gaps = Array.from({ length: 200 }, (_, trial) => detailsOf(runTrial(market, { trial }), log))
      .flat()
      .map(({ price, benchmark }) => Math.abs(Math.log(price / benchmark)));
    expect(gaps.length).toBeGreaterThan(0);
    expect(gaps.filter((gap) => gap > Math.LN2)).toEqual([]);
  });
});
