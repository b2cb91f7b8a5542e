import { checkChoice, checkOptions } from "@outcry/numerics";
import { type Bar, type BarOptions, barHooks, checkInterval } from "./bar-builder.js";
import type { Measure } from "./measure.js";
import { PeriodMean } from "./measure-options.js";

/** Keeps the trial's price bars, with quotes, volume and returns, as details. */
export function priceBars(options: BarOptions = {}): Measure<Bar[]> {
  checkOptions("priceBars", options, ["name", "asset", "interval"]);
  checkInterval(options);
  return {
    name: options.name ?? "priceBars",
    create(setup) {
      const bars: Bar[] = [];
      return { ...barHooks(setup, options, (bar) => bars.push(bar)), details: () => bars };
    },
  };
}

export interface ReturnOptions extends BarOptions {
  /** Mid-quotes (the default) avoid the bounce of trade prices between bid and ask. */
  readonly source?: "mid" | "trade";
}

function checkReturnOptions(options: ReturnOptions): "midReturn" | "tradeReturn" {
  checkInterval(options);
  return `${checkChoice("source", options.source ?? "mid", ["mid", "trade"] as const)}Return`;
}

/** Keeps the simple return of each bar as details, without the NaN of the bars before there are two prices. */
export function priceReturns(options: ReturnOptions = {}): Measure<number[]> {
  checkOptions("priceReturns", options, ["name", "asset", "interval", "source"]);
  const field = checkReturnOptions(options);
  return {
    name: options.name ?? "priceReturns",
    create(setup) {
      const returns: number[] = [];
      const hooks = barHooks(setup, options, (bar) => {
        if (!Number.isNaN(bar[field])) returns.push(bar[field]);
      });
      return { ...hooks, details: () => returns };
    },
  };
}

/**
 * The root mean square of the period's bar returns. A move across bars that had no price is spread over them all, and
 * counts in the period in which it is seen. NaN in a period that shows no price to compare.
 */
export function volatility(options: ReturnOptions = {}): Measure {
  checkOptions("volatility", options, ["name", "asset", "interval", "source"]);
  const field = checkReturnOptions(options);
  return {
    name: options.name ?? "volatility",
    create(setup) {
      const meanSquare = new PeriodMean();
      let barsSpanned = 0;
      let hasReturn = false;
      const hooks = barHooks(setup, options, (bar) => {
        barsSpanned = Number.isNaN(bar[field]) ? 0 : barsSpanned + 1;
        if (barsSpanned === 0 || Number.isNaN(field === "midReturn" ? bar.mid : bar.close)) return;
        meanSquare.add((bar[field] * bar[field]) / barsSpanned, barsSpanned);
        barsSpanned = 0;
        hasReturn = true;
      });
      function onPeriodEnd(): number {
        // The asset ends with the period, so no later price will account for the last bars.
        if (!setup.carriesOver && hasReturn) meanSquare.add(0, barsSpanned);
        hasReturn = false;
        return Math.sqrt(meanSquare.take());
      }
      return { ...hooks, onPeriodEnd };
    },
  };
}
