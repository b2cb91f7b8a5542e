import { InputError } from "@outcry/numerics";
import { describe, expect, test } from "vitest";
import { detectKind, impute, learnTree, logLikelihood, marginals } from "../../src/index.js";
import { edgeKeys, expectClose } from "./brute-force.js";
import { discreteTable, fill, gaussianTable, withGaps } from "./tables.js";

const codes = discreteTable(1, 101, [2, 3, 2]);
const measurements = gaussianTable(1, 101, 3);
const withColumn = (rows, cellOf) => rows.map((row, index) => [...row, cellOf(index, row)]);

describe("the kind of a table", () => {
  test("is picked where it is plain", () => {
    expect(
      detectKind(
        withGaps(
          withColumn(codes, (index) => `group ${index % 30}`),
          0.1,
        ),
      ),
    ).toBe("discrete");
    expect(
      detectKind(
        withGaps(
          withColumn(measurements, (index) => index),
          0.1,
        ),
      ),
    ).toBe("gaussian");
  });

  test.each([
    [
      "measurements beside codes",
      withColumn(measurements, (index) => index % 2),
      undefined,
      '"x4" holds a few whole numbers',
    ],
    [
      "measurements beside text",
      withColumn(measurements, (index) => (index ? 1.5 : "NA")),
      "gaussian",
      '"x4" in rows[0]',
    ],
    ["measurements as text", measurements.map((row) => row.map(String)), undefined, "Convert the text to numbers"],
    [
      "rounded measurements",
      withColumn(codes, (index) => index % 25),
      undefined,
      "could be measurements or categories",
    ],
    ["measurements said to be discrete", measurements, "discrete", '"x1" looks continuous'],
    ["a few measurements said to be discrete", measurements.slice(0, 5), "discrete", '"x1" looks continuous'],
    ["one fraction far down", fill(3000, (index) => [index === 1 ? 0.5 : index % 2]), undefined, "looks continuous"],
    ["identifiers", withColumn(codes, (index) => `id${index}`), "discrete", "like an identifier"],
    ["very many identifiers", fill(2000, (index) => [`id${index}`]), undefined, "more than 1000 different values"],
  ])("is refused for %s", (_, rows, kind, message) => expect(() => learnTree(rows, { kind })).toThrow(message));

  test("can be insisted on", () => {
    expect(
      learnTree(
        withColumn(codes, (index) => (index % 3) / 2),
        { kind: "discrete" },
      ).variables[3].categories,
    ).toEqual([0, 0.5, 1]);
    const categories = { x4: fill(101, (index) => index) };
    expect(
      learnTree(
        withColumn(codes, (index) => index),
        { categories },
      ).edges,
    ).toHaveLength(3);
  });
});

test.each([31, 33, 254, 255, 256, 257, 1000])(
  "%i categories keep their own counts, whether found or declared",
  (size) => {
    const column = fill(3 * size, (index) => size - 1 - (index < 2 * size ? index % size : index % 7));
    const categories = fill(size, (code) => code);
    for (const cells of [
      [...column, null],
      [0, 1, 1, null, 0, 1],
    ]) {
      const options = {
        kind: "discrete",
        smoothing: 0,
        ...(cells.length === 6 && { categories: { x1: categories.toReversed() } }),
      };
      const [variable] = learnTree(
        cells.map((cell) => [cell]),
        options,
      ).variables;
      const shares = variable.categories.map(
        (value) => cells.filter((cell) => cell === value).length / (cells.length - 1),
      );
      expect(variable.categories).toHaveLength(size);
      expect(variable.probabilities).toEqual([shares]);
    }
  },
);

describe("degenerate columns", () => {
  test("a discrete constant stands alone, and a copy hangs from its original", () => {
    const tree = learnTree(
      withColumn(
        withColumn(codes, () => "same"),
        (_, row) => row[0],
      ),
      { smoothing: 0 },
    );
    expect(edgeKeys(tree)).toEqual([...edgeKeys(learnTree(codes, { smoothing: 0 })), "0-4"].sort());
    expect(tree.variables[3]).toMatchObject({ parent: null, probabilities: [[1]] });
  });

  test("a Gaussian constant is refused, as is a copy without smoothing", () => {
    expect(() => learnTree(withColumn(measurements, () => 0.1))).toThrow('"x4" does not vary');
    const copied = withColumn(measurements, (_, row) => 3 - 0.7 * row[1]);
    for (const rows of [copied, withGaps(copied, 0.1)]) expect(() => learnTree(rows)).toThrow("perfectly correlated");
    expect(edgeKeys(learnTree(copied, { smoothing: 1 }))).toContain("1-3");
  });

  test("units and offsets do not change a Gaussian tree", () => {
    const rescaled = measurements.map(([a, b, c]) => [a * 1e-80, b * 1e80, c + 1e6]);
    expectClose(learnTree(rescaled, { kind: "gaussian" }).edges, learnTree(measurements).edges, 8);
  });

  test("Gaussian parameters are those of greatest likelihood", () => {
    expectClose(
      learnTree(
        [
          [1, 2],
          [2, 1],
          [3, 6],
          [6, 3],
        ],
        { kind: "gaussian" },
      ).variables,
      [
        { name: "x1", parent: null, mean: 3, variance: 3.5, correlation: 0 },
        { name: "x2", parent: 0, mean: 3, variance: 3.5, correlation: 2 / 7 },
      ],
    );
  });
});

describe("rows", () => {
  const objects = codes.map(([a, b, c]) => ({ constructor: ["no", "yes"][a], size: 100 - b, ["__proto__"]: c === 1 }));
  const tree = learnTree(objects);

  test("may be objects or typed arrays, in any order", () => {
    expect(edgeKeys(tree)).toEqual(edgeKeys(learnTree(codes)));
    expect(tree.variables.map(({ categories }) => categories)).toEqual([
      ["no", "yes"],
      [98, 99, 100],
      [false, true],
    ]);
    expect(learnTree(objects.toReversed())).toEqual(tree);
    expect(learnTree(codes.map((row) => Uint8Array.from(row)))).toEqual(learnTree(codes));
    expect(Object.keys(marginals(tree))).toEqual(["constructor", "size", "__proto__"]);
  });

  test("may be objects whose keys differ in order and number, and inherit others", () => {
    const ragged = codes.map(([a, b, c], row) =>
      row < 3 ? { a } : row % 2 ? { a, b, c } : Object.assign(Object.create({ inherited: row }), { c, a }),
    );
    const filled = codes.map(([a, b, c], row) => [a, row >= 3 && row % 2 ? b : null, row < 3 ? null : c]);
    expect(learnTree(ragged)).toEqual(learnTree(filled, { names: ["a", "b", "c"] }));
  });

  test("keep apart texts that look alike at both ends", () => {
    const spelt = codes.map((row) => row.map((code) => `a${code}z`));
    expect(learnTree(spelt).edges).toEqual(learnTree(codes).edges);
  });

  test("give the same tree as bytes or doubles as they do as plain arrays", () => {
    const shifts = [0, 1, 29, 30, 250];
    const small = discreteTable(2, 1200, [2, 3, 3, 3, 6]).map((row) => row.map((code, at) => code + shifts[at]));
    expect(learnTree(small.map((row) => Uint8Array.from(row)))).toEqual(learnTree(small));
    const mixed = measurements.map((row, index) => (index % 3 === 1 ? row : Float64Array.from(row)));
    expect(learnTree(mixed)).toEqual(learnTree(measurements));
  });

  test("are matched to a model by name", () => {
    const names = ["id", "__proto__", "size", "constructor"];
    expect(logLikelihood(tree, [[7, true, 99, "no"]], { names })).toEqual(logLikelihood(tree, [["no", 99, true]]));
    expect(impute(tree, [[7, true, 99, ""]], { names })).toEqual([
      [7, true, 99, impute(tree, [{ size: 99, ["__proto__"]: true }])[0].constructor],
    ]);
    expect(() => logLikelihood(tree, [{ constructor: "no", szie: 99 }])).toThrow('no column "size"');
    expect(() => marginals(tree, { szie: 99 })).toThrow('got "szie"');
  });

  test("with an unseen category are refused, unless it is declared or taken as missing", () => {
    const row = ["maybe", 99, true];
    expect(() => logLikelihood(tree, [row])).toThrow('"constructor" in rows[0] must be a category');
    expect(logLikelihood(tree, [row], { unseen: "missing" })).toEqual(logLikelihood(tree, [[null, 99, true]]));
    const declared = learnTree(objects, { categories: { constructor: ["yes", "no", "maybe"] } });
    expect(logLikelihood(declared, [row]).mean).toBeGreaterThan(-Infinity);
  });
});

test.each([
  [[], {}, "at least 1 row"],
  [[[0, 1], [1]], {}, "rows[1] must hold 2 cells"],
  [[[0, Infinity]], {}, '"x2" in rows[0]'],
  [
    [
      [0, null],
      [1, null],
    ],
    {},
    '"x2" is missing in every row',
  ],
  [
    [
      [0.5, null],
      [1.5, null],
    ],
    {},
    '"x2" is missing in every row',
  ],
  [[new Array(20_001).fill(0)], {}, "at most 20000"],
  [[fill(10_001, () => 0.5), fill(10_001, () => 1.5), fill(10_001, () => null)], {}, "at most 10000"],
  [codes, { names: ["a", "a", "b"] }, '"a" twice'],
  [codes, { smoothing: -1 }, "smoothing must be"],
  [codes, { smothing: 1 }, "learnTree has no option smothing"],
  [codes, { weights: [1] }, "weights must hold 101"],
  [codes, { weights: codes.map(() => 0) }, "The sum of weights"],
  [codes, { root: "x9" }, "root must name a variable"],
  [codes, { categories: { x2: [0, 1] } }, "declared categories; got 2"],
  [codes, { requiredEdges: [["x1", "x2"]], bannedEdges: [["x2", "x1"]] }, "both hold"],
  [
    codes,
    {
      requiredEdges: [
        ["x1", "x2"],
        ["x2", "x3"],
        ["x3", "x1"],
      ],
    },
    "cycle",
  ],
])("bad input %# is refused with its cause", (rows, options, message) => {
  expect(() => learnTree(rows, options)).toThrow(InputError);
  expect(() => learnTree(rows, options)).toThrow(message);
});
