import { availableParallelism } from "node:os";
import { isInputError } from "@outcry/numerics";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runTasks } from "../src/index.js";
import { draws, expectedDraws, startProcess, task } from "./helpers.js";

const whereabouts = (count, milliseconds) => ({ task: task("whereabouts"), shared: { milliseconds }, count });

describe("results", () => {
  test("come in index order, the same for any number of workers", async () => {
    const cases = [fc.nat(3000), fc.integer(), fc.constantFrom(undefined, 1, 2, 3)];
    const property = fc.property(...cases, async (count, seed, workers) => {
      expect(await runTasks({ ...draws(count), seed }, { workers })).toEqual(expectedDraws(count, { seed }));
    });
    await fc.assert(property, { seed: 1, numRuns: 12, examples: [[0, 1, 2]] });
  });

  test("see the shared parameters and their own input", async () => {
    const shared = { prices: new Float64Array([1, Number.NaN]) };
    const tasks = { task: task("echo"), shared, count: 2, input: (index) => `cell ${index}` };
    expect(await runTasks(tasks, { workers: 2 })).toEqual([
      { shared, input: "cell 0" },
      { shared, input: "cell 1" },
    ]);
  });

  test("of overlapping runs do not mix", async () => {
    const seeds = [1, 2, 3, 4, 5, 6];
    const runs = await Promise.all(seeds.map((seed) => runTasks({ ...draws(300), seed }, { workers: 2 })));
    expect(runs).toEqual(seeds.map((seed) => expectedDraws(300, { seed })));
  });
});

describe("where tasks run", () => {
  test("a tiny job stays on the calling thread", async () => {
    const local = () => () => "here";
    expect(await runTasks({ task: { ...task("whereabouts"), local }, shared: {}, count: 2 })).toEqual(["here", "here"]);
  });

  test("one worker means the calling thread, however long the job", async () => {
    const places = await runTasks(whereabouts(30, 20), { workers: 1, secondsPerTask: 10 });
    expect(places.every(({ isMainThread }) => isMainThread)).toBe(true);
  });

  test("each thread is set up once", async () => {
    const places = await runTasks(whereabouts(100, 10), { workers: 2 });
    expect(places.some(({ isMainThread }) => isMainThread)).toBe(false);
    const threads = new Set(places.map(({ threadId }) => threadId));
    expect(threads.size).toBe(2);
    expect(new Set(places.map(({ threadId, setup }) => `${threadId} ${setup}`)).size).toBe(2);
  });

  describe.skipIf(availableParallelism() < 2)("with several cores", () => {
    test("a long job moves to threads", async () => {
      const places = await runTasks(whereabouts(40, 25));
      expect([places[0].isMainThread, places[39].isMainThread]).toEqual([true, false]);
    });

    test("a job said to be long starts there", async () => {
      const places = await runTasks(whereabouts(2, 0), { secondsPerTask: 5 });
      expect(places.map(({ isMainThread }) => isMainThread)).toEqual([false, false]);
    });
  });
});

describe.each([1, 2])("with %i workers", (workers) => {
  test("progress rises from nothing to everything", async () => {
    const seen = [];
    await runTasks(draws(500), { workers, onProgress: (progress) => seen.push(progress) });
    expect([seen[0], seen.at(-1)]).toEqual([0, 500].map((done) => ({ done, total: 500 })));
    expect(seen.every(({ done }, at) => at === 0 || done > seen[at - 1].done)).toBe(true);
    // Cheap tasks travel in batches.
    expect(seen.length).toBeLessThan(250);
  });

  test.each([
    ["throws", "TypeError", "no such trader"],
    ["rejects", "SyntaxError", "later"],
    ["throwsText", "Error", "just text"],
  ])("a task that %s keeps its error's name and message", async (fault, name, message) => {
    await expect(runTasks(draws(9, { faults: { 4: fault } }), { workers })).rejects.toMatchObject({ name, message });
  });

  test("the first of several failures is thrown, and bad input is still recognised", async () => {
    const faults = { 200: "badInput", 201: "throws", 290: "throws" };
    const error = await runTasks(draws(300, { faults }), { workers }).catch((thrown) => thrown);
    expect(isInputError(error)).toBe(true);
    expect(error.stack).toContain("tasks.js");
  });

  test("a task function that cannot start fails the run", async () => {
    const run = (name, shared) => runTasks({ task: task(name), shared, count: 3 }, { workers });
    await expect(run("draw", { setupError: "bad market" })).rejects.toSatisfy(isInputError);
    await expect(run("missing")).rejects.toThrow(/task.name must name a function .*"missing"/);
    await expect(run("notCurried")).rejects.toThrow("notCurried must return the function");
  });

  test("a signal stops the run with its reason", async () => {
    const controller = new AbortController();
    const reason = new Error("enough");
    const onProgress = ({ done }) => done > 0 && controller.abort(reason);
    const options = { workers, signal: controller.signal, onProgress };
    await expect(runTasks(draws(1e5, { milliseconds: 10 }), options)).rejects.toBe(reason);
    await expect(runTasks(draws(1), options)).rejects.toBe(reason);
  });
});

test("a signal stops a thread that loops for ever", async () => {
  const run = runTasks(draws(2, { faults: { 1: "loops" } }), { workers: 2, signal: AbortSignal.timeout(400) });
  await expect(run).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a limit holds even for a tiny job on one worker", async () => {
  const run = runTasks(draws(1, { faults: { 0: "loops" } }), { workers: 1, timeLimitSeconds: 0.1 });
  await expect(run).rejects.toMatchObject({ name: "TimeLimitError", message: expect.stringContaining("0.1 s") });
});

test("what cannot cross a thread gives a clear error", async () => {
  const run = (tasks) => runTasks(tasks, { workers: 2 });
  await expect(run(draws(2, { create() {} }))).rejects.toThrow("shared must be plain data");
  await expect(run({ ...draws(2), input: () => () => 1 })).rejects.toThrow("could not be cloned");
  await expect(run(draws(2, { faults: { 1: "returnsFunction" } }))).rejects.toThrow("result must be plain data");
});

test.each([
  [{ count: -1 }, {}, "count must be"],
  [{ count: 1e9 }, {}, "at most 10000000"],
  [{ seed: 0.5 }, {}, "seed must be"],
  [{ task: { module: "absent.js", name: "draw" } }, {}, "task.module must be a file that exists"],
  [{}, { workers: 0 }, "workers must be"],
  [{}, { secondsPerTask: Number.NaN }, "secondsPerTask must be"],
  [{}, { timeLimitSeconds: 0 }, "timeLimitSeconds must be"],
  [{}, { memoryLimitMegabytes: 1 }, "memoryLimitMegabytes must be"],
])("%o with %o is refused", async (tasks, options, message) => {
  await expect(runTasks({ ...draws(1), ...tasks }, options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining(message),
  });
});

test.each([
  ["module", 'import { runTasks } from "@outcry/runner";'],
  ["commonjs", 'const { runTasks } = require("@outcry/runner");'],
])("the build works from a %s script, and leaves nothing to keep it alive", async (type, header) => {
  const script = `${header} runTasks(${JSON.stringify(draws(3))}, { workers: 2 }).then((results) => {
    console.log(JSON.stringify(results));
    setTimeout(() => console.log("still alive"), 1500).unref();
  });`;
  const program = startProcess(process.execPath, [`--input-type=${type}`, "--eval", script]);
  await program.exited;
  expect(program.output).toBe(`${JSON.stringify(expectedDraws(3))}\n`);
});
