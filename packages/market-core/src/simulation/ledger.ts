import { InputError } from "@outcry/numerics";
import { MAX_MILLIONTHS, MAX_MONEY, toMillionths } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { LiveOrder } from "./live-order.js";
import type { CheckedRules } from "./rules.js";

/** Budgets, reservations, charges and settlement, for every mechanism. Money is in whole millionths. */
export class Ledger {
  /** Fees and tax collected in this period. */
  charges = 0;
  private readonly fee: number;
  private readonly tax: number;
  private readonly reserves: boolean;

  constructor({ fee, tax }: CheckedRules, reserves: boolean) {
    this.fee = toMillionths(fee);
    this.tax = tax;
    this.reserves = reserves;
  }

  /** Why the owner cannot cover an order for which nothing is set aside yet, if it cannot. */
  shortfall(order: LiveOrder): RejectionReason | undefined {
    const { account, position } = order;
    if (order.side === "buy") {
      if (position.shares + position.buying + order.quantity > account.maxShares) return "position";
    } else if (position.shares - position.selling - order.quantity < account.minShares) {
      return account.minShares === Number.POSITIVE_INFINITY ? "position" : "shares";
    }
    const needed = account.reservedCash + order.quantity * this.#cashPerShare(order);
    return needed > account.cash - account.minCash || needed > MAX_MILLIONTHS ? "cash" : undefined;
  }

  open(order: LiveOrder): void {
    order.position.add(order);
    this.#reserve(order, order.quantity);
  }

  /** Takes shares off an open order, and frees what was set aside for them. */
  reduce(order: LiveOrder, quantity: number): void {
    this.#reserve(order, 0 - quantity);
    order.quantity -= quantity;
    if (order.quantity === 0) order.position.remove(order);
  }

  /** Moves cash and shares, and returns the charges that each side paid. */
  settle(buy: LiveOrder, sell: LiveOrder, price: number, quantity: number): number {
    const buyer = buy.account;
    const seller = sell.account;
    const charges = quantity * this.#chargePerShare(price);
    buyer.cash -= price * quantity + charges;
    seller.cash += price * quantity - charges;
    buy.position.addShares(quantity);
    sell.position.addShares(-quantity);
    this.charges += 2 * charges;
    if (Math.max(seller.cash, this.charges) > MAX_MILLIONTHS) {
      throw new InputError(`A balance passed ${MAX_MONEY}, the most that is counted exactly. Scale the money down.`);
    }
    return charges;
  }

  /** Rounded for each share, so that an order costs the same however it is split into fills. */
  #chargePerShare(price: number): number {
    return this.tax === 0 ? this.fee : this.fee + Math.round(price * this.tax);
  }

  /** A seller needs cash too if the charges exceed its price. */
  #cashPerShare({ side, price }: LiveOrder): number {
    const charge = this.#chargePerShare(price);
    if (side === "buy") return price + charge;
    return charge > price ? charge - price : 0;
  }

  #reserve(order: LiveOrder, quantity: number): void {
    if (!this.reserves) return;
    const { account, position } = order;
    account.reservedCash += quantity * this.#cashPerShare(order);
    if (order.side === "buy") position.buying += quantity;
    else position.selling += quantity;
  }
}
