import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  describeValue,
  InputError,
  type Random,
} from "@outcry/numerics";

/** A run of consecutive observations. One that passes the end of the sample wraps round to its beginning. */
export interface Block {
  /** From 0 to `size` - 1. */
  readonly start: number;
  /** At least 1. The last block of a resample is cut to fit. */
  readonly length: number;
}

/** A resampling scheme of your own. Take every random number from `random`, so that a seed repeats the result. */
export interface Resampler {
  /** Draws the next block of a resample of `size` observations, of which `filled` have been drawn so far. */
  drawBlock(size: number, random: Random, filled: number): Block;
}

/**
 * A built-in scheme, as plain data that can cross a thread. Lengths count observations.
 * - `independent`: single observations (Efron, 1979).
 * - `movingBlock`: blocks of one length that lie inside the sample (Künsch, 1989), so its ends are drawn less often.
 * - `circular`: blocks of one length that wrap round (Politis and Romano, 1992).
 * - `stationary`: wrapping blocks of geometric length (Politis and Romano, 1994).
 */
export type ResamplingScheme =
  | { readonly kind: "independent" }
  | { readonly kind: "movingBlock"; readonly blockLength: number }
  | { readonly kind: "circular"; readonly blockLength: number }
  | { readonly kind: "stationary"; readonly meanBlockLength: number };

/** What a `resampling` option accepts. */
export type Resampling = ResamplingScheme | Resampler;

const SCHEME_KEYS = {
  independent: ["kind"],
  movingBlock: ["kind", "blockLength"],
  circular: ["kind", "blockLength"],
  stationary: ["kind", "meanBlockLength"],
};

function fixedBlocks(length: number, possibleStarts: number): Resampler {
  return { drawBlock: (_size, random) => ({ start: random.int(possibleStarts), length }) };
}

/** Lengths are looked up by the top bits of a draw, unless a change of length falls within their range. */
const LOOKUP_BITS = 11;
const [UNKNOWN, MIXED] = [0, -1];

/** Takes one draw for a block's length, by inverting its distribution, instead of one for each observation. */
function geometricBlocks(meanLength: number): Resampler {
  const scale = 1 / Math.log(1 - 1 / meanLength);
  const lengthOf = (word: number) => 1 + Math.floor(scale * Math.log((word + 0.5) / 0x1_0000_0000));
  const shift = 32 - LOOKUP_BITS;
  const width = 1 << shift;
  // Filled as draws come, since a small job needs few entries.
  const lookup = new Int32Array(1 << LOOKUP_BITS);
  function findLength(word: number): number {
    const range = word >>> shift;
    const length = lengthOf(word);
    if (lookup[range] === UNKNOWN) {
      lookup[range] = lengthOf(range * width) === lengthOf((range + 1) * width - 1) ? length : MIXED;
    }
    return length;
  }
  return {
    drawBlock(size, random) {
      const word = random.bits();
      const known = lookup[word >>> shift];
      return { start: random.int(size), length: known > 0 ? known : findLength(word >>> 0) };
    },
  };
}

/** Checks a `resampling` option against a sample of `size` observations, and gives it one form. */
export function toResampler(resampling: Resampling, size: number): Resampler {
  if (typeof resampling !== "object" || resampling === null) {
    throw new InputError(
      `resampling must be an object such as { kind: "stationary", meanBlockLength: 5 }; got ${describeValue(resampling)}.`,
    );
  }
  if ("drawBlock" in resampling) return resampling;
  checkChoice("resampling.kind", resampling.kind, Object.keys(SCHEME_KEYS));
  checkOptions<Record<string, unknown>>(
    `resampling of kind "${resampling.kind}"`,
    resampling,
    SCHEME_KEYS[resampling.kind],
  );
  if (resampling.kind === "independent") return fixedBlocks(1, size);
  // One block as long as the sample only rotates it, so every resampled mean would be the observed one.
  const bounds = { min: 1, max: Math.max(1, size - 1) };
  if (resampling.kind === "stationary") {
    return geometricBlocks(checkNumber("resampling.meanBlockLength", resampling.meanBlockLength, bounds));
  }
  const length = checkInteger("resampling.blockLength", resampling.blockLength, bounds);
  return fixedBlocks(length, resampling.kind === "circular" ? size : size - length + 1);
}
