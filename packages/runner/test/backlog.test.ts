import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Backlog } from "../src/backlog.js";
import { computeBatch } from "../src/batch.js";

const report = (indices, seconds) => ({ outcomes: indices.map((index) => ({ index, result: 0 })), seconds });

test("every task finishes once, however batches are cut short or overtake each other", async () => {
  const choices = fc.iterator(fc.nat(), { minLength: Number.POSITIVE_INFINITY });
  const property = fc.property(fc.nat(400), fc.integer({ min: 1, max: 5 }), choices, (count, workers, stream) => {
    const backlog = new Backlog(count, (index) => index);
    const [running, finished] = [[], []];
    while (backlog.size > 0 || running.length > 0) {
      while (backlog.size > 0 && running.length < workers) running.push(backlog.take(1, workers).indices);
      const [indices] = running.splice(stream.next().value % running.length, 1);
      const reached = indices.slice(0, 1 + (stream.next().value % indices.length));
      finished.push(...reached);
      backlog.settle(indices, report(reached, 0.01));
    }
    expect(finished.sort((a, b) => a - b)).toEqual([...Array(count).keys()]);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  [1 / 64, 64],
  [3, 1],
])("tasks of %f s travel %i to a batch of one second", (cost, size) => {
  const backlog = new Backlog(10_000, (index) => index);
  const sizes = Array.from({ length: 6 }, () => {
    const { indices } = backlog.take(1, 2);
    backlog.settle(indices, report(indices, cost * indices.length));
    return indices.length;
  });
  expect([sizes[0], sizes[5]]).toEqual([1, size]);
});

test("a batch whose tasks turn out dear stops at its budget", async () => {
  const compute = () => new Promise((resolve) => setTimeout(resolve, 20));
  const { outcomes } = await computeBatch(compute, 1, { indices: [0, 1, 2], inputs: [], budgetSeconds: 0.01 });
  expect(outcomes.map(({ index }) => index)).toEqual([0]);
});
