// What coordinators and workers keep on the server. All of it is data: no path and no code.
import type { Redis } from "ioredis";
import type { Batch, BatchReport } from "../batch.js";
import type { Limits } from "../task.js";

export const KEY_PREFIX = "outcry";

/** What an abandoned run leaves on the server lapses after this long. */
export const KEEP_SECONDS = 7 * 24 * 3600;

/** Each version of the code has a queue of its own, so a worker is never handed tasks made for another. */
export const queueName = (codeHash: string) => `tasks-${codeHash.slice(0, 16)}`;

export const runKey = (id: string) => `${KEY_PREFIX}:runs:${id}`;

/** What all the jobs of a run share, stored once under {@link runKey}. */
export interface QueuedRun {
  readonly codeHash: string;
  readonly inputsHash: string;
  /** Encoded. */
  readonly shared: string;
  readonly seed: number;
  readonly limits: Limits;
}

export interface JobData {
  readonly runId: string;
  readonly batch: Batch;
}

/** The reply that hands a job's tasks back to the coordinator, which queues them again. */
export const NOTHING_DONE: BatchReport = { outcomes: [], seconds: 0 };

/** A live coordinator or worker. */
export interface Member {
  readonly codeHash: string;
  /** Only workers have these. */
  readonly id?: string;
  readonly threads?: number;
}

export const ANNOUNCE_MILLISECONDS = 1000;
const PRESENCE_SECONDS = 10;

/** Says that a member is alive, and returns the live members of the other role. Times are the server's own. */
export async function announce(redis: Redis, role: "coordinators" | "workers", member: Member): Promise<Member[]> {
  const ownKey = `${KEY_PREFIX}:${role}`;
  const otherKey = `${KEY_PREFIX}:${role === "workers" ? "coordinators" : "workers"}`;
  const now = Number((await redis.time())[0]);
  const [others] = await Promise.all([
    redis.zrangebyscore(otherKey, now - PRESENCE_SECONDS, "+inf"),
    redis.zadd(ownKey, now, JSON.stringify(member)),
    redis.zremrangebyscore(ownKey, "-inf", now - PRESENCE_SECONDS),
    redis.expire(ownKey, PRESENCE_SECONDS),
  ]);
  return others.map((text) => JSON.parse(text));
}

/** Takes a worker off the list at once, where it would otherwise be counted until its presence lapsed. */
export function signOff(redis: Redis, worker: Member): Promise<unknown> {
  return redis.zrem(`${KEY_PREFIX}:workers`, JSON.stringify(worker));
}

export const OTHER_CODE = "another version of the libraries, or of the module or what it imports";
