import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import { InputError } from "./input-error.js";
import { hashKey, type StreamLabel } from "./seed.js";
import { drawExponential } from "./ziggurat.js";

/** A seeded stream of random numbers. Its state cannot be read or copied. */
export interface Random {
  /** 32 uniform bits, as a signed integer. */
  bits(): number;
  /** Uniform on [0, 1), with 53 bits. */
  float(): number;
  /** Exactly uniform on the whole numbers 0 to `count` - 1, for a `count` from 1 to 2^31 - 1. */
  int(count: number): number;
  /** Uniform on [`low`, `high`). */
  uniform(low: number, high: number): number;
  /** Standard normal. */
  normal(): number;
  /** Exponential with mean 1, in steps of under a millionth. */
  exponential(): number;
  /** Puts `items` in a uniformly random order. */
  shuffleInPlace(items: { [index: number]: unknown; readonly length: number }): void;
}

class KeyedRandom implements Random {
  readonly #generator: RandomGenerator;
  #spareNormal = Number.NaN;

  constructor(state: number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  bits(): number {
    return this.#generator.next();
  }

  float(): number {
    return uniformFloat64(this.#generator);
  }

  /** Lemire's multiply-and-reject method (2019), which almost never needs a division. */
  int(count: number): number {
    if (count < 1 || (count | 0) !== count) throw invalidCount(count);
    // Local, so that the compiler sees a constant and multiplies instead of dividing.
    const wordValues = 0x1_0000_0000;
    for (;;) {
      const word = this.#generator.next();
      const low = Math.imul(word, count) >>> 0;
      // The product may exceed 53 bits, but its rounding error is far below the half that is added here.
      if (low >= count || low >= wordValues % count) return (((word >>> 0) * count - low) / wordValues + 0.5) | 0;
    }
  }

  uniform(low: number, high: number): number {
    return low + (high - low) * this.float();
  }

  /** Marsaglia's polar method, which yields two draws at a time. */
  normal(): number {
    const spare = this.#spareNormal;
    if (!Number.isNaN(spare)) {
      this.#spareNormal = Number.NaN;
      return spare;
    }
    for (;;) {
      const x = 2 * this.float() - 1;
      const y = 2 * this.float() - 1;
      const squaredRadius = x * x + y * y;
      if (squaredRadius >= 1 || squaredRadius === 0) continue;
      const scale = Math.sqrt((-2 * Math.log(squaredRadius)) / squaredRadius);
      this.#spareNormal = y * scale;
      return x * scale;
    }
  }

  exponential(): number {
    return drawExponential(this);
  }

  shuffleInPlace(items: { [index: number]: unknown; readonly length: number }): void {
    for (let last = items.length - 1; last > 0; last--) {
      const chosen = this.int(last + 1);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
  }
}

function invalidCount(count: number): InputError {
  return new InputError(`count must be a whole number from 1 to 2147483647; got ${count}.`);
}

/**
 * Opens the xoroshiro128+ stream named by a seed and any labels, such as `createRandom(42, "trial", 7)`.
 * Streams with different names are independent, so a result does not depend on which thread drew it or in what order.
 */
export function createRandom(seed: number, ...labels: StreamLabel[]): Random {
  return new KeyedRandom(hashKey(seed, labels));
}
