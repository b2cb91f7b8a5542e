import {
  callAuction,
  charges,
  dividendEconomy,
  doubleAuction,
  limitOrderBook,
  longLivedAsset,
  poissonArrivals,
  runTrial,
} from "@outcry/market-core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buy, play, sell } from "./scripted.js";

const millionths = (amount) => Math.round(amount * 1e6);
const sum = (values) => values.reduce((total, value) => total + value, 0);

function sendAnything(view) {
  const { random } = view;
  const [asset, quantity, keep, immediate] = [
    random.int(2),
    1 + random.int(3),
    random.int(2) === 0,
    random.int(5) === 0,
  ];
  const options = { asset, quantity, keep, immediate, lifetime: random.int(3) || undefined };
  const action = ["buy", "sell", "buy", "sell", "buyAtMarket", "sellAtMarket", "cancel"][random.int(7)];
  if (action === "cancel") view.cancel(view.openOrders(asset)[0]?.order ?? 1, 1);
  else if (action.endsWith("Market")) view[action](options);
  else view[action](random.uniform(0, 6), options);
}

describe.each([
  ["double auction", doubleAuction()],
  ["order book", limitOrderBook()],
  ["call auction", callAuction()],
])("on the %s", (_, mechanism) => {
  test("cash and shares are conserved exactly, and no budget is broken", async () => {
    const settings = fc.record({
      seed: fc.nat(),
      fee: fc.constantFrom(0, 0.7),
      tax: fc.constantFrom(0, 0.0137),
      creditLimit: fc.nat(5),
      shortLimit: fc.nat(2),
      latency: fc.constantFrom(0, 0.6),
      carriesOver: fc.boolean(),
    });
    let volume = 0;
    const property = fc.property(settings, ({ seed, fee, tax, carriesOver, ...terms }) => {
      const onFill = (_fill, view) => {
        if (view.cash < -terms.creditLimit || view.availableCash < 0) throw new Error("overdrawn");
        if (Math.min(view.shares(0), view.shares(1)) < -terms.shortLimit) throw new Error("too short");
      };
      const onPeriodStart = (view) => {
        if (!carriesOver) expect(view.availableCash).toBe(millionths(7.1 + terms.creditLimit) / 1e6);
      };
      let collected = 0;
      const audit = {
        onTrade({ buyer, seller }) {
          volume++;
          expect(buyer).not.toBe(seller);
        },
        onPeriodEnd(summary) {
          collected = (carriesOver ? collected : 0) + millionths(summary.charges);
          expect(sum(summary.traders.map(({ cash }) => millionths(cash))) + collected).toBe(6 * 7_100_000);
          expect([0, 1].map((asset) => sum(summary.traders.map(({ shares }) => shares[asset])))).toEqual([12, 12]);
        },
      };
      const strategy = { create: () => ({ act: sendAnything, onFill, onPeriodStart }) };
      const market = {
        periods: 3,
        mechanism,
        economy: carriesOver
          ? longLivedAsset({ assets: ["a", "b"] })
          : dividendEconomy({ dividends: { a: [3], b: [1] } }),
        schedule: poissonArrivals({ rounds: 20 }),
        rules: { fee, tax },
        groups: [{ name: "all", count: 6, strategy, endowment: { cash: 7.1, shares: 2 }, ...terms }],
        measures: [{ name: "audit", create: () => audit }],
      };
      runTrial(market, { seed });
    });
    await fc.assert(property, { seed: 4, numRuns: 60 });
    expect(volume).toBeGreaterThan(500);
  });

  test("two assets cannot spend the same cash", () => {
    const economy = dividendEconomy({ dividends: { rain: [10, 0], shine: [0, 10] } });
    const bidder = { steps: [buy(8), buy(8, { asset: 1 })], endowment: { cash: 10 } };
    const seller = [null, null, (view) => [view.sell(8), view.sell(8, { asset: 1 })]];
    expect(play([bidder, seller], { economy, mechanism }).prices).toEqual([8]);
  });

  test("an uncovered order is rejected, the trader sees why, and credit and short limits lift the bar", () => {
    const heard = [];
    const hooks = { onRejection: ({ reason }, view) => heard.push(reason, view.lastRejection) };
    const scripts = (buyer, seller) => [
      { steps: [buy(5)], endowment: { cash: 4 }, hooks, ...buyer },
      { steps: [sell(5)], endowment: { shares: 0 }, hooks, ...seller },
    ];
    expect(play(scripts(), { mechanism }).prices).toEqual([]);
    expect(heard).toEqual(["cash", "cash", "shares", "shares"]);
    expect(play(scripts({ creditLimit: 1 }, { shortLimit: 1 }), { mechanism }).prices).toEqual([5]);
  });

  test("a halt refuses orders for its rounds, in its period", () => {
    const rules = { halts: [{ period: 1, from: 0, until: 1 }] };
    const { trades, reasons } = play([Array(4).fill(sell(5)), Array(4).fill(buy(5))], {
      mechanism,
      rules,
      rounds: 2,
      periods: 2,
    });
    expect(trades.map(({ period, round }) => 2 * period + round)).toEqual([0, 1, 3]);
    expect(reasons).toEqual(["halted", "halted"]);
  });
});

test("both sides pay the fee and the tax, which their limits allow for", () => {
  const limits = [];
  const scripts = [
    [sell(5, { quantity: 2 })],
    [buy(5, { quantity: 2 }), (view) => limits.push(view.buyLimit(), view.sellLimit())],
  ];
  const { measures } = play(scripts, { rules: { fee: 0.5, tax: 0.25 }, measures: [charges()] });
  expect(measures).toMatchObject({ charges: [7], "wealth.g0": [186.5], "wealth.g1": [206.5] });
  expect(limits).toEqual([7.6, 14]);
});

test("the price range and the price limit reject orders outside them", () => {
  const rules = { minPrice: 2, maxPrice: 6 };
  expect(play([[buy(1), buy(7), buy(6)]], { rules }).reasons).toEqual(["priceRange", "priceRange"]);
  const limited = play(
    [
      [sell(5), null, sell(5.6), sell(5.5)],
      [buy(5), null, buy(4.4), buy(5.5)],
    ],
    { rules: { priceLimit: 0.1 }, rounds: 2, periods: 2 },
  );
  expect(limited).toMatchObject({ prices: [5, 5.5], reasons: ["priceRange", "priceRange"] });
});

test("the circuit breaker halts trading after a large move", () => {
  const path = [5, 6, 7, 8];
  const prices = (move) =>
    play([path.map((price) => sell(price)), path.map((price) => buy(price))], {
      rounds: 4,
      rules: { circuitBreaker: { move, rounds: 1.25 } },
    }).prices;
  expect([prices(0.2), prices(0.7)]).toEqual([[5, 6, 8], path]);
});

test("a balance too large to count exactly is refused", () => {
  const rich = { endowment: { cash: 9e9 } };
  expect(() => play([{ steps: [sell(5)], ...rich }, [buy(5)]])).toThrow(/balance passed 9000000000/);
  expect(() => play([{ endowment: { cash: 1e10 } }])).toThrow(/groups\[0\].endowment.cash.*10000000000/);
});
