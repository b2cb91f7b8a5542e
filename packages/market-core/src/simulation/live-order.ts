import type { Order } from "../mechanisms/mechanism.js";
import type { Side } from "../money.js";
import type { Appointment } from "../structures/agenda.js";
import type { Account } from "./account.js";
import type { Position } from "./position.js";
import type { Seat } from "./seat.js";

/** An order from the moment it is sent until it is filled or gone. Money is in millionths. */
export class LiveOrder implements Order {
  readonly kind = "order";
  readonly seat: number;
  readonly account: Account;
  position: Position;
  asset = 0;
  quantity = 1;
  immediate: boolean;
  keep = false;
  /** 0 for an order that does not expire. */
  lifetime = 0;
  expiry: Appointment | undefined = undefined;
  ticket = 0;
  /** Its neighbours among its owner's open orders in the asset. */
  older: LiveOrder | undefined = undefined;
  newer: LiveOrder | undefined = undefined;

  /** A plain order for one share of the first asset. A market order has the price NaN until it arrives. */
  constructor(
    readonly id: number,
    { index, account, firstPosition }: Seat,
    readonly side: Side,
    public price: number,
  ) {
    this.seat = index;
    this.account = account;
    this.position = firstPosition;
    this.immediate = Number.isNaN(price);
  }
}

/** What a trader can send in a turn. */
export type Instruction =
  | LiveOrder
  | { readonly kind: "cancel"; readonly order: number; readonly quantity: number }
  | { readonly kind: "cancelAll"; readonly side: Side | undefined; readonly asset: number | undefined };
