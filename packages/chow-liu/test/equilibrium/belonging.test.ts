import { describe, expect, test } from "vitest";
import {
  bayesianEquilibrium,
  certifyEquilibrium,
  chowLiuEquilibrium,
  drawMarkets,
  priceGaps,
  simulateLearning,
  symmetricEconomy,
  treeWelfare,
} from "../../src/index.js";
import { economyOf, families } from "./random-economies.js";

const parameters = { types: 3, supplyVariance: 0.1 };
const economy = symmetricEconomy(parameters);
const barePrice = ({ signalCoefficients, supplyCoefficient }) => ({ signalCoefficients, supplyCoefficient });

describe.each([chowLiuEquilibrium, bayesianEquilibrium])("a result of %o", (solve) => {
  test.each(["valueVariance", "supplyVariance", "errorVariance", "riskTolerance"])(
    "at another %s is refused",
    (key) => {
      const foreign = solve(symmetricEconomy({ ...parameters, [key]: 1.001 * (parameters[key] ?? 1) }));
      const own = solve(economy);
      expect(() => drawMarkets(economy, foreign)).toThrow("equilibrium does not belong to this economy");
      expect(() => treeWelfare(economy, foreign, { neighbours: ["p"] })).toThrow("price does not belong");
      expect(() => priceGaps(economy, [own], foreign)).toThrow("target does not belong");
      expect(() => priceGaps(economy, [own, foreign], own)).toThrow("prices[1] does not belong");
      expect(priceGaps(economy, [barePrice(foreign)], own)[0]).toBeGreaterThan(0);
    },
  );

  test.each(Object.keys(families))("is accepted in its own %s economy, after a trip through JSON", (family) => {
    for (let index = 0; index < (family === "large" ? 3 : 40); index++) {
      const own = economyOf(family, index);
      const stored = JSON.parse(JSON.stringify(solve(own)));
      expect(drawMarkets(own, stored, { draws: 2 }).prices).toHaveLength(2);
      expect(priceGaps(own, [stored], stored)).toEqual([0]);
    }
  });
});

test("an equilibrium with a very revealing price is accepted when stored to ten digits", () => {
  const toTenDigits = (_, value) => (typeof value === "number" ? Number(value.toPrecision(10)) : value);
  for (const supplyVariance of [1e-2, 1e-3, 1e-4, 1e-5, 1e-6]) {
    const own = symmetricEconomy({ types: 3, supplyVariance });
    const stored = JSON.parse(JSON.stringify(chowLiuEquilibrium(own), toTenDigits));
    expect(drawMarkets(own, stored, { draws: 2 }).prices).toHaveLength(2);
  }
});

test("an equilibrium with the right price and trees, but another economy's demands, is refused", () => {
  // Each type's risk tolerance equals its error variance, so only the sum of the tolerances moves the price.
  const withTolerances = (...tolerances) => ({
    valueVariance: 1,
    supplyVariance: 100,
    types: tolerances.map((riskTolerance) => ({ riskTolerance, errorCovariance: [[riskTolerance]] })),
  });
  const [first, second] = [withTolerances(0.2, 0.4), withTolerances(0.3, 0.3)];
  const foreign = chowLiuEquilibrium(second);
  expect(certifyEquilibrium(first, foreign).passed).toBe(true);
  expect(() => drawMarkets(first, foreign)).toThrow("A demand in trees[0] is not the one that its tree implies");
});

test("a history of learning in another economy is refused", () => {
  const history = simulateLearning(symmetricEconomy({ types: 3 }), { generations: 2 });
  expect(() => priceGaps(economy, history, chowLiuEquilibrium(economy))).toThrow("prices[0] does not belong");
});
