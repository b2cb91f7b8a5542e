import { checkInteger } from "@outcry/numerics";
import type { MeasureSetup, Recorder } from "./measure.js";
import { chosenAssets, type MeasureOptions } from "./measure-options.js";

export interface BarOptions extends MeasureOptions {
  /** The name of the asset. Default: the first. */
  readonly asset?: string;
  /** Rounds in a bar. A period's last bar ends with the period, even if it is short. Default 1. */
  readonly interval?: number;
}

export interface Bar {
  readonly period: number;
  /** When the bar ends, in rounds since the trial began. */
  readonly time: number;
  /** Trade prices; NaN in a bar without trades. */
  readonly open: number;
  readonly high: number;
  readonly low: number;
  readonly close: number;
  readonly volume: number;
  /** At the end of the bar; NaN where none stands. */
  readonly bid: number;
  readonly ask: number;
  /** NaN also while the quotes cross, as they do between calls. */
  readonly mid: number;
  readonly benchmark: number;
  /**
   * Simple returns since the last bar, of the latest trade price and of the latest mid-quote. A price that is missing
   * counts as unchanged. NaN until there are two prices to compare, which each new asset starts again.
   */
  readonly tradeReturn: number;
  readonly midReturn: number;
}

export const checkInterval = ({ interval = 1 }: BarOptions) => checkInteger("interval", interval, { min: 1 });

class ReturnTracker {
  previous = Number.NaN;

  next(price: number): number {
    const previous = this.previous;
    if (!Number.isNaN(price)) this.previous = price;
    return previous > 0 ? this.previous / previous - 1 : Number.NaN;
  }
}

/** The hooks that cut a trial into bars, each of which goes to `onBar` as it ends. */
export function barHooks(setup: MeasureSetup, options: BarOptions, onBar: (bar: Bar) => void): Recorder<never> {
  const { market, rounds, carriesOver } = setup;
  const interval = checkInterval(options);
  const [asset] = chosenAssets(setup, options.asset);
  const tradeReturns = new ReturnTracker();
  const midReturns = new ReturnTracker();
  const noTrades = () => ({ open: Number.NaN, high: Number.NaN, low: Number.NaN, close: Number.NaN, volume: 0 });
  let traded = noTrades();
  return {
    onTrade({ asset: tradedAsset, price, quantity }) {
      if (tradedAsset !== asset) return;
      if (traded.volume === 0) traded.open = traded.high = traded.low = price;
      traded.high = Math.max(traded.high, price);
      traded.low = Math.min(traded.low, price);
      traded.close = price;
      traded.volume += quantity;
    },
    onRoundEnd() {
      const { period, round, time } = market;
      const isLast = round === rounds - 1;
      if ((round + 1) % interval !== 0 && !isLast) return;
      const { open, high, low, close, volume } = traded;
      const bid = market.bid(asset);
      const ask = market.ask(asset);
      const mid = bid <= ask ? (bid + ask) / 2 : Number.NaN;
      const benchmark = setup.benchmark(asset);
      const tradeReturn = tradeReturns.next(close);
      const midReturn = midReturns.next(mid);
      onBar({ period, time, open, high, low, close, volume, bid, ask, mid, benchmark, tradeReturn, midReturn });
      traded = noTrades();
      if (isLast && !carriesOver) tradeReturns.previous = midReturns.previous = Number.NaN;
    },
  };
}
