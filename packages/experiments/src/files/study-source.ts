import { InputError } from "@outcry/numerics";
import { loadModule, type ModuleExports } from "@outcry/runner";
import * as z from "zod";
import { parseExperiment } from "../market/file/schema.js";
import { type ExperimentSource, exportedExperiment, isModule, loadExperiment } from "../market/source.js";

/** A sweep or a calibration. Either it or its experiment may come from a module. */
interface Study {
  readonly experiment?: ExperimentSource;
}

/** A kind of study. A module exports one as its default, or under `name`. */
export interface StudyFormat<Parsed extends Study> {
  readonly name: string;
  parse(contents: unknown): Parsed;
}

/** A study whose experiment is at hand. */
export type Loaded<Parsed extends Study> = {
  readonly [Field in keyof Parsed]: Field extends "experiment" ? Exclude<Parsed[Field], string | URL> : Parsed[Field];
};

/** The part of a study that threads are sent. They take the rest from the user's module, whose path is never here. */
export interface PackedStudy {
  readonly study?: object;
  readonly moduleHoldsExperiment?: boolean;
}

/** Leaves the checking to {@link parseBase}. An editor follows the reference to the experiment's own schema. */
export const experimentField = z.unknown().meta({
  description: "The base experiment, or the path of its file or module from this file's folder.",
  anyOf: [{ type: "string" }, { $ref: "experiment.schema.json" }],
});

export function parseBase(experiment: unknown): ExperimentSource {
  return isModule(experiment as ExperimentSource) ? (experiment as string | URL) : parseExperiment(experiment);
}

function exportedStudy<Parsed extends Study>({ name, parse }: StudyFormat<Parsed>, exports?: ModuleExports) {
  const exported = exports?.[name] ?? exports?.default;
  if (exported === undefined) {
    const names = Object.keys(exports ?? {}).join(", ") || "no exports";
    throw new InputError(`The module must export a ${name}, as its default or as "${name}"; got ${names}.`);
  }
  const study = parse(exported);
  if (study.experiment === undefined || !isModule(study.experiment)) return study as Loaded<Parsed>;
  throw new InputError(`A ${name} in a module must import its experiment; got the path "${study.experiment}".`);
}

/** Loads whatever is in a module and checks the study's shape. */
export async function loadStudy<Parsed extends Study>(
  format: StudyFormat<Parsed>,
  source: Parsed | string | URL,
): Promise<{ study: Loaded<Parsed>; packed: PackedStudy; userModule?: string | URL }> {
  if (typeof source === "string" || source instanceof URL) {
    return { study: exportedStudy(format, await loadModule(source)), packed: {}, userModule: source };
  }
  const study = format.parse(source);
  const { experiment, ...rest } = study;
  if (experiment === undefined || !isModule(experiment)) return { study: study as Loaded<Parsed>, packed: { study } };
  return {
    study: { ...rest, experiment: await loadExperiment(experiment) } as Loaded<Parsed>,
    packed: { study: rest, moduleHoldsExperiment: true },
    userModule: experiment,
  };
}

/** Puts a study together again on a thread. It loads nothing, so a queue cannot make a worker run other code. */
export function unpackStudy<Parsed extends Study>(
  format: StudyFormat<Parsed>,
  { study, moduleHoldsExperiment }: PackedStudy,
  exports: ModuleExports | undefined,
): Loaded<Parsed> {
  if (study === undefined) return exportedStudy(format, exports);
  const whole = moduleHoldsExperiment ? { ...study, experiment: exportedExperiment(exports) } : study;
  return exportedStudy(format, { default: whole });
}
