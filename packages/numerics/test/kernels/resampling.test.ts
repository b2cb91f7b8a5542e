import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, planSums, ResamplingSpace } from "../../src/index.js";

/** Resamples of exactly `size` values, in spans of up to `longest`. */
function drawSpans(random, size, resamples, longest) {
  const [spans, offsets] = [[], [0]];
  for (let resample = 0; resample < resamples; resample++) {
    for (let left = size; left > 0;) {
      const length = 1 + random.int(Math.min(left, longest));
      const start = random.int(size - length + 1);
      spans.push(start, start + length);
      left -= length;
    }
    offsets.push(spans.length);
  }
  return { size, spans: Int32Array.from(spans), offsets: Int32Array.from(offsets) };
}

function plainMeans(values, { size, spans, offsets }) {
  return Array.from({ length: offsets.length - 1 }, (_, resample) => {
    let sum = 0;
    for (let at = offsets[resample]; at < offsets[resample + 1]; at += 2) {
      for (let t = spans[at]; t < spans[at + 1]; t++) sum += values[t];
    }
    return sum / size;
  });
}

const largestGap = (found, expected) => Math.max(...expected.map((value, at) => Math.abs(value - found[at])));

test("resampled means equal plain sums, and rounded ones keep within their bound", async () => {
  // Sizes fall on and beside the ends of chunks, and series fill tiles partly, exactly and more than once.
  const sizes = fc.constantFrom(1, 2, 37, 255, 256, 257, 512, 1025, 2048, 4500);
  const shape = fc.record({
    size: sizes,
    resamples: fc.constantFrom(1, 6, 101),
    longest: fc.constantFrom(1, 4, 20, 3000),
    count: fc.constantFrom(1, 8, 17),
  });
  const law = fc.property(fc.nat(), shape, (seed, { size, resamples, longest, count }) => {
    const random = createRandom(seed);
    const drawn = drawSpans(random, size, resamples, longest);
    const space = new ResamplingSpace(planSums(drawn), 2 * count);
    const series = Array.from({ length: count }, () => Array.from({ length: size }, () => 0.5 + random.normal()));
    const load = (index) => {
      space.current.set(series[index]);
      return space.current.byteOffset;
    };
    for (const index of series.keys()) space.queueMeans(space.row(index), load(index));
    const bounds = series.map((_, index) => space.queueRoundedMeans(space.row(count + index), load(index)));
    space.flush();
    series.forEach((values, index) => {
      const expected = plainMeans(values, drawn);
      expect(largestGap(space.view(space.row(index)), expected)).toBeLessThan(1e-12);
      expect(largestGap(space.view(space.row(count + index)), expected)).toBeLessThanOrEqual(bounds[index]);
      expect(bounds[index]).toBeLessThan(1e-4);
      expect(space.exactMeans(load(index))(0)).toBeCloseTo(expected[0], 12);
    });
  });
  await fc.assert(law, { seed: 1, numRuns: 80 });
});

test("passes ignore whatever lies beyond their count", () => {
  const space = new ResamplingSpace(planSums(drawSpans(createRandom(1), 3, 16, 1)), 1);
  const { kernel } = space;
  const row = space.row(0);
  for (let count = 1; count <= 9; count++) {
    const run = (pass) => {
      space
        .view(row)
        .fill(Number.NaN)
        .fill(-2, 0, count)
        .fill(99, count + 1);
      return pass();
    };
    expect(run(() => kernel.mean(row, count))).toBe(-2);
    expect(run(() => kernel.meanProduct(row, 1, row, 1, count))).toBe(9);
    expect(run(() => kernel.largestMagnitude(row, count))).toBe(2);
    expect(run(() => kernel.countReaching(row, 2, true, count))).toBe(count);
    expect(run(() => kernel.countReaching(row, 0, false, count))).toBe(0);
  }
});
