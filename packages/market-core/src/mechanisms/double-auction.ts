import { checkChoice, checkOptions } from "@outcry/numerics";
import type { Level } from "../book/ladder.js";
import { checkTickSize, opposite, type Side } from "../money.js";
import { crosses, type Floor, type Mechanism, type Order, tradeBetween, type Venue } from "./mechanism.js";

export interface DoubleAuctionOptions {
  /**
   * The price when a limit order crosses the standing quote: halfway between them (the default, rounded down to a
   * millionth), the standing quote's, or the incoming order's. Immediate and market orders pay the standing quote.
   */
  readonly tradePrice?: "midpoint" | "standing" | "incoming";
  /** A new quote must beat the standing one (the default). If false, it replaces it whatever its price. */
  readonly mustImprove?: boolean;
  /** A trade cancels the quotes on both sides. Default false: only the quote that was hit goes. */
  readonly clearAfterTrade?: boolean;
  /** Default one millionth. */
  readonly tickSize?: number;
}

type AuctionRules = Required<Pick<DoubleAuctionOptions, "tradePrice" | "clearAfterTrade">>;

class DoubleAuction implements Venue {
  readonly forgetsClosedOrders = true;
  private readonly floor: Floor;
  private readonly rules: AuctionRules;
  private bid: Order | undefined = undefined;
  private ask: Order | undefined = undefined;

  constructor(floor: Floor, rules: AuctionRules) {
    this.floor = floor;
    this.rules = rules;
  }

  submit(order: Order): void {
    const otherSide = opposite(order.side);
    const standing = this.quote(otherSide);
    let mayStand = !order.immediate;
    if (standing !== undefined && crosses(order, standing)) {
      if (standing.seat === order.seat) this.post(otherSide, undefined);
      else {
        this.trade(order, standing);
        if (this.rules.clearAfterTrade) mayStand = false;
      }
    }
    if (order.quantity === 0) return;
    if (mayStand) this.post(order.side, order);
    else this.floor.drop(order);
  }

  cancel(order: Order, quantity: number): void {
    if (quantity === order.quantity) this.setQuote(order.side, undefined);
  }

  best(side: Side): number {
    const quote = this.quote(side);
    return quote === undefined ? Number.NaN : quote.price;
  }

  depth(side: Side): Level[] {
    const quote = this.quote(side);
    return quote === undefined ? [] : [{ price: quote.price, quantity: quote.quantity }];
  }

  private trade(order: Order, standing: Order): void {
    const quantity = Math.min(order.quantity, standing.quantity);
    tradeBetween(this.floor, order, standing, this.tradePrice(order, standing), quantity);
    if (standing.quantity === 0) this.setQuote(standing.side, undefined);
    if (!this.rules.clearAfterTrade) return;
    this.post("buy", undefined);
    this.post("sell", undefined);
  }

  private tradePrice(order: Order, standing: Order): number {
    const { tradePrice } = this.rules;
    if (order.immediate || tradePrice === "standing") return standing.price;
    return tradePrice === "incoming" ? order.price : standing.price + Math.floor((order.price - standing.price) / 2);
  }

  /** The quote that stood on that side is gone for good. */
  private post(side: Side, order: Order | undefined): void {
    const displaced = this.quote(side);
    if (displaced !== undefined) this.floor.drop(displaced);
    this.setQuote(side, order);
  }

  private quote(side: Side): Order | undefined {
    return side === "buy" ? this.bid : this.ask;
  }

  private setQuote(side: Side, order: Order | undefined): void {
    if (side === "buy") this.bid = order;
    else this.ask = order;
  }
}

/**
 * The oral double auction, with at most one standing bid and one standing ask. An order that crosses its owner's own
 * quote cancels that quote. The defaults are the rules of Chan, LeBaron, Lo and Poggio (1998); those of Gode and
 * Sunder (1993) are `{ tradePrice: "standing", clearAfterTrade: true }`.
 */
export function doubleAuction(options: DoubleAuctionOptions = {}): Mechanism {
  checkOptions("doubleAuction", options, ["tradePrice", "mustImprove", "clearAfterTrade", "tickSize"]);
  const { tradePrice = "midpoint", mustImprove = true, clearAfterTrade = false, tickSize } = options;
  const rules: AuctionRules = {
    tradePrice: checkChoice("tradePrice", tradePrice, ["midpoint", "standing", "incoming"]),
    clearAfterTrade: checkChoice("clearAfterTrade", clearAfterTrade, [true, false]),
  };
  checkChoice("mustImprove", mustImprove, [true, false]);
  if (tickSize !== undefined) checkTickSize(tickSize);
  return { tickSize, mustImprove, displacesQuotes: true, create: (floor) => new DoubleAuction(floor, rules) };
}
