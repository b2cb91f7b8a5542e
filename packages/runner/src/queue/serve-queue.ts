import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { checkWorkers } from "../checks.js";
import { fingerprint } from "../modules/fingerprint.js";
import { compileProgram } from "../program.js";
import type { RunControls, TaskCode } from "../task.js";
import { ANNOUNCE_MILLISECONDS, announce, type Member, OTHER_CODE, signOff } from "./protocol.js";
import { ServedRuns } from "./served-runs.js";
import { connect, type Server } from "./server.js";
import { takeJobs } from "./take-jobs.js";
import { unlessAborted } from "./unless-aborted.js";

export interface ServeOptions extends Pick<RunControls, "workers"> {
  /** A `redis://` or `rediss://` URL. */
  readonly redis: string;
  /** Stops the worker, which hands its unfinished tasks back and resolves. */
  readonly signal?: AbortSignal;
  /** Told, in a sentence for the user, when the worker is ready, refuses a run, or loses the server. */
  readonly onNotice?: (message: string) => void;
}

/** Tells coordinators of this worker, and the user of runs that it will not serve, until the signal is aborted. */
async function keepAnnouncing(server: Server, self: Member, onNotice: (message: string) => void, signal: AbortSignal) {
  for (let wasRefusing = false; ; await setTimeout(ANNOUNCE_MILLISECONDS, undefined, { signal })) {
    // A command fails only while the server is unwell, which the worker outlasts.
    const coordinators = await announce(server.redis, "workers", self).catch(() => []);
    const isRefusing = coordinators.some(({ codeHash }) => codeHash !== self.codeHash);
    if (isRefusing && !wasRefusing) onNotice(`Refusing a run made for ${OTHER_CODE}.`);
    wasRefusing = isRefusing;
  }
}

/**
 * Computes, on this machine's threads, the tasks that {@link runDurably} queues, until the signal is aborted.
 *
 * It runs only `code`. The queue supplies parameters, seeds and limits, and never a path or code. It takes only tasks
 * made for the very same task function, user's module and libraries, wherever on the disk those are.
 * @throws within seconds if the server cannot be reached at the start. Later outages are waited out.
 */
export async function serveQueue<Shared, Input, Result>(
  code: TaskCode<Shared, Input, Result>,
  options: ServeOptions,
): Promise<void> {
  const { signal, onNotice = () => {} } = options;
  const workers = checkWorkers(options.workers);
  const program = await compileProgram(code);
  const codeHash = await fingerprint(program);
  const server = await connect(options.redis, onNotice);

  const ended = new AbortController();
  const onCodeChange = () => {
    runs.stop();
    ended.abort(new Error("The worker's code has changed on disk since it started. Start it again."));
  };
  const runs = new ServedRuns({ redis: server.redis, program, codeHash, workers, onCodeChange });
  const stopTakingJobs = await takeJobs(server, runs, onNotice);
  const self: Member = { id: randomUUID(), codeHash, threads: workers };

  try {
    onNotice(`Ready for tasks. Threads: ${workers}.`);
    const announcing = keepAnnouncing(server, self, onNotice, ended.signal);
    await unlessAborted(unlessAborted(announcing, ended.signal), signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    ended.abort();
    // Not awaited, since the server may be away.
    signOff(server.redis, self).catch(() => {});
    await stopTakingJobs();
    server.close();
  }
}
