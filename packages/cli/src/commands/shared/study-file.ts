import { dirname, isAbsolute, join } from "node:path";
import type { Source } from "@outcry/data";
import { InputError } from "@outcry/numerics";
import { identifyModule, MODULE_ENDING } from "./experiment-file.js";
import { type FileKind, readJsonOf } from "./file-kind.js";

/** The contents of a JSON file, or else the path of a module, which the library loads on each thread. */
async function readPart(kind: FileKind, file: string): Promise<{ value: unknown; inputs: Source[] }> {
  if (MODULE_ENDING.test(file)) return { value: file, inputs: await identifyModule(file) };
  const { value, source } = await readJsonOf(kind, file);
  if (typeof value === "object" && value !== null) return { value, inputs: [source] };
  throw new InputError(`${file}: the file must hold a JSON object.`);
}

/** Reads a sweep or calibration, and any base that it names by a path from its own folder. The library checks it. */
export async function readStudyFile<Study>(
  kind: FileKind,
  file: string,
): Promise<{ study: Study | string; inputs: Source[] }> {
  const { value, inputs } = await readPart(kind, file);
  if (typeof value === "string") return { study: value, inputs };
  const study: Record<string, unknown> = { ...(value as object) };
  for (const key of ["experiment", "economy"] as const) {
    const path = study[key];
    if (typeof path !== "string") continue;
    const base = await readPart(key, isAbsolute(path) ? path : join(dirname(file), path));
    study[key] = base.value;
    inputs.push(...base.inputs);
  }
  return { study: study as Study, inputs };
}
