export {
  areProbabilities,
  type Bounds,
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  checkProbabilities,
  checkSeries,
} from "./checks.js";
export { chiSquareUpperTail, normalCdf, normalQuantile, studentCdf, studentQuantile } from "./distributions.js";
export { describeValue, InputError, isInputError } from "./input-error.js";
export { transposeByteRows } from "./kernels/counts/byte-columns.js";
export { createPairCounter } from "./kernels/counts/pair-counts.js";
export type { CodedColumn, PairCounter } from "./kernels/counts/row-sets.js";
export type { CentredTable } from "./kernels/products/centred-table.js";
export { columnSums } from "./kernels/products/column-sums.js";
export { type CorrelationScreen, screenCorrelations } from "./kernels/products/correlation-screen.js";
export { crossProducts, gramMatrix } from "./kernels/products/cross-products.js";
export { type GappedSeries, overlapSums } from "./kernels/products/overlap-sums.js";
export { pairProducts } from "./kernels/products/pair-products.js";
export { ResamplingSpace } from "./kernels/resampling/resampling-space.js";
export { planSums, type SumPlan } from "./kernels/resampling/sum-plan.js";
export { type Vector, vectorKernel } from "./kernels/resampling/vector-kernel.js";
export { independentIndices, independentSums } from "./kernels/sampling/independent-draws.js";
export { voteSigns } from "./kernels/votes/vote-signs.js";
export { createRandom, type Random } from "./random.js";
export { DEFAULT_SEED, deriveSeed, type StreamLabel } from "./seed.js";
