import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyseEconomy,
  chowLiuEquilibrium,
  solvePublicInformation,
  solveSymmetricEconomy,
  symmetricEconomy,
} from "../../src/index.js";
import { expectClose } from "./close.js";
import { oneType } from "./random-economies.js";

test("the symmetric formulas equal both general solvers", async () => {
  const scale = fc.integer({ min: -300, max: 300 }).map((power) => Math.exp(power / 100 + 0.001));
  const parameters = fc.record({
    types: fc.integer({ min: 1, max: 8 }),
    valueVariance: scale,
    supplyVariance: scale,
    errorVariance: scale,
    riskTolerance: scale,
  });
  const seen = new Set();
  await fc.assert(
    fc.property(parameters, (values) => {
      const formula = solveSymmetricEconomy(values);
      const { chowLiu, bayesian, corrUpperBound } = analyseEconomy(symmetricEconomy(values));
      const each = (value) => Array(values.types).fill(value);
      expectClose(chowLiu.signalEdgeShares.flat(), each(formula.signalEdgeShare), 1e-6);
      expectClose(chowLiu.priceEdgeShares, each(formula.priceEdgeShare), 1e-6);
      expectClose(
        [chowLiu.corrPriceValue, bayesian.corrPriceValue],
        [formula.corrPriceValue, formula.bayesianCorrPriceValue],
        1e-10,
      );
      expect(chowLiu.trees[0][0].neighbours).toEqual(formula.regime === "star" ? ["s1", "p"] : ["s1"]);
      const isMixed = values.supplyVariance < formula.mixingThreshold;
      if (isMixed) expectClose(formula.corrPriceValue, corrUpperBound, 1e-12);
      seen.add(`${formula.regime} ${isMixed}`);
    }),
    { seed: 1, numRuns: 200 },
  );
  expect(seen.size).toBe(4);
});

test("the public-information formulas equal the general solver in all six regimes", () => {
  const random = createRandom(1);
  const seen = new Set();
  for (let draw = 0; draw < 500; draw++) {
    const [first, second, supply, value] = [1, 1, 3, 1].map((spread) => Math.exp(random.uniform(-spread, spread)));
    const covariance = random.uniform(-0.95, 0.6) * Math.sqrt(first * second);
    const economy = oneType(
      [
        [first, covariance],
        [covariance, second],
      ],
      supply,
      value,
    );
    const { regime, signalEdgeShares, priceEdgeShares, supplyCoefficient, corrPriceValue } =
      solvePublicInformation(economy);
    expectClose(
      chowLiuEquilibrium(economy),
      { signalEdgeShares, priceEdgeShares, supplyCoefficient, corrPriceValue },
      1e-9,
    );
    const better = Math.min(first, second);
    if (regime === "capped") expectClose(corrPriceValue, Math.sqrt(value / (value + better)), 1e-12);
    if (regime === "worseSignalMixed") expect(signalEdgeShares[0][first === better ? 0 : 1]).toBe(1);
    seen.add(regime);
  }
  expect(seen.size).toBe(6);
});
