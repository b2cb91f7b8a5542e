import { callAuction, doubleAuction, limitOrderBook } from "@outcry/market-core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buy, play, sell } from "./scripted.js";

describe("the double auction", () => {
  const prices = (scripts, options) => play(scripts, { mechanism: doubleAuction(options) }).prices;

  test("prices a crossing order by its rule, and an immediate one at the standing quote", () => {
    const rules = [{}, { tradePrice: "standing" }, { tradePrice: "incoming" }, { tickSize: 3 }];
    expect(rules.flatMap((rule) => prices([[sell(4)], [buy(7)]], rule))).toEqual([5.5, 4, 7, 6]);
    expect(prices([[sell(4)], [buy(7, { immediate: true })]])).toEqual([4]);
  });

  test("rejects a quote that does not improve, unless told otherwise", () => {
    const scripts = [[buy(5)], [buy(5)], [buy(3)], [(view) => view.sellAtMarket()]];
    expect(play(scripts)).toMatchObject({ prices: [5], reasons: ["noImprovement", "noImprovement"] });
    expect(prices(scripts, { mustImprove: false })).toEqual([3]);
  });

  test("forgets a displaced quote, and keeps the other side after a trade unless told otherwise", () => {
    const scripts = [[buy(2)], [buy(3)], [sell(8)], [sell(3), sell(2, { immediate: true }), buy(8)]];
    expect(prices(scripts)).toEqual([3, 8]);
    expect(prices(scripts, { clearAfterTrade: true })).toEqual([3]);
  });
});

describe("the limit order book", () => {
  const mechanism = limitOrderBook();

  test("lets a market order sweep by price and then time", () => {
    const scripts = [[sell(6)], [sell(5, { quantity: 2 })], [sell(5)], [(view) => view.buyAtMarket({ quantity: 9 })]];
    const fills = play(scripts, { mechanism }).trades.map(({ seller, price, quantity }) => [seller, price, quantity]);
    expect(fills).toEqual([
      [1, 5, 2],
      [2, 5, 1],
      [0, 6, 1],
    ]);
  });

  test("replaces a trader's earlier order unless it is kept, and expires orders", () => {
    const swept = (second) =>
      play(
        [
          [sell(5), second],
          [null, null, buy(9, { quantity: 2 })],
        ],
        { mechanism },
      ).prices;
    expect(swept(sell(6))).toEqual([6]);
    expect(swept(sell(6, { keep: true }))).toEqual([5, 6]);
    expect(swept(sell(6, { keep: true, lifetime: 1.5 }))).toEqual([5]);
  });

  test("keeps an order's place after a partial cancel, and rejects a cancel that comes after the fill", () => {
    const cancel = (view) => view.cancel(1, 2);
    const reasons = [];
    const hooks = { onRejection: ({ reason }) => reasons.push(reason) };
    const { trades, orders } = play(
      [{ steps: [sell(5, { quantity: 3 }), cancel, cancel], hooks }, [sell(5)], [null, buy(5, { quantity: 2 })]],
      { mechanism },
    );
    expect({ trades, reasons }).toMatchObject({
      trades: [{ seller: 0, quantity: 1 }, { seller: 1 }],
      reasons: ["orderGone"],
    });
    expect(orders.at(-1)).toMatchObject({
      kind: "reject",
      reason: "orderGone",
      order: 1,
      seat: 0,
      side: null,
      time: 2,
    });
  });

  test("prevents a self-trade by cancelling the side that it is told to", () => {
    const dropped = (selfTrade) =>
      play([[sell(5), buy(5)]], { mechanism: limitOrderBook({ selfTrade }) }).orders.find(
        ({ kind }) => kind === "drop",
      );
    expect([dropped("cancelResting").side, dropped("cancelIncoming").side]).toEqual(["sell", "buy"]);
  });

  test("gives the fill to the faster trader, and breaks a tie by the time of sending", () => {
    const buyer = (latency) =>
      play([[sell(5)], { steps: [buy(5)], latency }, [buy(5)], []], { mechanism }).trades[0].buyer;
    expect([0, 0.25, 0.5].map(buyer)).toEqual([1, 1, 2]);
  });
});

describe("the call auction", () => {
  test("clears as brute force does, ties included", async () => {
    const order = fc.record({ isBuy: fc.boolean(), price: fc.nat(6), quantity: fc.integer({ min: 1, max: 3 }) });
    const weights = fc.constantFrom(0, 0.5, 1);
    const property = fc.property(
      fc.array(order, { minLength: 1, maxLength: 12, size: "max" }),
      weights,
      (orders, priceWeight) => {
        const scripts = orders.map(({ isBuy, price, quantity }) => [(isBuy ? buy : sell)(price, { quantity })]);
        const { trades } = play(scripts, { mechanism: callAuction({ priceWeight }), rounds: 1 });
        const units = orders.flatMap((one, seat) => Array(one.quantity).fill({ ...one, seat }));
        const bids = units.filter(({ isBuy }) => isBuy).sort((a, b) => b.price - a.price);
        const asks = units.filter(({ isBuy }) => !isBuy).sort((a, b) => a.price - b.price);
        const demand = (at) => bids.filter(({ price }) => price >= at).length;
        const supply = (at) => asks.filter(({ price }) => price <= at).length;
        const grid = [0, 1, 2, 3, 4, 5, 6];
        const volume = Math.max(...grid.map((at) => Math.min(demand(at), supply(at))));
        const clearing = grid.filter(
          (at) => Math.min(demand(at), supply(at)) === volume && Math.max(demand(at + 1), supply(at - 1)) <= volume,
        );
        const price = clearing[0] + priceWeight * (clearing.at(-1) - clearing[0]);
        expect(trades.flatMap((trade) => Array(trade.quantity).fill([trade.buyer, trade.seller, trade.price]))).toEqual(
          bids.slice(0, volume).map((bid, unit) => [bid.seat, asks[unit].seat, price]),
        );
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test("calls at its interval and at the close, and gives an immediate order one call", () => {
    const times = (scripts, interval) =>
      play(scripts, { mechanism: callAuction({ interval }) }).trades.map(({ time }) => time);
    expect([1, 2, 9].flatMap((interval) => times([[sell(4)], [buy(6)]], interval))).toEqual([1, 2, 3]);
    expect([1, 2].map((interval) => times([[sell(4, { immediate: true })], [null, buy(6)]], interval))).toEqual([
      [],
      [2],
    ]);
  });

  test("shows no orders when sealed", () => {
    const seen = (sealed) => {
      const sights = [];
      const hooks = { onShout: ({ price }) => sights.push(price) };
      const look = (view) => sights.push(view.ask(), view.depth("sell", 5).length);
      play([[sell(4)], { steps: [look], hooks }], { mechanism: callAuction({ sealed }) });
      return sights;
    };
    expect([seen(false), seen(true)]).toEqual([
      [4, 4, 1],
      [Number.NaN, 0],
    ]);
  });
});

test("a mechanism from outside trades through the ledger, which refuses a price past a limit", () => {
  const pairing = (price) => ({
    create(floor) {
      let waiting = null;
      const submit = (order) => {
        if (waiting) floor.trade(order, waiting, price, 1);
        waiting = order;
      };
      return { submit, cancel() {}, best: () => Number.NaN, depth: () => [] };
    },
  });
  expect(play([[sell(4)], [buy(6)]], { mechanism: pairing(4.5e6) }).measures["wealth.g1"]).toEqual([205.5]);
  expect(() => play([[sell(4)], [buy(6)]], { mechanism: pairing(7e6) })).toThrow(/within both limits/);
});

test.each([doubleAuction(), limitOrderBook(), callAuction({ interval: 3 })])(
  "orders are reused only if the venue allows it, and reuse changes nothing (%#)",
  (mechanism) => {
    const act = (view) => {
      const { random } = view;
      const lifetime = random.int(3) === 0 ? 1.5 : undefined;
      const options = {
        quantity: 1 + random.int(3),
        immediate: random.int(4) === 0,
        keep: random.bits() < 0,
        lifetime,
      };
      view[random.bits() < 0 ? "buy" : "sell"](random.int(20), random.bits() < 0 ? options : undefined);
    };
    const scripts = [0, 0, 0.7, 2].map((latency) => ({ steps: Array(120).fill(act), latency }));
    const run = (forgetsClosedOrders) => {
      const objects = new Set();
      const create = (floor) => {
        const venue = mechanism.create(floor);
        const submit = venue.submit.bind(venue);
        return Object.assign(venue, { forgetsClosedOrders, submit: (order) => objects.add(order) && submit(order) });
      };
      const { orders, trades } = play(scripts, { rounds: 40, periods: 3, mechanism: { ...mechanism, create } });
      return { orders, trades, objects: objects.size };
    };
    const [fresh, reused] = [run(false), run(true)];
    expect(fresh.objects).toBe(fresh.orders.filter(({ kind }) => kind === "accept").length);
    expect(reused.objects).toBeLessThan(fresh.objects / 2);
    expect({ ...reused, objects: 0 }).toEqual({ ...fresh, objects: 0 });
  },
);
