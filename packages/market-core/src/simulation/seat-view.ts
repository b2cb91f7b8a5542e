import { checkInteger, type Random } from "@outcry/numerics";
import { checkPrice, checkQuantity, checkSide } from "../book/order-checks.js";
import type { World } from "../economies/economy.js";
import { fromMillionths, MAX_QUANTITY, type Side, toMillionths } from "../money.js";
import type { RejectionReason } from "../trading/events.js";
import type { MarketOrderOptions, OpenOrder, OrderOptions, View } from "../trading/view.js";
import type { Clock } from "./clock.js";
import type { Listing } from "./listing.js";
import type { LiveOrder } from "./live-order.js";
import type { Position } from "./position.js";
import { ofAsset, PublicView } from "./public-view.js";
import type { CheckedRules } from "./rules.js";
import type { Seat } from "./seat.js";
import type { Turn } from "./turn.js";

export interface ViewSources {
  readonly clock: Clock;
  readonly listings: readonly Listing[];
  readonly world: World;
  readonly rules: CheckedRules;
  readonly turn: Turn;
}

function priceOf(order: LiveOrder | undefined): number {
  return order === undefined ? Number.NaN : fromMillionths(order.price);
}

/** One trader's frozen window on the market. It is built once for each seat and trial. */
export class SeatView extends PublicView implements View {
  readonly #seat: Seat;
  readonly #positions: readonly Position[];
  readonly #firstPosition: Position;
  readonly #random: Random;
  readonly #clock: Clock;
  readonly #world: World;
  readonly #rules: CheckedRules;
  readonly #turn: Turn;
  readonly #firstListing: Listing;
  readonly #mayScreen: boolean;

  /** @param mayScreen whether its orders arrive at once, and nobody logs or hears their rejections. */
  constructor(seat: Seat, { clock, listings, world, rules, turn }: ViewSources, mayScreen: boolean) {
    super(clock, listings);
    this.#seat = seat;
    this.#positions = seat.account.positions;
    this.#firstPosition = seat.firstPosition;
    this.#random = seat.random;
    this.#clock = clock;
    this.#world = world;
    this.#rules = rules;
    this.#turn = turn;
    this.#firstListing = listings[0];
    this.#mayScreen = mayScreen;
    Object.freeze(this);
  }

  get information(): unknown {
    return this.#seat.information;
  }

  get random(): Random {
    return this.#random;
  }

  get cash(): number {
    return fromMillionths(this.#seat.account.cash);
  }

  get availableCash(): number {
    const { cash, minCash, reservedCash } = this.#seat.account;
    return fromMillionths(cash - minCash - reservedCash);
  }

  get lastRejection(): RejectionReason | undefined {
    return this.#seat.lastRejection;
  }

  shares(asset = 0): number {
    return this.#position(asset).shares;
  }

  availableShares(asset = 0): number {
    const { shares, selling } = this.#position(asset);
    return Math.max(0, shares - selling - this.#seat.account.minShares);
  }

  ownBid(asset = 0): number {
    return priceOf(this.#position(asset).best("buy"));
  }

  ownAsk(asset = 0): number {
    return priceOf(this.#position(asset).best("sell"));
  }

  openOrders(asset = 0): OpenOrder[] {
    const orders = this.#position(asset).list();
    return orders.map(({ id, side, price, quantity }) => ({ order: id, side, price: fromMillionths(price), quantity }));
  }

  value(asset = 0): number {
    const toBuy = this.#unitValue(asset, "buy");
    return Number.isNaN(toBuy) ? this.#unitValue(asset, "sell") : toBuy;
  }

  buyLimit(asset = 0): number {
    return this.#valued(asset).buyLimit;
  }

  sellLimit(asset = 0): number {
    return this.#valued(asset).sellLimit;
  }

  breakEvenBid(value: number): number {
    const { fee, tax } = this.#rules;
    return tax === 0 ? value - fee : (value - fee) / (1 + tax);
  }

  breakEvenAsk(value: number): number {
    const { fee, tax } = this.#rules;
    return tax === 0 ? value + fee : (value + fee) / (1 - tax);
  }

  buy(price: number, options?: OrderOptions): number {
    return this.#send("buy", price, options);
  }

  sell(price: number, options?: OrderOptions): number {
    return this.#send("sell", price, options);
  }

  buyAtMarket(options?: MarketOrderOptions): number {
    return this.#turn.addOrder(this.#seat, "buy", Number.NaN, options);
  }

  sellAtMarket(options?: MarketOrderOptions): number {
    return this.#turn.addOrder(this.#seat, "sell", Number.NaN, options);
  }

  cancel(order: number, quantity = MAX_QUANTITY): void {
    checkInteger("order", order);
    this.#turn.add(this.#seat, { kind: "cancel", order, quantity: checkQuantity(quantity) });
  }

  cancelAll(side?: Side, asset?: number): void {
    if (side !== undefined) checkSide(side);
    if (asset !== undefined) ofAsset(this.#positions, asset);
    this.#turn.add(this.#seat, { kind: "cancelAll", side, asset });
  }

  /** Most quotes in an oral auction fail to improve. One that opens a turn meets the market as it now stands. */
  #send(side: Side, price: number, options: OrderOptions | undefined): number {
    const turn = this.#turn;
    const millionths = toMillionths(checkPrice(price));
    const isDoomed = options === undefined && this.#firstListing.failsToImprove(side, millionths);
    if (isDoomed && this.#mayScreen && turn.isFresh(this.#seat.index)) return turn.screen();
    return turn.addOrder(this.#seat, side, millionths, options);
  }

  #position(asset: number): Position {
    return asset === 0 ? this.#firstPosition : ofAsset(this.#positions, asset);
  }

  #valued(asset: number): Position {
    const position = this.#position(asset);
    if (position.limitsAsOf !== this.#clock.revision) this.#revalue(position, asset);
    return position;
  }

  #revalue(position: Position, asset: number): void {
    position.buyLimit = this.breakEvenBid(this.#unitValue(asset, "buy"));
    position.sellLimit = this.breakEvenAsk(this.#unitValue(asset, "sell"));
    position.limitsAsOf = this.#clock.revision;
  }

  #unitValue(asset: number, side: Side): number {
    return this.#world.unitValue(this.#seat.index, asset, side, this.shares(asset));
  }
}

Object.freeze(SeatView.prototype);
