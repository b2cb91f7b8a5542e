import * as fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode } from "../src/encoding.js";

test("plain data comes back as it went, from one line", async () => {
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, -0, Number.NaN, Number.NEGATIVE_INFINITY, "$", "a\nb", [undefined]),
      fc.double(),
      fc.string({ unit: "binary" }),
      fc.float64Array(),
      fc.int8Array(),
      fc.array(tie("data")),
      fc.dictionary(fc.constantFrom("$", "a", "__proto__", "toJSON"), tie("data"), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(data, (value) => {
    expect(encode(value)).not.toContain("\n");
    expect(decode(encode(value))).toStrictEqual(value);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("what JSON can hold is written as JSON", () => {
  expect(encode({ prices: [1.5, null], name: "x", absent: undefined })).toBe('{"prices":[1.5,null],"name":"x"}');
});

test.each([
  [new Map(), "Map"],
  [new Date(0), "Date"],
  [() => 1, "function"],
  [1n, "bigint"],
])("%o is refused rather than mangled", (value, type) => {
  expect(() => encode({ value })).toThrow(`got a ${type}`);
});
