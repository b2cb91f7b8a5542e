import type { Strategy, TraderSetup, View } from "@outcry/market-core";
import { checkInteger, checkNumber, checkOptions } from "@outcry/numerics";
import { type AssetTrader, inEachAsset } from "../shared/each-asset.js";
import { checkRange, drawFrom, type Range } from "../shared/options.js";
import { quoting } from "../shared/quoting.js";
import { rivalQuote } from "../shared/sides.js";
import { Bargainer, type Temperament } from "./bargainer.js";
import { Tape } from "./tape.js";

/** The defaults are the source's, except for `memory`. */
export interface ZipOptions {
  /** β, the share of the way to its target that the price moves. Default `[0.1, 0.5]`. */
  readonly learningRate?: Range;
  /** γ, the weight on the previous change in price. Default `[0, 0.1]`. */
  readonly momentum?: Range;
  /** The opening profit margin, as a share of the limit. Default `[0.05, 0.35]`. */
  readonly margin?: Range;
  /** A target overshoots the price heard by up to this share of it. Default 0.05. */
  readonly relativeStep?: number;
  /** It overshoots by up to this much money besides. Default 0.05, which suits prices near 2. */
  readonly absoluteStep?: number;
  /** The most shouts that a trader catches up on at once, which bounds a turn's cost in a large market. Default 100. */
  readonly memory?: number;
}

const MAX_MEMORY = 1_000_000;

function createTrader(temperament: Temperament, setup: TraderSetup, asset: number, tape: Tape): AssetTrader {
  const buyer = new Bargainer(1, temperament, tape, setup);
  const seller = new Bargainer(-1, temperament, tape, setup);
  const quote = quoting(setup, asset, (view, sign) => (sign > 0 ? buyer : seller).quote(rivalQuote(view, sign, asset)));
  // Shouts are heard late, so they must be heard before the limits that held at the time are replaced.
  const catchUp = () => {
    buyer.catchUp();
    seller.catchUp();
  };
  const update = (view: View) => {
    catchUp();
    buyer.setLimit(view.buyLimit(asset));
    seller.setLimit(view.sellLimit(asset));
  };
  return {
    onPeriodStart(view) {
      catchUp();
      buyer.renewUnits();
      seller.renewUnits();
      update(view);
    },
    onFill(_fill, view) {
      if (!setup.valuesUnitsApart) return update(view);
      catchUp();
      buyer.takeNextUnit(view.buyLimit(asset));
      seller.takeNextUnit(view.sellLimit(asset));
    },
    act(view) {
      update(view);
      quote(view);
    },
  };
}

/**
 * Cliff's zero-intelligence-plus trader (1997). It quotes its limit less a profit margin. It widens the margin when a
 * trade shows that it could have done better, and narrows it when a rival trades or shouts ahead of it.
 */
export function zip(options: ZipOptions = {}): Strategy {
  checkOptions("zip", options, ["learningRate", "momentum", "margin", "relativeStep", "absoluteStep", "memory"]);
  const { learningRate = [0.1, 0.5], momentum = [0, 0.1], margin = [0.05, 0.35] } = options;
  const { relativeStep = 0.05, absoluteStep = 0.05, memory = 100 } = options;
  const learningRates = checkRange("learningRate", learningRate, { min: 0, max: 1 });
  const momenta = checkRange("momentum", momentum, { min: 0, below: 1 });
  const margins = checkRange("margin", margin, { min: 0, max: 1 });
  checkNumber("relativeStep", relativeStep, { min: 0, max: 1 });
  checkNumber("absoluteStep", absoluteStep, { min: 0 });
  checkInteger("memory", memory, { min: 1, max: MAX_MEMORY });
  return inEachAsset({
    name: "zip",
    observe: (_setup, asset) => new Tape(asset, memory),
    create(setup, asset, tape) {
      const temperament = {
        learningRate: drawFrom(learningRates, setup.random),
        momentum: drawFrom(momenta, setup.random),
        margin: drawFrom(margins, setup.random),
        relativeStep,
        absoluteStep,
        memory,
      };
      return createTrader(temperament, setup, asset, tape);
    },
  });
}
