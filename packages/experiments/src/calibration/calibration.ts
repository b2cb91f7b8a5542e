import type { ReturnOptions } from "@outcry/market-core";
import { InputError } from "@outcry/numerics";
import * as z from "zod";
import { fileVersion, parseFile, schemaLink, strictObject } from "../files/parse-file.js";
import { experimentField, parseBase, type StudyFormat } from "../files/study-source.js";
import type { Experiment } from "../market/experiment.js";
import { choice, integer, text } from "../market/file/fields.js";
import type { FieldsOf } from "../market/file/parts.js";
import { experimentSchema } from "../market/file/schema.js";
import type { ExperimentSource } from "../market/source.js";
import { type ParameterSpan, spanFields } from "../parameters/span.js";
import { CALIBRATION_LIMITS } from "./limits.js";
import { MOMENT_FORMS, MOMENT_PATTERN, type Moment } from "./moments.js";

/** Which of a market's parameters to fit to a series of returns, and how. A calibration file holds the same as JSON. */
export interface Calibration extends Pick<Experiment, "version" | "name" | "description" | "seed" | "confidence"> {
  /** Only its market is used, which must have a long-lived asset. Its periods and measures are replaced. */
  readonly experiment: ExperimentSource;
  /** By path, the bounds of each parameter to fit. */
  readonly parameters: Readonly<Record<string, ParameterSpan>>;
  /** What the market must match. Default: seven, which the guide lists. */
  readonly moments?: readonly Moment[];
  /** How the market's prices become returns. `interval` is the rounds that stand for one return of the data. */
  readonly returns?: Omit<ReturnOptions, "name">;
  /** Returns dropped from the start of each trial, while the market settles. Default 100. */
  readonly burnIn?: number;
  /** Series simulated at each point of the search, each as long as the data. Default 10. */
  readonly trials?: number;
  /** The most points that the search may try. Default: 500 for each parameter. */
  readonly evaluations?: number;
  /** Of the bootstrap that weights the moments. Default 999. */
  readonly resamples?: number;
  /** Of that bootstrap. Default: chosen from the data. */
  readonly blockLength?: number;
}

/** A calibration, or the path or URL of a module that exports one, as its default or as `calibration`. */
export type CalibrationSource = Calibration | string | URL;

const moment = z.string().regex(MOMENT_PATTERN, { error: `expected ${MOMENT_FORMS}` });

const calibrationSchema = strictObject({
  $schema: schemaLink,
  version: fileVersion,
  name: text,
  description: text,
  experiment: experimentField.optional(),
  parameters: z.record(z.string(), strictObject(spanFields)).describe("By path, the bounds of each parameter to fit."),
  moments: z.array(moment).min(1).max(CALIBRATION_LIMITS.moments).optional().describe(`Each is ${MOMENT_FORMS}.`),
  returns: strictObject({
    source: choice("mid", "trade"),
    interval: integer.describe("The rounds that stand for one return of the data. Default 1."),
    asset: text,
  } satisfies FieldsOf<Required<Calibration>["returns"]>).optional(),
  burnIn: integer.describe("Returns dropped from the start of each trial. Default 100."),
  trials: integer.describe("Series simulated at each point of the search. Default 10."),
  evaluations: integer.describe("The most points that the search may try. Default: 500 for each parameter."),
  resamples: integer.describe("Of the bootstrap that weights the moments. Default 999."),
  blockLength: integer.describe("Of that bootstrap. Default: chosen from the data."),
  seed: integer,
  confidence: experimentSchema.shape.confidence,
} satisfies FieldsOf<Calibration & { $schema: string }>);

/**
 * Checks the shape of a calibration, such as the parsed JSON of a calibration file.
 * @throws InputError that names the place of each mistake and what was expected there.
 */
export function parseCalibration(contents: unknown): Calibration {
  const { $schema: _link, experiment, ...rest } = parseFile("calibration", calibrationSchema, contents);
  if (experiment === undefined) throw new InputError("A calibration must have an experiment; it is missing.");
  return { ...rest, experiment: parseBase(experiment) } as Calibration;
}

export const CALIBRATION_FORMAT: StudyFormat<Calibration> = { name: "calibration", parse: parseCalibration };

/** The JSON Schema of a calibration file. It refers to `experiment.schema.json` beside it. */
export function calibrationJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(calibrationSchema, { io: "input" });
  return { title: "Outcry calibration", ...schema, required: ["experiment", "parameters"] };
}
