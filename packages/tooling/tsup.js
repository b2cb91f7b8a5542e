import { fileURLToPath } from "node:url";
import { defineConfig } from "tsup";
import { thirdPartyNotices } from "./notices.js";

/** The base configuration has no source paths, so siblings stay imports and are never bundled twice. */
const tsconfig = fileURLToPath(new URL("../../tsconfig.base.json", import.meta.url));

/**
 * esbuild bundles each top-level `const` and class as a `var`, which V8 must load and check at each use. This restores
 * them, for packages whose inner loop is many small functions. They may have no top-level `let`, and inline no package.
 * @type {NonNullable<import("tsup").Options["plugins"]>[number]}
 */
export const constantDeclarations = {
  name: "constant-declarations",
  renderChunk: (code) => ({ code: code.replace(/^var /gm, "const ") }),
};

/**
 * Builds a published package as ESM and CommonJS, with types.
 * @param {import("tsup").Options} [overrides]
 */
export function library(overrides) {
  return defineConfig({
    entry: ["src/index.ts"],
    format: ["esm", "cjs"],
    dts: { entry: "src/index.ts" },
    target: "es2025",
    clean: true,
    silent: true,
    tsconfig,
    esbuildPlugins: overrides?.noExternal ? [thirdPartyNotices] : [],
    ...overrides,
  });
}

/**
 * Builds a private program, such as an example, for Node to run.
 * @param {import("tsup").Options} [overrides]
 */
export function program(overrides) {
  return library({ entry: ["src/main.ts"], format: ["esm"], dts: false, ...overrides });
}

/** Builds an example: `main` runs it alone, and `npm start` imports `study` to run several together. */
export function example() {
  return program({ entry: ["src/main.ts", "src/study.ts"] });
}
