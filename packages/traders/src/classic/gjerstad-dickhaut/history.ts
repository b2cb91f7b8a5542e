import type { Observer, Shout, Trade } from "@outcry/market-core";
import type { Sign } from "../shared/sides.js";

export interface Entry {
  readonly price: number;
  /** The sign of a shout that nobody has taken, or 0 for one that was: a taken bid and a taken ask count alike. */
  readonly sign: Sign | 0;
  readonly order: number;
  /** How many trades and shouts came before it. */
  readonly trades: number;
  readonly shouts: number;
}

const NO_ORDER = -1;

/** The bids and asks that led to the last few trades, shared by all of a strategy's traders. */
export class History implements Observer {
  /** Lowest price first. */
  readonly entries: Entry[] = [];
  readonly #memory: number;
  readonly #maxShouts: number;
  #trades = 0;
  #shouts = 0;

  constructor(memory: number, maxShouts: number) {
    this.#memory = memory;
    this.#maxShouts = maxShouts;
  }

  /** An order that trades on arrival accepts another's shout, and is not one itself. */
  onShout({ price, side, order, quantity, filled }: Shout): void {
    if (filled === quantity) return;
    this.#insert(price, side === "buy" ? 1 : -1, order);
    this.#shouts++;
    this.#forget(NO_ORDER, NO_ORDER);
  }

  onTrade({ price, buyOrder, sellOrder }: Trade): void {
    this.#insert(price, 0, NO_ORDER);
    this.#trades++;
    this.#forget(buyOrder, sellOrder);
  }

  #insert(price: number, sign: Sign | 0, order: number): void {
    const { entries } = this;
    let at = entries.length;
    while (at > 0 && entries[at - 1].price > price) at--;
    entries.splice(at, 0, { price, sign, order, trades: this.#trades, shouts: this.#shouts });
  }

  /** Drops what is too old, and the shouts that a trade has just replaced. */
  #forget(buyOrder: number, sellOrder: number): void {
    const { entries } = this;
    const oldestTrade = this.#trades - this.#memory;
    const oldestShout = this.#shouts - this.#maxShouts;
    // Seldom more than one entry goes, so splicing costs less than rewriting the list.
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at];
      const isSpent = entry.shouts < oldestShout || entry.order === buyOrder || entry.order === sellOrder;
      if (entry.trades < oldestTrade || (entry.sign !== 0 && isSpent)) entries.splice(at, 1);
    }
  }
}
