import { checkEconomy, ECONOMY_LIMITS, type Economy } from "@outcry/chow-liu";
import * as z from "zod";
import { fileVersion, parseFile, schemaLink, strictObject } from "../files/parse-file.js";

const { types, signalsPerType } = ECONOMY_LIMITS;

const traderType = strictObject({
  riskTolerance: z.number().positive().describe("The reciprocal of absolute risk aversion."),
  errorCovariance: z
    .array(z.array(z.number()).min(1).max(signalsPerType))
    .min(1)
    .max(signalsPerType)
    .describe("The positive definite covariance of the errors in this type's signals, one row per signal."),
});

/** The schema of an economy file. {@link parseEconomy} also checks that covariances are positive definite. */
export const economySchema = strictObject({
  $schema: schemaLink,
  version: fileVersion,
  name: z.string().optional().describe("A title for reports."),
  valueVariance: z.number().positive().describe("The variance of the asset's value."),
  supplyVariance: z.number().positive().describe("The variance of the asset's random supply."),
  types: z.array(traderType).min(1).max(types).describe("The types of trader, each of mass 1."),
});

export interface EconomyFile extends Economy {
  readonly version: 1;
  readonly name?: string;
}

/**
 * Reads the parsed JSON of an economy file.
 * @throws InputError that names the path of what is wrong, and what was expected there.
 */
export function parseEconomy(contents: unknown): EconomyFile {
  const { $schema: _link, ...file } = parseFile("economy", economySchema, contents);
  checkEconomy(file);
  return { ...file, version: 1 };
}

/** The JSON Schema of an economy file, which gives editors completion and checking. */
export function economyJsonSchema(): Record<string, unknown> {
  return { title: "Outcry economy", ...z.toJSONSchema(economySchema, { io: "input" }) };
}
