import { orderRule } from "@outcry/traders";
import { expect, test } from "vitest";

const NONE = Number.NaN;

/** What the rule sends to a stand-in view, whose uniform draws are reported as their ranges. */
function sent(
  { bid = NONE, ask = NONE, ownAsk = NONE, ownBid = NONE, coin = 1, maxSpread, cash = 10, shares = 1, setsAside },
  buyValue,
  sellValue = buyValue,
) {
  const calls = [];
  const send = (side) => (price, options) => calls.push(`${options?.immediate ? "take" : "post"} ${side} ${price}`);
  const view = {
    ...{ bid: () => bid, ask: () => ask, ownBid: () => ownBid, ownAsk: () => ownAsk },
    ...{ breakEvenBid: (value) => value, breakEvenAsk: (value) => value, buy: send("buy"), sell: send("sell") },
    ...{ availableCash: cash, availableShares: () => shares },
    cancelAll: (side) => calls.push(`cancel ${side}`),
    random: { bits: () => coin, uniform: (low, high) => `${low}-${high}` },
  };
  orderRule({ minPrice: 0, maxPrice: 10, tickSize: 0.5, setsAside }, { maxSpread })(view, buyValue, sellValue);
  return calls.join(", ");
}

test.each([
  [{ bid: 2, ask: 4 }, 5, 5, "take buy 4"],
  [{ bid: 2, ask: 4 }, 1, 1, "take sell 2"],
  [{ bid: 2, ask: 7 }, 3, 3, "post sell 3-4"],
  [{ bid: 2, ask: 4 }, 3, 3, "post buy 2-3"],
  [{ ask: 4 }, 0.5, 0.5, "post buy 0-0.5"],
  [{ ask: 4 }, 0, 0, ""],
  [{ bid: 2, maxSpread: 9 }, 3, 3, "post sell 3-10"],
  [{ coin: 1 }, 3, 3, "post sell 3-4"],
  [{ coin: -1 }, 3, 3, "post buy 2-3"],
  [{ bid: 1, ask: 2, ownAsk: 2 }, 3, 3, "cancel sell, post sell 3-4"],
  [{ bid: 4, ask: 5, ownBid: 4 }, 3, 3, "cancel buy, post buy 2-3"],
  [{ bid: 4 }, 3, 5, "post sell 5-6"],
  [{ ask: 4 }, NONE, 3, "post sell 3-4"],
  [{ bid: 1 }, 3, NONE, "post buy 2-3"],
  [{}, NONE, NONE, ""],
  [{ bid: 2, ask: 4, shares: 0 }, 1, 1, ""],
  [{ bid: 2, ask: 4, setsAside: true, shares: 0 }, 1, 1, "take sell 2"],
  [{ bid: 2, ask: 4, cash: 3 }, 5, 5, ""],
  [{ bid: 2, ask: 4, setsAside: true, cash: 3 }, 5, 5, "take buy 4"],
])("with %o and values %d and %d, the order rule sends '%s'", (market, buyValue, sellValue, expected) => {
  expect(sent(market, buyValue, sellValue)).toBe(expected);
});
