import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { loadModule, runTasks } from "../src/index.js";
import { fingerprint } from "../src/modules/fingerprint.js";
import { compileProgram } from "../src/program.js";
import { draws, expectedDraws, scratch, startProcess, task } from "./helpers.js";

const project = {
  "main.ts": `import { half } from "./lib/half.js"; import whole from "whole";
    enum Size { Double = 2 }
    export const scale: number = await Promise.resolve(Size.Double * half * whole);`,
  "lib/half.ts": `import { readFileSync } from "node:fs";
    export const half = Number(readFileSync(new URL("./half.txt", import.meta.url), "utf8"));`,
  "lib/half.txt": "0.5",
  "node_modules/whole/package.json": '{ "main": "index.js", "module": "wrong.js" }',
  "node_modules/whole/index.js": 'try { require("optional"); } catch {} module.exports = 7;',
  "node_modules/whole/wrong.js": "export default 0;",
  "tsconfig.json": '{ "compilerOptions": { "paths": { "whole": ["./node_modules/whole/wrong.js"] } } }',
};

describe("a user's module", () => {
  test.each([1, 2])("loads with its imports and data files, with %i workers", async (workers) => {
    const userModule = join(scratch(project), "main.ts");
    expect(await runTasks({ ...draws(4), userModule }, { workers })).toEqual(expectedDraws(4, { scale: 7 }));
  });

  test("loads on this thread from a URL, and afresh once edited", async () => {
    const file = join(scratch({ "a b#.js": "export const scale = 1;" }), "a b#.js");
    expect((await loadModule(pathToFileURL(file))).scale).toBe(1);
    writeFileSync(file, "export const scale = 2;");
    expect((await loadModule(file)).scale).toBe(2);
  });

  test("never takes a computed import from the wrong folder", async () => {
    const folder = scratch({
      "main.js": 'export * from "./lib/pick.js";',
      "lib/pick.js": `export const pick = (name) => import(name);
        export const pickByUrl = (name) => import(new URL(name, import.meta.url));`,
      "lib/rule.mjs": 'export default "right";',
      "rule.mjs": 'export default "wrong";',
    });
    const { pick, pickByUrl } = await loadModule(join(folder, "main.js"));
    await expect(pick("./rule.mjs")).rejects.toThrow();
    expect((await pickByUrl("./rule.mjs")).default).toBe("right");
  });

  test("may be CommonJS", async () => {
    const main = 'module.exports = [require("whole"), require("node:path").basename(__filename)];';
    expect((await loadModule(join(scratch({ ...project, "main.cjs": main }), "main.cjs"))).default).toEqual([
      7,
      "main.cjs",
    ]);
  });

  test("may itself hold the task function", async () => {
    const folder = scratch({ "task.ts": "export const times = (by: number) => (index: number) => by * index;" });
    const tasks = { task: { module: join(folder, "task.ts"), name: "times" }, shared: 3, count: 3 };
    expect(await runTasks(tasks, { workers: 2 })).toEqual([0, 3, 6]);
  });

  test.each(["@outcry/numerics", "outcry/numerics"])("shares this process's copy of %s", async (name) => {
    const file = join(scratch({ "main.ts": `export { InputError } from "${name}";` }), "main.ts");
    const script = `import { loadModule } from "@outcry/runner"; import { InputError } from "@outcry/numerics";
      console.log((await loadModule(${JSON.stringify(file)})).InputError === InputError);`;
    const program = startProcess(process.execPath, ["--input-type=module", "--eval", script]);
    await program.exited;
    expect(program.output).toBe("true\n");
  });

  test.each([
    ["\nexport const = import.meta.url;", /main\.ts, line 2/],
    ['import "./absent.js";', /Could not resolve "\.\/absent\.js"/],
    ['import "absent";', /Could not resolve "absent"/],
  ])("%j is refused as bad input", async (source, message) => {
    await expect(loadModule(join(scratch({ "main.ts": source }), "main.ts"))).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  });

  test("cannot be the running script, which would start itself again", async () => {
    const runner = new URL("../dist/index.js", import.meta.url);
    const folder = scratch({
      "main.mjs": `import { loadModule } from "${runner}"; await loadModule(import.meta.url);`,
    });
    const program = startProcess(process.execPath, [join(folder, "main.mjs")]);
    expect(await program.exited).toBe(1);
    expect(program.output).toContain("file must not be the running script");
  });
});

describe("the fingerprint of the code", () => {
  const hashOf = async (changes = {}, name = "draw") => {
    const userModule = join(scratch({ ...project, ...changes }), "main.ts");
    return fingerprint(await compileProgram({ task: task(name), userModule }));
  };

  test("ignores where the files are, their line endings, and files that are not imported", async () => {
    const changes = { "main.ts": project["main.ts"].replaceAll("\n", "\r\n"), "other.ts": "1" };
    expect(await hashOf(changes)).toBe(await hashOf());
  });

  test("changes with the module, a file or package that it imports, and the task function", async () => {
    const edited = ["main.ts", "lib/half.ts", "node_modules/whole/index.js"].map((file) =>
      hashOf({ [file]: `${project[file]} globalThis.edited = true;` }),
    );
    expect(new Set(await Promise.all([hashOf(), hashOf({}, "echo"), ...edited])).size).toBe(5);
  });
});
