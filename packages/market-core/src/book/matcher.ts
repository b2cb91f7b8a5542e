import { checkChoice } from "@outcry/numerics";
import type { Side } from "../money.js";
import { Ladder } from "./ladder.js";
import { NO_SLOT, OrderPool } from "./order-pool.js";

/** Which order gives way when an order would trade with another of the same owner. */
export type SelfTradeRule = "cancelResting" | "cancelIncoming";

export const checkSelfTradeRule = (rule: SelfTradeRule = "cancelResting") =>
  checkChoice("selfTrade", rule, ["cancelResting", "cancelIncoming"] as const);

/** An owner whose orders may trade with each other. */
export const NO_OWNER = -1;

/** Told about a resting order just before the book changes it. It must not call back into the book. */
export interface MatchListener {
  onMatch(restingSlot: number, tick: number, quantity: number): void;
  onSelfTradeCancel(restingSlot: number): void;
}

/** Price-time matching on whole ticks and pool slots. It trusts its input. */
export class Matcher {
  readonly pool = new OrderPool();
  private readonly bids = new Ladder(this.pool, "buy");
  private readonly asks = new Ladder(this.pool, "sell");
  private readonly listener: MatchListener;
  private readonly selfTrade: SelfTradeRule;

  constructor(listener: MatchListener, selfTrade: SelfTradeRule) {
    this.listener = listener;
    this.selfTrade = selfTrade;
  }

  ladder(side: Side): Ladder {
    return side === "buy" ? this.bids : this.asks;
  }

  /** NaN if that side is empty. */
  bestTick(side: Side): number {
    const ladder = this.ladder(side);
    const slot = ladder.bestSlot();
    return slot === NO_SLOT ? Number.NaN : ladder.tickOf(slot);
  }

  /** Trades an incoming order against the other side, at the resting prices. Returns the shares that may still rest. */
  match(side: Side, limit: number, quantity: number, owner: number): number {
    const isBid = side === "buy";
    const ladder = isBid ? this.asks : this.bids;
    const pool = this.pool;
    let left = quantity;
    while (left > 0) {
      const slot = ladder.bestSlot();
      if (slot === NO_SLOT) break;
      const tick = ladder.tickOf(slot);
      if (isBid ? tick > limit : tick < limit) break;
      let taken = pool.quantities[slot];
      if (owner === NO_OWNER || owner !== pool.owners[slot]) {
        taken = Math.min(taken, left);
        left -= taken;
        this.listener.onMatch(slot, tick, taken);
      } else if (this.selfTrade === "cancelIncoming") return 0;
      else this.listener.onSelfTradeCancel(slot);
      ladder.reduce(slot, taken);
    }
    return left;
  }

  /** Queues an order, in a slot taken from the pool, without matching it. */
  rest(slot: number, side: Side, tick: number, quantity: number, owner: number): void {
    const pool = this.pool;
    pool.quantities[slot] = quantity;
    pool.owners[slot] = owner;
    pool.isBid[slot] = side === "buy" ? 1 : 0;
    this.ladder(side).append(slot, tick);
  }

  sideOf(slot: number): Side {
    return this.pool.isBid[slot] === 1 ? "buy" : "sell";
  }

  reduce(slot: number, quantity: number): void {
    this.ladder(this.sideOf(slot)).reduce(slot, quantity);
  }
}
