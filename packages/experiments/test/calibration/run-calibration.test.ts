import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@outcry/market-core";
import { marketMaker } from "@outcry/traders";
import { expect, test } from "vitest";
import { scratch } from "../../../runner/test/helpers.js";
import { calibrationJsonSchema, runCalibration } from "../../src/index.js";

const calibration = JSON.parse(readFileSync(new URL("../fixtures/calibration-v1.json", import.meta.url), "utf8"));
const [VOLATILITY, MEMORY] = Object.keys(calibration.parameters);
const fitting = (parameters) => ({ ...calibration, parameters });
const withMarket = (changes) => ({ ...calibration, experiment: { ...calibration.experiment, ...changes } });

function simulated(process, seed, periods = 6) {
  const market = {
    economy: core.longLivedAsset({ process: core.randomWalk(process) }),
    mechanism: core.limitOrderBook(),
    schedule: core.shuffledRounds({ rounds: 100 }),
    groups: [{ name: "dealer", count: 1, strategy: marketMaker() }],
    measures: [core.priceReturns()],
    periods,
  };
  return core.runTrial(market, { seed }).details.priceReturns;
}

test.each([
  [8101, 0.005, -0.3],
  [8102, 0.012, 0],
  [8103, 0.008, 0.5],
])("it recovers the parameters behind simulated prices (seed %i)", async (seed, volatility, autocorrelation) => {
  const result = await runCalibration(simulated({ volatility, autocorrelation }, seed), calibration, {
    seed,
    workers: 1,
  });
  for (const [at, truth] of [volatility, autocorrelation].entries()) {
    const { estimate, standardError, status } = result.parameters[at];
    expect(status).toBe("identified");
    expect(Math.abs(estimate - truth)).toBeLessThan(3 * standardError);
    expect(standardError).toBeLessThan([0.06 * volatility, 0.06][at]);
  }
  expect(result).toMatchObject({ converged: true, fit: { degreesOfFreedom: 2 }, finalTrials: 20 });
  expect(result.fit.pValue).toBeGreaterThan(0.001);
  expect(result.simulatedReturns).toHaveLength(599);
});

test("it flags a parameter with no effect, and two that the chosen moments see only together", async () => {
  const parameters = { ...calibration.parameters, "economy.process.jumpSize": { from: 0.01, to: 0.1 } };
  parameters[MEMORY] = { from: 0.3, to: 0.7 };
  const blind = { ...fitting(parameters), moments: ["standardDeviation", "skewness", "mean"] };
  const returns = simulated({ volatility: 0.008, autocorrelation: 0.5 }, 8104, 11);
  const result = await runCalibration(returns, blind, { workers: 1 });
  expect(result.parameters).toMatchObject([
    { status: "confounded", confoundedWith: [MEMORY] },
    { status: "confounded", confoundedWith: [VOLATILITY] },
    // There are no jumps to have a size.
    { status: "noEffect" },
  ]);
});

const short = simulated({ volatility: 0.01 }, 1, 2);
const quick = { ...fitting({ [VOLATILITY]: calibration.parameters[VOLATILITY] }), evaluations: 28, trials: 1 };

test("a module on two threads gives what its contents give on one", async () => {
  const folder = scratch({ "fit.ts": `export const calibration: object = ${JSON.stringify(quick)};` });
  const progress = [];
  const alone = await runCalibration(short, quick, { workers: 1, onProgress: (step) => progress.push(step) });
  expect(await runCalibration(short, join(folder, "fit.ts"), { workers: 2 })).toEqual(alone);
  expect(alone.converged).toBe(false);
  expect(progress.every(({ done, total }, at) => done <= total && done >= (progress[at - 1]?.done ?? 0))).toBe(true);
});

test("every option changes the result", async () => {
  const outcome = async (change) => {
    const { parameters, search } = await runCalibration(short, { ...quick, ...change }, { workers: 1 });
    return { parameters, search };
  };
  const usual = await outcome({});
  const changes = [{ seed: 2 }, { confidence: 0.8 }, { trials: 6 }, { evaluations: 60 }, { burnIn: 150 }];
  changes.push({ resamples: 99 }, { blockLength: 9 }, { returns: { interval: 2 } }, { moments: undefined });
  for (const change of changes) expect(await outcome(change), JSON.stringify(change)).not.toEqual(usual);
});

test("the search goes round markets that fail, but stops for a fault in a trader", async () => {
  const wild = { ...quick, parameters: { [VOLATILITY]: { from: 0.002, to: 20, scale: "log" } }, evaluations: 100 };
  const { search, settings } = await runCalibration(short, wild, { workers: 1 });
  expect(search.some(({ statistic }) => statistic === null)).toBe(true);
  expect(Math.abs(settings[VOLATILITY] - 0.01)).toBeLessThan(0.002);

  const strategy = { name: "faulty", create: () => ({ act: (view) => view.missing() }) };
  const { experiment } = withMarket({ groups: [{ name: "dealer", count: 1, strategy }] });
  await expect(runCalibration(short, { ...quick, experiment })).rejects.toThrow(/^(?!The search).*view.missing/);
});

const inducedValues = {
  economy: { kind: "inducedValues" },
  groups: [
    { name: "buyers", count: 1, strategy: { kind: "giveaway" }, values: [2] },
    { name: "sellers", count: 1, strategy: { kind: "giveaway" }, costs: [1] },
  ],
};

test.each([
  [fitting({ "economy.process.volatilty": { from: 0, to: 1 } }), /volatilty: unknown key/],
  [fitting({ [MEMORY]: { from: 0, to: 1 } }), /With economy.process.autocorrelation = 1: .*below 1/],
  [fitting({ [MEMORY]: { from: 0.5, to: 0.1 } }), /\.to must be .*above 0.5/],
  [fitting({ "groups.dealer.count": { from: 1, to: 5 } }), /With groups.dealer.count = 2.27/],
  [fitting({ "groups.dealer.count": { from: 1, to: 4 } }), /With groups.dealer.count = 2.5/],
  [fitting({ periods: { from: 1, to: 5, integer: true } }), /would change nothing/],
  [{ ...withMarket(inducedValues), parameters: { "rules.fee": { from: 0, to: 1 } } }, /outlives periods/],
  [{ ...calibration, moments: ["kurtosis"] }, /moments\[0\]: expected mean, /],
  [{ ...calibration, moments: ["mean"] }, /at least as many as the 2 parameters/],
  [{ ...calibration, moments: ["mean", "mean"] }, /"mean" twice/],
  [{ ...calibration, moments: ["mean", "autocorrelation.50"] }, /longest lag must be .*at most 19/],
  [
    { ...calibration, moments: Array.from({ length: 19 }, (_, at) => `autocorrelation.${at + 1}`) },
    /too few to weight/,
  ],
  [{ ...calibration, returns: { interval: 7 } }, /must divide the 100 rounds/],
  [{ ...quick, returns: { source: "trade" } }, /no parameters .* no price by the end of its burn-in/],
  [{ ...calibration, trials: 1000, evaluations: 1e5, burnIn: 1e5 }, /turns; the limit is/],
  [{ ...calibration, version: 2 }, /needs a newer release/],
])("mistake %# is refused clearly", async (mistaken, message) => {
  await expect(runCalibration(short, mistaken, { workers: 1 })).rejects.toThrow(message);
});

test.each([
  [short.slice(0, 50), "The number of returns must be"],
  [short.with(3, Number.NaN), "returns[3] must be"],
  [short.map(() => 0), "returns must vary"],
])("unusable returns %# are refused", async (returns, message) => {
  await expect(runCalibration(returns, calibration)).rejects.toThrow(message);
});

test("the JSON Schema lists a calibration's fields", () => {
  expect(Object.keys(calibrationJsonSchema().properties)).toEqual(expect.arrayContaining(Object.keys(calibration)));
});
