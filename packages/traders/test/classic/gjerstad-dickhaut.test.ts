import { gjerstadDickhaut } from "@outcry/traders";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { seat } from "./scripted-seat.js";

const setup = { tickSize: 1e-6, maxPrice: 4 };
/** (1 - t)(3t² - 2t³) is largest where 8t² - 15t + 6 = 0. */
const PEAK = (15 - Math.sqrt(33)) / 16;

function afterBargaining(state, options = {}) {
  const trader = seat(gjerstadDickhaut(options), state, setup);
  trader.shout("buy", 1, 1);
  trader.shout("sell", 3, 2);
  trader.shout("sell", 2, 3);
  trader.trade(2, { sellOrder: 3 });
  return trader;
}

test("a case worked by hand: a bid of 1 and an ask of 3 were left, and an ask of 2 was taken", () => {
  // A bid's chance rises from 0 at 1 to 1 at 2; an ask's falls from 1 at 2 to 0 at 3.
  expect(afterBargaining({ buyLimit: 2 }).quote()).toBeCloseTo(1 + PEAK, 5);
  expect(afterBargaining({ sellLimit: 2 }).quote()).toBeCloseTo(3 - PEAK, 5);
  expect(afterBargaining({ buyLimit: 1 }).quote()).toBeUndefined();
});

test("it quotes inside the spread, and takes the other side's quote when little is left to gain", () => {
  expect(afterBargaining({ buyLimit: 2, bid: 1.5 }).quote()).toBeCloseTo(1.5 + PEAK / 2, 5);
  expect(afterBargaining({ buyLimit: 2, bid: 2.1 }).quote()).toBeUndefined();
  expect(afterBargaining({ buyLimit: 4, bid: 1.5, ask: 1.5001 }).quote()).toBeCloseTo(1.5001, 9);
});

test("shouts are forgotten after `memory` trades, or after `maxShouts` later shouts", () => {
  const afterSecondTrade = (memory) => {
    const trader = afterBargaining({ buyLimit: 2 }, { memory });
    trader.trade(2);
    return trader.quote();
  };
  expect(afterSecondTrade(2)).toBeCloseTo(1 + PEAK, 5);
  expect(afterSecondTrade(1)).toBeCloseTo(2 * PEAK, 5);
  expect(afterBargaining({ buyLimit: 2 }, { maxShouts: 3 }).quote()).toBeCloseTo(1 + PEAK, 5);
  expect(afterBargaining({ buyLimit: 2 }, { maxShouts: 2 }).quote()).toBeCloseTo(2 * PEAK, 5);
});

/** The belief as it is defined, from separate counts of taken and untaken bids and asks. */
function chance(shouts, side, price) {
  const count = (keep) => shouts.filter(keep).length;
  const isNoKeener = (other) => (side === "buy" ? other.price <= price : other.price >= price);
  const isNoMeeker = (other) => other.price === price || !isNoKeener(other);
  const taken = count((other) => other.side === side && other.taken && isNoKeener(other));
  const offered = count((other) => other.side !== side && isNoKeener(other));
  const refused = count((other) => other.side === side && !other.taken && isNoMeeker(other));
  return (taken + offered) / (taken + offered + refused);
}

test("no price on a fine grid has a higher expected surplus than its quote", async () => {
  const side = fc.constantFrom("buy", "sell");
  const price = fc.integer({ min: 1, max: 39 }).map((tenths) => tenths / 10);
  const history = fc.array(fc.record({ side, price, taken: fc.boolean() }), { maxLength: 12 });
  const property = fc.property(history, side, price, (shouts, ownSide, limit) => {
    const isBuyer = ownSide === "buy";
    const trader = seat(gjerstadDickhaut({ memory: 99 }), { [isBuyer ? "buyLimit" : "sellLimit"]: limit }, setup);
    shouts.forEach((shout, order) => {
      trader.shout(shout.side, shout.price, order);
      if (shout.taken) trader.trade(shout.price, { [`${shout.side}Order`]: order });
    });
    const prices = [...new Set(shouts.map((shout) => shout.price))].sort((a, b) => a - b);
    const knots = [[0, isBuyer ? 0 : 1], ...prices.map((p) => [p, chance(shouts, ownSide, p)]), [4, isBuyer ? 1 : 0]];
    const surplus = (quote) => {
      const above = Math.max(
        1,
        knots.findIndex(([knot]) => knot >= quote),
      );
      const [[x0, y0], [x1, y1]] = [knots[above - 1], knots[above]];
      const t = (quote - x0) / (x1 - x0);
      return (isBuyer ? limit - quote : quote - limit) * (y0 + (y1 - y0) * (3 * t * t - 2 * t * t * t));
    };
    const best = Math.max(0, ...Array.from({ length: 2001 }, (_, step) => surplus(step / 500)));
    const quote = trader.quote();
    expect(quote === undefined ? 0 : surplus(quote)).toBeGreaterThan(best - 1e-8);
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});
