import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "@outcry/numerics";
import type { BuildFailure, BuildOptions, Message, OnResolveArgs, OnResolveResult, PluginBuild } from "esbuild";

const OUTCRY_IMPORT = /^@?outcry\//;

/** The all-in-one package rewrites this to its own prefix. */
const OWN_PREFIX = "@outcry/";

/** Marks the look-ups that {@link onPackageImport} makes, so that it does not answer them itself. */
const OWN_LOOKUP = Symbol("own look-up");

type Options = Pick<BuildOptions, "banner" | "loader" | "plugins" | "sourcemap" | "sourceRoot" | "sourcesContent">;

/** Finds a file's imports as Node would, and bundles them in memory. */
export async function bundle(path: string, options: Options) {
  const { build } = await import("esbuild");
  try {
    return await build({
      entryPoints: [path],
      absWorkingDir: dirname(path),
      bundle: true,
      write: false,
      metafile: true,
      format: "esm",
      platform: "node",
      target: "node26",
      // Without these, a bundler's "module" entries or a tsconfig's paths would lead to second copies of packages.
      mainFields: ["main"],
      conditions: [],
      tsconfigRaw: {},
      logLevel: "silent",
      ...options,
    });
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    throw errors ? new InputError(`${path} cannot be loaded: ${errors.map(describeMessage).join("; ")}`) : error;
  }
}

function describeMessage({ text, location }: Message): string {
  return location ? `${text} (${location.file}, line ${location.line})` : text;
}

/**
 * Lets `decide` treat each import of a package, given the file that it leads to, if any. Outcry's packages are sought
 * beside this one first: the process then holds one copy of each, and a lone file works with a global install.
 */
export function onPackageImport(
  build: PluginBuild,
  decide: (file: string | undefined, request: OnResolveArgs) => OnResolveResult | undefined,
): void {
  build.onResolve({ filter: /^[^./]/ }, async (request) => {
    const { path, kind, resolveDir, pluginData } = request;
    if (kind === "entry-point" || pluginData === OWN_LOOKUP || isBuiltin(path)) return undefined;
    const find = async (name: string, folder: string) =>
      (await build.resolve(name, { kind, resolveDir: folder, pluginData: OWN_LOOKUP })).path || undefined;
    const ownCopy = OUTCRY_IMPORT.test(path)
      ? await find(path.replace(OUTCRY_IMPORT, OWN_PREFIX), dirname(fileURLToPath(import.meta.url)))
      : undefined;
    return decide(ownCopy ?? (await find(path, resolveDir)), request);
  });
}
