import { dividendEconomy, insider } from "@outcry/market-core";
import { checkConformance, giveaway } from "@outcry/traders";
import { expect, test } from "vitest";

const trading = (trader) => ({ create: () => trader });
const kindsOf = (strategy, options?) => checkConformance(strategy, options).problems.map(({ kind }) => kind);

function bid(view, share = 0.9) {
  if (view.buyLimit() > 0) view.buy(share * view.buyLimit());
}

/** One small market, for faults that show anywhere. */
const markets = {
  mine: (strategy) => ({
    economy: dividendEconomy({ dividends: [1, 2] }),
    groups: [{ name: "all", count: 4, strategy }],
  }),
};

test("a sound strategy passes in every combination of economy, mechanism and schedule", () => {
  const result = checkConformance({
    name: "bidder",
    create: () => ({ act: (view) => bid(view, view.random.float()) }),
  });
  expect(result).toMatchObject({ passed: true, problems: [], summary: "bidder passed in 32 markets." });
});

test.each([
  ["throws", { act: (view) => view.missing() }, /Trader \d.*trial 0, period 0, at time .*missing is not a function/],
  ["sends an invalid price", { act: (view) => view.buy(Number.NaN) }, /price must be .*got NaN/],
  ["sends an invalid quantity", { act: (view) => view.buy(1, { quantity: 0.5 }) }, /quantity must be .*got 0.5/],
  ["returns a promise", { act: async (view) => bid(view) }, /promise/],
  ["returns its order", { act: () => ({ side: "buy", price: 1 }) }, /view.buy/],
  ["acts out of turn", { act: bid, onShout: (_shout, view) => bid(view) }, /turn/],
  ["floods the market", { act: (view) => Array.from({ length: 5000 }, () => bid(view)) }, /1000/],
  ["has no act", {}, /act function/],
])("catches a trader that %s", (_fault, trader, message) => {
  const { passed, problems } = checkConformance(trading(trader), { markets });
  expect(passed).toBe(false);
  expect(problems).toEqual([{ kind: "failure", message: expect.stringMatching(message), markets: ["mine"] }]);
});

test("finds a fault that only some markets bring out, and reports it once", () => {
  const needsBid = trading({ act: (view) => view.sell(view.round < 10 ? view.random.float() * 200 : view.ask() + 1) });
  const { problems, summary } = checkConformance(needsBid);
  expect(problems).toHaveLength(1);
  expect(problems[0].markets).toContain("long-lived asset, sealed call auction, shuffled rounds");
  expect(problems[0].markets).not.toContain("long-lived asset, limit order book, shuffled rounds");
  expect(summary).toMatch(/^The strategy did not pass.\n- failure, in \d+ of 32 markets, first in ".*":\n {2}.*NaN/);
});

test("catches unseeded randomness, and shows where two runs part", () => {
  const { problems } = checkConformance(trading({ act: (view) => bid(view, Math.random()) }), { markets });
  expect(problems).toMatchObject([
    { kind: "unrepeatable", message: expect.stringMatching(/view.random.*seat \d to buy/) },
  ]);
});

test("catches a count that runs on across trials", () => {
  let turns = 0;
  expect(kindsOf(trading({ act: (view) => bid(view, 1000 / (1000 + turns++)) }), { markets })).toEqual([
    "unrepeatable",
  ]);
});

test("catches state that one trial leaves on the strategy for the next", () => {
  const leaky = {
    lastDraw: 0.5,
    create({ random }) {
      const share = this.lastDraw;
      this.lastDraw = random.float();
      return { act: (view) => bid(view, share) };
    },
  };
  expect(kindsOf(leaky, { markets })).toEqual(["leak"]);
});

test("given a factory, catches state that is set only once", () => {
  const createStrategy = () => {
    let share: number;
    return trading({
      act(view) {
        share ??= view.random.float();
        bid(view, share);
      },
    });
  };
  expect(kindsOf(createStrategy, { markets })).toEqual(["leak"]);
});

test("catches private information that passes between groups, through the strategy or its observer", () => {
  const sharing = (board) => ({
    onPeriodStart(view) {
      board.value = view.value();
    },
    act: (view) => void view.buy(board.value),
  });
  const throughStrategy = () => {
    const board = {};
    return { create: () => sharing(board) };
  };
  const throughObserver = { observe: () => ({}), create: (_setup, board) => sharing(board) };
  const informed = (strategy) => ({
    ...markets.mine(strategy),
    groups: [
      { name: "others", count: 2, strategy },
      { name: "insiders", count: 2, strategy, information: insider() },
    ],
  });
  expect(kindsOf(throughStrategy, { markets: { informed } })).toEqual(["crossTalk"]);
  expect(kindsOf(throughObserver, { markets: { informed } })).toEqual(["crossTalk"]);
  expect(kindsOf({ create: () => sharing({}) }, { markets: { informed } })).toEqual([]);
});

test("catches a misspelt hook", () => {
  expect(checkConformance(trading({ act: bid, onFilled() {} }), { markets }).problems).toMatchObject([
    { kind: "failure", message: expect.stringContaining("onFilled") },
  ]);
});

test("does not pass a strategy whose orders never reach a market", () => {
  expect(kindsOf({ ...trading({ act() {} }), economy: "inducedValues" })).toEqual(["idle"]);
  expect(kindsOf(trading({ act: (view) => view.buy(1e6) }), { markets })).toEqual(["idle"]);
});

test("keeps to the economy that a strategy names", () => {
  expect(checkConformance({ ...giveaway(), economy: "longLivedAsset" }).markets).toHaveLength(8);
  expect(() => checkConformance({ ...giveaway(), economy: "barter" })).toThrow(/markets must be given.*"barter"/);
});

test("the seed changes the trials", () => {
  const telling = trading({ act: (view) => view.buy(-view.random.float()) });
  const [first, second] = [1, 2].map((seed) => checkConformance(telling, { markets, seed }).summary);
  expect(first).not.toBe(second);
});

test("refuses bad arguments, and does not blame the strategy for a bad market", () => {
  expect(() => checkConformance({ act: bid })).toThrow(/^strategy must be an object with a create function/);
  expect(() => checkConformance(giveaway, { markets: {} })).toThrow(/^markets must map names to functions/);
  expect(() => checkConformance(giveaway, { seed: 0.5 })).toThrow(/^seed must/);
  expect(() => checkConformance(giveaway, { market: markets })).toThrow(/^checkConformance has no option market;/);
  const broken = (strategy) => ({ ...markets.mine(strategy), periods: -1 });
  expect(() => checkConformance(giveaway, { markets: { broken } })).toThrow(/^periods must/);
});
