import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { analyseEconomy } from "@outcry/chow-liu";
import { studentQuantile } from "@outcry/numerics";
import { expect, test } from "vitest";
import { scratch } from "../../../runner/test/helpers.js";
import { runExperiment, runSweep, sweepJsonSchema, sweepTables } from "../../src/index.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));
const sweep = fixture("sweep-v1.json");
const grid = (parameters) => ({ ...sweep, design: { kind: "grid", parameters } });
const newFolder = () => join(scratch(), "results");

test("each cell is the experiment at its parameters, and all contrasts are one family", async () => {
  const folder = newFolder();
  const result = await runSweep(sweep, { folder, workers: 1 });
  expect(result.tasks).toEqual({ total: 6 * 2 * 12, resumed: 0, failed: 0 });
  expect(result.cells[4].parameters).toEqual({ "groups.buyers.count": 4, "schedule.rounds": 5 });
  const family = result.cells.flatMap(({ contrasts }) => contrasts).filter(({ pValue }) => pValue !== null);
  for (const { parameters, summaries, contrasts } of result.cells) {
    const treatments = sweep.experiment.treatments.map(({ name, set }) => ({ name, set: { ...parameters, ...set } }));
    const alone = await runExperiment({ ...sweep.experiment, treatments }, { trials: 12, seed: 5, workers: 1 });
    expect(summaries).toHaveLength(8);
    for (const { treatment, range, measure, ...summary } of summaries) {
      expect(summary).toEqual(alone.treatments.find(({ name }) => name === treatment).ranges[range][measure]);
    }
    const unadjusted = ({ lower: _lower, upper: _upper, adjustedPValue: _adjusted, ...rest }) => rest;
    expect(contrasts.map(unadjusted)).toEqual(alone.contrasts.map(unadjusted));
  }
  const best = family.reduce((a, b) => (b.pValue < a.pValue ? b : a));
  const bonferroni = studentQuantile(1 - 0.025 / family.length, best.count - 1);
  expect(best.upper).toBeCloseTo(best.estimate + bonferroni * best.standardError, 9);
  expect(best.adjustedPValue / best.pValue).toBeCloseTo(family.length, 9);

  const { summaries, contrasts } = sweepTables(result);
  expect([[...summaries.rows].length, [...summaries.rows].length, [...contrasts.rows].length]).toEqual([48, 48, 24]);
  expect(Object.keys([...summaries.rows][0])).toEqual(summaries.columns.map(({ name }) => name));

  const wider = await runSweep({ ...sweep, name: "Renamed" }, { folder, confidence: 0.99 });
  expect(wider.tasks.resumed).toBe(144);
  expect(wider.cells[5].summaries[1].upper).toBeGreaterThan(result.cells[5].summaries[1].upper);
  await expect(runSweep(sweep, { folder, seed: 6 })).rejects.toThrow("another seed");
  await expect(runSweep(sweep, { folder, trials: 13 })).rejects.toThrow("another number of tasks");
  const other = grid({ "groups.buyers.count": [2, 5], "schedule.rounds": [2, 5, 8] });
  await expect(runSweep(other, { folder })).rejects.toThrow("other parameters");
});

test("an economy is solved in each cell", async () => {
  const economy = fixture("economy-v1.json");
  const design = { kind: "list", cells: [{}, { supplyVariance: 0.1, "types.*.riskTolerance": 2 }] };
  const { cells, name } = await runSweep({ economy, design }, { folder: newFolder(), workers: 1 });
  const types = economy.types.map((type) => ({ ...type, riskTolerance: 2 }));
  const solved = [economy, { ...economy, supplyVariance: 0.1, types }].map(analyseEconomy);
  for (const [at, { chowLiu, bayesian }] of solved.entries()) {
    expect(Object.fromEntries(cells[at].summaries.map(({ measure, mean }) => [measure, mean]))).toMatchObject({
      "chowLiu.corrPriceValue": chowLiu.corrPriceValue,
      "bayesian.welfare": bayesian.welfare.certaintyEquivalent,
      "chowLiu.signalEdgeShares.1.0": chowLiu.signalEdgeShares[1][0],
    });
  }
  expect(name).toBe("Two types");
});

const economy = fixture("economy-v1.json");
const ofEconomy = (parameters) => ({ economy, design: { kind: "grid", parameters } });
const steps = (count) => ({ from: 0, to: 0.1, count });
const withFee = (name) => ({ name, set: { "rules.fee": 1 } });

test.each([
  ["a mistyped key", grid({ "rules.taks": [0] }), /rules\.taks: unknown key; expected one of .*tax/],
  ["an unknown group", grid({ "groups.byers.count": [1] }), /no entry "byers"; expected buyers, sellers/],
  ["a bad value in one cell", grid({ "rules.tax": [0, -1, 0.1] }), /In cell 1 \(rules.tax = -1\).*tax must be/],
  ["a count that is not whole", grid({ periods: { from: 3, to: 4, count: 3 } }), /periods = 3.5/],
  ["a range that a cell lacks", grid({ periods: [3, 2, 4] }), /In cell 1.*ranges.late.from/],
  ["a field outside the market", grid({ trials: [1, 2] }), /trials: unknown key/],
  ["a value given twice", grid({ periods: [3, 3] }), /must differ; got 3 twice/],
  ["a log scale from zero", grid({ "rules.tax": { ...steps(3), scale: "log" } }), /from must be .*above 0/],
  ["no parameters", grid({}), /number of parameters must be/],
  ["too many cells", grid({ "rules.tax": steps(1000), "rules.fee": steps(1000) }), /number of cells .* got 1000000/],
  ["too many tasks", { ...sweep, trials: 1e6 }, /times trials must be .* got 12000000/],
  ["a newer version", { ...sweep, version: 2 }, /needs a newer release/],
  ["two bases", { ...sweep, economy }, /either an experiment or an economy; got both/],
  ["trials of an economy", { ...ofEconomy({ supplyVariance: [1] }), trials: 5 }, /solved exactly/],
  ["a bad economy", ofEconomy({ "types.1.errorCovariance.1.1": [2, 0.1] }), /In cell 1.*positive definite/],
  ["code outside a module", grid({ "groups.0.strategy": [{ create: () => ({}) }] }), /exported from a module/],
  ["a replaced parameter", grid({ "rules.tax": [0, 0.1], rules: [{}] }), /a later parameter replaces it/],
  [
    "a parameter that every treatment sets",
    { ...grid({ "rules.fee": [0, 2] }), experiment: { ...sweep.experiment, treatments: [withFee("a"), withFee("b")] } },
    /"rules.fee" would change nothing, since every treatment/,
  ],
])("%s is refused before anything runs", async (_what, mistaken, message) => {
  const folder = newFolder();
  await expect(runSweep(mistaken, { folder })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
  expect(existsSync(folder)).toBe(false);
});

test("a whole group can be swept along with a path that names it", async () => {
  const [buyers] = sweep.experiment.groups;
  const both = grid({ "groups.buyers": [buyers, { ...buyers, values: [1, 1] }], "groups.buyers.count": [2] });
  const { cells } = await runSweep(both, { folder: newFolder(), trials: 1, workers: 1 });
  expect(cells.map(({ summaries }) => summaries[0].mean > 0)).toEqual([true, false]);
});

test("a misspelt option is refused", async () => {
  await expect(runSweep(sweep, { folder: newFolder(), trails: 5 })).rejects.toThrow("no option trails");
});

test("a module that gives another sweep on each loading is refused", async () => {
  const source = `const sweep = ${JSON.stringify(sweep)};
    sweep.design.parameters["rules.tax"] = [Math.random() / 10];
    export default sweep;`;
  const folder = scratch({ "sweep.mjs": source });
  const running = runSweep(join(folder, "sweep.mjs"), { folder: newFolder(), workers: 1 });
  await expect(running).rejects.toThrow("the same sweep each time");
});

test("the JSON Schema lists a sweep's fields and leads to the experiment's", () => {
  const { properties, required } = sweepJsonSchema();
  expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(sweep)));
  expect(required).toEqual(["design"]);
  expect(properties.experiment.anyOf).toContainEqual({ $ref: "experiment.schema.json" });
});

test("a path may reach into a part that the experiment leaves at its default", async () => {
  const experiment = {
    economy: { kind: "longLivedAsset" },
    groups: [{ name: "all", count: 6, strategy: { kind: "chiarellaIori" }, endowment: { cash: 1e4, shares: 50 } }],
    measures: [{ kind: "meanPrice" }, { kind: "benchmarkPrice" }],
    trials: 2,
  };
  const set = { "schedule.rounds": 7, "mechanism.tickSize": 0.5, "economy.process.volatility": 0.03 };
  const written = {
    ...experiment,
    schedule: { kind: "shuffledRounds", rounds: 7 },
    mechanism: { kind: "doubleAuction", tickSize: 0.5 },
    economy: { kind: "longLivedAsset", process: { kind: "randomWalk", volatility: 0.03 } },
  };
  const { cells } = await runSweep(
    { experiment, design: { kind: "list", cells: [set] } },
    { folder: newFolder(), workers: 1 },
  );
  const { all } = (await runExperiment(written)).ranges;
  expect(cells[0].summaries).toMatchObject([all.meanPrice, all.benchmarkPrice]);
});
