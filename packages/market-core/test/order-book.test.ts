import { OrderBook } from "@outcry/market-core";
import { createRandom } from "@outcry/numerics";
import * as fc from "fast-check";
import { OrderBook as PeerBook } from "nodejs-order-book";
import { expect, test } from "vitest";

/** One list in order of arrival, searched afresh for every fill. */
function naiveBook(selfTrade) {
  const book = { orders: [], fills: [] };
  book.remove = (isGone) => {
    book.orders = book.orders.filter((order) => !isGone(order));
  };
  book.submit = (order) => {
    const sign = order.side === "buy" ? 1 : -1;
    while (order.quantity > 0) {
      const crossing = book.orders.filter(
        ({ side, price }) => side !== order.side && sign * (order.price - price) >= 0,
      );
      const [best] = crossing.sort((first, second) => sign * (first.price - second.price));
      if (!best) break;
      if (order.owner !== undefined && order.owner === best.owner) {
        if (selfTrade === "cancelIncoming") return;
        best.quantity = 0;
      } else {
        const quantity = Math.min(order.quantity, best.quantity);
        book.fills.push({
          maker: best.handle,
          taker: order.handle,
          takerSide: order.side,
          price: best.price,
          quantity,
        });
        best.quantity -= quantity;
        order.quantity -= quantity;
      }
      book.remove(({ quantity }) => quantity === 0);
    }
    if (order.quantity > 0 && !order.immediate) book.orders.push(order);
  };
  return book;
}

const step = fc.record({
  action: fc.constantFrom("submit", "submit", "submit", "cancel", "replace"),
  side: fc.constantFrom("buy", "sell"),
  price: fc.oneof(fc.integer({ min: 29, max: 35 }), fc.nat(200), fc.nat(1e9)),
  quantity: fc.integer({ min: 1, max: 5 }),
  owner: fc.option(fc.nat(2), { nil: undefined }),
  lifetime: fc.option(fc.integer({ min: 1, max: 30 }), { nil: undefined }),
  immediate: fc.constantFrom(false, false, false, true),
  target: fc.nat(),
});

test("fills and depth equal those of a naive book", async () => {
  const rules = fc.constantFrom("cancelResting", "cancelIncoming");
  const property = fc.property(fc.array(step, { maxLength: 120, size: "max" }), rules, (steps, selfTrade) => {
    const fills = [];
    const book = new OrderBook({ tickSize: 1, selfTrade, onFill: (fill) => fills.push(fill) });
    const naive = naiveBook(selfTrade);
    const handles = [];
    steps.forEach(({ action, side, price, quantity, owner, lifetime, immediate, target }, time) => {
      book.advanceTo(time);
      naive.remove(({ expiresAt }) => expiresAt <= time);
      const handle = handles[target % handles.length];
      const old = naive.orders.find((order) => order.handle === handle);
      if (action === "submit") {
        const options = { owner, immediate, expiresAt: lifetime && time + lifetime };
        handles.push(book.submit(side, price, quantity, options));
        naive.submit({ side, price, quantity, ...options, handle: handles.at(-1) });
      } else if (action === "cancel") {
        expect(book.cancel(handle)).toBe(old?.quantity ?? 0);
        naive.remove((order) => order === old);
      } else {
        const newPrice = old && target % 2 ? old.price : price;
        const replaced = book.replace(handle, newPrice, quantity);
        if (!old) expect(replaced).toBeUndefined();
        else if (newPrice === old.price && quantity <= old.quantity) old.quantity = quantity;
        else {
          naive.remove((order) => order === old);
          naive.submit({ ...old, price: newPrice, quantity, handle: replaced });
          handles.push(replaced);
        }
      }
    });
    expect(fills).toEqual(naive.fills);
    expect(new Set(handles).size).toBe(handles.length);
    for (const [side, sign] of [
      ["buy", -1],
      ["sell", 1],
    ]) {
      const levels = new Map();
      for (const order of naive.orders.filter((one) => one.side === side)) {
        levels.set(order.price, (levels.get(order.price) ?? 0) + book.remaining(order.handle));
      }
      const depth = [...levels]
        .map(([price, quantity]) => ({ price, quantity }))
        .sort((a, b) => sign * (a.price - b.price));
      expect(book.depth(side, 3)).toEqual(depth.slice(0, 3));
      expect(book.depth(side)).toEqual(depth);
      expect(side === "buy" ? book.bid() : book.ask()).toBe(depth[0]?.price ?? Number.NaN);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a long random stream fills the same orders as nodejs-order-book", () => {
  const random = createRandom(2);
  const idOf = new Map();
  const handles = [];
  const [ours, theirs] = [[], []];
  const onFill = ({ maker, quantity }) => ours.push(`${idOf.get(maker)}:${quantity}`);
  const book = new OrderBook({ tickSize: 1, onFill });
  const peer = new PeerBook();
  for (let index = 0; index < 30_000; index++) {
    const [id, side, price, size] = [
      `${index}`,
      random.int(2) ? "buy" : "sell",
      950 + random.int(100),
      1 + random.int(9),
    ];
    const { done, partial, partialQuantityProcessed } = peer.limit({ id, side, price, size });
    for (const order of done) if (order.id !== id) theirs.push(`${order.id}:${order.size}`);
    if (partial && partial.id !== id) theirs.push(`${partial.id}:${partialQuantityProcessed}`);
    handles.push(book.submit(side, price, size));
    idOf.set(handles[index], id);
    const target = random.int(2 * index + 1);
    if (target <= index) expect(book.cancel(handles[target])).toBe(peer.cancel(`${target}`)?.order?.size ?? 0);
  }
  expect(ours.length).toBeGreaterThan(10_000);
  expect(ours).toEqual(theirs);
});

test("every cent price keeps its tick, and other prices round away from a trade", () => {
  const book = new OrderBook();
  const prices = Array.from({ length: 10_000 }, (_, cents) => cents / 100);
  for (const price of prices) book.submit("buy", price, 1);
  expect(book.depth("buy").map(({ price }) => price)).toEqual(prices.toReversed());
  book.submit("buy", 200.019, 1);
  book.submit("sell", 200.011, 1);
  expect([book.bid(), book.ask()]).toEqual([200.01, 200.02]);
});

test("memory grows neither with the orders sent nor with the range of prices", () => {
  const book = new OrderBook();
  const before = process.memoryUsage().arrayBuffers;
  for (let index = 0; index < 300_000; index++) book.cancel(book.submit("sell", 1000 * index, 1, { expiresAt: 1e9 }));
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(100_000);
});

test("bad input is refused by name", () => {
  expect(() => new OrderBook({ tickSize: 1.5e-6 })).toThrow(/tickSize.*0.0000015/);
  expect(() => new OrderBook().submit("bid", 1, 1)).toThrow(/side.*"bid"/);
  expect(() => new OrderBook().submit("buy", Number.NaN, 1)).toThrow(/price.*NaN/);
  expect(() => new OrderBook().submit("buy", 1, 0.5)).toThrow(/quantity.*0.5/);
});

test("a listener that sends an order or throws hears no fill twice", () => {
  const heard = [];
  function onFill({ price }) {
    heard.push(price);
    if (price === 1) book.submit("buy", 3, 1);
    if (price === 4) throw new Error("faulty listener");
  }
  const book = new OrderBook({ tickSize: 1, onFill });
  for (const price of [1, 2, 3, 4, 5]) book.submit("sell", price, 1);
  book.submit("buy", 2, 2);
  expect(() => book.submit("buy", 4, 1)).toThrow("faulty listener");
  book.submit("buy", 5, 1);
  expect(heard).toEqual([1, 3, 2, 4, 5]);
});
