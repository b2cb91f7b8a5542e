import { checkInteger, checkOptions } from "@outcry/numerics";
import type { Measure } from "./measure.js";
import { type AssetMeasureOptions, chosenAssets, PeriodMean } from "./measure-options.js";

/** The mean of ask less bid, over the ends of the rounds at which both stand and do not cross. */
export function spread(options: AssetMeasureOptions = {}): Measure {
  const { name = "spread", asset } = checkOptions("spread", options, ["name", "asset"]);
  return {
    name,
    create(setup) {
      const assets = chosenAssets(setup, asset);
      const mean = new PeriodMean();
      return {
        onRoundEnd() {
          for (const index of assets) {
            const gap = setup.market.ask(index) - setup.market.bid(index);
            if (gap > 0) mean.add(gap);
          }
        },
        onPeriodEnd: () => mean.take(),
      };
    },
  };
}

export interface VolumeOptions extends AssetMeasureOptions {
  /** Counts only the rounds from this one, numbered from 0 within the period. Default 0. */
  readonly from?: number;
  /** Counts only the rounds before this one. Default: all. */
  readonly until?: number;
}

/** Shares traded in the period. */
export function volume(options: VolumeOptions = {}): Measure {
  const {
    name = "volume",
    asset,
    from = 0,
    until,
  } = checkOptions("volume", options, ["name", "asset", "from", "until"]);
  checkInteger("from", from, { min: 0 });
  if (until !== undefined) checkInteger("until", until, { above: from });
  return {
    name,
    create(setup) {
      const assets = chosenAssets(setup, asset);
      checkInteger("from", from, { below: setup.rounds });
      const end = until ?? setup.rounds;
      let shares = 0;
      return {
        onTrade(trade) {
          const isChosen = asset === undefined || trade.asset === assets[0];
          if (isChosen && trade.round >= from && trade.round < end) shares += trade.quantity;
        },
        onPeriodEnd() {
          const total = shares;
          shares = 0;
          return total;
        },
      };
    },
  };
}
