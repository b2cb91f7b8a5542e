import * as fc from "fast-check";
import { test } from "vitest";
import { MAX_MONEY, toMillionths } from "../src/money.js";

test("millionths are rounded as by Math.round, at halves and at the largest sums too", async () => {
  const halves = fc.integer().map((whole) => (whole + 0.5) / 1e6);
  const large = fc.double({ min: MAX_MONEY / 4, max: MAX_MONEY, noNaN: true });
  const agrees = (amount) => toMillionths(amount) === Math.round(amount * 1e6);
  await fc.assert(fc.property(fc.oneof(halves, large), agrees), { seed: 1, numRuns: 2000 });
});
