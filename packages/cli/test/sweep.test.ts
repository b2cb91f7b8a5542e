import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { renderReport } from "@outcry/report";
import { expect, test, vi } from "vitest";
import { freePort } from "../../runner/test/server.js";
import { work } from "../src/commands/sweep/work.js";
import { BIN, scratchFolder } from "./command-line.js";
import { SWEEP, sweepModule, tablesIn } from "./sweep-samples.js";

const { path, write, read, node, outcry, json } = scratchFolder();
write("study/base.json", SWEEP.experiment);
write("study/sweep.json", { ...SWEEP, experiment: "base.json" });

test("one thread and two give the same tables, a rerun resumes, and other inputs are refused", async () => {
  const one = await json("sweep", "study/sweep.json", "--out", "one", "--workers", "1");
  expect(one).toMatchObject({ seed: 5, tasks: { total: 144, resumed: 0, failed: 0 } });
  expect(one.cells.map(({ parameters }) => Object.values(parameters).join()).join(" ")).toBe("2,2 2,5 2,8 4,2 4,5 4,8");
  const [header, ...rows] = read("one/sweep.csv").trim().split("\n");
  expect(header).toBe("cell,groups.buyers.count,schedule.rounds,treatment,range,measure,mean,lower,upper,count");
  expect(rows).toHaveLength(48);
  expect(JSON.parse(read("one/manifest.json")).inputs).toHaveLength(2);

  await json("sweep", "study/sweep.json", "--out", "two", "--workers", "2");
  expect(tablesIn(path("two"))).toEqual(tablesIn(path("one")));
  expect((await outcry("sweep", "study/sweep.json", "--out", "two")).stdout).toContain("An earlier run had done 144");
  const other = await outcry("sweep", "study/sweep.json", "--out", "two", "--seed", "6");
  expect(other).toMatchObject({ code: 2, stderr: expect.stringContaining("another seed") });
  expect(tablesIn(path("two"))).toEqual(tablesIn(path("one")));
});

test("another command's results are not replaced", async () => {
  write("taken/report.html", "mine");
  const { code, stderr } = await outcry("sweep", "study/sweep.json", "--out", "taken");
  expect([code, read("taken/report.html")]).toEqual([2, "mine"]);
  expect(stderr).toContain("no sweep to resume");
});

test("a sweep that is killed half way resumes to the same tables", async () => {
  write("gated.ts", sweepModule(`while (mood === 2 && existsSync(${JSON.stringify(path("gate"))}));`, [1, 2, 3], 20));
  await json("sweep", "gated.ts", "--out", "whole", "--workers", "1");
  write("gate", "");
  const running = node(BIN, "sweep", "gated.ts", "--out", "killed", "--workers", "1");
  const hasResults = () =>
    existsSync(path("killed/results.jsonl")) && readFileSync(path("killed/results.jsonl")).length;
  await vi.waitUntil(hasResults, { timeout: 100_000 });
  running.child.kill("SIGKILL");
  rmSync(path("gate"));
  await running;
  const { tasks } = await json("sweep", "gated.ts", "--out", "killed", "--workers", "1");
  expect(tasks.resumed).toBeGreaterThan(0);
  expect(tasks.resumed).toBeLessThan(tasks.total);
  expect(tablesIn(path("killed"))).toEqual(tablesIn(path("whole")));
});

test("a trader that loops for ever, or throws, fails only its own tasks", async () => {
  write("faulty.ts", sweepModule('while (mood === 2); if (mood === 3) throw new Error("sulking");', [1, 2, 3, 4], 1));
  const args = ["faulty.ts", "--out", "faulty", "--time-limit-seconds", "3", "--workers", "2", "--json"];
  const { code, stdout, stderr } = await outcry("sweep", ...args);
  const { cells, failures } = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(cells.map(({ failed, summaries }) => `${failed} ${summaries.length}`)).toEqual(["0 8", "2 0", "2 0", "0 8"]);
  expect(failures[0].error.name).toBe("TimeLimitError");
  expect(stderr).toMatch(/Cell 2 \(groups.buyers.strategy.mood = 3\), treatment fee, seed 9, trial 0: .*sulking/);
  expect(read("faulty/failures.csv")).toContain("\n1,2,free,9,0,TimeLimitError,");
});

test("an unreachable server is a plain error, and no message shows its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `redis://:hunter2@${address}`;
  const { code, stderr } = await outcry("sweep", "study/sweep.json", "--out", "unreached", "--redis", url);
  expect([code, existsSync(path("unreached"))]).toEqual([1, false]);
  expect(stderr).toMatch(new RegExp(`^error: Cannot reach the queue's server at redis://${address}: [^\n]*\n$`));
  for (const args of [
    ["--redis", url],
    [url, "--redis", url],
    ["--redis", url, `--reddis=${url}`],
  ]) {
    const worker = await outcry("worker", ...args);
    expect(worker.stderr).toContain(address);
    expect(stderr + worker.stderr).not.toContain("hunter2");
  }
});

const [COUNT, ROUNDS, TAX] = ["groups.buyers.count", "schedule.rounds", "rules.tax"];
const mechanism = [{ kind: "doubleAuction" }, { kind: "callAuction" }];

test.each([
  ["a curve", { kind: "grid", parameters: { [ROUNDS]: [8, 2, 4], [TAX]: [0] } }, ["line 2,4,8"]],
  ["one cell", { kind: "grid", parameters: { [TAX]: [0] } }, ["points 0"]],
  ["a list", { kind: "list", cells: [{}, { [COUNT]: 1 }, { mechanism: mechanism[1] }] }, ["points 0,1,2"]],
  ["a map", { kind: "grid", parameters: { mechanism, [COUNT]: [1, 2] } }, ["map 4", "line 1,2", "map 4", "line 1,2"]],
  [
    "slices",
    { kind: "grid", parameters: { [COUNT]: [1, 2], [ROUNDS]: [2, 3], mechanism } },
    ["line 1,2", "line 2,3", "points doubleAuction,callAuction"],
  ],
  [
    "a hypercube",
    { kind: "latinHypercube", count: 2, parameters: { [COUNT]: [1, 2], [ROUNDS]: [2, 3] } },
    ["points 1,2", "points 2,3"],
  ],
])("the report draws %s", async (name, design, expected) => {
  const file = write(`${name}.json`, { ...SWEEP, design, trials: 2 });
  const { title, details } = await (await work(file, { out: path(name), workers: 1 })).present();
  const { sections } = details();
  const outline = (panel) =>
    panel.cells ? `map ${panel.cells.length}` : `${panel.layers[0].kind} ${panel.layers[0].x}`;
  expect(sections[0].blocks[1].panels.map(outline)).toEqual(expected);
  expect(renderReport({ title, sections }).html).not.toContain("NaN");
});

test("what a module imports is in the manifest, and a change to it stops a resumed sweep", async () => {
  write("own/lib/whim.ts", "export const whim = 1;");
  write("own/sweep.ts", `import "./lib/whim.js";\n${sweepModule("", [1], 1)}`);
  await json("sweep", "own/sweep.ts", "--out", "whims", "--workers", "1");
  const { inputs } = JSON.parse(read("whims/manifest.json"));
  expect(inputs.map(({ file }) => file)).toEqual(["own/sweep.ts", join("own", "lib", "whim.ts")]);
  write("own/lib/whim.ts", "export const whim = 2;");
  const resumed = await outcry("sweep", "own/sweep.ts", "--out", "whims", "--workers", "1");
  expect(resumed).toMatchObject({ code: 2, stderr: expect.stringContaining("what it imports") });
});

test("the summary gives the parameters at which each measure is lowest and highest", async () => {
  const design = { kind: "grid", parameters: { [ROUNDS]: [1, 30], [TAX]: [0] } };
  const file = write("extremes.json", { ...SWEEP, design });
  const { summary } = await (await work(file, { out: path("extremes"), workers: 1 })).present();
  const [, , lowestAt, , highestAt] = summary[1].rows.find(([measure]) => measure.startsWith("volume"));
  expect([lowestAt, highestAt]).toEqual(["1", "30"]);
  expect(summary[1].caption).toContain(`Each place gives ${ROUNDS}.`);
});

test("a heat map with long row labels gets the page's whole width", async () => {
  async function columnsFor(name, parameter, levels) {
    const design = { kind: "grid", parameters: { [ROUNDS]: [1, 2, 3], [parameter]: levels } };
    const outcome = await work(write(`${name}.json`, { ...SWEEP, design }), { out: path(name), workers: 1 });
    return (await outcome.present()).details().sections[0].blocks[1].columns;
  }
  const strategies = [{ kind: "zip" }, { kind: "zeroIntelligenceConstrained" }];
  expect(await columnsFor("long", "groups.buyers.strategy", strategies)).toBe(1);
  expect(await columnsFor("short", "groups.buyers.count", [2, 4])).toBe(2);
});

test.each([
  [["sweep", "study/base.json", "--out", "none"], 'is an experiment, for "outcry run"'],
  [["run", "study/sweep.json"], 'is a sweep, for "outcry sweep"'],
  [["worker", "study/sweep.json", "--redis", "not-a-url"], "name no file"],
])("%j is told that the file is of the wrong kind", async (args, message) => {
  expect(await outcry(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
