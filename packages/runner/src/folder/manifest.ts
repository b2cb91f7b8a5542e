import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeValue, InputError } from "@outcry/numerics";

const VERSION = 1;
const MANIFEST_FILE = "run.json";
export const RESULTS_FILE = "results.jsonl";
export const FAILURES_FILE = "failures.jsonl";

/** What a folder's results depend on. */
export interface Manifest {
  readonly count: number;
  readonly seed: number;
  /** Of the shared parameters and every task's input. */
  readonly inputsHash: string;
  /** Of the task function, the user's module and all that they import. */
  readonly codeHash: string;
}

const DIFFERENCES: Record<keyof Manifest, string> = {
  count: "another number of tasks, such as trials",
  seed: "another seed",
  inputsHash: "other parameters",
  codeHash: "another version of the libraries, or of your module or what it imports",
};

function parseJson(path: string) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export function readManifest(folder: string): Manifest {
  const path = join(folder, MANIFEST_FILE);
  if (!existsSync(path)) throw new InputError(`folder must hold a run's results; ${path} does not exist.`);
  const manifest = parseJson(path);
  if (manifest?.version > VERSION) {
    const version = describeValue(manifest.version);
    throw new InputError(
      `${path} has version ${version}, but this Outcry reads only version ${VERSION}. Update Outcry.`,
    );
  }
  if (manifest?.version === VERSION && Number.isSafeInteger(manifest.count) && manifest.count >= 0) return manifest;
  throw new InputError(`${path} is damaged, or was not written by Outcry.`);
}

/** Marks a new folder as holding this run, or checks that an old one does. */
export function claimFolder(folder: string, manifest: Manifest): void {
  const path = join(folder, MANIFEST_FILE);
  if (existsSync(path)) {
    const stored = readManifest(folder);
    const key = (Object.keys(DIFFERENCES) as (keyof Manifest)[]).find((key) => stored[key] !== manifest[key]);
    if (!key) return;
    throw new InputError(`folder ${folder} holds results made with ${DIFFERENCES[key]}. Choose another, or delete it.`);
  }
  const stray = [RESULTS_FILE, FAILURES_FILE].find((name) => existsSync(join(folder, name)));
  if (stray) throw new InputError(`folder ${folder} holds a ${stray} of unknown origin. Choose another folder.`);
  // Renaming is atomic, so a kill leaves a whole manifest or none.
  writeFileSync(`${path}.partial`, `${JSON.stringify({ version: VERSION, ...manifest }, null, 2)}\n`, { flush: true });
  renameSync(`${path}.partial`, path);
}
