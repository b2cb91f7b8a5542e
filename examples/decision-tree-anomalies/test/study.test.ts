import { renderReport } from "@outcry/report";
import { expect, test, vi } from "vitest";
import { study } from "../src/study.js";

vi.mock("../src/parameters.js", async (original) => {
  const full = await original();
  return {
    ...full,
    SHUFFLES: 1,
    READINGS: full.READINGS.slice(0, 1),
    RANDOM_SETS: 19,
    TWO_SCALES: { ...full.TWO_SCALES, trials: 3 },
  };
});

test("a small run of the whole study judges every claim, and draws the episode that its prices cover", async () => {
  const { report } = await study.run({ seed: 1, options: {}, stage: () => ({ seed: 1, workers: 1 }) });
  const { html, figures } = renderReport(report);
  expect(report.sections[0].blocks[0].claims).toHaveLength(12);
  expect(figures.filter(({ fileName }) => fileName.includes("financial-crisis"))).toHaveLength(2);
  expect(html).not.toMatch(/NaN|undefined/);
});
