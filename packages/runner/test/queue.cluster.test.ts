import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "bullmq";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test } from "vitest";
import { runDurably, serveQueue } from "../src/index.js";
import { KEY_PREFIX, queueName } from "../src/queue/protocol.js";
import {
  doneBy,
  draws,
  expectEachOnce,
  expectedDraws,
  linesOf,
  outcomesIn,
  programArguments,
  scratch,
  startProcess,
  startProgram,
  until,
} from "./helpers.js";
import { freePort, startServer } from "./server.js";

async function startWorker(tasks, redis, env) {
  const worker = startProgram("worker", tasks, { redis, workers: 1 }, env);
  await until(() => worker.output.includes("Ready") || worker.child.exitCode !== null);
  return worker;
}

/** A bare BullMQ worker on a folder's queue, for replies that a sound worker would not give. */
function startStandIn(server, folder, answer) {
  const { codeHash } = JSON.parse(readFileSync(join(folder, "run.json"), "utf8"));
  const connection = new Redis(server.url, { maxRetriesPerRequest: null });
  const worker = new Worker(queueName(codeHash), answer, { connection, prefix: KEY_PREFIX });
  onTestFinished(() => worker.close().then(() => connection.disconnect()));
  return worker;
}

test("one thread, two threads and two queue workers give the same bytes", async () => {
  const server = await startServer();
  const log = join(scratch(), "log");
  const tasks = draws(400, { milliseconds: 2, log });
  const workers = await Promise.all([startWorker(tasks, server.url), startWorker(tasks, server.url)]);
  const tables = [];
  for (const options of [{ workers: 1 }, { workers: 2 }, { redis: server.url }]) {
    const folder = scratch();
    await runDurably(tasks, { folder, ...options });
    expectEachOnce(folder, expectedDraws(400));
    tables.push(readFileSync(join(folder, "run.json")) + JSON.stringify(await outcomesIn(folder)));
  }
  expect(new Set(tables).size).toBe(1);
  for (const { child } of workers) expect(linesOf(log).some((line) => line.endsWith(` ${child.pid}`))).toBe(true);
});

test("the server holds a few jobs at a time, and none at the end", async () => {
  const server = await startServer();
  await startWorker(draws(0), server.url);
  const [folder, keyCounts] = [scratch(), []];
  const onProgress = () => keyCounts.push(server.command("dbsize"));
  await runDurably(draws(50_000), { folder, redis: server.url, onProgress });
  expect(keyCounts.length).toBeGreaterThan(25);
  expect(Math.max(...(await Promise.all(keyCounts)))).toBeLessThan(20);
  expect(await server.command("keys", "*-*-*-*-*")).toEqual([]);
  expect(await server.command("keys", "*:runs:*")).toEqual([]);
});

test("runs that share a server and a worker do not mix", async () => {
  const server = await startServer();
  await startWorker(draws(0), server.url);
  const runs = [1, 1, 2].map(async (seed) => {
    const folder = scratch();
    await runDurably({ ...draws(200), seed }, { folder, redis: server.url });
    expectEachOnce(folder, expectedDraws(200, { seed }));
  });
  await Promise.all(runs);
});

describe("failures", () => {
  test("a task that throws or loops fails alone, and a run that cannot start says why", async () => {
    const server = await startServer();
    const [folder, tasks] = [scratch(), draws(50, { faults: { 20: "loops", 30: "badInput" } })];
    await startWorker(tasks, server.url);
    expect(await runDurably(tasks, { folder, redis: server.url, timeLimitSeconds: 0.5 })).toMatchObject({ failed: 2 });
    const names = (await outcomesIn(folder)).map(({ error }) => error?.name);
    expect([names.length, names[20], names[30]]).toEqual([50, "TimeLimitError", "InputError"]);

    const run = runDurably(draws(5, { setupError: "bad market" }), { folder: scratch(), redis: server.url });
    await expect(run).rejects.toMatchObject({ name: "InputError", message: "bad market" });
  });

  test("a job that BullMQ gives up on costs only the task at fault", async () => {
    const server = await startServer();
    const folder = scratch();
    const run = runDurably(draws(100), { folder, redis: server.url });
    await until(() => existsSync(join(folder, "run.json")));
    const tries = [];
    async function breakOnTask50({ data: { batch } }) {
      if (!batch.indices.includes(50))
        return { outcomes: batch.indices.map((index) => ({ index, result: "0" })), seconds: 0 };
      tries.push(batch.indices.length);
      throw new Error("the machine broke");
    }
    startStandIn(server, folder, breakOnTask50);
    expect(await run).toEqual({ total: 100, resumed: 0, failed: 1 });
    expect(tries.map((size) => size > 1)).toEqual([true, true, true, false, false, false]);
    expect((await outcomesIn(folder))[50].error.message).toContain("the machine broke");
  });

  test("a set-up error left by an earlier run does not stop the next", async () => {
    const server = await startServer();
    const [folder, controller] = [scratch(), new AbortController()];
    const first = runDurably(draws(10), { folder, redis: server.url, signal: controller.signal });
    await until(async () => (await server.command("keys", "*:wait")).length > 0);
    controller.abort();
    await expect(first).rejects.toMatchObject({ name: "AbortError" });
    const broken = startStandIn(server, folder, async () => ({ setupError: { name: "Error", message: "no data" } }));
    await once(broken, "completed");
    await broken.close();

    await startWorker(draws(0), server.url);
    await runDurably(draws(10), { folder, redis: server.url });
    expectEachOnce(folder, expectedDraws(10));
  });

  test("results that cannot be written stay on the server", async () => {
    const server = await startServer();
    const [folder, log] = [scratch(), join(scratch(), "log")];
    const tasks = draws(100, { log });
    await startWorker(tasks, server.url);
    const program = [process.execPath, ...programArguments("coordinator", tasks, { folder, redis: server.url })];
    const first = startProcess("sh", ["-c", 'ulimit -f 2 && exec "$@"', "sh", ...program]);
    expect(await first.exited).toBe(1);
    expect(first.output).toContain("Cannot write");
    await runDurably(tasks, { folder, redis: server.url });
    expectEachOnce(folder, expectedDraws(100));
    expect(linesOf(log).length).toBe(100);
  });
});

describe("a worker's code", () => {
  const moduleWith = (scale) => {
    const folder = scratch({ "main.ts": 'export * from "./scale.js";', "scale.ts": `export const scale = ${scale};` });
    return { ...draws(20), userModule: join(folder, "main.ts") };
  };

  test("must match the run's, and no path is queued", async () => {
    const server = await startServer();
    const stale = await startWorker(moduleWith(2), server.url);
    const [folder, tasks] = [scratch(), moduleWith(3)];
    const coordinator = startProgram("coordinator", tasks, { folder, redis: server.url });
    await until(() => stale.output.includes("Refusing a run") && coordinator.output.includes("Workers that refuse"));
    expect(doneBy(coordinator)).toBe(0);

    const [runKey] = await server.command("keys", "*:runs:*");
    const [jobKey] = await server.command("keys", "*-*-*-*-*");
    const queued = (await server.command("get", runKey)) + (await server.command("hget", jobKey, "data"));
    expect(queued).not.toMatch(/[/\\]|draw|scale/);

    await startWorker(moduleWith(3), server.url);
    expect(await coordinator.exited).toBe(0);
    expectEachOnce(folder, expectedDraws(20, { scale: 3 }));
  });

  test("must not change under it", async () => {
    const server = await startServer();
    const edited = moduleWith(3);
    const worker = await startWorker(edited, server.url);
    writeFileSync(edited.userModule, "export const scale = 4;");
    const coordinator = startProgram("coordinator", moduleWith(3), { folder: scratch(), redis: server.url });
    expect(await worker.exited).toBe(1);
    expect(worker.output).toContain("has changed on disk");
    expect(doneBy(coordinator)).toBe(0);
  });
});

describe("connecting", () => {
  const password = "hunter2/@";
  const urlOf = (scheme, port, secret = password) => `${scheme}://:${encodeURIComponent(secret)}@127.0.0.1:${port}`;

  async function failureOf(redis, env) {
    const folder = join(scratch(), "run");
    const programs = ["coordinator", "worker"].map((role) => startProgram(role, draws(1), { folder, redis }, env));
    expect(await Promise.all(programs.map(({ exited }) => exited))).toEqual([1, 1]);
    const [first, second] = programs.map(({ output }) => output);
    expect(first + second).not.toContain("hunter2");
    expect(second.split(": ", 2)).toEqual(first.split(": ", 2));
    expect(existsSync(folder)).toBe(false);
    return first;
  }

  test("works with a password and TLS, and writes the password nowhere", async () => {
    const server = await startServer({ password, tls: true });
    const [folder, redis, env] = [scratch(), urlOf("rediss", server.port), { NODE_EXTRA_CA_CERTS: server.certificate }];
    const worker = await startWorker(draws(0), redis, env);
    const coordinator = startProgram("coordinator", draws(20), { folder, redis }, env);
    expect(await coordinator.exited, coordinator.output).toBe(0);
    expectEachOnce(folder, expectedDraws(20));
    const files = readdirSync(folder).map((name) => readFileSync(join(folder, name)));
    expect([worker.output, coordinator.output, ...files].join()).not.toContain("hunter2");

    expect(await failureOf(redis)).toMatch(/Cannot reach .*self.signed certificate/);
    expect(await failureOf(urlOf("redis", server.port))).toContain("use rediss://");
  });

  test("fails clearly with a wrong or missing password", async () => {
    const server = await startServer({ password });
    for (const redis of [urlOf("redis", server.port, "hunter22"), server.url]) {
      expect(await failureOf(redis)).toContain("InputError: redis must hold the right user and password");
    }
  });

  test("fails clearly where nothing listens", async () => {
    const port = await freePort();
    expect(await failureOf(urlOf("redis", port))).toContain(
      `Cannot reach the queue's server at redis://127.0.0.1:${port}`,
    );
    await expect(serveQueue(draws(0), { redis: urlOf("redis", port) })).rejects.toThrow("ECONNREFUSED");
  });
});

test("a worker that was stopped is no longer counted", async () => {
  const server = await startServer();
  const stop = new AbortController();
  const serving = serveQueue(draws(0), { redis: server.url, workers: 1, signal: stop.signal });
  const count = () => server.command("zcard", `${KEY_PREFIX}:workers`);
  await expect.poll(count, { timeout: 60_000 }).toBe(1);
  stop.abort();
  await serving;
  expect(await count()).toBe(0);
});
