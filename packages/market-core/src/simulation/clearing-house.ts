import { InputError } from "@outcry/numerics";
import type { World } from "../economies/economy.js";
import type { TradeRecord } from "../measures/measure.js";
import type { Floor, Order } from "../mechanisms/mechanism.js";
import { fromMillionths, type Side } from "../money.js";
import type { Agenda } from "../structures/agenda.js";
import type { Clock } from "./clock.js";
import type { Journal } from "./journal.js";
import type { Ledger } from "./ledger.js";
import type { Listing } from "./listing.js";
import { LiveOrder, type OrderStock } from "./live-order.js";
import type { Seat } from "./seat.js";

export interface ClearingParts {
  readonly clock: Clock;
  readonly agenda: Agenda;
  readonly world: World;
  readonly seats: readonly Seat[];
  readonly listings: readonly Listing[];
  readonly ledger: Ledger;
  readonly journal: Journal;
  readonly stock: OrderStock;
}

function checkOpen(order: Order): LiveOrder {
  if (order instanceof LiveOrder && order.quantity > 0) return order;
  throw new InputError(`The mechanism used order ${order?.id}, which is not open.`);
}

/** No mechanism, ours or a user's, can break a budget if its trades pass this. */
function checkTrade(buy: LiveOrder, sell: LiveOrder, price: number, quantity: number): void {
  const isPair = buy.side === "buy" && sell.side === "sell" && buy.asset === sell.asset && buy.seat !== sell.seat;
  const isFairPrice = Number.isInteger(price) && price >= sell.price && price <= buy.price;
  const isOnOffer = Number.isInteger(quantity) && quantity >= 1 && quantity <= Math.min(buy.quantity, sell.quantity);
  if (isPair && isFairPrice && isOnOffer) return;
  throw new InputError(
    "A mechanism must match two traders' buy and sell orders in whole millionths and shares, within both limits; " +
      `got ${quantity} at ${price} between orders ${buy.id} and ${sell.id}.`,
  );
}

/** Settles and records what the venues report. Traders are told later, once a venue has finished. */
export class ClearingHouse {
  /** The side of the order being matched; `null` during a call. */
  aggressor: Side | null = null;
  /** Trades that are settled but not yet announced. */
  readonly unannounced: TradeRecord[] = [];
  private parts!: ClearingParts;

  connect(parts: ClearingParts): void {
    this.parts = parts;
  }

  floor(asset: number): Floor {
    return {
      trade: (buy, sell, price, quantity) => this.trade(checkOpen(buy), checkOpen(sell), price, quantity),
      drop: (order) => this.retire(checkOpen(order), order.quantity, "drop"),
      bestOf: (seat, side) => this.parts.seats[seat].account.positions[asset].best(side),
    };
  }

  /** Records that shares of an order have left the market without trading. */
  retire(order: LiveOrder, quantity: number, kind: "cancel" | "drop" | "expire"): void {
    this.parts.journal.order(kind, order, quantity);
    this.reduce(order, quantity);
  }

  private reduce(order: LiveOrder, quantity: number): void {
    const { ledger, agenda, listings, stock } = this.parts;
    ledger.reduce(order, quantity);
    if (order.quantity > 0) return;
    if (order.expiry !== undefined) agenda.cancel(order.expiry);
    if (listings[order.asset].venue.forgetsClosedOrders === true) stock.giveBack(order);
  }

  private trade(buy: LiveOrder, sell: LiveOrder, price: number, quantity: number): void {
    const { clock, world, listings, ledger, journal } = this.parts;
    checkTrade(buy, sell, price, quantity);
    this.reduce(buy, quantity);
    this.reduce(sell, quantity);
    const charges = ledger.settle(buy, sell, price, quantity);
    listings[buy.asset].noteTrade(price);
    const record: TradeRecord = {
      sequence: journal.nextSequence(),
      period: clock.period,
      round: clock.round,
      time: clock.time,
      asset: buy.asset,
      price: fromMillionths(price),
      quantity,
      buyer: buy.seat,
      seller: sell.seat,
      buyOrder: buy.id,
      sellOrder: sell.id,
      aggressor: this.aggressor,
      charges: fromMillionths(charges),
      benchmark: world.benchmark(buy.asset),
    };
    journal.trade(record);
    this.unannounced[this.unannounced.length] = record;
  }
}
