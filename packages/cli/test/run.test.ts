import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { runExperiment } from "@outcry/experiments";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { jsonOf, outcomeOf, refusalOf, scratchFolder } from "./command-line.js";
import { EXPERIMENT, moduleActing } from "./samples.js";

const { path, write, read, json, outcry } = scratchFolder();
const file = write("experiment.json", EXPERIMENT);

describe("run", () => {
  test("prints the library's intervals, one for each period", async () => {
    const { measures, seed } = await json("run", file);
    expect(seed).toBe(5);
    expect(measures).toEqual((await runExperiment(EXPERIMENT)).measures);
    for (const name of ["priceDeviation", "wholePeriodDeviation", "spread", "volume", "efficiency"]) {
      for (const field of ["mean", "lower", "upper"]) expect(measures[name][field]).toHaveLength(3);
    }
  });

  test.each(["--trials=6", "--seed=6", "--confidence=0.5"])("%s overrides the file", async (option) => {
    expect((await jsonOf("run", file, option)).measures).not.toEqual((await jsonOf("run", file)).measures);
  });

  test("says when a treatment has other periods, and how many trials each contrast rests on", async () => {
    const treatments = [{ name: "long" }, { name: "short", set: { periods: 2 } }];
    const outcome = await outcomeOf("run", write("uneven.json", { ...EXPERIMENT, treatments }));
    const { summary, details } = await outcome.present();
    expect(summary[0]).toContain('3 periods ("short": 2 periods)');
    expect(summary[1].title).toContain('periods 0 to 2 ("short": periods 0 to 1)');
    expect(details().tables.contrasts.columns.map(({ name }) => name)).toContain("count");
  });

  test.each(["1", "2"])("a bug in a user's trader is traced to its file and line, on %s threads", async (workers) => {
    write("lib/buggy.ts", "type Gone = 1;\n\nexport const bug = (view) =>\n  view[import.meta.url].price;");
    const source = `import { bug } from "./lib/buggy.ts";\n${moduleActing("bug(view);")}`;
    const { stderr } = await outcry("run", write("buggy-run.ts", source), "--workers", workers);
    expect(stderr).toMatch(/Trader \d of group "traders".*'price'.*lib.buggy\.ts:4:/);
  });

  test("writes each trial, and what measures kept", async () => {
    const measures = [{ kind: "volume" }, { kind: "tradeLog", name: "../trades" }, { kind: "priceHistograms" }];
    const outcome = await outcomeOf("run", write("logged.json", { ...EXPERIMENT, measures }));
    const { tables, files } = (await outcome.present()).details();
    const volumes = [...tables.trials.rows].map(({ volume }) => volume);
    expect(volumes).toHaveLength(4 * 3);
    expect([...tables["details/1--trades"].rows]).toHaveLength(volumes.reduce((sum, volume) => sum + volume));
    const lines = [];
    for await (const line of files["details/2-priceHistograms.jsonl"]) lines.push(JSON.parse(line));
    expect(lines.map(({ trial }) => trial)).toEqual([0, 1, 2, 3]);
  });

  test.each([
    ["a mistyped key", { ...EXPERIMENT, groups: [{ ...EXPERIMENT.groups[0], cuont: 1 }] }, /groups\[0\].*cuont/s],
    ["too much work", { ...EXPERIMENT, trials: 1_000_000, periods: 10_000 }, /the limit is/],
    ["text, which must not be run as a module's path", '"other.mjs"', /expected object/],
  ])("refuses %s", async (_, content, message) => {
    expect(await refusalOf("run", write("bad.json", content))).toMatch(message);
  });
});

describe("init", () => {
  test("writes JSON that runs at once, with its schema beside it", async () => {
    const { experiment } = await json("init", "a");
    expect(existsSync(path(`a/${JSON.parse(read(experiment)).$schema}`))).toBe(true);
    const { contrasts } = await json("run", experiment, "--trials", "10");
    expect(contrasts.find(({ measure }) => measure === "priceDeviation").lower).toBeGreaterThan(0);
  });

  test("writes TypeScript that runs on threads with no install, and type-checks", async () => {
    await jsonOf("init", path("b"), "--typescript");
    const { contrasts } = await json("run", "b/experiment.ts", "--trials", "10", "--workers", "2");
    expect(contrasts.find(({ measure }) => measure === "profit.buyers").lower).toBeGreaterThan(0);

    const { options } = ts.convertCompilerOptionsFromJson(JSON.parse(read("b/tsconfig.json")).compilerOptions, ".");
    const paths = { "@outcry/*": [fileURLToPath(new URL("../../*/dist/index.d.ts", import.meta.url))] };
    const program = ts.createProgram([path("b/experiment.ts")], { ...options, paths, types: [] });
    expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);
    const compiler = createRequire(import.meta.url)("@typescript/native/package.json");
    expect(JSON.parse(read("b/package.json")).devDependencies.typescript).toBe(`^${compiler.version}`);
  });

  test("replaces a starter only when told to, and a project's settings never", async () => {
    write("c/trader.ts", "mine");
    write("c/package.json", "{}");
    expect(await refusalOf("init", path("c"), "--typescript")).toContain("set --overwrite");
    expect(read("c/trader.ts")).toBe("mine");
    await jsonOf("init", path("c"), "--typescript", "--overwrite");
    expect([read("c/trader.ts").includes("patientTrader"), read("c/package.json")]).toEqual([true, "{}"]);
  });
});
