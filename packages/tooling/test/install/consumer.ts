import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { publishedPackages, root } from "../../workspaces.js";
import { shellIn } from "./shell.js";

/** Makes an empty project, and returns a function that runs commands in it. */
export function emptyProject(folder, files = {}) {
  mkdirSync(folder);
  for (const [name, text] of Object.entries({ "package.json": '{ "private": true }', ...files }))
    writeFileSync(join(folder, name), text);
  return shellIn(folder);
}

const identifier = (name) => name.replaceAll("-", "_");

/** Touches the kernels, a lazily loaded writer, the inlined plotting code and the threads. It is valid TypeScript too. */
const PROGRAM = `
async function main() {
  const strategy = { kind: "zip" } AS_CONST;
  const groups = [{ name: "b", count: 2, strategy, values: [9, 8] }, { name: "s", count: 2, strategy, costs: [1, 2] }];
  const run = await experiments.runExperiment({ economy: { kind: "inducedValues" }, groups, trials: 4 }, { workers: 2 });
  const returns = Array.from({ length: 60 }, (_, day) => Math.sin(day) / 100);
  const { strategyReturns } = decision_tree_agents.backtest(returns, "MAJ:1:0:10");
  let parquetBytes = 0;
  for await (const chunk of data.toParquet({ columns: [{ name: "a", kind: "number" }], rows: [{ a: 1 }] })) parquetBytes += chunk.length;
  const layers = [{ kind: "line", x: [0, 1], y: [0, 1] }] AS_CONST;
  console.log(JSON.stringify({
    volume: run.measures.volume.mean[0],
    tested: bootstrap_stats.compareStrategies([strategyReturns], "cash").strategies.length,
    edges: chow_liu.learnTree([[0, 0], [1, 1], [0, 0], [1, 1]]).edges.length,
    hasParquet: parquetBytes > 0,
    svg: report.renderFigure({ kind: "figure", title: "", panels: [{ kind: "chart", x: { label: "" }, y: { label: "" }, layers }] }).slice(0, 4),
    others: [market_core.runTrial, traders.zip, numerics.createRandom, runner.runTasks, cli.runStudy].map((value) => typeof value),
  }));
}
main();
`;
const EXPECTED = {
  volume: 2,
  tested: 1,
  edges: 1,
  hasParquet: true,
  svg: "<svg",
  others: new Array(5).fill("function"),
};

/** Uses an install from ES modules, CommonJS, TypeScript and the command. `prefix` is what precedes a package's name. */
export async function expectWorkingInstall(folder, prefix) {
  const run = shellIn(folder);
  const imports = (line) =>
    publishedPackages()
      .map(({ name }) => line(identifier(name), prefix + name))
      .join("\n");
  const asModule = imports((name, path) => `import * as ${name} from "${path}";`);
  const asCommon = imports((name, path) => `const ${name} = require("${path}");`);
  const [plain, typed] = ["", "as const"].map((assertion) => PROGRAM.replaceAll("AS_CONST", assertion));
  const misuse =
    "// @ts-expect-error: the types must be real ones, which know the options.\nconst unused = () => traders.zip({ margin: true });";
  const files = {
    "use.mjs": asModule + plain,
    "use.cjs": asCommon + plain,
    "use.mts": asModule + typed + misuse,
    "use.cts": asModule + typed + misuse,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const tsc = `node "${join(root, "node_modules/@typescript/native/bin/tsc")}" --strict --module nodenext --target es2025 --noEmit`;
  const types = `--types node --typeRoots "${join(root, "node_modules/@types")}" --skipLibCheck`;
  const [fromModule, fromCommon] = await Promise.all([
    run("node use.mjs"),
    run("node use.cjs"),
    run(`${tsc} ${types} use.mts use.cts`),
  ]);
  expect([JSON.parse(fromModule), JSON.parse(fromCommon)]).toEqual([EXPECTED, EXPECTED]);

  await run("npx --no -- outcry init plain && npx --no -- outcry init own --typescript");
  for (const experiment of ["plain/experiment.json", "own/experiment.ts"]) {
    const on = async (workers) =>
      JSON.parse(await run(`npx --no -- outcry run ${experiment} --trials 6 --workers ${workers} --json`));
    const [onThreads, alone] = await Promise.all([on(2), on(1)]);
    expect(onThreads.measures.volume.mean[0]).toBeGreaterThan(0);
    expect(onThreads.measures).toEqual(alone.measures);
  }
}
