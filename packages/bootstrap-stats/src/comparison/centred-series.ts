import { checkSeries, type ResamplingSpace, type Vector } from "@outcry/numerics";
import { isNegligible } from "../descriptive/moments.js";
import { isReturnNoise } from "../performance/return-noise.js";
import type { Contrast } from "./family.js";
import { type SeriesList, VALUE_BOUNDS } from "./options.js";

export interface MeanInput {
  /** What errors call the list. */
  readonly name: string;
  readonly series: SeriesList;
  /** Subtracted from every series. */
  readonly benchmark?: ArrayLike<number>;
}

/** Brings series into kernel memory one at a time, as differences from the benchmark. */
export class CentredSeries {
  readonly contrasts: readonly Contrast[];
  readonly #space: ResamplingSpace;
  readonly #input: MeanInput;

  constructor(space: ResamplingSpace, input: MeanInput) {
    this.#space = space;
    this.#input = input;
    const { reference, kernel } = space;
    if (input.benchmark) reference.set(input.benchmark);
    else reference.fill(0);
    const benchmarkSize = kernel.largestMagnitude(reference.byteOffset, reference.length);
    this.contrasts = input.series.map((_, member) => this.#measure(member, benchmarkSize));
  }

  write(member: number): void {
    this.#space.current.set(this.#input.series[member]);
  }

  /** A member's differences less their mean, until the next is loaded. */
  load(member: number, centre = this.contrasts[member].estimate): Vector {
    const { current, reference, kernel } = this.#space;
    this.write(member);
    kernel.combine(current.byteOffset, 1, current.byteOffset, -1, reference.byteOffset, -centre, current.length);
    return current.byteOffset;
  }

  #measure(member: number, benchmarkSize: number): Contrast {
    const { kernel, plan } = this.#space;
    const values = this.load(member, 0);
    const estimate = kernel.mean(values, plan.size);
    const spread = Math.sqrt(kernel.meanProduct(values, estimate, values, estimate, plan.size));
    if (!(spread < VALUE_BOUNDS.max))
      checkSeries(`${this.#input.name}[${member}]`, this.#input.series[member], VALUE_BOUNDS);
    if (isReturnNoise(spread + Math.abs(estimate), benchmarkSize)) return { estimate: 0, textbookError: 0 };
    if (!isNegligible(spread, Math.abs(estimate) + benchmarkSize))
      return { estimate, textbookError: spread / Math.sqrt(plan.size - 1) };
    return { estimate: isNegligible(Math.abs(estimate), benchmarkSize) ? 0 : estimate, textbookError: 0 };
  }
}
