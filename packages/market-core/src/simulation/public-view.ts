import { checkInteger } from "@outcry/numerics";
import type { Level } from "../book/ladder.js";
import { checkLevels, checkSide } from "../book/order-checks.js";
import { MARKET_LIMITS } from "../limits.js";
import { fromMillionths, type Side } from "../money.js";
import type { MarketView } from "../trading/view.js";
import type { Clock } from "./clock.js";
import type { Listing } from "./listing.js";

/** Returns the entry for an asset, or explains why `asset` is not one. */
export function ofAsset<Entry>(entries: readonly Entry[], asset: number): Entry {
  const entry = typeof asset === "number" ? entries[asset] : undefined;
  return entry ?? entries[checkInteger("asset", asset, { min: 0, max: entries.length - 1 })];
}

/** Reads the market through private fields, and hands out only numbers and copies. */
export class PublicView implements MarketView {
  readonly #clock: Clock;
  readonly #listings: readonly Listing[];
  readonly #first: Listing;

  constructor(clock: Clock, listings: readonly Listing[]) {
    this.#clock = clock;
    this.#listings = listings;
    this.#first = listings[0];
  }

  get period(): number {
    return this.#clock.period;
  }

  get round(): number {
    return this.#clock.round;
  }

  get time(): number {
    return this.#clock.time;
  }

  get timeLeft(): number {
    return this.#clock.timeLeft;
  }

  bid(asset = 0): number {
    return (asset === 0 ? this.#first : ofAsset(this.#listings, asset)).bid;
  }

  ask(asset = 0): number {
    return (asset === 0 ? this.#first : ofAsset(this.#listings, asset)).ask;
  }

  depth(side: Side, levels: number, asset = 0): Level[] {
    return ofAsset(this.#listings, asset).depth(checkSide(side), checkLevels(levels));
  }

  lastPrice(asset = 0): number {
    return ofAsset(this.#listings, asset).pastPrice(0);
  }

  pastPrice(back: number, asset = 0): number {
    const isInRange = (back | 0) === back && back >= 0 && back < MARKET_LIMITS.priceHistory;
    if (!isInRange) checkInteger("back", back, { min: 0, below: MARKET_LIMITS.priceHistory });
    return ofAsset(this.#listings, asset).pastPrice(back);
  }

  tradeCount(asset = 0): number {
    return ofAsset(this.#listings, asset).tradeCount;
  }

  isHalted(asset = 0): boolean {
    return ofAsset(this.#listings, asset).controls.isHalted;
  }

  lowestPrice(asset = 0): number {
    return fromMillionths(ofAsset(this.#listings, asset).controls.lowest);
  }

  highestPrice(asset = 0): number {
    return fromMillionths(ofAsset(this.#listings, asset).controls.highest);
  }
}

// All views share these methods, so a trader that could replace one would see into the others' views.
Object.freeze(PublicView.prototype);
