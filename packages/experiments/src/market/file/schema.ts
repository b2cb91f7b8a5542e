import type { Halt, Rules } from "@outcry/market-core";
import * as z from "zod";
import { fileVersion, parseFile, schemaLink, strictObject } from "../../files/parse-file.js";
import type { Experiment, ExperimentGroup, MarketDescription } from "../experiment.js";
import { EXPERIMENT_LIMITS } from "../limits.js";
import { ECONOMIES, INFORMATION } from "./economies.js";
import { dividends, flag, integer, number, numberList, text } from "./fields.js";
import { MECHANISMS, SCHEDULES } from "./institutions.js";
import { MEASURES } from "./measures.js";
import { codePart, type FieldsOf, partSchema } from "./parts.js";
import { STRATEGIES } from "./strategies.js";

const units = z.union([numberList, z.array(numberList)]).optional();

const group = strictObject({
  name: z.string().describe("Names the group in measures and in treatments' paths."),
  count: z.int().describe("The number of traders."),
  strategy: partSchema(STRATEGIES),
  endowment: strictObject({ cash: number, shares: z.union([z.int(), z.record(z.string(), z.int())]).optional() })
    .optional()
    .describe("What each trader starts with."),
  creditLimit: number.describe("How far cash may fall below zero."),
  shortLimit: integer.describe("How many shares of each asset may be sold short."),
  latency: number.describe("Rounds that an order takes to reach the market."),
  arrivalRate: number.describe("Poisson arrivals: each trader's mean turns per round."),
  dividends: dividends.describe("Dividend economy: what a share pays this group in each state."),
  information: partSchema(INFORMATION).optional().describe("Dividend economy: what each trader learns of the state."),
  commonSignals: flag.describe("Dividend economy: the whole group gets the same signals."),
  values: units.describe("Induced values: what the buyers' units are worth."),
  costs: units.describe("Induced values: what the sellers' units cost."),
  valueNoise: number.describe("Long-lived asset: the standard deviation of a trader's error in the log value."),
  valueLag: integer.describe("Long-lived asset: how many rounds old a trader's view of the value is."),
} satisfies FieldsOf<ExperimentGroup>);

const rules = strictObject({
  minPrice: number,
  maxPrice: number,
  fee: number.describe("Paid by each side on each share."),
  tax: number.describe("Paid by each side, as a share of the price."),
  priceLimit: number.describe("Orders must lie within this share of the last price before the period."),
  halts: z.array(strictObject({ period: integer, from: z.int(), until: z.int() } satisfies FieldsOf<Halt>)).optional(),
  circuitBreaker: strictObject({ move: z.number(), rounds: z.number() }).optional(),
} satisfies FieldsOf<Rules>);

const marketFields = {
  economy: partSchema(ECONOMIES).describe("Payoffs, information and the theoretical price."),
  groups: z.array(group).describe("Traders that share a strategy and their circumstances."),
  periods: integer.describe("Periods in each trial. Default 1."),
  mechanism: partSchema(MECHANISMS).optional().describe("How orders are matched. Default: a double auction."),
  schedule: partSchema(SCHEDULES).optional().describe("Who acts when. Default: 40 shuffled rounds a period."),
  rules: rules.optional(),
  measures: z.array(partSchema(MEASURES)).max(EXPERIMENT_LIMITS.measures).optional().describe("What is recorded."),
} satisfies FieldsOf<MarketDescription>;

const marketSchema = strictObject(marketFields);

const treatment = strictObject({
  name: z.string().min(1),
  set: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('New values by path, such as "rules.tax" or "groups.buyers.count".'),
});

export const experimentSchema = strictObject({
  $schema: schemaLink,
  version: fileVersion,
  name: text,
  description: text,
  ...marketFields,
  trials: z.int().min(1).max(EXPERIMENT_LIMITS.trials).optional().describe("For each treatment. Default 100."),
  seed: integer,
  confidence: z.number().gt(0).lt(1).optional().describe("Of every interval. Default 0.95."),
  ranges: z
    .record(z.string(), strictObject({ from: integer, until: integer }))
    .optional()
    .describe("Stretches of periods to summarise, by name. Periods count from 0, and until is left out."),
  treatments: z
    .array(treatment)
    .min(1)
    .max(EXPERIMENT_LIMITS.treatments)
    .optional()
    .describe("Variants of the market. Each is contrasted with the first."),
} satisfies FieldsOf<Experiment & { $schema: string }>);

const DEEPEST_LIST = 10;

/** Code may hold a typed array wherever a file holds a list. Its own parts, and instances of classes, stay as they are. */
function withPlainLists(value: unknown, depth = 0): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Float64Array);
  if (typeof value !== "object" || value === null || depth > DEEPEST_LIST) return value;
  if (Array.isArray(value)) return value.map((entry) => withPlainLists(entry, depth + 1));
  if (Object.getPrototypeOf(value) !== Object.prototype || codePart.safeParse(value).success) return value;
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, withPlainLists(entry, depth + 1)]));
}

/**
 * Checks the shape of an experiment, such as the parsed JSON of an experiment file.
 * @throws InputError that names the path of each mistake and what was expected there.
 */
export function parseExperiment(contents: unknown): Experiment {
  const { $schema: _link, ...experiment } = parseFile("experiment", experimentSchema, withPlainLists(contents));
  return experiment as Experiment;
}

export function parseMarket(contents: unknown): MarketDescription {
  return parseFile("market", marketSchema, contents) as MarketDescription;
}

/** The JSON Schema of an experiment file, which gives editors completion and checking. */
export function experimentJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(experimentSchema, {
    io: "input",
    unrepresentable: "any",
    override({ zodSchema, jsonSchema }) {
      const { def } = zodSchema._zod;
      if (def.type === "union" && def.options.includes(codePart)) jsonSchema.anyOf?.pop();
    },
  });
  return { title: "Outcry experiment", ...schema };
}
