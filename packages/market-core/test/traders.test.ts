import {
  checkMarket,
  dividendEconomy,
  doubleAuction,
  insider,
  limitOrderBook,
  longLivedAsset,
  poissonArrivals,
  randomWalk,
  runTrial,
  shuffledRounds,
  TraderError,
} from "@outcry/market-core";
import { isInputError } from "@outcry/numerics";
import { expect, test } from "vitest";
import { buy, idle, play, sell } from "./scripted.js";

const times = (count, action) => (view) => {
  for (let index = 0; index < count; index++) action(view);
};

test.each([
  ["throws", { act: () => JSON.parse("{") }, /JSON/],
  ["sends a bad price", { act: (view) => view.buy(view.ask()) }, /price.*NaN/],
  ["sends a bad quantity", { act: buy(1, { quantity: 1.5 }) }, /quantity.*1.5/],
  ["names a bad asset", { act: sell(1, { asset: 3 }) }, /asset.*3/],
  ["gives null for options", { act: sell(1, null) }, /options must be an object/],
  ["fails inside Node", { act: () => structuredClone(() => {}) }, /\(at .*traders\.test\.ts:\d+/],
  ["gives a quantity for options", { act: sell(1, 3) }, /options must be an object/],
  ["gives a number for a flag", { act: sell(1, { immediate: 1 }) }, /immediate.*true, false; got 1/],
  ["gives text for a flag", { act: sell(1, { keep: "true" }) }, /keep.*true, false; got "true"/],
  ["returns a promise", { act: async () => JSON.parse("{") }, /promise/],
  ["returns a promise from a hook", { onPeriodStart: async () => {} }, /promise/],
  ["returns its order", { act: () => ({ price: 1 }) }, /view.buy/],
  ["acts out of turn", { onPeriodEnd: (_, view) => view.buy(1) }, /out of turn/],
  ["floods a turn", { act: times(1001, buy(0)) }, /more than 1000 orders/],
  ["floods the book", { act: times(1000, buy(0, { keep: true })) }, /more than 10000 resting/],
])("a trader that %s gets an error that names it, the trial and the time", (_, hooks, message) => {
  const run = () => play([[], { hooks }], { mechanism: limitOrderBook(), rounds: 11 });
  expect(run).toThrow(/^Trader 1 of group "g1" failed in trial 0, period 0, at time [\d.]+: /);
  expect(run).toThrow(message);
  expect(run).toThrow(expect.toSatisfy((error) => error instanceof TraderError && isInputError(error)));
});

/** Everything that can be read from a value without calling a method. */
function reachable(value, depth = 0) {
  if (typeof value !== "object" || value === null || depth > 4) return String(value).slice(0, 20);
  const keys = [];
  for (let at = value; at && at !== Object.prototype && at !== Array.prototype; at = Object.getPrototypeOf(at)) {
    keys.push(...Reflect.ownKeys(at));
  }
  return keys.map((key) => [key, reachable(value[key], depth + 1)]);
}

test("nothing handed to an uninformed trader depends on the state or on another's information", () => {
  const handed = (state, information) => {
    const seen = [];
    const create = (setup) => ({
      act: (view) => void seen.push(reachable([setup, view, view.value(), view.random.float()])),
    });
    const economy = dividendEconomy({ dividends: [1, 2, 3], stateSequence: [state] });
    play([{ information: insider() }, { strategy: { create }, information }], { economy });
    return seen;
  };
  expect(handed(0)).toEqual(handed(2));
  expect(handed(0, insider())).not.toEqual(handed(2, insider()));
});

test("a trader cannot alter its view, shared events or the economy", () => {
  const tamper = (view) => {
    expect([view, Object.getPrototypeOf(view)].every(Object.isFrozen)).toBe(true);
    view.information.dividends[0][0] = 99;
  };
  const onTrade = (trade) => expect(Object.isFrozen(trade) && !("buyer" in trade)).toBe(true);
  const { measures } = play([{ steps: [tamper, sell(10)], hooks: { onTrade } }, [buy(10)]]);
  expect(measures).toMatchObject({ volume: [1], "wealth.g0": [200] });
});

test("events come in one order: the shout, then the observer, the fill and the trade, all after settlement", () => {
  const heard = [];
  const trader = {
    act: sell(5),
    onShout: ({ side, filled }) => heard.push(`${side} ${filled}`),
    onFill: ({ side }, view) => heard.push(`fill ${side} ${view.cash} ${view.ask()}`),
    onTrade: ({ aggressor }) => heard.push(`trade ${aggressor}`),
    onPeriodEnd: (outcome) => heard.push(outcome),
  };
  const strategy = { observe: () => ({ onTrade: () => heard.push("observer") }), create: () => trader };
  const { orders, trades } = play([{ strategy }, [buy(5)]], { rounds: 1 });
  expect(heard).toEqual([
    "sell 0",
    "buy 1",
    "observer",
    "fill sell 105 NaN",
    "trade buy",
    { state: 0, wealth: 195, profit: -5 },
  ]);
  expect([...orders, ...trades].map(({ sequence, time }) => [sequence, time])).toEqual([
    [0, 0],
    [1, 0.5],
    [2, 0.5],
  ]);
});

function turnsUnder(schedule, groups) {
  const turns = [];
  const strategy = { create: ({ seat }) => ({ act: ({ time }) => void turns.push({ seat, time }) }) };
  const economy = dividendEconomy({ dividends: [1] });
  runTrial({ economy, schedule, groups: groups.map((group, at) => ({ name: `g${at}`, strategy, ...group })) });
  return turns;
}

test("shuffled rounds give each trader one turn a round, in every order", () => {
  const seats = turnsUnder(shuffledRounds({ rounds: 100 }), [{ count: 3 }]).map(({ seat }) => seat);
  expect(new Set(seats.join("").match(/.../g))).toEqual(new Set(["012", "021", "102", "120", "201", "210"]));
});

test("Poisson arrivals have each group's rate, and exponential gaps", () => {
  const turns = turnsUnder(poissonArrivals({ rounds: 10_000, rate: 2 }), [
    { count: 1 },
    { count: 1, arrivalRate: 0.5 },
  ]);
  const slow = turns.filter(({ seat }) => seat === 1);
  // Each bound is four standard deviations.
  expect(Math.abs(turns.length - slow.length - 20_000)).toBeLessThan(566);
  expect(Math.abs(slow.length - 5000)).toBeLessThan(283);
  const longGaps = slow.filter(({ time }, index) => time - slow[index - 1]?.time > 2);
  expect(Math.abs(longGaps.length / slow.length - Math.exp(-1))).toBeLessThan(0.028);
});

test.each([
  [{ periods: 1e9 }, {}, /periods.*1000000000/],
  [{ mechanism: doubleAuction }, {}, /mechanism.*a function/],
  [{ rules: { tax: Number.NaN } }, {}, /rules.tax.*NaN/],
  [{}, { count: 1e6 }, /groups\[0\].count.*1000000/],
  [{}, { latency: -1 }, /groups\[0\].latency.*-1/],
  [{}, { values: [1] }, /groups\[0\].values has no meaning/],
  [{}, { arrivalRate: 1 }, /groups\[0\].arrivalRate has no meaning/],
  [{}, { dividends: [1, 2, 3] }, /groups\[0\].dividends.*length 2; got an array of length 3/],
  [{}, { endowment: { shares: { gold: 1 } } }, /endowment.shares.*"gold"/],
  [{}, { strategy: { ...idle, economy: "inducedValues" } }, /needs the inducedValues economy/],
])("a bad description is refused by name: %o %o", (market, group, message) => {
  const groups = [{ name: "all", count: 1, strategy: idle, ...group }];
  expect(() => checkMarket({ economy: dividendEconomy({ dividends: [1, 2] }), groups, ...market })).toThrow(message);
});

test("a trader's closing wealth counts a long-lived asset at its own view of the value, not the truth", () => {
  const told = [];
  const onPeriodEnd = ({ wealth, profit }, view) => told.push({ wealth, profit, value: view.value() });
  const economy = longLivedAsset({ process: randomWalk({ volatility: 0 }) });
  const { measures } = play([{ steps: [buy(5)], valueNoise: 0.5, hooks: { onPeriodEnd } }, [sell(5)]], { economy });
  const [{ wealth, profit, value }] = told;
  expect(value).not.toBeCloseTo(100);
  expect(wealth).toBeCloseTo(95 + 11 * value);
  expect(profit).toBeCloseTo(value - 5);
  expect(measures["wealth.g0"]).toEqual([95 + 11 * 100]);
});

test("a trader sees the prices that this period's limit allows", () => {
  const ranges = [];
  const onPeriodStart = (view) => ranges.push([view.lowestPrice(), view.highestPrice()]);
  const rules = { minPrice: 1, priceLimit: 0.1 };
  play([{ steps: [sell(5)], hooks: { onPeriodStart } }, [buy(5)]], { rules, periods: 2 });
  expect(ranges).toEqual([
    [1, 21],
    [4.5, 5.5],
  ]);
});
