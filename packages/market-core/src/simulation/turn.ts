import { checkChoice, checkNumber, checkOptions, InputError } from "@outcry/numerics";
import { checkQuantity } from "../book/order-checks.js";
import { MARKET_LIMITS } from "../limits.js";
import type { Side } from "../money.js";
import type { OrderOptions } from "../trading/view.js";
import type { Instruction, LiveOrder, OrderStock } from "./live-order.js";
import { ofAsset } from "./public-view.js";
import type { Seat } from "./seat.js";

export const NO_SEAT = -1;

/** Collects what the acting trader sends. One buffer serves every turn of a trial. */
export class Turn {
  /** Only the first `count` belong to this turn. */
  readonly instructions: Instruction[] = [];
  count = 0;
  /** Orders with lower ids come from earlier turns. */
  firstOrderId = 1;
  /** One more than `count` if the turn began with a screened quote. */
  sent = 0;
  actingSeat = NO_SEAT;
  private nextOrderId = 1;

  constructor(private readonly stock: OrderStock) {}

  /** Makes room for the next turn, once this one's instructions have been passed on. */
  clear(): void {
    this.count = this.sent = 0;
    this.firstOrderId = this.nextOrderId;
  }

  /** Whether the seat is acting and has sent nothing yet. */
  isFresh(seat: number): boolean {
    return seat === this.actingSeat && this.sent === 0;
  }

  /** Gives an id to a quote that is certain to be rejected, and keeps nothing else of it. */
  screen(): number {
    this.sent++;
    return this.nextOrderId++;
  }

  /** `price` is in millionths, or NaN for a market order. Returns the order's id. */
  addOrder(seat: Seat, side: Side, price: number, options: OrderOptions | undefined): number {
    const order = this.stock.take(this.nextOrderId++, seat, side, price);
    if (options !== undefined) applyOptions(order, options, seat);
    this.add(seat, order);
    return order.id;
  }

  add(seat: Seat, instruction: Instruction): void {
    if (seat.index !== this.actingSeat || this.sent === MARKET_LIMITS.ordersPerTurn) throw this.misuse(seat);
    this.sent++;
    this.instructions[this.count++] = instruction;
  }

  private misuse(seat: Seat): InputError {
    return new InputError(
      seat.index === this.actingSeat
        ? `it sent more than ${MARKET_LIMITS.ordersPerTurn} orders and cancellations in one turn.`
        : "it acted out of turn. A view sends orders and cancellations only inside its own trader's act.",
    );
  }
}

function applyOptions(order: LiveOrder, options: OrderOptions, seat: Seat): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError(`an order's options must be an object, such as { quantity: 2 }; got ${String(options)}.`);
  }
  // This runs on many orders, and bare comparisons are several times quicker than the general check.
  for (const key in options) {
    if (key === "asset" || key === "immediate" || key === "quantity" || key === "keep" || key === "lifetime") continue;
    checkOptions("an order", options, ["asset", "quantity", "immediate", "lifetime", "keep"]);
  }
  const { asset = 0, quantity, immediate, keep, lifetime } = options;
  if (asset !== 0) {
    order.position = ofAsset(seat.account.positions, asset);
    order.asset = asset;
  }
  if (quantity !== undefined) order.quantity = checkQuantity(quantity);
  if (lifetime !== undefined) order.lifetime = checkNumber("lifetime", lifetime, { above: 0 });
  if (immediate !== undefined && checkFlag("immediate", immediate)) order.immediate = true;
  if (keep !== undefined) order.keep = checkFlag("keep", keep);
}

const checkFlag = (name: string, flag: boolean): boolean =>
  flag === true || flag === false ? flag : checkChoice(name, flag, [true, false]);
