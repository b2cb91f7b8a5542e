import type { MarketSetup, MarketView, Observer, Strategy, TraderSetup, View } from "@outcry/market-core";
import { checkInteger, checkNumber, checkOptions } from "@outcry/numerics";
import { type AssetTrader, inEachAsset } from "./shared/each-asset.js";
import { checkRange, drawFrom, type Ends, type Range } from "./shared/options.js";
import { limitOf, quoteToBeat, send, withinLimit } from "./shared/sides.js";

/** Each trader's three weights are these scales times the sizes of standard normal draws. All defaults are ours. */
export interface ChiarellaIoriOptions {
  /** The scale of g₁, on the price returning to the trader's value. Default 1. */
  readonly fundamentalWeight?: number;
  /** The scale of g₂, on the recent trend going on. Default 0.5. */
  readonly chartWeight?: number;
  /** The scale of n, on noise. Default 1. */
  readonly noiseWeight?: number;
  /** The standard deviation of the noise in a forecast of one round's log return. Default 0.001. */
  readonly noise?: number;
  /**
   * τ, the rounds that a forecast looks ahead and an order lasts. Default 5. With more than the shortest window, a
   * chartist expects a larger move than the one it saw, and a small market's prices can run away.
   */
  readonly horizon?: number;
  /** L, the rounds over which a trader measures the trend. Default `[5, 50]`. */
  readonly window?: Range;
  /** k, the share by which a trader's quote falls short of its forecast. Default `[0, 0.01]`. */
  readonly margin?: Range;
}

interface Settings extends Required<Omit<ChiarellaIoriOptions, "window" | "margin">> {
  readonly windows: Ends;
  readonly margins: Ends;
}

const MAX_HORIZON = 1000;
const MAX_WINDOW = 100_000;

/** The log of each round's closing price, from the first trade on. */
class Closes implements Observer {
  readonly #setup: MarketSetup;
  readonly #asset: number;
  readonly #ring: Float64Array;
  #count = 0;

  constructor(setup: MarketSetup, asset: number, longestWindow: number) {
    this.#setup = setup;
    this.#asset = asset;
    this.#ring = new Float64Array(longestWindow + 1);
  }

  onPeriodStart(): void {
    if (!this.#setup.carriesOver) this.#count = 0;
  }

  onRoundEnd(market: MarketView): void {
    const price = market.lastPrice(this.#asset);
    if (price > 0) this.#ring[this.#count++ % this.#ring.length] = Math.log(price);
  }

  /** The mean log return over `window` rounds. Rounds before the first trade count as flat. */
  trend(window: number): number {
    const ring = this.#ring;
    const latest = this.#count - 1;
    return latest < 1 ? 0 : (ring[latest % ring.length] - ring[Math.max(0, latest - window) % ring.length]) / window;
  }
}

/**
 * The last price, or a standing quote that has passed it on the way to `value`. If all traders find the last price too
 * high, nobody bids, and only their asks can bring it down.
 */
function currentPrice(view: View, asset: number, value: number): number {
  if (Number.isNaN(view.lastPrice(asset))) return value;
  // A price limit's band moves on with the quotes, and may leave the last trade behind.
  const last = Math.min(view.highestPrice(asset), Math.max(view.lowestPrice(asset), view.lastPrice(asset)));
  const sign = value > last ? 1 : -1;
  const quote = quoteToBeat(view, sign, asset);
  return sign * quote > sign * last ? withinLimit(quote, value, sign) : last;
}

function createTrader(settings: Settings, setup: TraderSetup, asset: number, closes: Closes): AssetTrader {
  const { horizon, noise, windows } = settings;
  const { random, tickSize } = setup;
  const fundamentalWeight = settings.fundamentalWeight * Math.abs(random.normal());
  const chartWeight = settings.chartWeight * Math.abs(random.normal());
  const noiseWeight = settings.noiseWeight * Math.abs(random.normal());
  const totalWeight = fundamentalWeight + chartWeight + noiseWeight;
  const window = windows[0] + random.int(windows[1] - windows[0] + 1);
  const margin = drawFrom(settings.margins, random);
  const options = { asset, lifetime: horizon, keep: true };
  return {
    act(view) {
      // A value or price of 0 has no logarithm, so both count as at least a tick.
      const value = Math.max(tickSize, view.value(asset));
      const price = Math.max(tickSize, currentPrice(view, asset, value));
      const perRound = chartWeight * closes.trend(window) + noiseWeight * noise * random.normal();
      const logReturn = (fundamentalWeight * Math.log(value / price) + horizon * perRound) / totalWeight;
      const sign = logReturn > 0 ? 1 : -1;
      if (logReturn === 0 || Number.isNaN(limitOf(view, sign, asset))) return;
      const worth = price * Math.exp(logReturn) * (1 - sign * margin);
      send(view, sign, sign > 0 ? view.breakEvenBid(worth) : view.breakEvenAsk(worth), options);
    },
  };
}

/**
 * Chiarella and Iori's trader (2002). It forecasts the return as a weighted mean of a fundamentalist's, a chartist's
 * and a noise trader's, then bids below its forecast price if it expects a rise, or asks above it if it expects a fall.
 */
export function chiarellaIori(options: ChiarellaIoriOptions = {}): Strategy {
  checkOptions("chiarellaIori", options, [
    "fundamentalWeight",
    "chartWeight",
    "noiseWeight",
    "noise",
    "horizon",
    "window",
    "margin",
  ]);
  const { fundamentalWeight = 1, chartWeight = 0.5, noiseWeight = 1 } = options;
  const { noise = 0.001, horizon = 5, window = [5, 50], margin = [0, 0.01] } = options;
  const settings: Settings = {
    fundamentalWeight: checkNumber("fundamentalWeight", fundamentalWeight, { min: 0 }),
    chartWeight: checkNumber("chartWeight", chartWeight, { min: 0 }),
    noiseWeight: checkNumber("noiseWeight", noiseWeight, { min: 0 }),
    noise: checkNumber("noise", noise, { min: 0 }),
    horizon: checkInteger("horizon", horizon, { min: 1, max: MAX_HORIZON }),
    windows: checkRange("window", window, { min: 1, max: MAX_WINDOW }, checkInteger),
    margins: checkRange("margin", margin, { min: 0, below: 1 }),
  };
  checkNumber("fundamentalWeight + chartWeight + noiseWeight", fundamentalWeight + chartWeight + noiseWeight, {
    above: 0,
  });
  return inEachAsset({
    name: "chiarellaIori",
    observe: (setup, asset) => new Closes(setup, asset, settings.windows[1]),
    create: (setup, asset, closes) => createTrader(settings, setup, asset, closes),
  });
}
