import { principalComponents } from "@outcry/decision-tree-agents";
import * as fc from "fast-check";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { expect, test } from "vitest";
import { holds, randomReturns } from "./support.js";

const randomSeries = (count, days, seed) =>
  Array.from({ length: count }, (_, index) => randomReturns(days, seed + index));

function expectMatchesSvd(series, centre, components) {
  const centred = new Matrix(series).center(centre === "eachDay" ? "column" : "row");
  const { diagonal } = new SingularValueDecomposition(centred, { autoTranspose: true });
  const total = centred.norm() * centred.norm();
  principalComponents(series, { centre, components }).forEach(({ share, loadings, scores }, rank) => {
    const singular = diagonal[rank] ?? 0;
    expect(share).toBeCloseTo((singular * singular) / total, 10);
    expect(Math.hypot(...loadings)).toBeCloseTo(1, 10);
    expect(Math.hypot(...scores)).toBeCloseTo(singular, 8);
    const image = centred.mmul(Matrix.columnVector([...scores])).div(total);
    expect(image.sub(Matrix.columnVector([...loadings]).mul(share)).norm()).toBeLessThan(1e-10);
  });
}

test.each(["eachDay", "eachSeries"])(
  "components centred on %s equal a singular value decomposition",
  async (centre) => {
    const size = fc.integer({ min: 2, max: 25 });
    await holds(
      fc.property(size, size, fc.nat(1000), (count, days, seed) =>
        expectMatchesSvd(randomSeries(count, days, seed), centre, Math.min(count, 4)),
      ),
      40,
    );
  },
);

test("the leading components of many series converge even where the spectrum is flat", () => {
  expectMatchesSvd(randomSeries(150, 120, 1), "eachDay", 2);
});

test("equal components are all found", () => {
  const identity = Matrix.eye(40).to2DArray();
  for (const { share } of principalComponents(identity)) expect(share).toBeCloseTo(1 / 39, 12);
});

test("a strategy and its mirror have one component, whose first loading is positive", () => {
  const [first, second] = principalComponents([
    [1, -2, 3],
    [-1, 2, -3],
  ]);
  expect(first.share).toBeCloseTo(1, 12);
  expect(second.share).toBeCloseTo(0, 12);
  expect(first.loadings[0]).toBeCloseTo(Math.SQRT1_2, 12);
  expect(first.loadings[1] * first.scores[2]).toBeCloseTo(-3, 12);
});

test("the input is left as it was", () => {
  const series = [Float64Array.of(1, 2), Float64Array.of(5, 3)];
  principalComponents(series);
  expect(series).toEqual([Float64Array.of(1, 2), Float64Array.of(5, 3)]);
});

test.each([
  [[[1, 2]], {}, /at least 2 series/],
  [
    [
      [1, 2],
      [1, 2, 3],
    ],
    {},
    /series\[1\] must hold 2 values/,
  ],
  [
    [
      [1, 2],
      [1, Number.NaN],
    ],
    {},
    /series\[1\]\[1\] .* got NaN/,
  ],
  [Array(3).fill([0.1, 0.7]), {}, /all the same/],
  [
    [
      [1, 1],
      [2, 2],
    ],
    { centre: "eachSeries" },
    /all constant/,
  ],
  [
    [
      [1, 2],
      [2, 1],
    ],
    { components: 3 },
    /components .* at most 2; got 3/,
  ],
])("bad input is refused (%#)", (series, options, message) => {
  expect(() => principalComponents(series, options)).toThrow(message);
});
