import type { Order } from "../mechanisms/mechanism.js";
import type { Side } from "../money.js";
import type { Appointment } from "../structures/agenda.js";
import type { Account } from "./account.js";
import type { Position } from "./position.js";
import type { Seat } from "./seat.js";

/** An order from the moment it is sent until it is filled or gone. Money is in millionths. */
export class LiveOrder implements Order {
  readonly kind = "order";
  id = 0;
  seat = 0;
  asset = 0;
  side: Side = "buy";
  /** NaN in a market order that has not yet arrived. */
  price = Number.NaN;
  quantity = 1;
  immediate = false;
  keep = false;
  /** 0 for an order that does not expire. */
  lifetime = 0;
  expiry: Appointment | undefined = undefined;
  ticket = 0;
  /** Its owner's holding, noted only for an order that takes time to arrive. */
  sharesWhenSent = 0;
  /** Its neighbours among its owner's open orders in the asset. */
  older: LiveOrder | undefined = undefined;
  newer: LiveOrder | undefined = undefined;
  nextSpare: LiveOrder | undefined = undefined;
  account: Account;
  position: Position;

  constructor({ account, firstPosition }: Seat) {
    this.account = account;
    this.position = firstPosition;
  }
}

/** Uses closed orders again. New ones would be half of all that a trial allocates. */
export class OrderStock {
  private spare: LiveOrder | undefined = undefined;

  /** A plain order for one share of the first asset. A market order, whose price is NaN, is immediate. */
  take(id: number, owner: Seat, side: Side, price: number): LiveOrder {
    const order = this.spare ?? new LiveOrder(owner);
    this.spare = order.nextSpare;
    order.id = id;
    order.seat = owner.index;
    order.account = owner.account;
    order.position = owner.firstPosition;
    order.asset = 0;
    order.side = side;
    order.price = price;
    order.quantity = 1;
    order.immediate = Number.isNaN(price);
    order.keep = false;
    order.lifetime = 0;
    order.expiry = undefined;
    return order;
  }

  /** The order stays as it is until a trader next acts. */
  giveBack(order: LiveOrder): void {
    order.nextSpare = this.spare;
    this.spare = order;
  }
}

/** What a trader can send in a turn. An order arrives `stale` if the unit that it was meant for traded on its way. */
export type Instruction =
  | LiveOrder
  | { readonly kind: "stale"; readonly order: LiveOrder }
  | { readonly kind: "cancel"; readonly order: number; readonly quantity: number }
  | { readonly kind: "cancelAll"; readonly side: Side | undefined; readonly asset: number | undefined };
