import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../runner/test/helpers.js";
import { runExperiment, runSweep } from "../../src/index.js";

const strategy = { kind: "zeroIntelligenceConstrained" };
const market = {
  trials: 5,
  economy: { kind: "inducedValues" },
  groups: [
    { name: "buyers", count: 2, strategy, values: [200, 300] },
    { name: "sellers", count: 3, strategy, costs: [100, 150, 400] },
  ],
  measures: [{ kind: "meanPrice" }],
};
// No buyer can afford this unit, so its cost should change nothing.
const COST = "groups.sellers.costs.2";
const withCosts = (...costs) => ({
  ...market,
  treatments: costs.map((cost) => ({ name: String(cost), set: { [COST]: cost } })),
});

test("treatments and cells whose default price ranges differ are refused", async () => {
  const message = /rules.maxPrice must be set, since its default is (1000 here and 500|500 here and 1000)/;
  await expect(runExperiment(withCosts(499, 500))).rejects.toThrow(message);
  const sweep = { experiment: market, design: { kind: "grid", parameters: { [COST]: [499, 500] } } };
  await expect(runSweep(sweep, { folder: join(scratch(), "results") })).rejects.toThrow(message);
});

test.each([withCosts(400, 499), { ...withCosts(499, 500), rules: { maxPrice: 1000 } }])(
  "in one price range, a unit that cannot trade has no effect (%#)",
  async (experiment) => {
    expect((await runExperiment(experiment)).contrasts).toMatchObject([{ estimate: 0, count: 5 }]);
  },
);
