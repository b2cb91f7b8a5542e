import type { Measure, MeasureOptions } from "@outcry/market-core";
import { checkChoice, checkInteger, checkOptions, checkSeries, InputError } from "@outcry/numerics";
import { checkHistogramOptions, type HistogramOptions, PriceHistogram } from "./price-histogram.js";

export interface PriceHistogramsOptions extends HistogramOptions, MeasureOptions {
  /** The name of the asset. Default: the first. */
  readonly asset?: string;
}

export interface PriceHistograms {
  /** Bin `j` starts at `j * binWidth`. */
  readonly binWidth: number;
  /** By state, then bin. */
  readonly counts: readonly (readonly number[])[];
}

/** Keeps, as details, the histograms that an {@link empiricalBayesian} with the same options has learnt by the end. */
export function priceHistograms(options: PriceHistogramsOptions = {}): Measure<PriceHistograms> {
  checkOptions("priceHistograms", options, ["name", "asset", "window", "binWidth"]);
  const checked = checkHistogramOptions(options);
  return {
    name: options.name ?? "priceHistograms",
    create(setup) {
      checkInteger("The number of states for priceHistograms", setup.states, { min: 1 });
      const asset = setup.assets.indexOf(checkChoice("asset", options.asset ?? setup.assets[0], setup.assets));
      const histogram = new PriceHistogram(setup, checked);
      return {
        onTrade(trade) {
          if (trade.asset === asset) histogram.addTrade(trade.price);
        },
        onPeriodEnd({ state = 0 }) {
          histogram.closePeriod(state);
          return undefined;
        },
        details: () => ({ binWidth: checked.binWidth, counts: histogram.counts.map((row) => Array.from(row)) }),
      };
    },
  };
}

/** Adds up the histograms of several trials of one market. */
export function poolHistograms(trials: readonly PriceHistograms[]): PriceHistograms {
  const shape = ({ binWidth, counts }: PriceHistograms) => `${counts.length} states with bins of ${binWidth}`;
  const shapes = [...new Set(trials.map(shape))];
  if (shapes.length !== 1)
    throw new InputError(`trials must hold histograms of one shape; got [${shapes.join(", ")}].`);
  const total = (state: number, bin: number) => trials.reduce((sum, { counts }) => sum + (counts[state][bin] ?? 0), 0);
  const widest = trials.reduce((most, trial) => (trial.counts[0].length > most.counts[0].length ? trial : most));
  const counts = widest.counts.map((row, state) => row.map((_, bin) => total(state, bin)));
  return { binWidth: trials[0].binWidth, counts };
}

/**
 * How hard the two most alike states are to tell apart: the area that their histograms share, each scaled to sum to 1.
 * It runs from 0 (distinct) to 1 (the same), and is NaN unless at least two states have counts.
 */
export function histogramOverlap({ counts }: PriceHistograms): number {
  const densities = counts.flatMap((row, state) => {
    const total = checkSeries(`counts[${state}]`, row, { min: 0 }).reduce((sum, count) => sum + count, 0);
    return total > 0 ? [row.map((count) => count / total)] : [];
  });
  const overlaps = densities.flatMap((first, index) =>
    densities.slice(0, index).map((second) => first.reduce((sum, share, bin) => sum + Math.min(share, second[bin]), 0)),
  );
  return overlaps.length > 0 ? overlaps.reduce((most, overlap) => Math.max(most, overlap)) : Number.NaN;
}
