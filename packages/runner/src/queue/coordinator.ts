import { realpathSync } from "node:fs";
import { hostname } from "node:os";
import { setTimeout } from "node:timers/promises";
import type { Backlog } from "../backlog.js";
import { type Batch, type BatchReport, type Outcome, splitBatch } from "../batch.js";
import { type ErrorRecord, recordError, reviveError } from "../errors.js";
import type { ResultFolder } from "../folder/result-folder.js";
import { hashTexts } from "../hash.js";
import { ANNOUNCE_MILLISECONDS, announce, NOTHING_DONE, OTHER_CODE, type QueuedRun } from "./protocol.js";
import { ALL_STATES, FINISHED_STATES, type QueuedJob, RunJobs } from "./run-jobs.js";
import type { Server } from "./server.js";
import { unlessAborted } from "./unless-aborted.js";

export interface QueueWork {
  readonly server: Server;
  readonly run: QueuedRun;
  readonly backlog: Backlog;
  readonly folder: ResultFolder;
  /** Writes outcomes to the folder. */
  readonly accept: (outcomes: readonly Outcome[]) => void;
  readonly onNotice: (message: string) => void;
  readonly signal?: AbortSignal;
}

/** Cheap tasks are grouped into jobs of about this long. */
const JOB_SECONDS = 0.25;

/** The queue holds only enough jobs to keep every thread busy, so the server's memory does not grow with the run. */
const JOBS_PER_THREAD = 3;

const POLL_MILLISECONDS = 25;

function describeWorkers(suitable: number, others: number): string {
  const status = suitable > 0 ? `Workers serving this run: ${suitable}.` : "Waiting for a worker.";
  return others > 0 ? `${status} Workers that refuse it, having ${OTHER_CODE}: ${others}.` : status;
}

/** Feeds the queue and collects from it. The folder, not the server, is the record of what is done. */
class Coordinator {
  /** The tasks of each job on the server, by job id. */
  readonly #queued = new Map<string, readonly number[]>();
  readonly #adopted = new Set<string>();
  #threads = 1;
  #lastNotice = "";

  constructor(
    private readonly work: QueueWork,
    private readonly jobs: RunJobs,
  ) {}

  async drain(): Promise<void> {
    const { folder, signal } = this.work;
    for (let reviewedAt = Number.NEGATIVE_INFINITY; folder.done < folder.count;) {
      if (performance.now() - reviewedAt > ANNOUNCE_MILLISECONDS) {
        await Promise.all([this.jobs.publish(), this.#countThreads(), this.#reconcile()]);
        reviewedAt = performance.now();
      }
      await this.#topUp();
      const finished = await this.jobs.list(FINISHED_STATES);
      await (finished.length > 0 ? this.#collect(finished) : setTimeout(POLL_MILLISECONDS, undefined, { signal }));
    }
    await this.jobs.withdraw();
  }

  async #countThreads(): Promise<void> {
    const { server, run, onNotice } = this.work;
    const workers = await announce(server.redis, "coordinators", { codeHash: run.codeHash });
    const suitable = workers.filter(({ codeHash }) => codeHash === run.codeHash);
    this.#threads = suitable.reduce((sum, { threads = 0 }) => sum + threads, 0) || 1;
    const notice = describeWorkers(suitable.length, workers.length - suitable.length);
    if (notice !== this.#lastNotice) onNotice(notice);
    this.#lastNotice = notice;
  }

  /** Takes back the tasks of jobs that the server lost, and adopts the jobs that an earlier coordinator left. */
  async #reconcile(): Promise<void> {
    const onServer = new Set(await this.jobs.list(ALL_STATES));
    for (const [id, indices] of this.#queued) {
      if (onServer.delete(id)) continue;
      this.#queued.delete(id);
      this.work.backlog.putBack(this.#unfinished(indices));
    }
    for (const { id, batch } of await this.jobs.fetch([...onServer])) {
      this.#queued.set(id, batch.indices);
      this.#adopted.add(id);
      for (const index of batch.indices) this.work.backlog.remove(index);
    }
  }

  async #topUp(): Promise<void> {
    const { backlog } = this.work;
    const batches: Batch[] = [];
    while (backlog.size > 0 && this.#queued.size + batches.length < JOBS_PER_THREAD * this.#threads) {
      batches.push(backlog.take(JOB_SECONDS, this.#threads));
    }
    await this.#add(batches);
  }

  async #add(batches: readonly Batch[]): Promise<void> {
    const ids = await this.jobs.add(batches);
    for (const [position, id] of ids.entries()) this.#queued.set(id, batches[position].indices);
  }

  /** Moves finished jobs to the disk, and only then off the server. */
  async #collect(ids: readonly string[]): Promise<void> {
    let setupError: ErrorRecord | undefined;
    for (const job of await this.jobs.fetch(ids)) {
      if (!job.reply) await this.#handleFailure(job);
      else if ("outcomes" in job.reply) this.#store(job.batch, job.reply);
      // What stopped an earlier run may have been put right since.
      else if (this.#adopted.has(job.id)) this.#store(job.batch, NOTHING_DONE);
      else setupError = job.reply.setupError;
      this.#queued.delete(job.id);
    }
    this.work.folder.sync();
    if (!setupError) return this.jobs.remove(ids);
    await this.jobs.withdraw();
    throw reviveError(setupError);
  }

  /** A server restored from a snapshot can deliver a task twice, so only the unfinished ones go back to the backlog. */
  #store({ indices }: Batch, report: BatchReport): void {
    const { backlog, accept } = this.work;
    backlog.settle(this.#unfinished(indices), report);
    accept(report.outcomes);
    for (const { index } of report.outcomes) backlog.remove(index);
  }

  /** BullMQ has given up on the job, as when it brings down every worker. Its tasks go alone, to find the one at fault. */
  async #handleFailure({ batch, failedReason }: QueuedJob): Promise<void> {
    if (batch.indices.length > 1) return this.#add(splitBatch(batch));
    const error = { name: "Error", message: `No worker could finish the task: ${failedReason}` };
    this.#store(batch, { outcomes: [{ index: batch.indices[0], error }], seconds: JOB_SECONDS });
  }

  #unfinished(indices: readonly number[]): number[] {
    return indices.filter((index) => !this.work.folder.has(index));
  }
}

/** Has the queue's workers compute a backlog, until the folder holds an outcome for every task. */
export async function drainOnQueue(work: QueueWork): Promise<void> {
  const { server, run, folder, signal } = work;
  const owner = hashTexts([hostname(), realpathSync(folder.path), run.inputsHash, `${run.seed}`]).slice(0, 16);
  const jobs = await RunJobs.open(server.redis, run, owner);
  try {
    await unlessAborted(new Coordinator(work, jobs).drain(), signal);
  } catch (error) {
    throw recordError(error).name === "ReplyError" ? new Error(`Refused by ${server.describe(error)}`) : error;
  }
}
