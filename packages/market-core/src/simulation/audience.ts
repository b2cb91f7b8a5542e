import { describeValue, InputError } from "@outcry/numerics";
import type { TradeRecord } from "../measures/measure.js";
import type { Side } from "../money.js";
import type { Outcome, Rejection, Shout, Trade, TraderOutcome } from "../trading/events.js";
import type { Observer, Trader } from "../trading/strategy.js";
import type { MarketView, View } from "../trading/view.js";
import { refusePromise, type Supervisor } from "./supervisor.js";

export interface SeatedTrader {
  readonly label: string;
  readonly seat: number;
  readonly trader: Trader;
  readonly view: View;
}

export interface SeatedObserver {
  readonly label: string;
  readonly observer: Observer;
}

function refuseReturnedOrder(result: unknown): void {
  refusePromise(result);
  if (typeof result !== "object" || result === null) return;
  throw new InputError(`act returned ${describeValue(result)}, but orders are sent with view.buy and view.sell.`);
}

function publicPart({ time, asset, price, quantity, buyOrder, sellOrder, aggressor }: TradeRecord): Trade {
  return { time, asset, price, quantity, buyOrder, sellOrder, aggressor };
}

/** The one place that calls strategies' code once a trial has begun. Events are built only if someone listens. */
export class Audience {
  hearsShouts = false;
  hearsRejections = false;
  private hearsFills = false;
  private readonly supervisor: Supervisor;
  private readonly market: MarketView;
  private readonly observers: SeatedObserver[] = [];
  private readonly tradeObservers: SeatedObserver[] = [];
  private readonly roundObservers: SeatedObserver[] = [];
  private readonly traders: SeatedTrader[] = [];
  private readonly periodListeners: SeatedTrader[] = [];
  private readonly shoutListeners: SeatedTrader[] = [];
  private readonly tradeListeners: SeatedTrader[] = [];

  constructor(supervisor: Supervisor, market: MarketView) {
    this.supervisor = supervisor;
    this.market = market;
  }

  addObserver(seated: SeatedObserver): void {
    this.observers.push(seated);
    if (seated.observer.onTrade) this.tradeObservers.push(seated);
    if (seated.observer.onRoundEnd) this.roundObservers.push(seated);
    if (seated.observer.onShout) this.hearsShouts = true;
  }

  /** Traders must be added in the order of their seats. */
  addTrader(seated: SeatedTrader): void {
    this.traders.push(seated);
    if (seated.trader.onTrade) this.tradeListeners.push(seated);
    if (seated.trader.onShout) this.shoutListeners.push(seated);
    if (seated.trader.onShout) this.hearsShouts = true;
    if (seated.trader.onRejection) this.hearsRejections = true;
    if (seated.trader.onFill) this.hearsFills = true;
    if (seated.trader.onPeriodStart || seated.trader.onPeriodEnd) this.periodListeners.push(seated);
  }

  act(seat: number): void {
    const { trader, view } = this.traders[seat];
    const result: unknown = trader.act(view);
    if (result !== undefined) refuseReturnedOrder(result);
  }

  openPeriod(): void {
    this.tell(this.observers, ({ observer }) => observer.onPeriodStart?.(this.market));
    this.tell(this.periodListeners, ({ trader, view }) => trader.onPeriodStart?.(view));
  }

  // These two run for every listener on every order, so they loop by hand: one shared loop could inline no hook.
  shout(shout: Shout): void {
    Object.freeze(shout);
    const supervisor = this.supervisor;
    for (const seated of this.observers) {
      supervisor.enter(seated);
      supervisor.leave(seated.observer.onShout?.(shout, this.market));
    }
    for (const seated of this.shoutListeners) {
      supervisor.enter(seated);
      supervisor.leave(seated.trader.onShout?.(shout, seated.view));
    }
  }

  /** Observers are few, and a copy for each costs less than freezing one. */
  trade(record: TradeRecord): void {
    const supervisor = this.supervisor;
    const observers = this.tradeObservers;
    for (let index = 0; index < observers.length; index++) {
      supervisor.enter(observers[index]);
      supervisor.leave(observers[index].observer.onTrade?.(publicPart(record), this.market));
    }
    if (this.hearsFills) {
      this.fill(record, record.buyer, "buy", record.buyOrder);
      this.fill(record, record.seller, "sell", record.sellOrder);
    }
    if (this.tradeListeners.length > 0) this.tellTraders(Object.freeze(publicPart(record)));
  }

  private tellTraders(trade: Trade): void {
    const supervisor = this.supervisor;
    for (const seated of this.tradeListeners) {
      supervisor.enter(seated);
      supervisor.leave(seated.trader.onTrade?.(trade, seated.view));
    }
  }

  reject(seat: number, order: number, reason: Rejection["reason"]): void {
    const seated = this.traders[seat];
    if (seated.trader.onRejection === undefined) return;
    this.supervisor.enter(seated);
    this.supervisor.leave(seated.trader.onRejection({ time: this.market.time, order, reason }, seated.view));
  }

  closeRound(): void {
    if (this.roundObservers.length > 0) this.tellRoundEnd();
  }

  private tellRoundEnd(): void {
    this.tell(this.roundObservers, ({ observer }) => observer.onRoundEnd?.(this.market));
  }

  closePeriod({ state }: Outcome, outcomeOf: (seat: number) => TraderOutcome): void {
    this.tell(this.observers, ({ observer }) => observer.onPeriodEnd?.({ state }, this.market));
    this.tell(this.periodListeners, ({ trader, view, seat }) => trader.onPeriodEnd?.(outcomeOf(seat), view));
  }

  private fill({ time, asset, price, quantity, charges }: TradeRecord, seat: number, side: Side, order: number): void {
    const seated = this.traders[seat];
    if (seated.trader.onFill === undefined) return;
    this.supervisor.enter(seated);
    this.supervisor.leave(seated.trader.onFill({ time, asset, order, side, price, quantity, charges }, seated.view));
  }

  private tell<Seated extends { label: string }>(all: readonly Seated[], call: (seated: Seated) => unknown): void {
    for (const seated of all) {
      this.supervisor.enter(seated);
      this.supervisor.leave(call(seated));
    }
  }
}
