import { setImmediate } from "node:timers/promises";
import { checkNumber } from "@outcry/numerics";
import { Backlog } from "./backlog.js";
import { computeBatch, type Outcome } from "./batch.js";
import { checkLimits, checkTasks, checkWorkers } from "./checks.js";
import { drainOnThreads } from "./drain.js";
import { type ErrorRecord, reviveError } from "./errors.js";
import { compileProgram, startProgram } from "./program.js";
import type { Limits, RunControls, TaskSet } from "./task.js";

export interface RunOptions extends RunControls, Limits {
  /**
   * A rough guess at one task's cost. Without it, the first task is timed on the calling thread while the other cores
   * wait, which matters when there are few tasks and each takes seconds.
   */
  readonly secondsPerTask?: number;
}

/** Less work than this is over before new threads have loaded and optimised their code. */
const WORTH_THREADS_SECONDS = 0.4;

/** Sending a task to a thread and its result back costs the calling thread about this much. */
const MESSAGE_SECONDS = 2e-6;

/** The calling thread attends to signals and timers about this often. */
const SLICE_SECONDS = 0.02;

/** The first calls of any code are slow, so timings count only after this long. */
const WARM_UP_SECONDS = 0.04;

function isWorthThreads(tasks: number, secondsPerTask: number): boolean {
  return tasks > 1 && secondsPerTask > MESSAGE_SECONDS && tasks * secondsPerTask > WORTH_THREADS_SECONDS;
}

/**
 * Computes a set of tasks and returns their results in index order, the same for any number of threads.
 *
 * By default the work starts on the calling thread, and moves to one thread for each core once it proves long enough.
 * `workers: 1` stays on the calling thread. A higher `workers`, or a limit, goes to threads at once.
 * @throws the error of the failing task with the lowest index, with its name, message and stack.
 */
export async function runTasks<Shared, Input = number, Result = unknown>(
  tasks: TaskSet<Shared, Input, Result>,
  options: RunOptions = {},
): Promise<Result[]> {
  const { signal, onProgress, secondsPerTask = 0 } = options;
  const { count, seed, input } = checkTasks(tasks);
  const workers = checkWorkers(options.workers);
  const limits = checkLimits(options);
  checkNumber("secondsPerTask", secondsPerTask, { min: 0 });
  signal?.throwIfAborted();

  const program = await compileProgram(tasks);
  const backlog = new Backlog(count, input);
  const results = new Array<Result>(count);
  let failure: { index: number; error: ErrorRecord } | undefined;
  let done = 0;
  const accept = (outcomes: readonly Outcome[]) => {
    for (const outcome of outcomes) {
      if ("result" in outcome) results[outcome.index] = outcome.result as Result;
      else if (outcome.index < (failure?.index ?? count)) failure = outcome;
    }
    // Earlier tasks still run, so that the error reported does not depend on timing.
    if (failure) return backlog.dropFrom(failure.index);
    done += outcomes.length;
    onProgress?.({ done, total: count });
  };
  accept([]);

  const isLimited = Object.values(limits).some((limit) => limit !== undefined);
  const startsOnThreads =
    isLimited || (workers > 1 && (options.workers !== undefined || isWorthThreads(count, secondsPerTask)));
  if (!startsOnThreads) {
    const compute = await startProgram(program, tasks.shared, tasks.task.local);
    for (let spent = 0; backlog.size > 0;) {
      if (workers > 1 && spent > WARM_UP_SECONDS && isWorthThreads(backlog.size, backlog.secondsPerTask)) break;
      const batch = backlog.take(SLICE_SECONDS, 1);
      const report = await computeBatch(compute, seed, batch);
      backlog.settle(batch.indices, report);
      accept(report.outcomes);
      spent += report.seconds;
      await setImmediate();
      signal?.throwIfAborted();
    }
  }
  if (backlog.size > 0) {
    const setup = { program, shared: tasks.shared, seed, isEncoded: false };
    await drainOnThreads(backlog, setup, { ...limits, workers, signal }, accept);
  }
  if (failure) throw reviveError(failure.error);
  return results;
}
