import { expect, test } from "vitest";
import { compareStrategies, returnsFromPrices, sharpeInterval, sharpeRatio } from "../../src/index.js";

const savings = (rate) => returnsFromPrices(Array.from({ length: 501 }, (_, day) => 100 * (1 + rate) ** day));

test.each([
  [savings(5e-5), { riskFreeReturns: 5e-5 }],
  [savings(1e-7), { riskFreeReturns: 1e-7 }],
  [new Array(500).fill(1.05 ** (1 / 252) - 1), { annualRiskFreeRate: 0.05 }],
])("cash that matches the risk-free rate but for rounding has a Sharpe ratio of 0 (%#)", (cash, rate) => {
  const options = { periodsPerYear: 252, ...rate };
  expect(sharpeRatio(cash, options)).toBe(0);
  expect(sharpeInterval(cash, options)).toMatchObject({ lower: 0, upper: 0 });
  for (const benchmark of ["cash", cash]) {
    expect(compareStrategies([cash], benchmark, options).strategies[0]).toMatchObject({ estimate: 0, pValue: 1 });
  }
});

test("a missing return is still named when a risk-free rate is taken off", () => {
  const returns = Float64Array.from(savings(1e-4), (value, day) => (day === 7 ? Number.NaN : value * (day % 3)));
  const run = () => compareStrategies([savings(1e-4), returns], "cash", { riskFreeReturns: 1e-4 });
  expect(run).toThrow(/strategies\[1\]\[7\].*NaN/);
});

test.each([0.02, 0.01])("cash that nearly matches a rate of %s has no Sharpe ratio", (annualRiskFreeRate) => {
  const cash = savings(annualRiskFreeRate / 252);
  expect(() => sharpeRatio(cash, { periodsPerYear: 252, annualRiskFreeRate })).toThrow("must vary");
});

test.each([1e-4, 2e-4])("rounding does not lift the mean of cash above a rate of %s", (annualRiskFreeRate) => {
  const cash = savings((1 + annualRiskFreeRate) ** (1 / 252) - 1);
  const options = { statistic: "mean", periodsPerYear: 252, annualRiskFreeRate };
  expect(compareStrategies([cash], "cash", options).strategies[0]).toMatchObject({ estimate: 0, pValue: 1 });
});
