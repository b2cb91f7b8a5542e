import * as fc from "fast-check";
import { reserve } from "../../src/kernels/workspace.js";

export const fill = (length, make) => Array.from({ length }, (_, index) => make(index));
export const size = (max) => fc.integer({ min: 1, max });
export const check = (property, numRuns = 30) => fc.assert(property, { seed: 1, numRuns });
/** Kernels must not rely on what an earlier call left behind. */
export const soilMemory = () => reserve({ junk: [Uint8Array, 1 << 23] }).junk.fill(0xff);
