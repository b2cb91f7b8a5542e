import type { Economy } from "./economy.js";
import type { Demand, PriceLaw } from "./price.js";
import { treeDemand } from "./trees.js";
import { dot, square, sum } from "./vectors.js";

/** Prospects under the true law, before any signal is seen. Both are -Infinity if the expectation diverges. */
export interface Welfare {
  /** Not trading gives -1. */
  readonly expectedUtility: number;
  /** The sure payment with the same utility, in units of the asset's value. Not trading gives 0. */
  readonly certaintyEquivalent: number;
}

/** The means of a type's traders, weighted by the shares of their trees. */
export interface TypeWelfare extends Welfare {
  /**
   * The mean certainty equivalent of those who act on a signal, less that of a trader who learns from the price alone.
   * `null` if nobody in the type acts on a signal.
   */
  readonly valueOfInformation: number | null;
}

export interface MarketWelfare {
  /** The mean over all traders. Whoever supplies the asset is left out. */
  readonly certaintyEquivalent: number;
  readonly types: readonly TypeWelfare[];
}

/**
 * For jointly normal y and π with mean zero, E[-exp(-yπ)] = -1/√((1 + C)² - Q), with C their covariance and Q the
 * product of their variances. Here y is the position over the risk tolerance, and π = v - p.
 */
export function welfareOf(economy: Economy, law: PriceLaw, type: number, { signals, price }: Demand): Welfare {
  const { riskTolerance, errorCovariance } = economy.types[type];
  const { valueLoading, noiseVariance } = law;
  const exposure = sum(signals) + price * valueLoading;
  const sharedNoise = dot(signals, law.errorCovariances[type]);
  const ownNoise = sum(
    signals.map((weight, signal) => (weight === 0 ? 0 : weight * dot(errorCovariance[signal], signals))),
  );

  const positionVariance =
    square(exposure) * economy.valueVariance + ownNoise + price * (2 * sharedNoise + price * noiseVariance);
  const gainVariance = square(1 - valueLoading) * economy.valueVariance + noiseVariance;
  const covariance =
    (exposure * (1 - valueLoading) * economy.valueVariance - sharedNoise - price * noiseVariance) / riskTolerance;
  const excess = covariance * (2 + covariance) - (positionVariance * gainVariance) / square(riskTolerance);
  if (excess <= -1 || covariance <= -1) {
    return { expectedUtility: Number.NEGATIVE_INFINITY, certaintyEquivalent: Number.NEGATIVE_INFINITY };
  }
  return { expectedUtility: -1 / Math.sqrt(1 + excess), certaintyEquivalent: (riskTolerance / 2) * Math.log1p(excess) };
}

interface Group extends Welfare {
  readonly share: number;
  readonly demand: Demand;
}

function meanOver(groups: readonly Group[], measure: keyof Welfare): number {
  return sum(groups.map((group) => group.share * group[measure])) / sum(groups.map(({ share }) => share));
}

/** Sums up the welfare of each type's groups of traders. */
export function describeWelfare(
  economy: Economy,
  law: PriceLaw,
  groupsByType: readonly (readonly Group[])[],
): MarketWelfare {
  const types = groupsByType.map((groups, type): TypeWelfare => {
    const traders = economy.types[type];
    const priceOnly = welfareOf(
      economy,
      law,
      type,
      treeDemand(economy, traders, law, [traders.errorCovariance.length + 1]),
    );
    const informed = groups.filter(({ demand }) => demand.signals.some((weight) => weight !== 0));
    return {
      expectedUtility: meanOver(groups, "expectedUtility"),
      certaintyEquivalent: meanOver(groups, "certaintyEquivalent"),
      valueOfInformation:
        informed.length > 0 ? meanOver(informed, "certaintyEquivalent") - priceOnly.certaintyEquivalent : null,
    };
  });
  return {
    certaintyEquivalent: sum(types.map(({ certaintyEquivalent }) => certaintyEquivalent)) / types.length,
    types,
  };
}
