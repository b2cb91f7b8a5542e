import {
  callAuction,
  detailsOf,
  dividendEconomy,
  limitOrderBook,
  longLivedAsset,
  priceBars,
  priceDeviation,
  priceReturns,
  tradeLog,
  volatility,
  volume,
} from "@outcry/market-core";
import { expect, test } from "vitest";
import { buy, play, sell } from "./scripted.js";

/** Trades at 4, 8 and 6 on a share worth 10, with a bid of 2 and asks of 12 and then 10 standing behind. */
const session = (measures) =>
  play(
    [
      [sell(4), sell(8), sell(6, { quantity: 2 })],
      [buy(4), buy(8), buy(6, { quantity: 2 })],
      [buy(2)],
      [sell(12), null, sell(10)],
    ],
    { mechanism: limitOrderBook(), measures },
  );

test("deviations, spread and volume equal their definitions", () => {
  const { measures } = session([
    priceDeviation({ name: "closing", closingTrades: 2 }),
    volume({ name: "middle", from: 1, until: 2 }),
  ]);
  expect(measures).toMatchObject({
    wholePeriodDeviation: [4],
    closing: [10 / 3],
    spread: [28 / 3],
    volume: [4],
    middle: [1],
  });
});

test("efficiency is dividends paid over the most possible, and measures can follow one asset", () => {
  const scripts = [
    { dividends: { a: [1], b: [1] }, steps: [sell(2, { asset: 1, quantity: 5 })] },
    [buy(2, { asset: 1, quantity: 5 })],
  ];
  const economy = dividendEconomy({ dividends: { a: [1], b: [3] } });
  const { measures } = play(scripts, { economy, measures: ["a", "b"].map((asset) => volume({ name: asset, asset })) });
  expect(measures).toMatchObject({ efficiency: [70 / 80], a: [0], b: [5] });
});

test("bars and returns follow trades and mid-quotes", () => {
  const [bars, trades, mids] = [
    priceBars({ interval: 2 }),
    priceReturns({ name: "t", source: "trade" }),
    priceReturns(),
  ];
  const result = session([bars, trades, mids, volatility({ source: "trade" })]);
  expect(detailsOf(result, bars)).toMatchObject([
    { time: 2, open: 4, high: 8, low: 4, close: 8, volume: 2, mid: 7, tradeReturn: Number.NaN },
    { time: 3, open: 6, close: 6, volume: 2, bid: 2, ask: 10, benchmark: 10, tradeReturn: -0.25 },
  ]);
  expect(detailsOf(result, trades)).toEqual([1, -0.25]);
  expect(detailsOf(result, mids)).toEqual([0, 6 / 7 - 1]);
  expect(result.measures.volatility).toEqual([Math.sqrt(1.0625 / 2)]);
});

test("volatility is undefined without prices, and spreads a move over the bars that it spans", () => {
  // Trades at 10 and 11 open the first period, and the next comes five bars later, in the third.
  const steps = (send) => [send(10), send(11), null, null, null, null, send(13.2)];
  const { measures } = play([steps(sell), steps(buy)], {
    economy: longLivedAsset(),
    periods: 3,
    measures: [volatility({ source: "trade" })],
  });
  expect(measures.volatility).toEqual([expect.closeTo(0.1, 12), Number.NaN, expect.closeTo(0.2 / Math.sqrt(5), 12)]);
});

test("volatility does not rise because trade stops early", () => {
  const steps = (send) => [send(10), send(11)];
  const { measures } = play([steps(sell), steps(buy)], { rounds: 5, measures: [volatility({ source: "trade" })] });
  expect(measures.volatility).toEqual([expect.closeTo(0.1 / Math.sqrt(4), 12)]);
});

test("quotes that cross between calls have no mid", () => {
  const bars = priceBars();
  const mechanism = callAuction({ interval: 3 });
  const result = play([[buy(4), buy(8)], [sell(6)]], { mechanism, measures: [bars] });
  expect(detailsOf(result, bars).slice(0, 2)).toMatchObject([{ mid: 5 }, { bid: 8, ask: 6, mid: Number.NaN }]);
});

test("volume refuses to start after the period has ended", () => {
  expect(() => session([volume({ name: "late", from: 3 })])).toThrow(/from must be .*below 3; got 3/);
});

test.each(["onOrder", "onTrade", "onRoundEnd", "onPeriodEnd"])("a measure that throws in %s is named", (hook) => {
  const faulty = { name: "faulty", create: () => ({ [hook]: () => null.price }) };
  expect(() => session([faulty])).toThrow(/^The measure "faulty" failed in trial 0, period 0, at time .*'price'/);
});

test("a streamed log keeps nothing", () => {
  const written = [];
  const log = tradeLog({ name: "streamed", write: (trade) => written.push(trade) });
  const result = session([log]);
  expect([written, detailsOf(result, log)]).toEqual([result.trades, []]);
});

test("a user's measure may give several numbers, but no text and no name twice", () => {
  const giving = (value, name = "own") => session([{ name, create: () => ({ onPeriodEnd: () => value }) }]).measures;
  expect(giving({ a: 1, b: 2 })).toMatchObject({ "own.a": [1], "own.b": [2] });
  expect(() => giving("1")).toThrow(/"own" must give a number.*got "1"/);
  expect(() => giving(1, "volume")).toThrow(/distinct names; got "volume" twice/);
});

test("an infinite measure is refused at once, by name and period", () => {
  const ratio = { name: "ratio", create: () => ({ onPeriodEnd: ({ period }) => 1 / (1 - period) }) };
  expect(() => play([[]], { periods: 3, measures: [ratio] })).toThrow(/"ratio".*Infinity in period 1/);
});
