import { getSourceMapsSupport, registerHooks, setSourceMapsSupport } from "node:module";
import { pathToFileURL } from "node:url";
import { hashTexts } from "../hash.js";
import type { ModuleExports } from "../task.js";
import { compileModule } from "./compile.js";
import { locateModule } from "./locate.js";

/** A file that Node can import as it is, or else the ES module compiled from it. */
export interface LoadableModule {
  readonly path: string;
  readonly code?: string;
}

/**
 * Serves the code under a URL of its own. Node applies no source map to a data URL, and from a file URL a computed
 * relative import would start in the wrong folder, rather than fail.
 */
async function importCompiled(code: string): Promise<ModuleExports> {
  const url = `compiled://${hashTexts([code])}`;
  setSourceMapsSupport(true, getSourceMapsSupport());
  const hooks = registerHooks({
    resolve: (specifier, context, next) => (specifier === url ? { url, shortCircuit: true } : next(specifier, context)),
    load: (at, context, next) =>
      at === url ? { format: "module", source: code, shortCircuit: true } : next(at, context),
  });
  try {
    // A test runner would take over a direct import, and read the file itself.
    const reexport = `export * as loaded from ${JSON.stringify(url)};`;
    return (await import(`data:text/javascript,${encodeURIComponent(reexport)}`)).loaded;
  } finally {
    hooks.deregister();
  }
}

export function importModule({ path, code }: LoadableModule): Promise<ModuleExports> {
  return code === undefined ? import(pathToFileURL(path).href) : importCompiled(code);
}

/**
 * Loads a TypeScript or JavaScript file on this thread, exactly as threads load a `userModule`.
 * Types are not checked and tsconfig.json is not read. A CommonJS file's `module.exports` is the default export.
 * @throws InputError if the file is missing, has a syntax error or imports something that cannot be found.
 */
export async function loadModule(file: string | URL): Promise<ModuleExports> {
  return importModule(await compileModule(locateModule("file", file)));
}
