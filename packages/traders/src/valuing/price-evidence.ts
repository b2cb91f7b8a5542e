import type { DividendInformation, MarketSetup, MarketView, Observer, Outcome, Trade, View } from "@outcry/market-core";
import { checkNumber } from "@outcry/numerics";
import { checkHistogramOptions, type HistogramOptions, PriceHistogram } from "./price-histogram.js";

export interface EvidenceOptions extends HistogramOptions {
  /** Added to every bin, so that a state is not ruled out at a price where it has not yet been seen. Default 1. */
  readonly pseudoCount?: number;
}

export function checkEvidenceOptions(options: EvidenceOptions): Required<EvidenceOptions> {
  const { pseudoCount = 1 } = options;
  return { ...checkHistogramOptions(options), pseudoCount: checkNumber("pseudoCount", pseudoCount, { above: 0 }) };
}

/** What prices say about the state. The data are public, so one of these serves all the traders of a strategy. */
export class PriceEvidence implements Observer {
  /** How likely the present moving averages are in each state, up to a common factor. Assets count as independent. */
  readonly likelihoods: Float64Array;
  /** Counts the changes to `likelihoods`. Each period starts with one. */
  revision = 0;
  private readonly histograms: readonly PriceHistogram[];
  private readonly pseudoCount: number;

  constructor(setup: MarketSetup, options: Required<EvidenceOptions>) {
    this.likelihoods = new Float64Array(setup.states);
    this.histograms = Array.from(setup.assets, () => new PriceHistogram(setup, options));
    this.pseudoCount = options.pseudoCount;
  }

  onPeriodStart(): void {
    this.revise();
  }

  onTrade({ asset, price }: Trade): void {
    const histogram = this.histograms[asset];
    const before = histogram.bin;
    histogram.addTrade(price);
    if (histogram.bin !== before) this.revise();
  }

  onPeriodEnd({ state = 0 }: Outcome, _market: MarketView): void {
    for (const histogram of this.histograms) histogram.closePeriod(state);
  }

  /** The mean of `values` over the states, weighted by a trader's own beliefs and by the prices. */
  expect(values: ArrayLike<number>, { information: { beliefs } }: View<DividendInformation>): number {
    let total = 0;
    let weights = 0;
    for (let state = 0; state < beliefs.length; state++) {
      const weight = beliefs[state] * this.likelihoods[state];
      total += weight * values[state];
      weights += weight;
    }
    return total / weights;
  }

  private revise(): void {
    const likelihoods = this.likelihoods;
    const histograms = this.histograms;
    const pseudoCount = this.pseudoCount;
    this.revision++;
    for (let state = 0; state < likelihoods.length; state++) {
      let likelihood = 1;
      for (let asset = 0; asset < histograms.length; asset++) {
        const { bin, bins, counts, totals } = histograms[asset];
        // Measured against a flat histogram, which keeps a product over many assets near 1.
        if (bin >= 0) likelihood *= (counts[state][bin] + pseudoCount) / (totals[state] / bins + pseudoCount);
      }
      likelihoods[state] = likelihood;
    }
  }
}
