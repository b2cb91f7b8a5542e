import { checkInteger, checkNumber, checkOptions } from "@outcry/numerics";
import { checkTickSize, fromMillionths, opposite, type Side, toMillionths, toTicks } from "../money.js";
import { Agenda, type Appointment } from "../structures/agenda.js";
import type { Level } from "./ladder.js";
import { checkSelfTradeRule, Matcher, NO_OWNER, type SelfTradeRule } from "./matcher.js";
import { checkLevels, checkPrice, checkQuantity, checkSide } from "./order-checks.js";
import { NO_SLOT } from "./order-pool.js";

/** One trade in an {@link OrderBook}, at the resting order's price. */
export interface BookFill {
  /** The handle of the resting order. */
  readonly maker: number;
  /** The handle of the incoming order. */
  readonly taker: number;
  readonly takerSide: Side;
  readonly price: number;
  readonly quantity: number;
}

export interface OrderBookOptions {
  /** Bids round down to a multiple of this, and asks up. Default 0.01. */
  readonly tickSize?: number;
  /** Default `"cancelResting"`. */
  readonly selfTrade?: SelfTradeRule;
  /** Called for each fill, in order, once the incoming order has finished matching. It may use the book. */
  readonly onFill?: (fill: BookFill) => void;
}

export interface BookOrderOptions {
  /** A whole number from 0. Orders with the same owner never trade with each other. */
  readonly owner?: number;
  /** Immediate or cancel: what does not trade at once is dropped. */
  readonly immediate?: boolean;
  /** The order is cancelled when {@link OrderBook.advanceTo} reaches this time. */
  readonly expiresAt?: number;
}

const PLAIN_ORDER: BookOrderOptions = {};
const ORDER_OPTIONS = ["owner", "immediate", "expiresAt"] as const;

/** A price-time limit order book for use on its own, without traders or accounts. Orders go by numeric handles. */
export class OrderBook {
  readonly #tick: number;
  readonly #matcher: Matcher;
  readonly #onFill: OrderBookOptions["onFill"];
  readonly #agenda = new Agenda();
  readonly #expiries = new Map<number, Appointment>();
  #time = Number.NEGATIVE_INFINITY;
  #takerSlot = NO_SLOT;
  readonly #fills: BookFill[] = [];

  constructor(options: OrderBookOptions = {}) {
    const {
      tickSize = 0.01,
      selfTrade,
      onFill,
    } = checkOptions("OrderBook", options, ["tickSize", "selfTrade", "onFill"]);
    this.#tick = checkTickSize(tickSize);
    this.#onFill = onFill;
    this.#matcher = new Matcher(
      {
        onMatch: (slot, tick, quantity) => this.#noteFill(slot, tick, quantity),
        onSelfTradeCancel: (slot) => this.#forgetExpiry(slot),
      },
      checkSelfTradeRule(selfTrade),
    );
  }

  /** The highest bid, or NaN. */
  bid(): number {
    return this.#toPrice(this.#matcher.bestTick("buy"));
  }

  /** The lowest ask, or NaN. */
  ask(): number {
    return this.#toPrice(this.#matcher.bestTick("sell"));
  }

  /** The best `levels` prices on one side (default: all), best first. */
  depth(side: Side, levels = Number.POSITIVE_INFINITY): Level[] {
    const inTicks = this.#matcher.ladder(checkSide(side)).depth(checkLevels(levels));
    return inTicks.map(({ price, quantity }) => ({ price: this.#toPrice(price), quantity }));
  }

  /** The shares of an order that still rest; 0 once it is filled, cancelled or expired. */
  remaining(handle: number): number {
    const slot = this.#matcher.pool.find(handle);
    return slot === NO_SLOT ? 0 : this.#matcher.pool.quantities[slot];
  }

  /** Matches a limit order and queues what is left. Returns its handle, which no other order will ever have. */
  submit(side: Side, price: number, quantity: number, options = PLAIN_ORDER): number {
    if (options !== PLAIN_ORDER) checkOptions("An order", options, ORDER_OPTIONS);
    const { owner, immediate, expiresAt } = options;
    const tick = this.#toTick(price, checkSide(side));
    checkQuantity(quantity);
    if (owner !== undefined) checkInteger("owner", owner, { min: 0, max: 0x7fff_ffff });
    if (expiresAt !== undefined) checkNumber("expiresAt", expiresAt, { above: this.#time });

    const matcher = this.#matcher;
    const slot = matcher.pool.acquire();
    const handle = matcher.pool.handles[slot];
    const firstFill = this.#fills.length;
    this.#takerSlot = slot;
    const left = matcher.match(side, tick, quantity, owner ?? NO_OWNER);
    if (left === 0 || immediate) matcher.pool.release(slot);
    else {
      matcher.rest(slot, side, tick, left, owner ?? NO_OWNER);
      if (expiresAt !== undefined) this.#bookExpiry(handle, expiresAt);
    }
    if (this.#fills.length > firstFill) this.#reportFills(firstFill);
    return handle;
  }

  /** Returns the shares withdrawn: 0 if the order has already gone. */
  cancel(handle: number): number {
    const slot = this.#matcher.pool.find(handle);
    if (slot === NO_SLOT) return 0;
    const quantity = this.#matcher.pool.quantities[slot];
    this.#forgetExpiry(slot);
    this.#matcher.reduce(slot, quantity);
    return quantity;
  }

  /**
   * Gives a resting order a new price and remaining quantity, with the same side, owner and expiry. It keeps its place
   * and handle if the price stays and the quantity does not grow; otherwise it arrives afresh under a new handle.
   * Returns the handle, or `undefined` if the order has already gone.
   */
  replace(handle: number, price: number, quantity: number): number | undefined {
    checkPrice(price);
    checkQuantity(quantity);
    const matcher = this.#matcher;
    const slot = matcher.pool.find(handle);
    if (slot === NO_SLOT) return undefined;
    const side = matcher.sideOf(slot);
    const cut = matcher.pool.quantities[slot] - quantity;
    if (cut >= 0 && this.#toTick(price, side) === matcher.ladder(side).tickOf(slot)) {
      matcher.reduce(slot, cut);
      return handle;
    }
    const owner = matcher.pool.owners[slot];
    const options = { owner: owner === NO_OWNER ? undefined : owner, expiresAt: this.#expiries.get(handle)?.key };
    this.cancel(handle);
    return this.submit(side, price, quantity, options);
  }

  /** Moves the book's clock forward, and cancels the orders that expire at or before `time`. */
  advanceTo(time: number): void {
    this.#time = checkNumber("time", time, { min: this.#time });
    while (this.#agenda.nextTime <= time) this.#agenda.runNext();
  }

  #toTick(price: number, side: Side): number {
    return toTicks(toMillionths(checkPrice(price)), this.#tick, side);
  }

  #toPrice(tick: number): number {
    return fromMillionths(tick * this.#tick);
  }

  #noteFill(slot: number, tick: number, quantity: number): void {
    const { handles, quantities } = this.#matcher.pool;
    if (quantity === quantities[slot]) this.#forgetExpiry(slot);
    if (this.#onFill === undefined) return;
    const takerSide = opposite(this.#matcher.sideOf(slot));
    const price = this.#toPrice(tick);
    this.#fills.push({ maker: handles[slot], taker: handles[this.#takerSlot], takerSide, price, quantity });
  }

  #reportFills(first: number): void {
    const fills = this.#fills;
    try {
      for (let at = first; at < fills.length; at++) this.#onFill?.(fills[at]);
    } finally {
      // Popping keeps the array's room for the next order.
      while (fills.length > first) fills.pop();
    }
  }

  #bookExpiry(handle: number, time: number): void {
    const appointment = this.#agenda.book(time, () => this.cancel(handle));
    this.#expiries.set(handle, appointment);
  }

  #forgetExpiry(slot: number): void {
    if (this.#expiries.size === 0) return;
    const handle = this.#matcher.pool.handles[slot];
    const appointment = this.#expiries.get(handle);
    if (appointment !== undefined) this.#agenda.cancel(appointment);
    this.#expiries.delete(handle);
  }
}
