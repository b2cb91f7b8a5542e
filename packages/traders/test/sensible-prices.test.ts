import {
  callAuction,
  detailsOf,
  dividendEconomy,
  doubleAuction,
  efficiency,
  inducedValues,
  insider,
  limitOrderBook,
  longLivedAsset,
  meanPrice,
  orderLog,
  runTrial,
  shuffledRounds,
  smithsAlpha,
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

  test.each([...WITHIN_LIMITS, "chiarellaIori", "marketMaker"])("%s follows a shock through a price limit", (name) => {
    for (const factor of [0.7, 1.4]) {
      const { measures } = runTrial({
        economy: longLivedAsset({ shocks: [{ period: 1, factor }] }),
        mechanism,
        periods: 12,
        rules: { priceLimit: 0.1 },
        groups: [{ name, count: 20, strategy: factories[name](), valueNoise: 0.02 }],
        measures: [meanPrice()],
      });
      // The band needs four periods to get there, and the value has a standard deviation of 2% by the end.
      const last = measures.meanPrice.findLast((price) => !Number.isNaN(price));
      expect(Math.abs(last / (100 * factor) - 1)).toBeLessThan(0.1);
    }
  });

  test("ZIP traders with several units each learn the equilibrium", () => {
    const strategy = traders.zip();
    const groups = [
      { name: "buyers", count: 5, strategy, values: [[1.5, 1.25, 1, 0.6]] },
      { name: "sellers", count: 5, strategy, costs: [[0.5, 0.75, 1, 1.4]] },
    ];
    const { measures } = runTrial({
      economy: inducedValues(),
      mechanism,
      groups,
      periods: 20,
      measures: [smithsAlpha()],
    });
    // Traders who do not learn have an alpha of about 18 here.
    expect(Math.max(...measures.smithsAlpha.slice(-5))).toBeLessThan(8);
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

test.each([
  ["sealed calls", { mechanism: callAuction({ sealed: true }) }],
  ["a price limit", { rules: { priceLimit: 0.1 } }],
])("Chiarella-Iori traders go on trading after a crash, with %s", (_, institution) => {
  const market = {
    ...institution,
    economy: longLivedAsset({ shocks: [{ period: 1, factor: 0.3 }] }),
    periods: 25,
    groups: [{ name: "all", count: 12, strategy: traders.chiarellaIori(), valueNoise: 0.02 }],
    measures: [meanPrice()],
  };
  const late = Array.from({ length: 20 }, (_, trial) => runTrial(market, { trial }).measures.meanPrice.slice(-5));
  expect(late.filter((prices) => !prices.some((price) => price < 40))).toEqual([]);
});

test("ZI-C is as efficient in cents as in hundreds", () => {
  const [cents, hundreds] = [0.01, 100].map((scale) => {
    const strategy = traders.zeroIntelligenceConstrained();
    const groups = [
      { name: "buyers", count: 5, strategy, values: [[1.5 * scale, 1.2 * scale]] },
      { name: "sellers", count: 5, strategy, costs: [[0.5 * scale, 0.8 * scale]] },
    ];
    return runTrial({ economy: inducedValues(), groups, periods: 5, measures: [efficiency()] }).measures.efficiency;
  });
  expect(cents).toEqual(hundreds.map((share) => expect.closeTo(share, 3)));
});

describe("dividends that a shock has raised", () => {
  const [shocked, direct] = [
    dividendEconomy({ dividends: [1, 2], shocks: [{ period: 0, factor: 5 }] }),
    dividendEconomy({ dividends: [5, 10] }),
  ];
  function session(economy, strategy, measure) {
    const shared = { count: 6, endowment: { cash: 100, shares: 5 } };
    const groups = [
      { name: "insiders", strategy: traders.valueTrader(), information: insider(), ...shared },
      { name: "uninformed", strategy: traders.valueTrader(), ...shared },
      { name: "others", strategy, ...shared },
    ];
    return runTrial({ economy, groups, periods: 40, rules: { maxPrice: 21 }, measures: [measure] });
  }

  test("cap a momentum trader as if they had always been so high", () => {
    const prices = (economy) => session(economy, traders.momentum(), meanPrice()).measures.meanPrice;
    expect(prices(direct).filter((price) => price > 0).length).toBeGreaterThan(20);
    expect(prices(shocked)).toEqual(prices(direct));
  });

  test("can be told apart by their prices", () => {
    const measure = traders.priceHistograms();
    const [wide, narrow] = [shocked, dividendEconomy({ dividends: [1, 2] })].map((economy) =>
      detailsOf(session(economy, traders.empiricalBayesian(), measure), measure),
    );
    expect(traders.histogramOverlap(wide)).toBeLessThan(0.5);
    const total = ({ counts }) => counts.flat().reduce((sum, count) => sum + count);
    expect(total(traders.poolHistograms([narrow, wide]))).toBe(total(narrow) + total(wide));
  });
});
