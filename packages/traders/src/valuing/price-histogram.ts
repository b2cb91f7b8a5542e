import type { MarketSetup } from "@outcry/market-core";
import { checkInteger, checkNumber } from "@outcry/numerics";

export interface HistogramOptions {
  /** Trades in the moving average (the paper's k). Default 10. */
  readonly window?: number;
  /** In money. The default, 0.1, suits dividends of a few units. */
  readonly binWidth?: number;
}

const MAX_WINDOW = 100_000;
const MAX_BINS = 100_000;
/** Keeps a price on the edge of a bin, such as 0.3 with bins of 0.1, from rounding into the bin below. */
const EDGE_TOLERANCE = 1e-9;

export function checkHistogramOptions({ window = 10, binWidth = 0.1 }: HistogramOptions): Required<HistogramOptions> {
  return {
    window: checkInteger("window", window, { min: 1, max: MAX_WINDOW }),
    binWidth: checkNumber("binWidth", binWidth, { above: 0 }),
  };
}

/**
 * Counts, for each state, where one asset's moving-average price has been in past periods. The bins run from 0 to the
 * largest dividend plus 1, and double in number whenever prices pass them, as they may after a shock.
 */
export class PriceHistogram {
  bins: number;
  /** By state, then bin. */
  counts: Float64Array[];
  readonly totals: Float64Array;
  /** The bin of the present moving average; -1 before the period's first trade. */
  bin = -1;
  private readonly binWidth: number;
  private readonly recent: Float64Array;
  /** This period's counts, which wait until its state is known. */
  private pending: Float64Array;
  private trades = 0;

  constructor({ states, maxValue }: MarketSetup, { window, binWidth }: Required<HistogramOptions>) {
    checkNumber("binWidth", binWidth, { min: (maxValue + 1) / MAX_BINS });
    this.bins = Math.max(1, Math.ceil((maxValue + 1) / binWidth - EDGE_TOLERANCE));
    this.counts = Array.from({ length: states }, () => new Float64Array(this.bins));
    this.totals = new Float64Array(states);
    this.binWidth = binWidth;
    this.recent = new Float64Array(window);
    this.pending = new Float64Array(this.bins);
  }

  addTrade(price: number): void {
    const recent = this.recent;
    recent[this.trades++ % recent.length] = price;
    const count = Math.min(this.trades, recent.length);
    let sum = 0;
    for (let index = 0; index < count; index++) sum += recent[index];
    const bin = Math.floor(sum / count / this.binWidth + EDGE_TOLERANCE);
    if (bin > this.bins && this.bins < MAX_BINS) this.extendTo(bin);
    this.bin = Math.min(this.bins - 1, bin);
    this.pending[this.bin]++;
  }

  private extendTo(bin: number): void {
    while (this.bins <= bin && this.bins < MAX_BINS) this.bins = Math.min(MAX_BINS, 2 * this.bins);
    const extended = (row: Float64Array) => Float64Array.from({ length: this.bins }, (_, at) => row[at] ?? 0);
    this.counts = this.counts.map(extended);
    this.pending = extended(this.pending);
  }

  closePeriod(state: number): void {
    for (let bin = 0; bin < this.bins; bin++) this.counts[state][bin] += this.pending[bin];
    this.totals[state] += this.trades;
    this.pending.fill(0);
    this.trades = 0;
    this.bin = -1;
  }
}
