import { dividendEconomy, runTrial } from "@outcry/market-core";
import { expect, test } from "vitest";
import { idle, play } from "./scripted.js";

const runWith = (strategy) => () =>
  runTrial({
    economy: dividendEconomy({ dividends: [1] }),
    groups: [
      { name: "first", count: 2, strategy: idle },
      { name: "second", count: 2, strategy },
    ],
  });

class Misspelt {
  act() {}
  onFilled() {}
}

test.each([
  [{ create: () => new Misspelt() }, /group "second".*onFilled, which the market never calls.*onFill,/],
  [{ create: () => ({ act() {}, on_trade() {} }) }, /on_trade, which/],
  [{ ...idle, observe: () => ({ onFill() {} }) }, /observer of group "second".*onFill, which/],
  [{ ...idle, onTrade() {} }, /onTrade, which.*belong on what create returns/],
])("a strategy's hook that would never be called is refused (%#)", (strategy, message) => {
  expect(runWith(strategy)).toThrow(message);
});

test.each([
  [{ create: () => ({ onTrades() {} }) }, /^The measure "own" has a method onTrades/],
  [{ create: () => ({}), onPeriodEnd() {} }, /^The measure "own" has a method onPeriodEnd/],
  [{ create() {} }, /^The measure "own" must return its hooks from create; got undefined/],
])("a measure's hook that would never be called is refused (%#)", (measure, message) => {
  expect(() => play([[]], { measures: [{ name: "own", ...measure }] })).toThrow(message);
});

test("a strategy may keep a callback, and share a class with its traders", () => {
  class Both {
    create = () => new Both();
    act() {}
    onFill() {}
  }
  for (const strategy of [new Both(), { ...idle, onFit() {} }]) expect(runWith(strategy)).not.toThrow();
});

test("other members may have any name, and a part may be its own trader", () => {
  const strategy = { onSale: true, once() {}, onTrade() {}, act() {}, create: () => strategy };
  expect(runWith(strategy)().measures.volume).toEqual([0]);
});
