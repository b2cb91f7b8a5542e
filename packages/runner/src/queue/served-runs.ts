import type { Redis } from "ioredis";
import type { Reply } from "../batch.js";
import { checkLimits } from "../checks.js";
import { createExecutor, type Executor } from "../executor.js";
import { fingerprint } from "../modules/fingerprint.js";
import type { Program } from "../program.js";
import { type JobData, NOTHING_DONE, OTHER_CODE, type QueuedRun, runKey } from "./protocol.js";

/** A run is forgotten once it has had no job for this long. */
const IDLE_MILLISECONDS = 30_000;

interface ServedRun {
  readonly executor: Promise<Executor | undefined>;
  jobs: number;
  expiry?: NodeJS.Timeout;
}

export interface Service {
  readonly redis: Redis;
  readonly program: Program;
  readonly codeHash: string;
  readonly workers: number;
  /** Called if the files on disk are no longer those of `codeHash`, since new threads would load them. */
  readonly onCodeChange: () => void;
}

/** Computes a worker's jobs in threads, fetching each run's shared parameters once. */
export class ServedRuns {
  readonly #runs = new Map<string, ServedRun>();
  #isStopped = false;

  constructor(readonly service: Service) {}

  async compute({ runId, batch }: JobData): Promise<Reply> {
    const run = this.#runs.getOrInsertComputed(runId, () => ({ executor: this.#start(runId), jobs: 0 }));
    clearTimeout(run.expiry);
    run.jobs++;
    let executor: Executor | undefined;
    try {
      executor = await run.executor;
      return executor && !this.#isStopped ? await executor.run(batch) : NOTHING_DONE;
    } catch (error) {
      if (this.#isStopped) return NOTHING_DONE;
      throw error;
    } finally {
      if (!executor) this.#runs.delete(runId);
      else if (--run.jobs === 0) run.expiry = setTimeout(() => this.#forget(runId), IDLE_MILLISECONDS).unref();
    }
  }

  /** Ends the threads at once. The jobs that they were on complete with nothing done. */
  stop(): void {
    this.#isStopped = true;
    for (const runId of this.#runs.keys()) this.#forget(runId);
  }

  #forget(runId: string): void {
    this.#runs.get(runId)?.executor.then(
      (executor) => executor?.stop(),
      () => {},
    );
    this.#runs.delete(runId);
  }

  /** Gives nothing if the run is not on the server: it has ended, or the server has just restarted. */
  async #start(runId: string): Promise<Executor | undefined> {
    const { redis, program, codeHash, workers, onCodeChange } = this.service;
    const text = await redis.get(runKey(runId));
    if (text === null) return undefined;
    const { shared, seed, limits, ...run }: QueuedRun = JSON.parse(text);
    if (run.codeHash !== codeHash) throw new Error(`The worker refuses tasks made for ${OTHER_CODE}.`);
    if ((await fingerprint(program).catch(() => undefined)) !== codeHash) onCodeChange();
    if (this.#isStopped) return undefined;
    return createExecutor({ program, shared, seed, isEncoded: true }, { ...checkLimits(limits), workers });
  }
}
