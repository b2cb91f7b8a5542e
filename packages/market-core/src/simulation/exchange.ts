import { InputError } from "@outcry/numerics";
import { MARKET_LIMITS } from "../limits.js";
import { fromMillionths, opposite, type Side, toTicks } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { Audience } from "./audience.js";
import type { ClearingHouse, ClearingParts } from "./clearing-house.js";
import type { Listing } from "./listing.js";
import type { Instruction, LiveOrder } from "./live-order.js";
import type { Position } from "./position.js";
import type { Seat } from "./seat.js";
import type { Supervisor } from "./supervisor.js";

export interface ExchangeParts extends Omit<ClearingParts, "world"> {
  readonly house: ClearingHouse;
  readonly audience: Audience;
  readonly supervisor: Supervisor;
  /** In millionths. */
  readonly tick: number;
  readonly displacesQuotes: boolean;
  readonly valuesUnitsApart: boolean;
}

const EVERY_ID = Number.POSITIVE_INFINITY;

/** An order that was priced for a unit which has traded since would trade the next one, perhaps at a loss. */
function checkUnit(sent: Instruction): Instruction {
  const isStale = sent.kind === "order" && !sent.keep && sent.sharesWhenSent !== sent.position.shares;
  return isStale ? { kind: "stale", order: sent } : sent;
}

/** Takes each instruction from its arrival, through the market's checks, to the venue, and announces what came of it. */
export class Exchange {
  private readonly parts: ExchangeParts;

  constructor(parts: ExchangeParts) {
    this.parts = parts;
  }

  /** Applies the first `count` instructions of one turn, whose orders have ids from `firstOrderId`. */
  receive(seat: Seat, instructions: readonly Instruction[], count: number, firstOrderId: number): void {
    for (let index = 0; index < count; index++) {
      const instruction = instructions[index];
      seat.lastRejection = undefined;
      if (instruction.kind === "order") this.place(seat, instruction, firstOrderId);
      else if (instruction.kind === "cancel") this.cancel(seat, instruction.order, instruction.quantity);
      else if (instruction.kind === "cancelAll") this.cancelAll(seat, instruction.side, instruction.asset);
      else this.refuse(seat, instruction.order, "unitGone");
    }
  }

  /** Books one turn's instructions to arrive after the seat's latency. */
  receiveLater(seat: Seat, sent: readonly Instruction[], firstOrderId: number): void {
    const { agenda, clock, valuesUnitsApart } = this.parts;
    agenda.book(clock.time + seat.latency, () => {
      const arrived = valuesUnitsApart ? sent.map(checkUnit) : sent;
      this.receive(seat, arrived, arrived.length, firstOrderId);
    });
    for (const instruction of sent) {
      if (instruction.kind === "order") instruction.sharesWhenSent = instruction.position.shares;
    }
  }

  /** Leaves the same traces as the rejection of a quote that nobody logs or hears. */
  rejectScreened(seat: Seat): void {
    this.parts.journal.nextSequence();
    seat.lastRejection = "noImprovement";
  }

  /** Gives each venue its chance to hold a call. */
  closeRound(): void {
    const { listings, clock, house } = this.parts;
    for (const listing of listings) {
      if (listing.venue.clear === undefined || listing.controls.isHalted) continue;
      house.aggressor = null;
      listing.venue.clear(clock.round, clock.round === clock.rounds - 1);
      listing.fetchQuotes();
      this.dropUncoveredQuotes();
      this.announceTrades();
    }
  }

  /** Expires every resting order that `isOver`. */
  expire(isOver: (order: LiveOrder) => boolean): void {
    for (const seat of this.parts.seats) this.withdrawWhere(seat, isOver, "expire");
  }

  private place(seat: Seat, order: LiveOrder, firstOrderId: number): void {
    const listing = this.parts.listings[order.asset];
    const reason = this.refusal(order, listing, firstOrderId);
    if (reason === undefined) this.submit(seat, order, listing, firstOrderId);
    else this.refuse(seat, order, reason);
  }

  private refuse(seat: Seat, order: LiveOrder, reason: RejectionReason): void {
    const { journal, listings, stock } = this.parts;
    journal.order("reject", order, order.quantity, reason);
    this.reject(seat, order.id, reason);
    if (listings[order.asset].venue.forgetsClosedOrders === true) stock.giveBack(order);
  }

  private refusal(order: LiveOrder, listing: Listing, firstOrderId: number): RejectionReason | undefined {
    const { ledger, tick, displacesQuotes } = this.parts;
    if (Number.isNaN(order.price)) {
      order.price = listing.priceToReach(opposite(order.side), order.quantity);
      if (Number.isNaN(order.price)) return "noQuote";
    } else if (tick !== 1) order.price = toTicks(order.price, tick, order.side) * tick;
    if (!order.immediate && listing.failsToImprove(order.side, order.price)) return "noImprovement";
    const breach = listing.controls.refusal(order.price);
    if (breach !== undefined) return breach;
    // Replaced orders go first, since what they have set aside may pay for this one.
    if (!displacesQuotes && !order.keep) this.cancelSide(order.position, order.side, firstOrderId);
    return ledger.shortfall(order) ?? listing.venue.refusal?.(order);
  }

  private submit(seat: Seat, order: LiveOrder, listing: Listing, firstOrderId: number): void {
    const { ledger, journal, house, audience, valuesUnitsApart } = this.parts;
    const { quantity } = order;
    ledger.open(order);
    journal.order("accept", order, quantity);
    house.aggressor = order.side;
    listing.venue.submit(order);
    listing.fetchQuotes();
    if (order.quantity > 0 && order.lifetime > 0) this.bookExpiry(order);
    if (order.position.openCount > MARKET_LIMITS.openOrders) this.refuseFlood(seat);
    const hasTraded = house.unannounced.length > 0;
    if (hasTraded) this.dropUncoveredQuotes();
    // An earlier quote was priced for the unit that has just traded, and could trade the next one at a loss.
    if (hasTraded && valuesUnitsApart && !order.keep) this.cancelSide(order.position, order.side, firstOrderId);
    if (audience.hearsShouts && !listing.isSealed) this.shout(order, quantity);
    if (hasTraded) this.announceTrades();
  }

  private bookExpiry(order: LiveOrder): void {
    const { agenda, clock } = this.parts;
    order.expiry = agenda.book(clock.time + order.lifetime, () => this.withdraw(order, order.quantity, "expire"));
  }

  private refuseFlood(seat: Seat): never {
    this.parts.supervisor.enter(seat);
    throw new InputError(`it has more than ${MARKET_LIMITS.openOrders} resting orders in one asset.`);
  }

  private shout({ id, asset, side, price, immediate }: LiveOrder, quantity: number): void {
    const { house, audience, clock } = this.parts;
    const filled = house.unannounced.reduce((total, trade) => total + trade.quantity, 0);
    const { time } = clock;
    audience.shout({ time, asset, order: id, side, price: fromMillionths(price), quantity, filled, immediate });
  }

  private announceTrades(): void {
    const { house, audience } = this.parts;
    const trades = house.unannounced;
    for (let index = 0; index < trades.length; index++) audience.trade(trades[index]);
    // Setting the length would give up the array's room, and the next trade would have to allocate it again.
    while (trades.length > 0) trades.pop();
  }

  /** Where nothing is set aside, a trade may leave its parties unable to honour their quotes, in any asset. */
  private dropUncoveredQuotes(): void {
    const { house, seats, displacesQuotes } = this.parts;
    if (!displacesQuotes) return;
    for (let index = 0; index < house.unannounced.length; index++) {
      const { buyer, seller } = house.unannounced[index];
      this.withdrawWhere(seats[buyer], this.isUncovered, "drop");
      this.withdrawWhere(seats[seller], this.isUncovered, "drop");
    }
  }

  private readonly isUncovered = (order: LiveOrder) => this.parts.ledger.shortfall(order) !== undefined;

  private reject(seat: Seat, order: number, reason: RejectionReason): void {
    seat.lastRejection = reason;
    const { audience } = this.parts;
    if (audience.hearsRejections) audience.reject(seat.index, order, reason);
  }

  private cancel(seat: Seat, id: number, quantity: number): void {
    for (const position of seat.account.positions) {
      const order = position.find(id);
      if (order === undefined) continue;
      this.withdraw(order, Math.min(quantity, order.quantity), "cancel");
      return;
    }
    const forgotten = { id, seat: seat.index, asset: null, side: null, price: Number.NaN, immediate: false };
    this.parts.journal.order("reject", forgotten, 0, "orderGone");
    this.reject(seat, id, "orderGone");
  }

  private cancelAll(seat: Seat, side: Side | undefined, asset: number | undefined): void {
    const { positions } = seat.account;
    for (const position of asset === undefined ? positions : [positions[asset]])
      this.cancelSide(position, side, EVERY_ID);
  }

  private cancelSide(position: Position, side: Side | undefined, beforeId: number): void {
    for (let order = position.newest; order !== undefined && position.hasOrders(side);) {
      const { older } = order;
      if (order.id < beforeId && (side ?? order.side) === order.side) this.withdraw(order, order.quantity, "cancel");
      order = older;
    }
  }

  private withdrawWhere(seat: Seat, isChosen: (order: LiveOrder) => boolean, kind: "drop" | "expire"): void {
    const { positions } = seat.account;
    for (let asset = 0; asset < positions.length; asset++) {
      for (let order = positions[asset].newest; order !== undefined;) {
        const { older } = order;
        if (isChosen(order)) this.withdraw(order, order.quantity, kind);
        order = older;
      }
    }
  }

  private withdraw(order: LiveOrder, quantity: number, kind: "cancel" | "drop" | "expire"): void {
    const listing = this.parts.listings[order.asset];
    listing.venue.cancel(order, quantity);
    listing.fetchQuotes();
    this.parts.house.retire(order, quantity, kind);
  }
}
