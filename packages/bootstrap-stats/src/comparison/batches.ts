import { createRandom, planSums, type SumPlan } from "@outcry/numerics";
import { createSampler } from "../resampling/sampler.js";
import type { Draws } from "./options.js";

/** A batch ends at any of these, which keeps memory flat however many resamples are asked for. */
const BATCH = { resamples: 8192, statistics: 1 << 24, spanEnds: 1 << 23 };

/** Draws the resamples in batches, from one stream, so that where the batches end changes no result. */
function* drawPlans(draws: Draws, mostResamples: number, mostSpanEnds = Number.POSITIVE_INFINITY) {
  const { size, resampling, resamples, seed } = draws;
  const sampler = createSampler(resampling, size);
  const random = createRandom(seed, "comparison");
  let spans = new Int32Array(0);
  for (let left = resamples; left > 0;) {
    const wanted = Math.min(left, mostResamples);
    const offsets = [0];
    let used = 0;
    for (; offsets.length <= wanted && used < mostSpanEnds; left--) {
      const drawn = sampler.spans(random);
      if (used + drawn.length > spans.length) {
        const expected = Math.min(1.25 * drawn.length * wanted, mostSpanEnds);
        const larger = new Int32Array(Math.ceil(Math.max(expected, 2 * used)) + drawn.length);
        larger.set(spans.subarray(0, used));
        spans = larger;
      }
      spans.set(drawn, used);
      used += drawn.length;
      offsets.push(used);
    }
    yield planSums({ size, spans: spans.subarray(0, used), offsets: Int32Array.from(offsets) });
  }
}

let lastShared: { readonly key: string; readonly plan: WeakRef<SumPlan> } | undefined;

/** All the resamples in one plan. A run of calls with the same draws, as when many series are scanned, shares it. */
export function sharedPlan(draws: Draws): SumPlan {
  const key = JSON.stringify(draws);
  // A scheme of the user's own does not show in the key.
  const isBuiltIn = !("drawBlock" in draws.resampling);
  const known = isBuiltIn && lastShared?.key === key && lastShared.plan.deref();
  if (known) return known;
  const [plan] = drawPlans(draws, draws.resamples);
  if (isBuiltIn) lastShared = { key, plan: new WeakRef(plan) };
  return plan;
}

/**
 * Shows every batch of resamples of `count` series to each of `passes` in turn. A single batch is computed once;
 * several are computed again for each pass.
 */
export function forEachBatch<Batch>(
  draws: Draws,
  count: number,
  compute: (plan: SumPlan) => Batch,
  ...passes: ((batch: Batch) => void)[]
): void {
  const mostResamples = Math.min(BATCH.resamples, Math.floor(BATCH.statistics / count));
  for (const pass of passes) {
    for (const plan of drawPlans(draws, mostResamples, BATCH.spanEnds)) {
      const batch = compute(plan);
      if (plan.resamples === draws.resamples) {
        for (const each of passes) each(batch);
        return;
      }
      pass(batch);
    }
  }
}
