import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../workspaces.js";

// A build loads every declaration file that this configuration lists, while other packages are emptying their `dist`.
test("the configuration that builds use lists no built or installed file", () => {
  const folder = mkdtempSync(join(tmpdir(), "outcry-build-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const part of ["src", "dist", "node_modules"]) {
    mkdirSync(join(folder, "packages/one", part), { recursive: true });
    writeFileSync(join(folder, "packages/one", part, `${part}.d.ts`), "");
  }
  const config = JSON.parse(readFileSync(join(root, "tsconfig.base.json"), "utf8"));
  const { fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  expect(fileNames.map((file) => basename(file))).toEqual(["src.d.ts"]);
});
