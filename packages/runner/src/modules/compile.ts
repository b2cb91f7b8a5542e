import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { bundle, onPackageImport } from "./bundle.js";
import type { LoadableModule } from "./load.js";
import { isTypeScript, locateModule } from "./locate.js";

/** Leaves packages for Node to load, by full path, since compiled code has no folder to search from. */
const externalPackages: Plugin = {
  name: "external-packages",
  setup: (build) =>
    onPackageImport(build, (file, { kind }) => {
      if (file === undefined || !/\.[cm]?js$/.test(file)) return undefined;
      return { path: kind === "require-call" ? file : pathToFileURL(file).href, external: true };
    }),
};

/** Keeps each file's own location through bundling, so that it can still read the data files beside it. */
const ownLocations: Plugin = {
  name: "own-locations",
  setup: (build) =>
    build.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const [url, filename, folder] = [pathToFileURL(path).href, path, dirname(path)].map((at) => JSON.stringify(at));
      const define = {
        "import.meta.url": url,
        "import.meta.filename": filename,
        "import.meta.dirname": folder,
        __filename: filename,
        __dirname: folder,
      };
      const loader = isTypeScript(path) ? "ts" : "js";
      // A syntax error is left for the build to report, with its file and line.
      const options = { loader, define, sourcemap: "inline", sourcefile: encodeURIComponent(basename(path)) } as const;
      const located = await build.esbuild.transform(source, options).catch(() => undefined);
      return located && { contents: located.code };
    }),
};

/** Compiles a file and the local files that it imports to one ES module. */
export async function compileModule(path: string): Promise<LoadableModule> {
  const url = pathToFileURL(path).href;
  const { outputFiles } = await bundle(path, {
    plugins: [externalPackages, ownLocations],
    sourcemap: "inline",
    sourceRoot: new URL(".", url).href,
    sourcesContent: false,
    banner: { js: `const require = (await import("node:module")).createRequire(${JSON.stringify(url)});` },
  });
  return { path, code: outputFiles[0].text };
}

/**
 * Lists the files that `loadModule` would compile: the module and all that it imports, but for JavaScript packages.
 * The paths are absolute and sorted. Nothing is run.
 * @throws InputError as `loadModule` does.
 */
export async function moduleFiles(file: string | URL): Promise<string[]> {
  const path = locateModule("file", file);
  const { metafile } = await bundle(path, { plugins: [externalPackages] });
  return Object.keys(metafile.inputs)
    .map((input) => resolve(dirname(path), input))
    .filter(existsSync)
    .sort();
}
