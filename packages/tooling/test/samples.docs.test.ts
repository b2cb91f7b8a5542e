import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { expect, test } from "vitest";
import { root } from "../workspaces.js";
import { markdownFiles } from "./repository.js";

const execute = promisify(execFile);

// Inside the checkout, so that samples import the built packages by name, as a user's program does.
const scratch = join(root, ".samples");

function fencedBlocks(markdown) {
  const blocks = [...markdown.matchAll(/^```(\w*)(?: file=(\S+))?\n(.*?)^```$/gms)];
  return blocks.map(([, language, file, text]) => ({ language, file, text }));
}

const compilerOptions = {
  strict: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  rewriteRelativeImportExtensions: true,
  types: ["node"],
  target: ts.ScriptTarget.ES2025,
  module: ts.ModuleKind.NodeNext,
};

// Parsing the standard library once, not once a page, takes most of this suite's time away.
const parsedFiles = new Map();
const host = ts.createCompilerHost(compilerOptions);
const parseFile = host.getSourceFile;
host.getSourceFile = (name, ...rest) =>
  parsedFiles.get(name) ?? parsedFiles.set(name, parseFile(name, ...rest)).get(name);

function compile(files) {
  const program = ts.createProgram(files, compilerOptions, host);
  expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe("");
  program.emit();
}

/** A command that needs a server or a second terminal cannot run alone; the cluster suite covers those. */
const isRunnableCommand = (line) => line.startsWith("npx outcry") && !line.includes("--redis");

for (const page of markdownFiles()) {
  const blocks = fencedBlocks(readFileSync(join(root, page), "utf8"));
  const commandsOf = ({ language, text }) => (language === "sh" ? text.split("\n").filter(isRunnableCommand) : []);
  if (!blocks.some((block) => block.language === "ts" || commandsOf(block).length > 0)) continue;

  test(`the samples in ${page} compile, run and print what it shows`, async () => {
    const cwd = join(scratch, page.replaceAll("/", "-"));
    rmSync(cwd, { recursive: true, force: true });
    const pathOf = (block) => join(cwd, block.file ?? `sample-${blocks.indexOf(block)}.ts`);
    mkdirSync(cwd, { recursive: true });
    for (const block of blocks.filter(({ language, file }) => file || language === "ts")) {
      mkdirSync(dirname(pathOf(block)), { recursive: true });
      writeFileSync(pathOf(block), block.text);
    }
    compile(blocks.filter(({ language }) => language === "ts").map(pathOf));

    const outcry = `"${process.execPath}" "${join(root, "packages/cli/bin.js")}"`;
    for (const [index, block] of blocks.entries()) {
      const isProgram = block.language === "ts" && !block.file;
      const commands = isProgram
        ? [`"${process.execPath}" "${pathOf(block).replace(/ts$/, "js")}"`]
        : commandsOf(block).map((line) => line.replace("npx outcry", outcry));
      let printed = "";
      for (const command of commands) printed += (await execute(command, { cwd, shell: true })).stdout;
      const next = blocks[index + 1];
      if (commands.length > 0 && next?.language === "text" && !next.file) {
        expect(printed.trimEnd()).toBe(next.text.trimEnd());
      }
    }
    rmSync(cwd, { recursive: true });
  });
}
