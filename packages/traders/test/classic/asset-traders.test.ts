import { chiarellaIori, marketMaker } from "@outcry/traders";
import { describe, expect, test } from "vitest";
import { midpoints, seat } from "./scripted-seat.js";

const setup = { random: midpoints, tickSize: 0.01, carriesOver: true };
const holder = { value: 100, buyLimit: 100, sellLimit: 100 };

describe("chiarellaIori", () => {
  const base = {
    fundamentalWeight: 2,
    chartWeight: 1,
    noiseWeight: 1,
    noise: 0.001,
    horizon: 10,
    window: 2,
    margin: 0.01,
  };

  function afterCloses(closes, options = {}, state = {}) {
    const trader = seat(chiarellaIori({ ...base, ...options }), { ...holder, ...state }, setup);
    for (const price of closes) trader.closeRound(price);
    return trader.act();
  }

  test("bids below its forecast when it expects a rise", () => {
    // The log return is (2 ln(100/95) + 10 × ln(95/90) / 2 + 10 × 0.001) / 4 = 0.0957307; 95 × e^that × 0.99 = 103.4986.
    const [order] = afterCloses([80, 90, 93, 95]);
    expect(order).toMatchObject({ side: "buy", lifetime: 10, keep: true });
    expect(order.price).toBeCloseTo(103.4986, 3);
  });

  test("asks above its forecast when it expects a fall, and passes a fee on", () => {
    const fundamentalist = { chartWeight: 0, noiseWeight: 0 };
    expect(afterCloses([120], fundamentalist)).toMatchObject([{ side: "sell", price: expect.closeTo(101, 9) }]);
    expect(afterCloses([120], fundamentalist, { fee: 1 })[0].price).toBeCloseTo(102, 9);
  });

  test("takes a quote for the price only where it has moved towards the trader's value", () => {
    const quote = (closes, state) => afterCloses(closes, { chartWeight: 0 }, state)[0].price;
    expect(quote([120], { ask: 110 })).toBe(quote([110]));
    expect(quote([80], { bid: 105 })).toBe(quote([100]));
    expect(quote([120], { bid: 125 })).toBe(quote([120]));
  });

  test("starts from its own value before any trade, and copes with a value or price of 0", () => {
    expect(afterCloses([])[0].price).toBeCloseTo(99 * Math.exp(0.0025), 9);
    expect(afterCloses([50], {}, { value: 0 })[0]).toMatchObject({ side: "sell", price: expect.closeTo(0.72, 1) });
    expect(afterCloses([0, 0])[0]).toMatchObject({ side: "buy", price: expect.closeTo(1, 1) });
  });

  test.each([
    { fundamentalWeight: 1 },
    { chartWeight: 2 },
    { noiseWeight: 2 },
    { noise: 0.01 },
    { horizon: 5 },
    { window: 3 },
    { margin: 0.05 },
  ])("%o changes the quote", (options) => {
    expect(afterCloses([80, 90, 93, 95], options)[0].price).not.toBeCloseTo(103.4986, 1);
  });
});

describe("marketMaker", () => {
  function quotes(options, state = {}) {
    const trader = seat(marketMaker(options), { ...holder, shares: 10 }, setup);
    return Object.fromEntries(trader.act(state).map(({ side, price }) => [side, Number(price.toFixed(4))]));
  }

  test("at the source's parameters its quotes are those worked by hand", () => {
    // γσ² = 0.4 and (2/γ) ln(1 + γ/k) = 1.29077, so the spread is 1.69077 at the start and 1.49077 halfway.
    expect(quotes({})).toEqual({ buy: 99.1546, sell: 100.8454 });
    // Three shares too many, halfway: the centre is 100 - 3 × 0.2.
    expect(quotes({}, { shares: 13, timeLeft: 0.5 })).toEqual({ buy: 98.6546, sell: 100.1454 });
  });

  test.each([
    [{ riskAversion: 0 }, { shares: 13 }, { buy: 99.3333, sell: 100.6667 }],
    [{ volatility: 0 }, { shares: 13 }, { buy: 99.3546, sell: 100.6454 }],
    [{ riskAversion: 0, orderDecay: 4 }, {}, { buy: 99.75, sell: 100.25 }],
    [{ horizon: 0.5 }, { shares: 13, timeLeft: 0 }, { buy: 98.6546, sell: 100.1454 }],
    [{ reference: "lastPrice" }, { lastPrice: 90 }, { buy: 89.1546, sell: 90.8454 }],
    [{ reference: "value" }, { lastPrice: 90, fee: 1 }, { buy: 98.1546, sell: 101.8454 }],
    [{ maxInventory: 3 }, { shares: 13, timeLeft: 0.5 }, { sell: 100.1454 }],
    [{ maxInventory: 3, quantity: 2 }, { shares: 8, timeLeft: 0 }, { buy: 99.3546 }],
  ])("with %o in %o it quotes %o", (options, state, expected) => {
    expect(quotes(options, state)).toEqual(expected);
  });

  test("quotes its quantity on both sides", () => {
    expect(seat(marketMaker({ quantity: 5 }), holder, setup).act()).toMatchObject([{ quantity: 5 }, { quantity: 5 }]);
  });
});
