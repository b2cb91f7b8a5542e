import { readFileSync } from "node:fs";
import { holm } from "@outcry/bootstrap-stats";
import * as core from "@outcry/market-core";
import { studentCdf, studentQuantile } from "@outcry/numerics";
import { empiricalBayesian, zip } from "@outcry/traders";
import { mean, sampleStandardDeviation } from "simple-statistics";
import { expect, test } from "vitest";
import { firstTrials, runExperiment, trialMeans } from "../../src/index.js";
import ownTrader from "./fixtures/own-trader.js";

const stored = JSON.parse(readFileSync(new URL("./fixtures/version-1.json", import.meta.url), "utf8"));
const ownModule = new URL("./fixtures/own-trader.ts", import.meta.url);

/** The stored file's market, written out by hand. */
const byHand = (tax) => ({
  periods: 4,
  economy: core.dividendEconomy({ dividends: [1, 3], probabilities: [0.4, 0.6], shocks: [{ period: 2, shift: 1 }] }),
  mechanism: core.limitOrderBook({ tickSize: 0.05 }),
  schedule: core.poissonArrivals({ rounds: 8, rate: 1.5 }),
  rules: { fee: 0.01, tax, halts: [{ period: 1, from: 2, until: 4 }] },
  groups: [
    {
      name: "insiders",
      count: 3,
      strategy: empiricalBayesian({ window: 5 }),
      information: core.insider(),
      endowment: { cash: 20, shares: 4 },
    },
    { name: "others", count: 4, strategy: zip({ margin: [0.05, 0.2] }), latency: 0.5, shortLimit: 2 },
  ],
  measures: [core.priceDeviation({ closingTrades: 3 }), core.volume(), core.profit()],
});
const trialsByHand = (tax) => Array.from({ length: 6 }, (_, trial) => core.runTrial(byHand(tax), { seed: 5, trial }));
const standardError = (values) => sampleStandardDeviation(values) / Math.sqrt(values.length);

test("a version 1 file runs the same trials as the market written by hand", async () => {
  const { treatments } = await runExperiment(stored);
  expect(treatments.map(({ trials }) => trials)).toEqual([trialsByHand(0), trialsByHand(0.1)]);
});

test("a period's summary is the t interval across trials", async () => {
  const { measures } = await runExperiment(stored);
  const volumes = trialsByHand(0).map((trial) => trial.measures.volume[3]);
  expect(measures.volume.mean[3]).toBeCloseTo(mean(volumes), 12);
  // 2.015048 is the tabulated 95th percentile of t with five degrees of freedom.
  expect(measures.volume.upper[3]).toBeCloseTo(mean(volumes) + 2.015048 * standardError(volumes), 5);
});

test("contrasts pair trials, and allow for the whole family", async () => {
  const { contrasts } = await runExperiment(stored);
  const after = ({ measures }) => mean(measures.volume.slice(2));
  const control = trialsByHand(0).map(after);
  const gaps = trialsByHand(0.1).map((trial, index) => after(trial) - control[index]);
  const contrast = contrasts.find(({ range, measure }) => range === "after" && measure === "volume");
  expect(contrasts).toHaveLength(8);
  expect(contrast.estimate).toBeCloseTo(mean(gaps), 12);
  expect(contrast.pValue).toBeCloseTo(2 * studentCdf(-Math.abs(mean(gaps)) / standardError(gaps), 5), 12);
  expect(contrast.upper - contrast.estimate).toBeCloseTo(studentQuantile(1 - 0.1 / 16, 5) * standardError(gaps), 9);
  expect(contrasts.map(({ adjustedPValue }) => adjustedPValue)).toEqual(holm(contrasts.map(({ pValue }) => pValue)));
});

test("the first trials of a run equal a shorter run, also where treatments differ in length", async () => {
  const experiment = { ...stored, treatments: [{ name: "short" }, { name: "long", set: { periods: 7 } }] };
  const result = await runExperiment(experiment);
  expect(firstTrials(result, 3)).toEqual(await runExperiment(experiment, { trials: 3 }));
  expect(() => firstTrials(result, 7)).toThrow(/count.*at most 6; got 7/);
  expect(() => firstTrials(result.treatments[0], 3)).toThrow(/what runExperiment gives/);
});

test("a path into a part that is left out starts from the market's own default", async () => {
  const groups = [{ name: "all", count: 6, strategy: { kind: "chiarellaIori" }, endowment: { cash: 1e4, shares: 50 } }];
  const set = { "schedule.rounds": 40, "mechanism.mustImprove": true, "economy.process.drift": 0 };
  const { treatments } = await runExperiment({
    economy: { kind: "longLivedAsset" },
    groups,
    trials: 2,
    treatments: [{ name: "left out" }, { name: "written", set }],
  });
  expect(treatments[1].trials).toEqual(treatments[0].trials);
});

test("a treatment that changes nothing differs by exactly nothing", async () => {
  const { contrasts } = await runExperiment({ ...stored, treatments: [{ name: "a" }, { name: "b" }] });
  expect(
    new Set(contrasts.map(({ estimate, lower, adjustedPValue }) => `${estimate} ${lower} ${adjustedPValue}`)),
  ).toEqual(new Set(["0 0 1"]));
});

test("a measure that is never defined is null, and one trial has no interval", async () => {
  const halted = await runExperiment({ ...stored, rules: { halts: [{ from: 0, until: 8 }] } });
  expect(halted.ranges.after.priceDeviation).toEqual({ mean: null, lower: null, upper: null, count: 0 });
  expect(halted.contrasts[0]).toMatchObject({ measure: "priceDeviation", estimate: null, adjustedPValue: null });
  expect((await runExperiment(stored, { trials: 1 })).ranges.after.volume).toMatchObject({ lower: null, count: 1 });
});

test("options override the file", async () => {
  const [own, reseeded, wider] = await Promise.all(
    [{}, { seed: 6 }, { confidence: 0.99 }].map((options) => runExperiment(stored, options)),
  );
  expect(reseeded.measures.volume.mean).not.toEqual(own.measures.volume.mean);
  expect(wider.ranges.after.volume.upper).toBeGreaterThan(own.ranges.after.volume.upper);
});

test("threads change nothing, for a file and for a module with its own trader and measure", async () => {
  expect(await runExperiment(stored, { workers: 2 })).toEqual(await runExperiment(stored, { workers: 1 }));
  const inProcess = await runExperiment(ownTrader);
  expect(await runExperiment(ownModule, { workers: 2 })).toEqual(inProcess);
  const [mild, hard] = inProcess.treatments.map((treatment) => mean([...trialMeans(treatment, "meanPrice")]));
  expect(hard).toBeLessThan(mild);
});

test("code in memory says how to get threads", async () => {
  await expect(runExperiment(ownTrader, { workers: 2 })).rejects.toThrow("Export the experiment from a module");
});

test("a trader's fault names the treatment, trader and trial", async () => {
  const faulty = { create: () => ({ act: (view) => view.buy(Number.NaN) }) };
  const treatments = [{ name: "sound" }, { name: "faulty", set: { "groups.sellers.strategy": faulty } }];
  await expect(runExperiment({ ...ownTrader, treatments })).rejects.toThrow(/treatment "faulty".*"sellers".*trial 0/);
});

test("progress reaches the total, and a signal stops the run", async () => {
  const seen = [];
  await runExperiment(stored, { onProgress: (progress) => seen.push(progress) });
  expect(seen.at(-1)).toEqual({ done: 12, total: 12 });
  await expect(runExperiment(stored, { signal: AbortSignal.abort(new Error("stop")) })).rejects.toThrow("stop");
});

test("a misspelt option or range is refused, and not taken for the default", async () => {
  await expect(runExperiment(stored, { trails: 2 })).rejects.toThrow("runExperiment has no option trails");
  const result = await runExperiment(stored);
  const [control] = result.treatments;
  expect(() => trialMeans(control, "volume", "after")).toThrow('range takes an object of options; got "after".');
  expect(() => trialMeans(control, "volume", { to: 2 })).toThrow("range has no option to");
  expect(() => trialMeans(result, "volume")).toThrow("treatment must be one of a result's treatments");
});

test("a treatment hands instances of classes to a user's factory as they are", async () => {
  const table = new Map([[1, 2]]);
  const given = new Set();
  const kind = (options) => {
    given.add(options.table);
    return zip();
  };
  const set = { "groups.others.strategy": { kind, table: undefined }, "groups.others.strategy.table": table };
  await runExperiment({ ...stored, treatments: [{ name: "own", set }] }, { trials: 1 });
  expect([...given]).toEqual([table]);
});

test("a misspelt option of a user's factory is refused, and so is a factory that was not called", async () => {
  const setting = (set) => runExperiment({ ...ownTrader, treatments: [{ name: "own", set }] });
  await expect(setting({ "groups.buyers.strategy.shad": 0.9 })).rejects.toThrow(/strategy.shad".*it has shade\./);
  const nested = { "groups.buyers.strategy": { kind: () => zip(), risk: { aversion: 1 } } };
  await expect(setting({ ...nested, "groups.buyers.strategy.risk.aversoin": 2 })).rejects.toThrow("it has aversion.");
  await expect(setting({ "groups.buyers.strategy": zip })).rejects.toThrow("expected what the factory returns");
});
