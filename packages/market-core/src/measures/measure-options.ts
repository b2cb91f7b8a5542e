import { checkChoice } from "@outcry/numerics";
import type { MeasureSetup } from "./measure.js";

export interface MeasureOptions {
  /** The key in the result. Default: the name of the function that made the measure. */
  readonly name?: string;
}

export interface AssetMeasureOptions extends MeasureOptions {
  /** The name of one asset. By default all assets are pooled. */
  readonly asset?: string;
}

/** The indices of the named asset, or of all of them. */
export function chosenAssets({ assets }: MeasureSetup, asset: string | undefined): number[] {
  return asset === undefined ? assets.map((_, index) => index) : [assets.indexOf(checkChoice("asset", asset, assets))];
}

/** A weighted mean that starts again each time it is read. It is NaN if nothing was added. */
export class PeriodMean {
  private total = 0;
  private weight = 0;

  add(value: number, weight = 1): void {
    this.total += value * weight;
    this.weight += weight;
  }

  take(): number {
    const mean = this.total / this.weight;
    this.total = 0;
    this.weight = 0;
    return mean;
  }
}
