const CACHED_COUNTS = 1 << 17;

/** (x + offset) ln(x + offset), remembered for whole x: logarithms would otherwise take as long as the counting. */
class Terms {
  readonly offset: number;
  readonly #known = new Float64Array(CACHED_COUNTS).fill(Number.NaN);

  constructor(offset: number) {
    this.offset = offset;
  }

  of(x: number): number {
    const whole = x | 0;
    if (whole !== x || whole >= CACHED_COUNTS) return (x + this.offset) * Math.log(x + this.offset);
    const known = this.#known[whole];
    if (!Number.isNaN(known)) return known;
    this.#known[whole] = (x + this.offset) * Math.log(x + this.offset) || 0;
    return this.#known[whole];
  }
}

let plainTerms: Terms | undefined;
let smoothedTerms: Terms | undefined;

/** The terms for counts that are smoothed by `offset`. */
export function termsWith(offset: number): Terms {
  if (offset === 0) {
    plainTerms ??= new Terms(0);
    return plainTerms;
  }
  if (smoothedTerms?.offset !== offset) smoothedTerms = new Terms(offset);
  return smoothedTerms;
}
