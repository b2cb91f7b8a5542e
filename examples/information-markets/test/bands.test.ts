// Regression bands from an independent prototype of the same model. Each bound lies about three standard deviations
// of a 100-trial batch from that prototype's mean. The seed was first used when this test was written.
import { runExperiment, summarise } from "@outcry/experiments";
import { histogramOverlap, poolHistograms } from "@outcry/traders";
import { beforeAll, expect, test } from "vitest";
import {
  bayesianGap,
  EARLY,
  early,
  firstHalfShare,
  histogramsOf,
  insiderGap,
  LATE,
  late,
  periods,
} from "../src/quantities.js";
import { DIVERSE, MIXES, readExperiment, runAll } from "../src/runs.js";

const seed = Number(process.env.OUTCRY_BANDS_SEED ?? 20270102);
const runs = {};
const mixes = {};

beforeAll(async () => {
  const all = await runAll(() => ({ seed }));
  Object.assign(runs, all.runs);
  Object.assign(mixes, all.closeCalls);
});

test("the first trials of a close call equal a run of their own", async () => {
  expect(runs["exp5-5v5"]).toEqual((await runExperiment(readExperiment("exp5-5v5"), { seed })).treatments[0]);
});

const mean = (values) => summarise(values).mean;
const first = (file, measure) => mean(early(runs[file], measure));
const last = (file, measure) => mean(late(runs[file], measure));
const overlap = (file) => histogramOverlap(poolHistograms(histogramsOf(runs[file])));

function expectWithin(value, low, high) {
  expect(value).toBeGreaterThan(low);
  expect(value).toBeLessThan(high);
}

test("1. Experiment 1 converges", () => {
  expectWithin(first("exp1"), 0.45, 0.6);
  expectWithin(last("exp1"), 0.11, 0.2);
});

test("2. Experiment 2 converges", () => {
  expectWithin(first("exp2"), 0.58, 0.75);
  expect(last("exp2")).toBeLessThan(0.06);
});

test("3. Experiment 2 ends closer than Experiment 1", () => {
  expect(last("exp2") / last("exp1")).toBeLessThan(0.5);
});

test("4. spreads narrow, in Experiment 2 more so", () => {
  for (const file of ["exp1", "exp2"]) expect(last(file, "spread")).toBeLessThan(0.75 * first(file, "spread"));
  expect(last("exp2", "spread")).toBeLessThan(last("exp1", "spread"));
});

test("5. volume dies down in a late period", () => {
  for (const file of ["exp1", "exp2"]) expect(mean(firstHalfShare(runs[file]))).toBeGreaterThan(0.7);
});

test("6. states separate only with equal dividends", () => {
  expect(overlap("exp1")).toBeLessThan(0.42);
  expect(overlap("exp2")).toBeLessThan(0.2);
  for (const file of DIVERSE) expect(overlap(file)).toBeGreaterThan(0.48);
});

test("7. the insiders' gap is positive and shrinks", () => {
  expectWithin(mean(insiderGap(runs.exp2, EARLY)), 30, 48);
  expectWithin(mean(insiderGap(runs.exp2, periods(11, 20))), 7, 12);
  expectWithin(mean(insiderGap(runs.exp2, LATE)), 1, 4);
});

test("8. with low cash prices stay far off", () => {
  expect(last("exp3-low-cash")).toBeGreaterThan(0.68);
  expect(last("exp4-low-cash")).toBeGreaterThan(0.58);
});

test("9. with high cash they converge in part", () => {
  expectWithin(last("exp3-high-cash"), 0.43, 0.57);
  expectWithin(last("exp4-high-cash"), 0.11, 0.19);
});

test.each(["exp3", "exp4"])("10. high cash allocates better in %s", (name) => {
  expect(last(`${name}-high-cash`, "efficiency")).toBeGreaterThan(0.96);
  expectWithin(last(`${name}-low-cash`, "efficiency"), 0.84, 0.92);
});

test.each(["exp3", "exp4"])("11. diverse dividends keep spreads wide in %s", (name) => {
  expect(last(`${name}-high-cash`, "spread")).toBeGreaterThan(0.45);
});

test("12. on 400 trials, 10 v 10 is the best mix", () => {
  const [fiveFive, fiveFifteen, tenTen] = MIXES.map((file) => mean(late(mixes[file])));
  expect(tenTen).toBeLessThan(Math.min(fiveFive, fiveFifteen));
});

test("13. 10 v 10 matches Experiment 1", () => {
  expectWithin(last("exp5-10v10") - last("exp1"), -0.06, 0.06);
});

test("14. more momentum traders matter little", () => {
  expectWithin(last("exp5-5v15") - last("exp5-5v5"), -0.03, 0.09);
});

test("15. the Bayesians' gap rises, then falls", () => {
  const [start, peak, end] = [periods(1), periods(4, 8), LATE].map((range) =>
    mean(bayesianGap(runs["exp5-5v15"], range)),
  );
  expect(peak).toBeGreaterThan(Math.max(start, 2 * end));
});

test("16. price learners converge in Experiment 4", () => {
  expect(last("exp4-price-learners", "wholePeriodDeviation")).toBeLessThan(0.2);
  expect(last("exp4-high-cash", "wholePeriodDeviation")).toBeGreaterThan(0.5);
  expect(last("exp4-price-learners")).toBeLessThan(0.1);
  expect(last("exp4-price-learners", "efficiency")).toBeGreaterThan(0.99);
});
