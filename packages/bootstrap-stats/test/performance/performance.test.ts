import {
  deflatedSharpeRatio,
  directionalAccuracy,
  drawdown,
  pesaranTimmermann,
  returnsFromPrices,
  sharpeRatio,
} from "@outcry/bootstrap-stats";
import { createRandom, normalCdf } from "@outcry/numerics";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import peers from "../fixtures/intervals.json";
import { autoregressive, daily, dailySharpe, mean } from "../plain-statistics.js";

describe("returnsFromPrices", () => {
  test("gives simple or log returns", () => {
    expect([...returnsFromPrices([100, 125, 62.5])]).toEqual([0.25, -0.5]);
    expect([...returnsFromPrices([100, 50], { kind: "log" })]).toEqual([-Math.LN2]);
  });

  test.each([0, -1, Number.NaN, null, undefined])("refuses a price of %s rather than call it a total loss", (price) => {
    expect(() => returnsFromPrices([100, price, 101])).toThrow(/prices\[1\]/);
  });
});

describe("sharpeRatio", () => {
  const returns = [0.01, 0.03, 0.05];

  test("annualises by the periods that it is told, and never guesses them", () => {
    expect(sharpeRatio(returns, { periodsPerYear: 1 })).toBeCloseTo(1.5, 12);
    expect(sharpeRatio(returns, { periodsPerYear: 4 })).toBeCloseTo(3, 12);
    expect(() => sharpeRatio(returns)).toThrow(/periodsPerYear/);
  });

  test("takes a risk-free rate per year or per period", () => {
    const quarterly = { periodsPerYear: 4 };
    expect(sharpeRatio(returns, { ...quarterly, annualRiskFreeRate: 0.04060401 })).toBeCloseTo(2, 12);
    expect(sharpeRatio(returns, { ...quarterly, riskFreeReturns: 0.01 })).toBeCloseTo(2, 12);
    expect(sharpeRatio(returns, { ...quarterly, riskFreeReturns: [0, 0.01, 0.02] })).toBeCloseTo(4, 12);
  });

  test("refuses a rate in per cent, two rates and a ragged rate", () => {
    expect(() => sharpeRatio(returns, { ...daily, annualRiskFreeRate: 3 })).toThrow(/annualRiskFreeRate.*got 3/);
    expect(() => sharpeRatio(returns, { ...daily, annualRiskFreeRate: 0, riskFreeReturns: 0 })).toThrow(/left out/);
    expect(() => sharpeRatio(returns, { ...daily, riskFreeReturns: [0] })).toThrow(/as many values as returns/);
  });

  test("is 0 for cash, and refuses steady growth whose only spread is rounding", () => {
    expect(sharpeRatio([0, 0, 0], daily)).toBe(0);
    const prices = Array.from({ length: 300 }, (_, day) => 100 * Math.exp(day / 10_000));
    expect(() => sharpeRatio(returnsFromPrices(prices), daily)).toThrow(/returns must vary/);
  });
});

describe("drawdown", () => {
  test("counts a loss on the first day", () => {
    expect(drawdown([-0.5, 0.5, 1])).toEqual({
      maximum: 0.5,
      peak: 0,
      trough: 1,
      recovery: 3,
      depths: Float64Array.of(0.5, 0.25, 0),
    });
  });

  test("defines no fall, no recovery and ruin", () => {
    expect(drawdown([0.1, 0])).toMatchObject({ maximum: 0, peak: 0, trough: 0, recovery: 0 });
    expect(drawdown([0.1, -1, 5])).toMatchObject({ maximum: 1, peak: 1, trough: 2, recovery: null });
    expect(() => drawdown([1.5, -2.5])).toThrow(/returns\[1\].*at least -1/);
  });

  test("sees a price's return to its old peak through rounding error", () => {
    for (let low = 1; low < 100; low++) expect(drawdown(returnsFromPrices([100, low, 100])).recovery).toBe(2);
  });

  test("equals the worst of all pairs of times", async () => {
    const property = fc.property(fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 2 }), (prices) => {
      const falls = prices.flatMap((high, at) => prices.slice(at).map((low) => 1 - low / high));
      const { maximum, peak, trough } = drawdown(returnsFromPrices(prices));
      expect(maximum).toBeCloseTo(Math.max(...falls), 10);
      expect(1 - prices[trough] / prices[peak]).toBeCloseTo(maximum, 10);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("direction", () => {
  test("flat forecasts are left out, and a zero return is a fall", () => {
    expect(directionalAccuracy([1, -2, 0, 1, -1], [0.1, 0, 0.1, 0, -0.1])).toEqual({
      calls: 4,
      correct: 3,
      accuracy: 0.75,
    });
    expect(directionalAccuracy([0], [1]).accuracy).toBeNull();
    expect(() => directionalAccuracy([1], [1, 2])).toThrow(/returns must hold as many values as forecasts/);
  });

  test("the squared statistic is scipy's chi-square for the table of signs", () => {
    const { returns } = peers.data;
    const forecasts = returns.slice(0, -1).map((value) => (value > 0 ? 1 : -1));
    const { statistic, pValue } = pesaranTimmermann(forecasts, returns.slice(1));
    expect(statistic).toBeCloseTo(Math.sqrt(peers.signChiSquare), 12);
    expect(pValue).toBe(normalCdf(-statistic));
  });

  test("always being long in a rising market is no evidence", () => {
    expect(pesaranTimmermann([1, 1, 1, 1], [1, 1, 1, -1])).toMatchObject({ accuracy: 0.75, statistic: 0, pValue: 0.5 });
  });
});

describe("deflatedSharpeRatio", () => {
  const { returns } = peers.data;

  test("with one candidate it is the probabilistic Sharpe ratio, from scipy's moments", () => {
    const ratio = dailySharpe(returns) / Math.sqrt(252);
    const { skewness, excessKurtosis } = peers.facts;
    const spread = Math.sqrt((1 - skewness * ratio + ((excessKurtosis + 3 - 1) / 4) * ratio * ratio) / 199);
    expect(deflatedSharpeRatio(returns, { ...daily, candidates: 1 })).toEqual({
      sharpe: expect.closeTo(dailySharpe(returns), 12),
      threshold: 0,
      probability: expect.closeTo(normalCdf(ratio / spread), 12),
      pValue: expect.closeTo(normalCdf(-ratio / spread), 12),
    });
  });

  test("the threshold is the simulated best of that many strategies without skill", () => {
    const random = createRandom(1);
    const best = Array.from({ length: 2000 }, () => Math.max(...Array.from({ length: 100 }, () => random.normal())));
    // Over one year, an annualised Sharpe ratio has a standard error of 1.
    const { threshold } = deflatedSharpeRatio(autoregressive(253, 0, 1), { ...daily, candidates: 100 });
    expect(threshold).toBeCloseTo(mean(best), 1);
  });

  test("the candidates' own ratios set the spread and, by default, the count", () => {
    const threshold = (options) => deflatedSharpeRatio(returns, { ...daily, ...options }).threshold;
    const unitSpread = threshold({ candidates: 3 }) / Math.sqrt(252 / 199);
    expect(threshold({ candidateSharpeRatios: [-1, 1, 3] })).toBeCloseTo(2 * unitSpread, 12);
    expect(threshold({ candidateSharpeRatios: [-1, 1, 3], candidates: 2 })).toBeLessThan(2 * unitSpread);
    expect(() => threshold({})).toThrow(/candidates.*got undefined/);
  });

  test("cash is given no credit", () => {
    expect(deflatedSharpeRatio([0, 0, 0], { ...daily, candidates: 1 })).toMatchObject({ sharpe: 0, probability: 0.5 });
  });
});
