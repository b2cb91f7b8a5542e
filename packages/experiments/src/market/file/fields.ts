import * as z from "zod";

/** Optional fields of the usual types. Their ranges are checked by whatever receives them. */
export const number = z.number().optional();
export const integer = z.int().optional();
export const text = z.string().optional();
export const flag = z.boolean().optional();
export const choice = (...choices: [string, ...string[]]) => z.enum(choices).optional();

export const numberList = z.array(z.number());
export const numberOrList = z.union([z.number(), numberList]).optional();
export const numberOrRange = z.union([z.number(), z.tuple([z.number(), z.number()])]).optional();

/** Decision-tree models, each written as "MAJ:2:0:390" or by its fields. */
const model = z.strictObject({
  game: z.enum(["majority", "minority"]),
  lags: z.int(),
  delay: z.int(),
  length: z.int(),
});
export const models = z.array(z.union([z.string(), model])).optional();

/** One list for a single asset, or a list for each asset by name. */
export const dividends = z.union([numberList, z.record(z.string(), numberList)]).optional();
