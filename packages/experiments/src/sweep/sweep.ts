import type { Economy } from "@outcry/chow-liu";
import { InputError } from "@outcry/numerics";
import * as z from "zod";
import { economySchema, parseEconomy } from "../economy/economy-file.js";
import { fileVersion, parseFile, schemaLink, strictObject } from "../files/parse-file.js";
import type { Settings } from "../files/settings.js";
import { experimentField, parseBase, type StudyFormat } from "../files/study-source.js";
import type { Experiment } from "../market/experiment.js";
import { text } from "../market/file/fields.js";
import type { FieldsOf } from "../market/file/parts.js";
import { experimentSchema } from "../market/file/schema.js";
import type { ExperimentSource } from "../market/source.js";
import { type ParameterSpan, spanFields } from "../parameters/span.js";
import { SWEEP_LIMITS } from "./limits.js";

/** Every combination of the parameters' values. The last parameter changes fastest. */
export interface GridDesign {
  readonly kind: "grid";
  /** By path: the values, or a span and how many evenly spaced values to take from it. */
  readonly parameters: Readonly<Record<string, readonly unknown[] | (ParameterSpan & { readonly count: number })>>;
}

/** Combinations written out one by one. A path that a cell leaves out keeps its base value. */
export interface ListDesign {
  readonly kind: "list";
  readonly cells: readonly Settings[];
}

/** Cuts each parameter's span into `count` equal parts, and puts one cell in each part. The seed matches them up. */
export interface LatinHypercubeDesign {
  readonly kind: "latinHypercube";
  readonly count: number;
  /** By path: a span, or values to use equally often. */
  readonly parameters: Readonly<Record<string, readonly unknown[] | ParameterSpan>>;
}

export type Design = GridDesign | ListDesign | LatinHypercubeDesign;

/**
 * An experiment or an economy, and the combinations of parameters, called cells, at which to run it. A sweep file holds
 * the same as JSON. `trials`, `seed` and `confidence` override the experiment's own.
 */
export interface Sweep extends Pick<Experiment, "version" | "name" | "description" | "trials" | "seed" | "confidence"> {
  readonly experiment?: ExperimentSource;
  /** In place of an experiment: an economy whose equilibria are solved in each cell. */
  readonly economy?: Economy;
  readonly design: Design;
}

/** A sweep, or the path or URL of a TypeScript or JavaScript module that exports one, as its default or as `sweep`. */
export type SweepSource = Sweep | string | URL;

const count = z.int().min(1).max(SWEEP_LIMITS.cells);
const values = z.array(z.unknown()).min(1).max(SWEEP_LIMITS.cells);
const byPath = (value: z.ZodType) => z.record(z.string(), value).describe('By path, such as "rules.tax".');

const designs = [
  strictObject({
    kind: z.literal("grid"),
    parameters: byPath(z.union([values, strictObject({ ...spanFields, count: count.min(2) })])),
  } satisfies FieldsOf<GridDesign>),
  strictObject({
    kind: z.literal("list"),
    cells: z.array(byPath(z.unknown())).min(1).max(SWEEP_LIMITS.cells),
  } satisfies FieldsOf<ListDesign>),
  strictObject({
    kind: z.literal("latinHypercube"),
    count: count.describe("The number of cells."),
    parameters: byPath(z.union([values, strictObject(spanFields)])),
  } satisfies FieldsOf<LatinHypercubeDesign>),
] as const;

const { trials, seed, confidence } = experimentSchema.shape;

const sweepSchema = strictObject({
  $schema: schemaLink,
  version: fileVersion,
  name: text,
  description: text,
  experiment: experimentField.optional(),
  economy: z
    .union([economySchema, z.string()])
    .optional()
    .describe("In place of an experiment: an economy, or its path."),
  design: z.discriminatedUnion("kind", designs, { error: "expected one of grid, list, latinHypercube" }),
  trials: trials.describe("For each cell and treatment. Default: the experiment's."),
  seed,
  confidence,
} satisfies FieldsOf<Sweep & { $schema: string }>);

/**
 * Checks the shape of a sweep, such as the parsed JSON of a sweep file. Its paths and values are checked when it runs.
 * @throws InputError that names the place of each mistake and what was expected there.
 */
export function parseSweep(contents: unknown): Sweep {
  const { $schema: _link, experiment, economy, ...rest } = parseFile("sweep", sweepSchema, contents);
  if ((experiment === undefined) === (economy === undefined)) {
    const found = experiment === undefined ? "neither" : "both";
    throw new InputError(`A sweep must have either an experiment or an economy; got ${found}.`);
  }
  if (economy === undefined) return { ...rest, experiment: parseBase(experiment) } as Sweep;
  const { version: _version, name, ...base } = parseEconomy(economy);
  return { name, ...rest, economy: base } as Sweep;
}

export const SWEEP_FORMAT: StudyFormat<Sweep> = { name: "sweep", parse: parseSweep };

/** The JSON Schema of a sweep file. It refers to `experiment.schema.json` beside it. */
export function sweepJsonSchema(): Record<string, unknown> {
  return { title: "Outcry sweep", ...z.toJSONSchema(sweepSchema, { io: "input" }) };
}
