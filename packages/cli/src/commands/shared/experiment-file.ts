import { realpathSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { identifyFile, type Source } from "@outcry/data";
import { type ExperimentSource, parseExperiment } from "@outcry/experiments";
import { moduleFiles } from "@outcry/runner";
import { readJsonOf } from "./file-kind.js";

export const MODULE_ENDING = /\.[cm]?[jt]s$/i;

/** A module and then the files that it imports, on which the results depend just as much. */
export async function identifyModule(file: string): Promise<Source[]> {
  const sources = [await identifyFile(file)];
  const [realFile, realFolder] = [file, dirname(file)].map((path) => realpathSync(path));
  for (const path of await moduleFiles(file)) {
    if (path !== realFile)
      sources.push({ ...(await identifyFile(path)), file: join(dirname(file), relative(realFolder, path)) });
  }
  return sources;
}

/** Reads an experiment from JSON, or names its module. Only a file with a module's ending is ever run as code. */
export async function readExperiment(file: string): Promise<{ experiment: ExperimentSource; inputs: Source[] }> {
  if (MODULE_ENDING.test(file)) return { experiment: file, inputs: await identifyModule(file) };
  const { value, source } = await readJsonOf("experiment", file);
  return { experiment: parseExperiment(value), inputs: [source] };
}
